"""Results in, Plotly figures out.

>>> from whyscore import coref
>>> figure = muc_links(coref.score([["a", "b", "c"]], [["a", "b"], ["c"]]))
>>> "missing" in {shape.name for shape in figure.layout.shapes}
True
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from whyscore import coref, ordinal
from whyscore.core.errors import InputError
from whyscore.coref.ratio import Direction
from whyscore.coref.viewpoint import Viewpoint
from whyscore.figures.b3 import draw_b3
from whyscore.figures.ceaf import draw_ceaf
from whyscore.figures.heatmap import draw_ciq_table, draw_losses
from whyscore.figures.muc import draw_muc
from whyscore.figures.sketch import Sketch
from whyscore.figures.style import Canvas

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

__all__ = ["Canvas", "b3_ratios", "ceaf_alignment", "ciq_heatmap", "loss_heatmap", "muc_links"]

_DEFAULT = Canvas()


def muc_links(result: coref.Result, direction: Direction = "recall", canvas: Canvas = _DEFAULT) -> Figure:
    return _figure(draw_muc(result.muc, Viewpoint.in_order(result, direction), canvas))


def b3_ratios(result: coref.Result, direction: Direction = "recall", canvas: Canvas = _DEFAULT) -> Figure:
    return _figure(draw_b3(result.b3, Viewpoint.in_order(result, direction), canvas))


def ceaf_alignment(
    result: coref.Result, variant: Literal["ceafm", "ceafe"] = "ceafe", canvas: Canvas = _DEFAULT
) -> Figure:
    if variant not in ("ceafm", "ceafe"):
        raise InputError(f"The variant is {variant!r}, but must be 'ceafm' or 'ceafe'.")
    return _figure(draw_ceaf(getattr(result, variant), Viewpoint.in_order(result), canvas))


def ciq_heatmap(result: ordinal.Result, canvas: Canvas = _DEFAULT) -> Figure:
    return _figure(draw_ciq_table(result.closeness.table, _class_names(result), canvas))


def loss_heatmap(result: ordinal.Result, canvas: Canvas = _DEFAULT) -> Figure:
    return _figure(draw_losses(result, _class_names(result), canvas))


def _figure(sketch: Sketch) -> Figure:
    from plotly.graph_objects import Figure  # The labs send plain JSON, and run without it.

    return Figure(sketch.spec())


def _class_names(result: ordinal.Result) -> list[str]:
    if result.confusion.counts.ndim > 2:
        raise InputError("A figure shows one confusion matrix, not a stack.")
    return list(map(str, result.confusion.labels))
