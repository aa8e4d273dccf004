"""Stevens' scales, one inside another, and the map of tasks that they give."""

from math import isnan

from whyscore.core.language import tr
from whyscore.explain.numbers import decimal
from whyscore.explain.tasks import SCALES, TASKS, WANTS, Task, trials
from whyscore.figures.sketch import MARGIN, Box, Pen, Sketch
from whyscore.figures.style import Canvas, mixed, size_to_fit, wrapped
from whyscore.ordinal.catalogue import CATALOGUE
from whyscore.ordinal.confusion import Confusion


def _tint(canvas: Canvas, depth: int) -> str:
    return mixed(canvas.paper, canvas.accent, 0.05 + 0.07 * depth)


def draw_nested_scales(canvas: Canvas) -> Sketch:
    sketch = Sketch(canvas)
    size = min(canvas.width / 29, canvas.height / 25.5, 26)
    inset = 0.5 * size
    band = (canvas.height - 8 - inset * len(SCALES)) / len(SCALES)
    arrow = Pen("map", 9, canvas.ink, 1.5)
    for depth, scale in enumerate(SCALES.values()):
        top, bottom, left = 4 + band * depth, canvas.height - 4 - inset * depth, 4 + inset * depth
        frame = Box(canvas.width / 2, (top + bottom) / 2, canvas.width - 2 * left, bottom - top)
        sketch.box(Pen("scale", depth, canvas.accent, 1.5, fill=_tint(canvas, depth)), frame, size)
        middle, x = top + (band + inset * (depth == len(SCALES) - 1)) / 2, left + 0.8 * size
        sketch.text((x, middle - 1.5 * size), tr(scale.name), 1.25 * size, anchor="start", bold=True)
        sketch.text((x, middle), tr("Tells {what}", what=tr(scale.keeps)), size, anchor="start")
        sketch.text((x, middle + 1.35 * size), tr("Allows {maps}", maps=tr(scale.maps)), size, anchor="start")
        centre, pitch = canvas.width * 0.745, canvas.width * 0.11
        sketch.text((centre, middle - 1.9 * size), tr(scale.example), 0.95 * size, bold=True)
        for at, (before, after) in enumerate(zip(scale.before, scale.after, strict=True)):
            # Both lines of numbers rise, so a map that breaks the order has arrows that cross.
            start, end = (
                centre + pitch * (place - 1) for place in (at, sorted(scale.after, key=float).index(after))
            )
            sketch.text((start, middle - 0.6 * size), before, size)
            sketch.text((end, middle + 2 * size), after, size)
            sketch.arrow(arrow, (start, middle + 0.05 * size), (end, middle + 1.35 * size), 0.35 * size)
    return sketch


def draw_task_map(chosen: Task, canvas: Canvas) -> Sketch:
    """Its `meta` lists the cells, each with the change of state that choosing it makes."""
    sketch = Sketch(canvas)
    size = min(canvas.width / 27, canvas.height / 22, 26)
    left, top = MARGIN + 4.4 * size, 2.2 * size
    width, height = (canvas.width - MARGIN - left) / len(WANTS), (canvas.height - 6 - top) / len(SCALES)
    cells = sketch.meta["choices"] = []
    for column, wants in enumerate(WANTS.values()):
        sketch.text((left + width * (column + 0.5), top / 2), tr(wants), size, bold=True)
    for row, (key, scale) in enumerate(SCALES.items()):
        y = top + height * (row + 0.5)
        sketch.text((MARGIN, y), tr(scale.name), size, anchor="start", bold=True)
        for column, wants in enumerate(WANTS):
            task, box = TASKS[f"{key}-{wants}"], Box(left + width * (column + 0.5), y, width - 8, height - 8)
            edge = (canvas.ink, 4) if task == chosen else (canvas.accent, 1)
            sketch.box(
                Pen("chosen" if task == chosen else "task", 1, *edge, fill=_tint(canvas, row)), box, 10
            )
            lines = [(line, True) for line in wrapped(tr(task.name), 1.1 * size, box.width - 8, 2)]
            lines += [(CATALOGUE[metric].name, False) for metric in task.metrics]
            for number, (line, bold) in enumerate(lines):
                sketch.text((box.x, y + 1.2 * size * (number - (len(lines) - 1) / 2)), line, size, bold=bold)
            label = f"{tr(scale.name)}, {tr(WANTS[wants]).lower()}: {tr(task.name)}"
            cells.append(
                {"label": label, "box": list(box), "change": {"task": task.key}, "chosen": task == chosen}
            )
    return sketch


def draw_trials(task: Task, table: Confusion, canvas: Canvas) -> Sketch:
    sketch = Sketch(canvas)
    tried = trials(task, table)
    size = min(canvas.width / 26, canvas.height / 19, 24)
    left, top = canvas.width * 0.5, 2.2 * size
    width, height = (canvas.width - MARGIN - left) / len(task.metrics), (canvas.height - 6 - top) / len(tried)
    for column, metric in enumerate(task.metrics):
        label = CATALOGUE[metric].name
        sketch.text(
            (left + width * (column + 0.5), top / 2),
            label,
            min(size, size_to_fit(label, 0.92 * width)),
            bold=True,
        )
    for row, trial in enumerate(tried):
        y, cares = top + height * (row + 0.5), bool(trial.should)
        ink = canvas.ink if cares or not row else canvas.muted
        sketch.text((MARGIN, y - 0.55 * size * bool(row)), trial.title, size, ink, anchor="start")
        if row:
            demand = {
                "stay": tr("should stay"),
                "change": tr("should change"),
                "": tr("not allowed by this scale"),
            }[trial.should]
            sketch.text((MARGIN, y + 0.55 * size), demand, 0.88 * size, ink, anchor="start", bold=cares)
        for column, (value, stayed) in enumerate(zip(trial.values, trial.stayed, strict=True)):
            box = Box(left + width * (column + 0.5), y, width - 6, height - 6)
            passed = stayed == (trial.should == "stay")
            if cares and not isnan(value):
                fill = mixed(canvas.paper, canvas.accent if passed else canvas.bad, 0.22)
                sketch.box(Pen("passes" if passed else "fails", 0, fill=fill), box, 6)
            sketch.text(
                (box.x, y - 0.55 * size * bool(row)), "–" if isnan(value) else decimal(value), size, ink
            )
            if row and not isnan(value):
                outcome = ("✓ " if passed else "✕ ") * cares + (tr("survives") if stayed else tr("changes"))
                sketch.text((box.x, y + 0.55 * size), outcome, 0.88 * size, ink, bold=cares)
    return sketch
