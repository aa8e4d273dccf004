"""Stevens' scales crossed with what a task wants, and the test that each cell sets its metrics."""

from dataclasses import dataclass
from math import isnan
from typing import NamedTuple

from whyscore.core.arrays import difference
from whyscore.core.blocks import Block, Paragraph, Table
from whyscore.core.language import tr, tr_count, tr_in, translatable
from whyscore.core.wording import listed, sentences, separated
from whyscore.explain.numbers import decimal
from whyscore.ordinal.catalogue import CATALOGUE
from whyscore.ordinal.confusion import Confusion
from whyscore.ordinal.result import Result
from whyscore.ordinal.scales import MAPS, Sides, map_name, under_each_map


class Scale(NamedTuple):
    name: str
    keeps: str
    maps: str
    example: str
    before: tuple[str, str, str]
    after: tuple[str, str, str]


SCALES = {
    "nominal": Scale(
        translatable("Nominal"),
        translatable("only same or different"),
        translatable("any one-to-one map"),
        translatable("Pets: cat, dog, fish"),
        ("1", "2", "3"),
        ("3", "1", "2"),
    ),
    "ordinal": Scale(
        translatable("Ordinal"),
        translatable("also the order"),
        translatable("any rising map"),
        translatable("Ratings: bad, fair, good"),
        ("1", "2", "3"),
        ("1", "10", "200"),
    ),
    "interval": Scale(
        translatable("Interval"),
        translatable("also differences"),
        translatable("ax + b, with a > 0"),
        translatable("Temperatures: °C to °F"),
        ("10", "20", "30"),
        ("50", "68", "86"),
    ),
    "ratio": Scale(
        translatable("Ratio"),
        translatable("also a true zero"),
        translatable("ax, with a > 0"),
        translatable("Weights: kg to g"),
        ("1", "2", "3"),
        ("1000", "2000", "3000"),
    ),
}
WANTS = {"label": translatable("Hit the true label"), "structure": translatable("Match the structure")}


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


_UNIT = translatable("That is only a change of unit: it multiplies every system's MSE by the same number.")
_SPACING = translatable("It asks for the spacing as well as the order.")
TASKS = {
    task.key: task
    for task in (
        Task(
            "ordinal",
            "label",
            translatable("Ordinal classification"),
            ("cem",),
            translatable("It was built for this cell."),
        ),
        Task(
            "nominal",
            "label",
            translatable("Classification"),
            ("accuracy", "macro_f1"),
            translatable("The lesson on coverage makes accuracy its referee for hits."),
        ),
        Task("interval", "label", translatable("Regression"), ("mse",), _UNIT),
        Task("ratio", "label", translatable("Regression"), ("mse",), _UNIT),
        Task(
            "nominal",
            "structure",
            translatable("Clustering"),
            ("mi",),
            translatable("The lesson on coverage makes it its referee for the grouping."),
        ),
        Task(
            "ordinal",
            "structure",
            translatable("Ranking"),
            ("kendall_b", "spearman"),
            translatable("The lesson on coverage makes Kendall's τ its referee for order."),
        ),
        Task("interval", "structure", translatable("Ranking, loosely"), ("pearson",), _SPACING),
        Task("ratio", "structure", translatable("Ranking, loosely"), ("pearson",), _SPACING),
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

    def title(sides: Sides, kind: str) -> str:
        if sides == "both":
            return tr("both sides: {map}", map=map_name(kind))
        return tr("predictions: {map}", map=map_name(kind))

    found = [trial(tr("as it is"), "", plain)]
    for name, result in under_each_map(table, task.sides).items():
        found.append(trial(title(task.sides, name), "stay" * (name in allowed), result))
    if task.sides == "both":
        found.append(
            trial(title("system", allowed[0]), "change", under_each_map(table, "system")[allowed[0]])
        )
    return found


def task_reason(task: Task, table: Confusion) -> str:
    tried = trials(task, table)
    names, count = listed([CATALOGUE[metric].name for metric in task.metrics]), len(task.metrics)
    if any(map(isnan, tried[0].values)):
        return tr_count(
            "{metrics} is undefined here.",
            "For this system, {metrics} cannot all be computed.",
            count,
            metrics=names,
        )
    if all(all(each.stayed) for each in tried if each.should == "stay"):
        outcome = tr_count(
            "{metrics} survives the maps that this scale allows.",
            "{metrics} survive the maps that this scale allows.",
            count,
            metrics=names,
        )
        return outcome if task.note == _UNIT else sentences(outcome, tr(task.note))
    return sentences(
        tr("{metrics} changes under a map that this scale allows.", metrics=names), tr(task.note)
    )


def task_working(task: Task, table: Confusion) -> list[Block]:
    setting = tr("{scale} scale. {wants}.", scale=tr(SCALES[task.scale].name), wants=tr(WANTS[task.wants]))
    should = {"": "", "stay": tr_in("A score should", "stay"), "change": tr_in("A score should", "change")}
    return [
        Paragraph(sentences(setting, task_reason(task, table))),
        Table(
            [tr("Renumbering"), tr("A score should"), *(CATALOGUE[metric].name for metric in task.metrics)],
            [[each.title, should[each.should], *map(decimal, each.values)] for each in trials(task, table)],
        ),
    ]


def tasks_working() -> list[Block]:
    def described(task: Task) -> str:
        return f"{tr(task.name)}: {separated(CATALOGUE[metric].name for metric in task.metrics)}"

    rows = [
        [tr(scale.name), *(described(TASKS[f"{key}-{wants}"]) for wants in WANTS)]
        for key, scale in SCALES.items()
    ]
    return [Table([tr("Scale"), *map(tr, WANTS.values())], rows)]


def scales_working() -> list[Block]:
    rows = [
        [
            tr(each.name),
            tr(each.keeps),
            tr(each.maps),
            f"{tr(each.example)}; {', '.join(each.before)} → {', '.join(each.after)}",
        ]
        for each in SCALES.values()
    ]
    return [
        Paragraph(tr("Each scale says more than the one before, and so allows only some of its maps.")),
        Table([tr("Scale"), tr("Numbers tell"), tr("Allowed maps"), tr("Example")], rows),
    ]
