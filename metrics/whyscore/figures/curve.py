"""CIQ as a point on the curve −log₂: the share of items between prediction and gold, turning into bits."""

from math import ceil, isnan, log2

import numpy as np

from whyscore.core.language import tr
from whyscore.core.wording import listed
from whyscore.explain.numbers import decimal, percent
from whyscore.figures.sketch import MARGIN, Box, Pen, Point, Sketch
from whyscore.figures.style import Canvas, mixed, text_width
from whyscore.ordinal.single import Prediction


def draw_share_to_bits(
    live: Prediction, before: Prediction | None, pinned: Prediction | None, canvas: Canvas
) -> Sketch:
    sketch = Sketch(canvas)
    others = {"A": pinned, "before": before}
    # High enough for any prediction of this gold, so that the axis keeps still during a drag.
    most = ceil(np.nanmax([4, *(each.correct for each in (live, pinned, before) if each), live.ciq]))
    left, right, top, floor = MARGIN + 24, canvas.width - MARGIN - 18, 32, canvas.height - 44

    def at(share: float) -> Point:
        return left + share * (right - left), floor + log2(share) / most * (floor - top)

    sketch.line(Pen("axis", 0, canvas.muted, 1), (left, top), (left, floor), (right, floor))
    for bits in range(0, most + 1, ceil(most * 18 / (floor - top))):
        sketch.text((left - 8, at(2.0**-bits)[1]), str(bits), 14, canvas.muted, anchor="end")
    for share in (0, 0.25, 0.5, 0.75, 1):
        sketch.text((left + share * (right - left), floor + 19), percent(share), 14, canvas.muted)
    sketch.text(((left + right) / 2, floor + 35), tr("share of all items that lie between"), 14, canvas.muted)
    sketch.line(Pen("curve", 1, canvas.ink, 2.5), *(at(2.0**-bits) for bits in np.linspace(0, most, 60)))
    for name, other in others.items():
        if other and not isnan(other.ciq):
            x, y = at(other.share)
            sketch.box(Pen(name, 2, canvas.muted, 2, fill=canvas.paper), Box(x, y, 12, 12), 6)
    if not isnan(live.ciq):
        x, y = at(live.share)
        shade = Pen("share", 0, canvas.ink, 1, fill=mixed(canvas.paper, canvas.accent, 0.45))
        sketch.box(shade, Box((left + x) / 2, floor + 5, x - left, 10))
        sketch.line(Pen("guide", 0, canvas.accent, 2, "4px,3px"), (x, floor), (x, y), (left, y))
        sketch.box(Pen("chosen", 3, fill=canvas.accent), Box(x, y, 16, 16), 8)
        if before:
            sketch.box(Pen("changed", -1, fill=canvas.changed), Box(x, y, 34, 34), 17)
        label = tr("{share} → {bits} bits", share=percent(live.share), bits=decimal(live.ciq, 2))
        # Above and to the right of the point, the curve leaves room.
        width = text_width(label, 20) * 1.05
        start = min(x + 16, right + 18 - width)
        sketch.text(
            (start, max(min(y, at(max((start - left) / (right - left), 1e-12))[1]) - 24, top + 6)),
            label,
            20,
            canvas.accent,
            anchor="start",
            bold=True,
        )
    ringed = listed([name for name, other in {"A": pinned, tr("before"): before}.items() if other])
    sketch.key([(None, tr("Bits")), (None, ringed and f"○ {ringed}")])
    return sketch
