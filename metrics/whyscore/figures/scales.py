"""Which scores survive each of Stevens' maps."""

from math import isnan

from whyscore.core.arrays import difference
from whyscore.explain.numbers import decimal
from whyscore.figures.sketch import MARGIN, Box, Pen, Sketch
from whyscore.figures.style import Canvas, mixed, text_width
from whyscore.ordinal.confusion import Confusion
from whyscore.ordinal.result import METRICS, Result
from whyscore.ordinal.scales import MAPS, Sides, under_each_map

_SHOWN = ("accuracy", "macro_f1", "cem", "mae", "mse", "mi", "kendall_b", "spearman", "pearson")
_TOP = 64


def draw_scales(table: Confusion, sides: Sides, canvas: Canvas) -> Sketch:
    sketch = Sketch(canvas)
    columns = {"as it is": Result(table.without_reference()), **under_each_map(table, sides)}
    left = MARGIN + 96
    width, height = (canvas.width - MARGIN - left) / len(columns), (canvas.height - _TOP - 4) / len(_SHOWN)
    survived = Pen("survives", 0, fill=mixed(canvas.paper, canvas.accent, 0.22))
    for row, metric in enumerate(_SHOWN):
        sketch.text((MARGIN, _TOP + height * (row + 0.5)), METRICS[metric], 15, anchor="start")
    for column, (name, result) in enumerate(columns.items()):
        x = left + width * (column + 0.5)
        for line, text in enumerate((name, MAPS[name][0]) if name in MAPS else (name,)):
            sketch.text(
                (x, _TOP - 28 + 16 * line),
                text,
                min(15, width / text_width(text, 1)),
                bold=not line,
            )
        for row, metric in enumerate(_SHOWN):
            box = Box(x, _TOP + height * (row + 0.5), width - 3, height - 3)
            same = name in MAPS and difference(result[metric], columns["as it is"][metric]) == 0
            if same:
                sketch.box(survived, box, 4)
            text = (
                "–"
                if isnan(result[metric])
                else f"{'✓ ' * bool(same)}{decimal(result[metric], 3 if abs(result[metric]) < 10 else 1)}"
            )
            sketch.text(
                (box.x, box.y), text, min(18, height * 0.65, box.width / text_width(text, 1)), bold=bool(same)
            )
    sketch.key([(None, "✓ the map leaves this system's score as it was")])
    return sketch
