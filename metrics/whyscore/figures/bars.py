"""Bar charts of the ordinal lab."""

from collections.abc import Sequence
from math import isnan, nan
from typing import NamedTuple

import numpy as np

from whyscore.core.arrays import difference
from whyscore.core.language import tr
from whyscore.core.metric import Metric
from whyscore.explain.numbers import brief, decimal
from whyscore.explain.ordinal import charge_name
from whyscore.figures.axis import draw_crowded_names
from whyscore.figures.sketch import MARGIN, Box, Pen, Sketch
from whyscore.figures.style import Canvas, class_colour, mixed, size_to_fit, text_width, wrapped
from whyscore.ordinal.result import Result
from whyscore.ordinal.single import Prediction

_AXIS = 54


def draw_ciq_bars(
    live: Prediction,
    pinned: Prediction | None,
    names: Sequence[str],
    canvas: Canvas,
    before: Prediction | None = None,
) -> Sketch:
    """CIQ for every class that the prediction could land in."""
    sketch = Sketch(canvas)
    step = (canvas.width - 2 * MARGIN) / len(names)
    floor = _class_axis(sketch, live, before, names, MARGIN, step)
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
            height = 0 if isnan(value) else (floor - 48) * value / highest
            solid = (
                Pen("chosen", 2, canvas.ink, 3, fill=class_colour(index, len(names)))
                if chosen
                else Pen("bar", 1, fill=class_colour(index, len(names)))
            )
            sketch.box(solid if is_live else hollow, Box(x, floor - height / 2, width - 2, height))
            if size >= 11 or (chosen and is_live):
                text = "–" if isnan(value) else decimal(value, 2)
                ink = canvas.ink if is_live else canvas.muted
                sketch.text((x, floor - height - 12), text, max(size, 12), ink, bold=chosen)
    sketch.key(
        [(hollow, tr("pinned A")), (None, tr("Closeness in bits: taller is better"))]
        if pinned
        else [(None, tr("Closeness in bits: taller is better"))]
    )
    return sketch


def draw_charges(
    live: Prediction,
    values: list[float],
    names: Sequence[str],
    canvas: Canvas,
    before: Prediction | None = None,
) -> Sketch:
    """What accuracy, MAE and MSE would charge in each class."""
    sketch = Sketch(canvas)
    left = MARGIN + 66
    step = (canvas.width - MARGIN - left) / len(names)
    bottom = _class_axis(sketch, live, before, names, left, step)
    charges = live.charges(values)
    pitch = (bottom - 24) / len(charges)
    for row, (metric, costs) in enumerate(charges.items(), 1):
        floor = 24 + pitch * row
        sketch.text(
            (MARGIN, floor - 12),
            charge_name(metric),
            15,
            anchor="start",
        )
        sketch.line(Pen("axis", 0, canvas.muted, 1), (left, floor), (canvas.width - MARGIN, floor))
        for index, cost in enumerate(costs):
            x, height = left + step * (index + 0.5), max(pitch - 22, 4) * cost / costs.max()
            chosen = index == live.predicted
            pen = Pen("chosen", 2, fill=canvas.bad) if chosen else Pen("bar", 1, fill=canvas.muted)
            sketch.box(pen, Box(x, floor - height / 2, min(step * 0.6, 60), height))
            if chosen or text_width(brief(costs.max()), 15) < step:
                sketch.text((x, floor - height - 11), brief(cost), 15, bold=chosen)
    sketch.key([(None, tr("Costs: accuracy (1 if wrong), MAE and MSE"))])
    return sketch


def _class_axis(
    sketch: Sketch,
    live: Prediction,
    before: Prediction | None,
    names: Sequence[str],
    left: float,
    step: float,
) -> float:
    """Names the classes along the bottom. Returns the height of the axis."""
    canvas = sketch.canvas
    floor = canvas.height - _AXIS
    sketch.line(Pen("axis", 0, canvas.muted, 1), (left, floor), (left + step * len(names), floor))
    if before and before.predicted != live.predicted:
        column = Box(left + step * (live.predicted + 0.5), (floor + 24) / 2, step, floor - 24)
        sketch.box(Pen("changed", -1, fill=mixed(canvas.paper, canvas.changed, 0.5)), column, 6)
    longest = max(text_width(word, 1) for name in names for word in name.split(" "))
    size, crowded = max(min(14, (step - 3) / longest), 11), step <= 44
    if crowded:
        draw_crowded_names(sketch, names, left, step, (floor + 11, floor + 25))
    for index, name in enumerate(names):
        x = left + step * (index + 0.5)
        lines = [] if crowded else wrapped(name, size, step - 2, 2)
        for number, line in enumerate(lines):
            sketch.text((x, floor + 11 + 15 * number), line, size, hover=name)
        if index == live.gold:
            sketch.text((x, floor + 13 + 15 * (len(lines) or 2)), tr("gold"), 14, canvas.accent, bold=True)
    return floor


def _mark_move(sketch: Sketch, start: float, end: float, y: float, thick: float) -> None:
    """Where the bar ended before the last move."""
    if not isnan(start + end) and abs(end - start) > 1e-9:
        pen = Pen("changed", 2, sketch.canvas.ink, 1, fill=sketch.canvas.changed)
        sketch.box(pen, Box(start, y, 5, thick + 4))


def draw_rivals(metrics: Sequence[Metric], now: Result, before: Result | None, canvas: Canvas) -> Sketch:
    """A bar for each metric, over all that it can be for these classes."""
    sketch = Sketch(canvas)
    room, pitch = canvas.width - 2 * MARGIN, (canvas.height - 6) / len(metrics)
    thick = min(max(pitch - 30, 6), 44)
    for row, metric in enumerate(metrics):
        y, value = 4 + pitch * row, now[metric.key]
        low, high = metric.bounds or (0, float(now.confusion.distances.max()))

        def x(score: float, low: float = low, high: float = high) -> float:
            return MARGIN + room * float(np.clip((score - low) / (high - low), 0, 1))

        label = f"{metric.name}: {decimal(value)}"
        if before and difference(value, before[metric.key]):
            label = tr("{score}, was {before}", score=label, before=decimal(before[metric.key]))
        scale = tr("{low} to {high}", low=brief(low).replace("-", "−"), high=brief(high))
        if metric.better == "lower":
            scale = tr("{range}, lower is better", range=scale)
        shrink = min(1, room / (text_width(label, 16) + text_width(scale, 14)))
        sketch.text((MARGIN, y + 12), label, 16 * shrink, anchor="start", bold=True)
        sketch.text((MARGIN + room, y + 12), scale, 14 * shrink, canvas.muted, anchor="end")
        middle = y + 25 + thick / 2
        sketch.box(Pen("range", 0, fill=canvas.faint), Box(MARGIN + room / 2, middle, room, thick))
        if not isnan(value):
            sketch.box(
                Pen("bar", 1, fill=canvas.accent),
                Box((x(0) + x(value)) / 2, middle, abs(x(value) - x(0)), thick),
            )
        if before:
            _mark_move(sketch, x(before[metric.key]), x(value), middle, thick)
    return sketch


class FloorBar(NamedTuple):
    name: str
    cem: float
    baseline: bool = False
    was: float = nan
    """Before the last move."""


def draw_against_floor(bars: Sequence[FloorBar], canvas: Canvas) -> Sketch:
    """CEM on its whole range."""
    sketch = Sketch(canvas)
    room = canvas.width - 2 * MARGIN - 8
    pitch = min((canvas.height - 46) / len(bars), 130)
    size = min(17, pitch * 0.55)
    thick = max(min(pitch - 2 * size, 60), 5)
    for row, bar in enumerate(bars):
        y = 24 + pitch * row
        middle, label = y + 1.6 * size + thick / 2, f"{bar.name}: {decimal(bar.cem)}"
        sketch.text(
            (MARGIN, y + 0.8 * size),
            label,
            min(size, size_to_fit(label, room)),
            anchor="start",
            bold=not bar.baseline,
        )
        sketch.box(Pen("range", 0, fill=canvas.faint), Box(MARGIN + room / 2, middle, room, thick))
        length = 0 if isnan(bar.cem) else room * bar.cem
        pen = Pen("baseline", 1, fill=canvas.muted) if bar.baseline else Pen("bar", 1, fill=canvas.accent)
        sketch.box(pen, Box(MARGIN + length / 2, middle, length, thick))
        _mark_move(sketch, MARGIN + room * bar.was, MARGIN + length, middle, thick)
    for tick in (0, 0.5, 1):
        sketch.text((MARGIN + room * tick, middle + thick / 2 + 13), brief(tick), 14, canvas.muted)
    sketch.key([(None, tr("A perfect system gets 1; a useless one does not get 0"))])
    return sketch
