"""MUC: each cluster as a spanning tree, cut into its pieces."""

from itertools import pairwise
from math import dist

from whyscore.core.language import tr, tr_count
from whyscore.coref.muc import Link, Muc
from whyscore.coref.overlap import Mention
from whyscore.coref.viewpoint import Viewpoint
from whyscore.figures.mentions import Placement, place
from whyscore.figures.sketch import Box, Pen, Point, Sketch, along
from whyscore.figures.style import Canvas, text_width


def draw_muc(muc: Muc, viewpoint: Viewpoint, canvas: Canvas) -> Sketch:
    sketch, placement = Sketch(canvas), place(viewpoint, canvas)
    boxes, scale, marks = placement.boxes, placement.scale, viewpoint.marks
    kept_pen, halo = Pen("kept", 1, canvas.ink, 3 * scale), Pen("changed", -1, canvas.changed, 16 * scale)
    key: list[tuple[Pen | None, str]] = [(kept_pen, tr("link found"))]
    crosses: list[Box] = []

    def length(one: Mention, other: Mention) -> float:
        # Of the many trees, draw one that has the link which the last move changed.
        return 0 if frozenset((one, other)) in marks else dist(boxes[one][:2], boxes[other][:2])

    def draw(pen: Pen, link: Link) -> tuple[Point, Point, Point]:
        route = _route(boxes[link[0]], boxes[link[1]], placement)
        sketch.curve(pen, *route)
        if frozenset(link) in marks:
            sketch.curve(halo, *route)
        return route

    # The links that are found are the same in both directions.
    for link in [link for cut in muc.working("recall") for piece in cut.pieces for link in pairwise(piece)]:
        draw(kept_pen, link)
    for direction in viewpoint.directions:
        wrong = direction == "precision"
        pen = (
            Pen("wrong", 1, canvas.bad, 2.5 * scale)
            if wrong
            else Pen("missing", 1, canvas.bad, 2.5 * scale, "4px,3px")
        )
        key.append((pen, tr("✕ wrong") if wrong else tr("missing")))
        for link in [
            link for cut in muc.working(direction) if cut.kept < cut.needed for link in cut.tree(length)[1]
        ]:
            route = draw(pen, link)
            if wrong:
                crosses.append(_place_for_cross(route, 12 * scale, [*crosses, *boxes.values()]))
                sketch.cross(Pen("cross", 4, canvas.bad, 3 * scale), crosses[-1][:2], 6 * scale)
    for mention in marks & boxes.keys():
        sketch.box(Pen("changed", -1, fill=canvas.changed), boxes[mention].grown(6 * scale), 99)
    # A piece is what one gold and one system cluster share. Rows name the first; this names the second.
    for groups in viewpoint.overlap.pieces:
        for system, piece in groups.items():
            if system is not None:
                # Off centre, since a link from the row below arrives in the middle.
                x, y = placement.under(piece[0])
                name, size = viewpoint.system[system], 5 + 8 * scale
                x = min(x + 8 * scale, canvas.width - text_width(name, size) - 2)
                sketch.text((x, y), name, size, canvas.muted, anchor="start")
    placement.draw(
        sketch,
        {mention for each in viewpoint.directions for cut in muc.working(each) for mention in cut.cluster},
    )
    sketch.key(key)
    if not viewpoint.both_directions:
        sketch.notes(placement.bottom, _notes(muc, viewpoint))
    return sketch


def _notes(muc: Muc, viewpoint: Viewpoint) -> list[str]:
    return [
        tr(
            "{cluster}: {pieces}, {links}",
            cluster=name,
            pieces=tr_count("{count} piece", "{count} pieces", len(cut.pieces)),
            links=tr_count("{kept} of {count} link", "{kept} of {count} links", cut.needed, kept=cut.kept),
        )
        for name, cut in zip(viewpoint.facing[0], muc.working(viewpoint.direction), strict=True)
        if cut.needed
    ] or [tr("No cluster needs a link: 0/0 counts as 0.")]


def _place_for_cross(route: tuple[Point, Point, Point], size: float, taken: list[Box]) -> Box:
    """As near the middle of its link as it can be without touching a mention or another cross."""
    shares = sorted((step / 20 for step in range(2, 19)), key=lambda share: abs(share - 0.5))
    spots = [Box(*along(*route, share), size, size) for share in shares]
    return min(spots, key=lambda spot: sum(map(spot.grown(size / 4).touches, taken)))


def _route(one: Box, other: Box, placement: Placement) -> tuple[Point, Point, Point]:
    """Straight if no mention or name is in the way, else the flattest bow that misses the most."""
    start, end = (one.x, one.y), (other.x, other.y)
    x, y = (one.x + other.x) / 2, (one.y + other.y) / 2
    others = [box for box in placement.boxes.values() if box not in (one, other)]
    if one.y == other.y:
        in_the_way = [*(box[:2] for box in others), *(at for at, _ in placement.headings)]
        if not any(
            down == y and min(one.x, other.x) < across < max(one.x, other.x) for across, down in in_the_way
        ):
            return start, (x, y), end
        top = y - one.height * 0.4
        return (one.x, top), (x, top - one.height * 0.95), (other.x, top)
    reach = Box(x, y, abs(one.x - other.x) + 4 * one.height, abs(one.y - other.y))
    obstacles = [box.grown(3) for box in others if box.touches(reach)]

    def clutter(control: Point) -> tuple[int, int]:
        """Passing behind a mention would look like two links; crossing the links beside it is only untidy."""
        points = [Box(*along(start, control, end, step / 12), 0, 0) for step in range(1, 12)]
        beside = [Box(box.x + box.height / 2, box.y, box.width + box.height, 8) for box in obstacles]
        behind, across = (
            sum(any(map(box.touches, points)) for box in boxes) for boxes in (obstacles, beside)
        )
        return behind, across

    return start, min(((x + bow * one.height, y) for bow in (0, -1.6, 1.9, -2.4, 3)), key=clutter), end
