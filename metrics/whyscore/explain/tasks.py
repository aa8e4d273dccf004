"""Stevens' scales crossed with what a task wants, and the test that each cell sets its metrics."""

from dataclasses import dataclass
from math import isnan
from typing import NamedTuple

from whyscore.core.arrays import difference
from whyscore.core.blocks import Block, Paragraph, Table
from whyscore.core.wording import listed
from whyscore.explain.numbers import decimal
from whyscore.ordinal.confusion import Confusion
from whyscore.ordinal.result import METRICS, Result
from whyscore.ordinal.scales import MAPS, Sides, under_each_map


class Scale(NamedTuple):
    name: str
    keeps: str
    maps: str
    example: str
    before: tuple[str, str, str]
    after: tuple[str, str, str]


SCALES = {
    "nominal": Scale(
        "Nominal",
        "only same or different",
        "any one-to-one map",
        "Pets: cat, dog, fish",
        ("1", "2", "3"),
        ("3", "1", "2"),
    ),
    "ordinal": Scale(
        "Ordinal",
        "also the order",
        "any rising map",
        "Ratings: bad, fair, good",
        ("1", "2", "3"),
        ("1", "10", "200"),
    ),
    "interval": Scale(
        "Interval",
        "also differences",
        "ax + b, with a > 0",
        "Temperatures: °C to °F",
        ("10", "20", "30"),
        ("50", "68", "86"),
    ),
    "ratio": Scale(
        "Ratio",
        "also a true zero",
        "ax, with a > 0",
        "Weights: kg to g",
        ("1", "2", "3"),
        ("1000", "2000", "3000"),
    ),
}
WANTS = {"label": "Hit the true label", "structure": "Match the structure"}


@dataclass(frozen=True)
class Task:
    scale: str
    wants: str
    name: str
    metrics: tuple[str, ...]
    note: str

    @property
    def key(self) -> str:
        return f"{self.scale}-{self.wants}"

    @property
    def sides(self) -> Sides:
        """Where only the structure matters, the system may use numbers of its own."""
        return "both" if self.wants == "label" else "system"


_UNIT = "That is only a change of unit: it multiplies every system's MSE by the same number."
_SPACING = "It asks for the spacing as well as the order."
TASKS = {
    task.key: task
    for task in (
        Task(
            "ordinal",
            "label",
            "Ordinal classification",
            ("cem",),
            "It was built for this cell.",
        ),
        Task(
            "nominal",
            "label",
            "Classification",
            ("accuracy", "macro_f1"),
            "The lesson on coverage makes accuracy its referee for hits.",
        ),
        Task("interval", "label", "Regression", ("mse",), _UNIT),
        Task("ratio", "label", "Regression", ("mse",), _UNIT),
        Task(
            "nominal",
            "structure",
            "Clustering",
            ("mi",),
            "The lesson on coverage makes it its referee for the grouping.",
        ),
        Task(
            "ordinal",
            "structure",
            "Ranking",
            ("kendall_b", "spearman"),
            "The lesson on coverage makes Kendall's τ its referee for order.",
        ),
        Task("interval", "structure", "Ranking, loosely", ("pearson",), _SPACING),
        Task("ratio", "structure", "Ranking, loosely", ("pearson",), _SPACING),
    )
}


class Trial(NamedTuple):
    """One renumbering, and what it does to a task's metrics."""

    title: str
    should: str
    """“stay”, “change”, or nothing if the task does not care."""
    values: list[float]
    stayed: list[bool]


def trials(task: Task, table: Confusion) -> list[Trial]:
    """The first changes nothing."""
    plain = Result(table.without_reference())
    allowed = list(MAPS)[list(SCALES).index(task.scale) :]

    def trial(title: str, should: str, result: Result) -> Trial:
        stayed = [bool(difference(result[metric], plain[metric]) == 0) for metric in task.metrics]
        return Trial(title, should, [result[metric] for metric in task.metrics], stayed)

    whose = "both sides" if task.sides == "both" else "predictions"
    found = [trial("as it is", "", plain)]
    for name, result in under_each_map(table, task.sides).items():
        found.append(trial(f"{whose}: {MAPS[name][0]}", "stay" * (name in allowed), result))
    if task.sides == "both":
        alone = under_each_map(table, "system")[allowed[0]]
        found.append(trial(f"predictions: {MAPS[allowed[0]][0]}", "change", alone))
    return found


def task_reason(task: Task, table: Confusion) -> str:
    tried = trials(task, table)
    names, many = listed([METRICS[metric] for metric in task.metrics]), len(task.metrics) > 1
    if any(map(isnan, tried[0].values)):
        return f"For this system, {names} cannot all be computed." if many else f"{names} is undefined here."
    if all(all(each.stayed) for each in tried if each.should == "stay"):
        outcome = f"{names} {'survive' if many else 'survives'} the maps that this scale allows."
        return outcome if task.note == _UNIT else f"{outcome} {task.note}"
    return f"{names} changes under a map that this scale allows. {task.note}"


def task_working(task: Task, table: Confusion) -> list[Block]:
    return [
        Paragraph(f"{SCALES[task.scale].name} scale. {WANTS[task.wants]}. {task_reason(task, table)}"),
        Table(
            ["Renumbering", "A score should", *(METRICS[metric] for metric in task.metrics)],
            [[each.title, each.should, *map(decimal, each.values)] for each in trials(task, table)],
        ),
    ]


def tasks_working() -> list[Block]:
    def described(task: Task) -> str:
        return f"{task.name}: {', '.join(METRICS[metric] for metric in task.metrics)}"

    rows = [
        [scale.name, *(described(TASKS[f"{key}-{wants}"]) for wants in WANTS)]
        for key, scale in SCALES.items()
    ]
    return [Table(["Scale", *WANTS.values()], rows)]


def scales_working() -> list[Block]:
    rows = [
        [
            each.name,
            each.keeps,
            each.maps,
            f"{each.example}; {', '.join(each.before)} → {', '.join(each.after)}",
        ]
        for each in SCALES.values()
    ]
    return [
        Paragraph("Each scale says more than the one before, and so allows only some of its maps."),
        Table(["Scale", "Numbers tell", "Allowed maps", "Example"], rows),
    ]
