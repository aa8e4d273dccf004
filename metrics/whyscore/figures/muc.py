"""MUC: each cluster as a spanning tree, cut into its pieces."""

from collections.abc import Sequence
from math import dist

from whyscore.core.wording import counted
from whyscore.coref.muc import Muc
from whyscore.coref.overlap import Mention
from whyscore.coref.ratio import DIRECTIONS, Direction
from whyscore.coref.viewpoint import Viewpoint
from whyscore.figures.mentions import Placement, place
from whyscore.figures.sketch import Box, Pen, Point, Sketch, along
from whyscore.figures.style import Canvas


def draw_muc(muc: Muc, viewpoint: Viewpoint, canvas: Canvas) -> Sketch:
    sketch, placement = _trees(muc, [viewpoint.direction], viewpoint, canvas)
    notes = [
        f"{name}: {counted(len(cut.pieces), 'piece')}, {cut.kept} of {counted(cut.needed, 'link')}"
        for name, cut in zip(viewpoint.facing[0], muc.working(viewpoint.direction), strict=True)
        if cut.needed
    ]
    sketch.notes(placement.bottom, notes or ["No cluster needs a link: 0/0 counts as 0."])
    return sketch


def draw_links(muc: Muc, viewpoint: Viewpoint, canvas: Canvas) -> Sketch:
    """Missing and wrong links together: all that a system did, with no counts."""
    return _trees(muc, DIRECTIONS, viewpoint, canvas)[0]


def _trees(
    muc: Muc, directions: Sequence[Direction], viewpoint: Viewpoint, canvas: Canvas
) -> tuple[Sketch, Placement]:
    sketch = Sketch(canvas)
    placement = place(viewpoint, canvas)
    boxes, scale = placement.boxes, placement.scale
    kept_pen = Pen("kept", 1, canvas.ink, 3 * scale)
    band = Pen("piece", 0, canvas.faint, 32 * scale)
    key: list[tuple[Pen | None, str]] = [(kept_pen, "kept")]
    scored: set[Mention] = set()

    def length(one: Mention, other: Mention) -> float:
        return dist(boxes[one][:2], boxes[other][:2])

    for direction in directions:
        wrong = direction == "precision"
        lost_pen = Pen("wrong" if wrong else "missing", 1, canvas.bad, 2.5 * scale, "4px,3px")
        key.append((lost_pen, "✕ wrong" if wrong else "missing"))
        for cut in muc.working(direction):
            scored.update(cut.cluster)
            kept, lost = cut.tree(length)
            # The pieces are the same in both directions.
            for one, other in kept if direction == directions[0] else []:
                start, control, end = _route(boxes[one], boxes[other], placement)
                sketch.curve(kept_pen, start, control, end)
                if start[1] == control[1] == end[1]:
                    sketch.line(band, start, end)
            for one, other in lost:
                route = _route(boxes[one], boxes[other], placement)
                sketch.curve(lost_pen, *route)
                if wrong:
                    sketch.cross(Pen("cross", 4, canvas.bad, 3 * scale), along(*route, 0.5), 6 * scale)
    # A piece is what one gold and one system cluster share. Rows name the first; this names the second.
    for groups in viewpoint.overlap.pieces:
        for system, piece in groups.items():
            if system is not None:
                # Off centre, since a link from the row below arrives in the middle.
                x, y = placement.under(piece[0])
                sketch.text(
                    (x + 8 * scale, y - 2),
                    viewpoint.system[system],
                    5 + 8 * scale,
                    canvas.muted,
                    anchor="start",
                )
    placement.draw(sketch, scored)
    sketch.key([*key, (None, "One tree of many")])
    return sketch, placement


def _route(one: Box, other: Box, placement: Placement) -> tuple[Point, Point, Point]:
    """Straight if no mention is in the way, else the flattest bow that misses the most."""
    start, end = (one.x, one.y), (other.x, other.y)
    x, y = (one.x + other.x) / 2, (one.y + other.y) / 2
    others = [box for box in placement.boxes.values() if box not in (one, other)]
    if one.y == other.y:
        if not any(box.y == y and min(one.x, other.x) < box.x < max(one.x, other.x) for box in others):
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
