"""B³: every mention with its own ratio."""

from whyscore.coref.b3 import Share
from whyscore.coref.names import Names
from whyscore.coref.ratio import Direction
from whyscore.coref.result import Result
from whyscore.figures.mentions import place
from whyscore.figures.sketch import Sketch
from whyscore.figures.style import Canvas


def draw_b3(result: Result, direction: Direction, names: Names, canvas: Canvas) -> Sketch:
    sketch = Sketch(canvas)
    placement = place(result.overlap, names, canvas)
    shares = result.b3.working(direction)
    table = result.overlap if direction == "recall" else result.overlap.swapped
    own_names, other_names = names.facing(direction)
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
    sketch.meta = {
        "boxes": [
            [str(mention), *(round(value, 1) for value in box)] for mention, box in placement.boxes.items()
        ],
        "spots": spots,
    }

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
