"""B³: every mention with its own ratio."""

from whyscore.coref.b3 import BCubed, Share
from whyscore.coref.viewpoint import Viewpoint
from whyscore.figures.mentions import place
from whyscore.figures.sketch import Sketch
from whyscore.figures.style import Canvas


def draw_b3(b3: BCubed, viewpoint: Viewpoint, canvas: Canvas) -> Sketch:
    direction, overlap = viewpoint.direction, viewpoint.overlap
    sketch = Sketch(canvas)
    placement = place(viewpoint, canvas)
    shares = b3.working(direction)
    table = overlap if direction == "recall" else overlap.swapped
    own_names, other_names = viewpoint.facing
    placement.draw(sketch, {mention for share in shares for mention in share.mentions})

    spots = []
    for share in shares:
        own = list(map(str, table.own.clusters[share.own]))
        other = [] if share.other is None else list(map(str, table.other.clusters[share.other]))
        gold, system = (own, other) if direction == "recall" else (other, own)
        ratio = f"{share.shared}/{share.size}"
        reason = (
            f"not in {'the system' if direction == 'recall' else 'gold'}, so {ratio}"
            if share.other is None
            else f"{own_names[share.own]} has {share.size}, {share.shared} of them in {other_names[share.other]}"
        )
        for mention in share.mentions:
            imperfect = share.ratio < 1
            ink = canvas.bad if imperfect else canvas.ink
            sketch.text(
                placement.under(mention), ratio, 4 + 12 * placement.scale, ink, bold=imperfect, hover=reason
            )
        spots.append(
            {
                "mentions": list(map(str, share.mentions)),
                "gold": gold,
                "system": system,
                "shared": share.shared,
                "ratio": ratio,
                "reason": reason,
            }
        )
    boxes = [[str(mention), *(round(value, 1) for value in box)] for mention, box in placement.boxes.items()]
    sketch.meta = {"boxes": boxes, "spots": spots}

    side = "gold" if direction == "recall" else "system"
    sketch.key([(None, f"Under each mention: overlap / size of its {side} cluster")])
    largest_first = sorted(shares, key=lambda share: -share.shared)
    sketch.notes(placement.bottom, [_square(share, own_names, other_names) for share in largest_first])
    return sketch


def _square(share: Share, own_names: list[str], other_names: list[str]) -> str:
    who = " ".join(map(str, share.mentions))
    if len(who) > 10:
        own = own_names[share.own]
        who = f"rest of {own}" if share.other is None else f"{own}∩{other_names[share.other]}"
    n, size = share.shared, share.size
    return f"{who}: {n} × {n}/{size} = {n}²/{size}" if n else f"{who}: 0"
