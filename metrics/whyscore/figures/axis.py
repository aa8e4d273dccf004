"""Naming classes along an axis that has too little room for each."""

from collections.abc import Sequence
from math import ceil

from whyscore.figures.sketch import Sketch
from whyscore.figures.style import fitted, text_width

_SIZE = 12
_WIDEST = 50


def draw_crowded_names(
    sketch: Sketch, names: Sequence[str], left: float, step: float, lines: Sequence[float]
) -> None:
    """They take turns on `lines`, and some are left out. Never positions, which would pass for numeric names."""
    wanted = min(max(text_width(name, _SIZE) for name in names), _WIDEST) + 4
    lines = lines[:1] if wanted <= step else lines
    stride = ceil(wanted / step / len(lines))
    for turn, index in enumerate(range(0, len(names), stride)):
        text = fitted(names[index], _SIZE, stride * step * len(lines) - 4)
        half = text_width(text, _SIZE) / 2
        x = min(max(left + step * (index + 0.5), half), sketch.canvas.width - half)
        sketch.text((x, lines[turn % len(lines)]), text, _SIZE, hover=names[index])
