"""Results in, Plotly figures out.

>>> from whyscore import coref
>>> figure = muc_links(coref.score([["a", "b", "c"]], [["a", "b"], ["c"]]))
>>> "missing" in {shape.name for shape in figure.layout.shapes}
True
"""

import plotly.graph_objects as go

from whyscore import coref
from whyscore.coref.names import Names
from whyscore.coref.ratio import Direction
from whyscore.figures.b3 import draw_b3
from whyscore.figures.ceaf import Variant, draw_ceaf
from whyscore.figures.muc import draw_muc
from whyscore.figures.style import Canvas

__all__ = ["Canvas", "b3_ratios", "ceaf_alignment", "muc_links"]

_DEFAULT = Canvas()


def muc_links(result: coref.Result, direction: Direction = "recall", canvas: Canvas = _DEFAULT) -> go.Figure:
    return go.Figure(draw_muc(result, direction, Names.in_order(result), canvas).spec())


def b3_ratios(result: coref.Result, direction: Direction = "recall", canvas: Canvas = _DEFAULT) -> go.Figure:
    return go.Figure(draw_b3(result, direction, Names.in_order(result), canvas).spec())


def ceaf_alignment(result: coref.Result, variant: Variant = "ceafe", canvas: Canvas = _DEFAULT) -> go.Figure:
    return go.Figure(draw_ceaf(result, variant, Names.in_order(result), canvas).spec())
