"""Where an ordinal system's bits went."""

from dataclasses import dataclass

from whyscore.analysis.ordinal import OrdinalEvaluation
from whyscore.core.blocks import Table
from whyscore.core.wording import counted, shortened
from whyscore.explain.costliest_cells import cell_table, costliest_cells
from whyscore.figures.heatmap import draw_losses
from whyscore.figures.sketch import Spec
from whyscore.figures.style import Canvas
from whyscore.labs.ordinal.state import OrdinalState, row_sums
from whyscore.readouts.link import LabLink, lab_link


@dataclass(frozen=True)
class Losses:
    costliest: Table
    link: LabLink


def losses(evaluation: OrdinalEvaluation, system: str) -> Losses:
    return Losses(
        cell_table(costliest_cells(evaluation, system)),
        lab_link(lambda: _in_lab(evaluation, system).fields()),
    )


def heatmap(evaluation: OrdinalEvaluation, system: str, canvas: Canvas) -> Spec:
    return draw_losses(evaluation.results[system], evaluation.classes, canvas).spec()


def _in_lab(evaluation: OrdinalEvaluation, system: str) -> OrdinalState:
    confusion = evaluation.results[system].confusion
    matrix = confusion.counts.astype(int).tolist()
    notes = [f"It began as {shortened(system, 60)}."]
    if missing := int(confusion.missing.sum()):
        notes.append(
            f"That left out {counted(missing, 'item')} with no prediction, so CEM and accuracy differed."
        )
    if evaluation.unit == "topic":
        notes.append("Topics are pooled.")
    return OrdinalState(
        names=list(evaluation.classes),
        sizes=row_sums(matrix),
        values=confusion.values.tolist(),
        gold=1,
        predicted=2,
        view="system",
        matrix=matrix,
        note=" ".join(notes),
    )
