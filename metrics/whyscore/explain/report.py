"""An evaluation's scores and intervals as tables, JSON and CSV."""

import csv
import io
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import isnan
from typing import Any

from whyscore.analysis import bootstrap
from whyscore.analysis.bootstrap import FEWEST_UNITS, Comparison, Interval, Intervals
from whyscore.analysis.evaluation import Evaluation
from whyscore.core.blocks import Block, Heading, Paragraph, Table
from whyscore.core.progress import OnProgress
from whyscore.core.wording import counted
from whyscore.explain.numbers import decimal

PLACES = 4
_ROUGH_BELOW = 30


@dataclass(frozen=True)
class Report:
    evaluation: Evaluation
    seed: int
    intervals: dict[str, Intervals] = field(default_factory=dict)
    comparisons: Sequence[Comparison] = ()

    @classmethod
    def with_intervals(
        cls,
        evaluation: Evaluation,
        resamples: int | None = None,
        seed: int = 0,
        progress: OnProgress | None = None,
    ) -> "Report":
        systems = evaluation.systems if evaluation.units >= FEWEST_UNITS and resamples != 0 else []
        found = {}
        for done, name in enumerate(systems):

            def step(share: float, done: int = done) -> object:
                return progress and progress((done + share) / len(systems))

            found[name] = bootstrap.intervals(evaluation, name, resamples, seed, step)
        return cls(evaluation, seed, found)

    @property
    def can_compare(self) -> bool:
        return len(self.intervals) > 1 and self.evaluation.paired

    def method(self) -> str:
        evaluation = self.evaluation
        units = counted(evaluation.units, evaluation.unit)
        if evaluation.units < FEWEST_UNITS:
            return f"With {units}, the data are too few for intervals or a paired test, which need {FEWEST_UNITS}."
        if not self.intervals:
            return ""
        resamples = min(each.resamples for each in self.intervals.values())
        sentences = [
            f"Brackets are 95% bootstrap intervals: {resamples:,} resamples of the {units}, seed {self.seed}."
        ]
        if evaluation.units < _ROUGH_BELOW:
            sentences.append("With so few, they tend to be too narrow.")
        sentences += evaluation.interval_caveats
        if len(self.intervals) > 1 and not evaluation.paired:
            sentences.append(
                "Confusion matrices do not say how two systems did on one item, so there is no paired test."
            )
        return " ".join(sentences)

    def score_blocks(self) -> list[Block]:
        evaluation = self.evaluation
        header, columns = [""], []
        reasons: list[Block] = []
        for system in evaluation.systems:
            metrics, scores = evaluation.metrics(system), evaluation.scores(system)
            bounds = self.intervals[system].bounds if self.intervals else {}
            header.append(
                evaluation.measure
                if len(evaluation.systems) == 1
                else f"{system}: {evaluation.measure}"
                if evaluation.details
                else system
            )
            columns.append(
                [
                    f"{decimal(score, PLACES)} {_bracket(bounds.get(name))}".strip()
                    for name, score in scores.items()
                ]
            )
            for measure in evaluation.details:
                header.append(measure.title())
                columns.append(
                    [decimal(each[measure], PLACES) if measure in each else "" for each in metrics.values()]
                )
            reasons += map(Paragraph, evaluation.notes(system).values())
        rows = [list(row) for row in zip(evaluation.labels.values(), *columns, strict=True)]
        return [Table(header, rows), *reasons, *map(Paragraph, filter(None, [self.method()]))]

    def comparison_blocks(self) -> list[Block]:
        blocks: list[Block] = []
        for each in self.comparisons:
            rows = [
                [
                    label,
                    f"{signed(each.differences[name])} {_bracket(each.bounds[name])}",
                    _p(each.p[name], each.resamples),
                ]
                for name, label in self.evaluation.labels.items()
            ]
            blocks += [Heading(f"{each.second} − {each.first}"), Table(["", "Difference", "p"], rows)]
        if self.comparisons:
            resamples = min(each.resamples for each in self.comparisons)
            blocks.append(
                Paragraph(
                    f"Paired bootstrap, two-sided, {resamples:,} resamples. p is not corrected for testing many metrics."
                )
            )
        return blocks

    def as_json(self, extras: dict[str, dict[str, Any]] | None = None) -> str:
        """`extras` has more fields for each system."""
        evaluation = self.evaluation
        systems = [
            {
                "name": name,
                "metrics": evaluation.metrics(name),
                "intervals": self.intervals[name].bounds if self.intervals else None,
                "notes": evaluation.notes(name),
                **(extras or {}).get(name, {}),
            }
            for name in evaluation.systems
        ]
        comparisons = [
            {
                "first": each.first,
                "second": each.second,
                "metrics": {
                    name: {"difference": gap, "interval": each.bounds[name], "p": each.p[name]}
                    for name, gap in each.differences.items()
                },
            }
            for each in self.comparisons
        ]
        body = systems[0] if len(systems) == 1 else {"systems": systems, "comparisons": comparisons}
        about = {"format": evaluation.format, "method": self.method(), "warnings": evaluation.warnings}
        return json.dumps(_without_nan({**body, **about}), indent=2)

    def as_csv(self) -> str:
        rows: list[list[Any]] = [["system", "metric", "measure", "value", "low", "high", "p", "note"]]
        for system in self.evaluation.systems:
            notes = self.evaluation.notes(system)
            for name, entry in self.evaluation.metrics(system).items():
                for measure, value in entry.items() if isinstance(entry, dict) else [("score", entry)]:
                    has_interval = self.intervals and measure in ("f1", "score")
                    rows.append(
                        [
                            system,
                            name,
                            measure,
                            value,
                            *(self.intervals[system].bounds[name] if has_interval else ("", "")),
                            "",
                            notes.get(name, ""),
                        ]
                    )
        for each in self.comparisons:
            name = f"{each.second} minus {each.first}"
            rows += [
                [name, metric, "difference", gap, *each.bounds[metric], each.p[metric], ""]
                for metric, gap in each.differences.items()
            ]
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows([map(_inert, row) for row in _without_nan(rows)])
        return text.getvalue()


def signed(value: float) -> str:
    text = decimal(value, PLACES)
    return f"+{text}" if value > 0 else text


def _bracket(bounds: Interval | None) -> str:
    return "" if bounds is None or isnan(bounds[0]) else f"[{decimal(bounds[0])}, {decimal(bounds[1])}]"


def _p(value: float, resamples: int) -> str:
    """No resample fell on the other side when p is at its least."""
    return f"≤ {decimal(value)}" if value * (resamples + 1) < 2.5 else decimal(value)


def _without_nan(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nan(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_without_nan, value))
    return None if isinstance(value, float) and isnan(value) else value


def _inert(cell: Any) -> Any:
    """A spreadsheet would run text that begins with one of these as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell
