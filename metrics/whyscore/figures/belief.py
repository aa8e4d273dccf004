"""The CIQ that each answer can expect, with the answers that other metrics favour."""

from collections.abc import Sequence
from math import isnan

import numpy as np

from whyscore.core.language import tr
from whyscore.explain.numbers import decimal
from whyscore.figures.sketch import MARGIN, Box, Pen, Sketch
from whyscore.figures.style import Canvas, class_colour, fitted
from whyscore.ordinal.belief import Belief


def draw_expected_ciq(belief: Belief, names: Sequence[str], canvas: Canvas) -> Sketch:
    sketch = Sketch(canvas)
    step = (canvas.width - 2 * MARGIN) / len(names)
    size = min(18, step / 3.4)
    marks = {tr("mode"): belief.mode, tr("median"): belief.median, tr("mean"): belief.nearest_to_mean}
    floor = canvas.height - 1.15 * size * (len(marks) + 1) - 8
    highest = np.nanmax([*belief.expected_ciq, 0.1])
    sketch.line(Pen("axis", 0, canvas.muted, 1), (MARGIN, floor), (canvas.width - MARGIN, floor))
    for at, (name, value) in enumerate(zip(names, belief.expected_ciq, strict=True)):
        x, best = MARGIN + step * (at + 0.5), at in belief.best
        height = 0 if isnan(value) else (floor - 50) * value / highest
        fill = class_colour(at, len(names))
        pen = Pen("chosen", 2, canvas.ink, 3, fill=fill) if best else Pen("bar", 1, fill=fill)
        sketch.box(pen, Box(x, floor - height / 2, min(step * 0.8, 110), height))
        sketch.text(
            (x, floor - height - 13),
            "–" if isnan(value) else "★ " * best + decimal(value, 2),
            size,
            bold=best,
        )
        sketch.text((x, floor + 0.8 * size), fitted(name, size, step - 2), size, hover=name)
        for line, mark in enumerate((mark for mark, classes in marks.items() if at in classes), 1):
            sketch.text((x, floor + size * (0.8 + 1.15 * line)), mark, size * 0.95, canvas.accent, bold=True)
    sketch.key([(None, tr("Bits to expect from each answer. ★ is the best"))])
    return sketch
