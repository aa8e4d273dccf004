"""Results in, Plotly figures out.

>>> from whyscore import coref
>>> figure = muc_links(coref.score([["a", "b", "c"]], [["a", "b"], ["c"]]))
>>> "missing" in {shape.name for shape in figure.layout.shapes}
True
"""

import plotly.graph_objects as go

from whyscore import coref, ordinal
from whyscore.coref.names import Names
from whyscore.coref.ratio import Direction
from whyscore.errors import InputError
from whyscore.figures.b3 import draw_b3
from whyscore.figures.ceaf import Variant, draw_ceaf
from whyscore.figures.heatmap import draw_ciq_table, draw_losses
from whyscore.figures.muc import draw_muc
from whyscore.figures.style import Canvas

__all__ = ["Canvas", "b3_ratios", "ceaf_alignment", "ciq_heatmap", "loss_heatmap", "muc_links"]

_DEFAULT = Canvas()


def muc_links(result: coref.Result, direction: Direction = "recall", canvas: Canvas = _DEFAULT) -> go.Figure:
    return go.Figure(draw_muc(result, direction, Names.in_order(result), canvas).spec())


def b3_ratios(result: coref.Result, direction: Direction = "recall", canvas: Canvas = _DEFAULT) -> go.Figure:
    return go.Figure(draw_b3(result, direction, Names.in_order(result), canvas).spec())


def ceaf_alignment(result: coref.Result, variant: Variant = "ceafe", canvas: Canvas = _DEFAULT) -> go.Figure:
    return go.Figure(draw_ceaf(result, variant, Names.in_order(result), canvas).spec())


def ciq_heatmap(result: ordinal.Result, canvas: Canvas = _DEFAULT) -> go.Figure:
    return go.Figure(draw_ciq_table(result.closeness.table, _class_names(result), canvas).spec())


def loss_heatmap(result: ordinal.Result, canvas: Canvas = _DEFAULT) -> go.Figure:
    return go.Figure(draw_losses(result.closeness, _class_names(result), canvas).spec())


def _class_names(result: ordinal.Result) -> list[str]:
    if result.confusion.counts.ndim > 2:
        raise InputError("A figure shows one confusion matrix, not a stack.")
    return list(map(str, result.confusion.labels))
