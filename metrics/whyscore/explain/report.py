"""An evaluation's scores, intervals and baselines, as tables."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from whyscore.analysis import bootstrap
from whyscore.analysis.bootstrap import FEWEST_UNITS, Comparison, Intervals
from whyscore.analysis.evaluation import Baseline, Evaluation
from whyscore.analysis.raters import Agreement
from whyscore.core.blocks import Block, Heading, Paragraph, Table
from whyscore.core.own import directions
from whyscore.core.progress import OnProgress
from whyscore.core.wording import counted
from whyscore.explain.baselines import DEEDS, always, fails_to_beat, shortfall
from whyscore.explain.notation import PLAIN, Notation
from whyscore.explain.numbers import PLACES, decimal
from whyscore.explain.panel import coverage_blocks, rater_blocks

_ROUGH_BELOW = 30
_MOST_COLUMNS = 7
_BASELINES = {
    "constant": "Best constant: the one class that scores best on that metric, given to every item.",
    "shuffled": "Shuffled: the system's own predictions dealt out at random, on average.",
    "singletons": "All singletons: the system's own mentions, each alone.",
    "one_cluster": "One cluster: those of each document together.",
}


@dataclass(frozen=True)
class Report:
    evaluation: Evaluation
    seed: int
    intervals: dict[str, Intervals] = field(default_factory=dict)
    comparisons: Sequence[Comparison] = ()
    raters: Agreement | None = None
    coverage: dict[str, float] | None = None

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
        return cls(evaluation, seed, found, (), evaluation.agreement(), evaluation.coverage())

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
        sentences += filter(None, (metric.interval_caveat for metric in evaluation.records.values()))
        if len(self.intervals) > 1 and not evaluation.paired:
            sentences.append(
                "Confusion matrices do not say how two systems did on one item, so there is no paired test."
            )
        return " ".join(sentences)

    def unbeaten(self, system: str) -> dict[str, list[str]]:
        """{baseline: the metrics on which the system is no better}. A perfect one is no worse for a tie."""
        evaluation, scores = self.evaluation, self.evaluation.scores(system)
        return {
            name: [
                key
                for key, baseline in by_metric.items()
                if fails_to_beat(evaluation.records[key], scores[key], baseline.score)
                and not evaluation.is_perfect(system)
            ]
            for name, by_metric in evaluation.baselines(system).items()
        }

    def shortfalls(self) -> list[str]:
        evaluation, sentences = self.evaluation, []
        for system in evaluation.systems:
            labels: dict[str, list[str]] = {}
            for name, keys in self.unbeaten(system).items():
                for key in keys:
                    answer = evaluation.baselines(system)[name][key].answer
                    labels.setdefault(DEEDS[name] if answer is None else always(answer), []).append(
                        evaluation.labels[key]
                    )
            sentences.append(shortfall(system, labels))
        return list(filter(None, sentences))

    def baseline_columns(self) -> dict[str, dict[str, Baseline]]:
        """By title. One that is the same for every system stands once."""
        evaluation, columns = self.evaluation, {}
        for name, label in evaluation.baseline_labels.items():
            each = {system: evaluation.baselines(system)[name] for system in evaluation.systems}
            if len(set(map(repr, each.values()))) == 1:
                columns[label] = next(iter(each.values()))
            else:
                columns |= {f"{label}: {system}": baselines for system, baselines in each.items()}
        return columns

    def notes(self) -> list[str]:
        """Why a score is undefined, which way a user's metric runs, and how the numbers were made."""
        evaluation = self.evaluation
        reasons = list(
            dict.fromkeys(
                note for system in evaluation.systems for note in evaluation.all_notes(system).values()
            )
        )
        reasons += [
            f"{metric.full_name} is in {metric.unit}."
            for metric in evaluation.records.values()
            if metric.unit
        ]
        own = [
            each
            for each in directions(evaluation.records.values())
            if not any(each in note for note in reasons)
        ]
        return list(
            filter(
                None,
                [
                    *reasons,
                    *own,
                    " ".join(_BASELINES[name] for name in evaluation.baseline_labels),
                    self.method(),
                ],
            )
        )

    def score_blocks(self) -> list[Block]:
        return [*self.score_tables(), *map(Paragraph, [*self.shortfalls(), *self.notes()])]

    def score_tables(self) -> list[Block]:
        """The baselines stand beside the systems while there is room."""
        evaluation = self.evaluation
        header, columns = [""], []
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
                    f"{decimal(score, PLACES)} {PLAIN.bracket(name, bounds.get(name))}".strip()
                    for name, score in scores.items()
                ]
            )
            for measure in evaluation.details:
                header.append(measure.title())
                columns.append(
                    [decimal(each[measure], PLACES) if measure in each else "" for each in metrics.values()]
                )
        baselines = {
            title: [
                decimal(score, PLACES) + f" (always {answer})" * (answer is not None)
                for score, answer, _ in each.values()
            ]
            for title, each in self.baseline_columns().items()
        }

        def table(titles: list[str], cells: list[list[str]]) -> Table:
            return Table(titles, [list(row) for row in zip(evaluation.labels.values(), *cells, strict=True)])

        if len(header) + len(baselines) <= _MOST_COLUMNS:
            return [table([*header, *baselines], [*columns, *baselines.values()])]
        return [table(header, columns), table(["Baselines", *baselines], list(baselines.values()))]

    def panel_blocks(self, notation: Notation = PLAIN, titles: dict[str, str] | None = None) -> list[Block]:
        """The raters and coverage, where there are any."""
        return [
            *rater_blocks(self.raters, titles or self.evaluation.labels, notation),
            *coverage_blocks(self.coverage, self.evaluation),
        ]

    def comparison_blocks(self, notation: Notation = PLAIN) -> list[Block]:
        blocks: list[Block] = []
        for each in self.comparisons:
            rows = [
                [
                    label,
                    f"{notation.change(name, each.differences[name])} {notation.bracket(name, each.bounds[name])}",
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


def _p(value: float, resamples: int) -> str:
    """No resample fell on the other side when p is at its least."""
    return f"≤ {decimal(value)}" if value * (resamples + 1) < 2.5 else decimal(value)
