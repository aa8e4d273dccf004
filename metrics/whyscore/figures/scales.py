"""Which scores survive each of Stevens' maps."""

from collections.abc import Sequence
from math import isnan

from whyscore.core.arrays import difference
from whyscore.core.language import tr
from whyscore.explain.numbers import decimal
from whyscore.figures.sketch import MARGIN, Box, Pen, Sketch
from whyscore.figures.style import Canvas, mixed, size_to_fit, text_width
from whyscore.ordinal.catalogue import CATALOGUE
from whyscore.ordinal.confusion import Confusion
from whyscore.ordinal.result import Result
from whyscore.ordinal.scales import Sides, map_name, under_each_map

_TOP = 50


def draw_scales(table: Confusion, sides: Sides, metrics: Sequence[str], canvas: Canvas) -> Sketch:
    """The longer of the two lists, maps and metrics, runs down the side, unless the canvas is low and wide."""
    sketch = Sketch(canvas)
    plain = Result(table.without_reference())
    results = {
        tr("as it is"): plain,
        **{map_name(name): each for name, each in under_each_map(table, sides).items()},
    }
    labels = [CATALOGUE[metric].name for metric in metrics]
    maps_down = len(metrics) < len(results) and canvas.width < 2 * canvas.height
    down, across = (list(results), labels) if maps_down else (labels, list(results))
    height = (canvas.height - _TOP - 4) / len(down)
    size = min(22, height * 0.65, canvas.width / 27)
    left = MARGIN + 6 + max(text_width(text, size) for text in down)
    width = (canvas.width - MARGIN - left) / len(across)
    for row, text in enumerate(down):
        sketch.text((MARGIN, _TOP + height * (row + 0.5)), text, size, anchor="start")
    for column, text in enumerate(across):
        sketch.text(
            (left + width * (column + 0.5), _TOP - 13),
            text,
            min(size, size_to_fit(text, 0.9 * width)),
            bold=True,
        )
    survived = Pen("survives", 0, fill=mixed(canvas.paper, canvas.accent, 0.22))
    for map_at, result in enumerate(results.values()):
        for metric_at, metric in enumerate(metrics):
            row, column = (map_at, metric_at) if maps_down else (metric_at, map_at)
            box = Box(left + width * (column + 0.5), _TOP + height * (row + 0.5), width - 3, height - 3)
            value = result[metric]
            same = bool(map_at and difference(value, plain[metric]) == 0)
            if same:
                sketch.box(survived, box, 4)
            text = "–" if isnan(value) else "✓ " * same + decimal(value, 3 if abs(value) < 10 else 1)
            sketch.text((box.x, box.y), text, min(size, size_to_fit(text, box.width)), bold=same)
    sketch.key([(None, tr("✓ the map leaves this system's score as it was"))])
    return sketch
