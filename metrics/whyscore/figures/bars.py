"""Bar charts of the ordinal lab."""

from collections.abc import Sequence
from math import isnan

import numpy as np

from whyscore.explain.numbers import brief, decimal
from whyscore.figures.sketch import MARGIN, Box, Pen, Sketch
from whyscore.figures.style import Canvas, colour, text_width, wrapped
from whyscore.ordinal.result import METRICS
from whyscore.ordinal.single import Prediction

_AXIS = 54


def draw_ciq_bars(
    live: Prediction, pinned: Prediction | None, names: Sequence[str], canvas: Canvas
) -> Sketch:
    """CIQ for every class that the prediction could land in."""
    sketch = Sketch(canvas)
    step = (canvas.width - 2 * MARGIN) / len(names)
    floor = _class_axis(sketch, live, names, MARGIN, step)
    series = [each.closeness.table[live.gold] for each in (pinned, live) if each]
    highest = np.nanmax([*np.concatenate(series), 1])
    width = min(step * 0.84 / len(series), 90)
    size = min(18.0, width / 2.3)
    hollow = Pen("pinned", 1, canvas.muted, 1.5, "4px,3px", canvas.faint)
    for position, values in enumerate(series):
        for index, value in enumerate(values):
            x = MARGIN + step * (index + 0.5) + width * (position - (len(series) - 1) / 2)
            is_live = position == len(series) - 1
            chosen = index == live.predicted
            height = 0 if isnan(value) else (floor - 50) * value / highest
            solid = (
                Pen("chosen", 2, canvas.ink, 3, fill=colour(index + 1))
                if chosen
                else Pen("bar", 1, fill=colour(index + 1))
            )
            sketch.box(solid if is_live else hollow, Box(x, floor - height / 2, width - 2, height))
            if size >= 11 or (chosen and is_live):
                text = "–" if isnan(value) else decimal(value, 2)
                ink = canvas.ink if is_live else canvas.muted
                sketch.text((x, floor - height - 12), text, max(size, 12), ink, bold=chosen)
    sketch.key(
        [(hollow, "pinned A"), (None, "Closeness in bits: taller is better")]
        if pinned
        else [(None, "Closeness in bits: taller is better")]
    )
    return sketch


def draw_charges(live: Prediction, values: list[float], names: Sequence[str], canvas: Canvas) -> Sketch:
    """What accuracy, MAE and MSE would charge in each class."""
    sketch = Sketch(canvas)
    left = MARGIN + 66
    step = (canvas.width - MARGIN - left) / len(names)
    bottom = _class_axis(sketch, live, names, left, step)
    charges = live.charges(values)
    pitch = (bottom - 24) / len(charges)
    for row, (metric, costs) in enumerate(charges.items(), 1):
        floor = 24 + pitch * row
        sketch.text(
            (MARGIN, floor - 12),
            "Wrong?" if metric == "accuracy" else METRICS[metric],
            15,
            anchor="start",
            steady=True,
        )
        sketch.line(
            Pen("axis", 0, canvas.muted, 1, steady=True), (left, floor), (canvas.width - MARGIN, floor)
        )
        for index, cost in enumerate(costs):
            x, height = left + step * (index + 0.5), (pitch - 26) * cost / costs.max()
            chosen = index == live.predicted
            pen = Pen("chosen", 2, fill=canvas.bad) if chosen else Pen("bar", 1, fill=canvas.muted)
            sketch.box(pen, Box(x, floor - height / 2, min(step * 0.6, 60), height))
            if chosen or text_width(brief(costs.max()), 15) < step:
                sketch.text((x, floor - height - 11), brief(cost), 15, bold=chosen)
    sketch.key([(None, "Costs: accuracy (1 if wrong), MAE and MSE")])
    return sketch


def _class_axis(sketch: Sketch, live: Prediction, names: Sequence[str], left: float, step: float) -> float:
    """Names the classes along the bottom, or numbers them in a crowd. Returns the height of the axis."""
    canvas = sketch.canvas
    floor = canvas.height - _AXIS
    sketch.line(
        Pen("axis", 0, canvas.muted, 1, steady=True), (left, floor), (left + step * len(names), floor)
    )
    for index, name in enumerate(names):
        x = left + step * (index + 0.5)
        lines = wrapped(name, 14, step - 2, 2) if step > 44 else [str(index + 1)]
        for number, line in enumerate(lines):
            sketch.text((x, floor + 11 + 15 * number), line, min(14, step * 0.75), hover=name, steady=True)
        if index == live.gold:
            sketch.text((x, floor + 13 + 15 * len(lines)), "gold", 14, canvas.accent, bold=True, steady=True)
    return floor


def draw_against_floor(scores: dict[str, float], canvas: Canvas) -> Sketch:
    """CEM on its whole range, for each named system. The last is the baseline."""
    sketch = Sketch(canvas)
    room = canvas.width - 2 * MARGIN - 8
    pitch = min((canvas.height - 56) / len(scores), 100)
    for row, (name, value) in enumerate(scores.items()):
        y = 26 + pitch * row
        baseline = row == len(scores) - 1
        sketch.text((MARGIN, y + 14), f"{name}: {decimal(value)}", 17, anchor="start", bold=not baseline)
        thick = min(pitch - 34, 36)
        sketch.box(
            Pen("range", 0, fill=canvas.faint), Box(MARGIN + room / 2, y + 28 + thick / 2, room, thick)
        )
        length = 0 if isnan(value) else room * value
        pen = Pen("baseline", 1, fill=canvas.muted) if baseline else Pen("bar", 1, fill=canvas.accent)
        sketch.box(pen, Box(MARGIN + length / 2, y + 28 + thick / 2, length, thick))
    for tick in (0, 0.5, 1):
        sketch.text((MARGIN + room * tick, y + 42 + thick), brief(tick), 14, canvas.muted, steady=True)
    sketch.key([(None, "A perfect system gets 1; a useless one does not get 0")])
    return sketch
