"""A counterexample as a lab's state, with A pinned and B live."""

from typing import Any

from whyscore.coref.score import RecallAndPrecision
from whyscore.intuition import Claim
from whyscore.intuition.claims import ALL_METRICS
from whyscore.intuition.coref_space import CorefCase
from whyscore.intuition.ordinal_space import OrdinalCase
from whyscore.labs.coref.board import Board, in_order, numbered
from whyscore.labs.coref.lab import COREF
from whyscore.labs.lab import Lab
from whyscore.labs.ordinal.lab import ORDINAL
from whyscore.labs.ordinal.state import OrdinalState, row_sums


def in_lab(
    claim: Claim, case: CorefCase | OrdinalCase, names: list[str] | None = None
) -> tuple[Lab[Any], Any]:
    note = f"It began as a counterexample to: {claim}"
    more = any(ALL_METRICS[key].rare for key in claim.labels)
    if isinstance(case, OrdinalCase):
        return ORDINAL, OrdinalState(
            names=names or [str(number) for number in range(1, len(case.b) + 1)],
            sizes=row_sums(case.b),
            values=case.b_values,
            gold=1,
            predicted=2,
            view="system",
            matrix=case.b,
            pinned_matrix=case.a,
            pinned_values=None if case.b_values == case.a_values else case.a_values,
            reference=case.reference,
            more=more,
            note=note,
        )
    a, b = case.results()
    same_recall = all(
        a[name].exact.recall == b[name].exact.recall
        for name in claim.labels
        if isinstance(a.score_of(name), RecallAndPrecision)
    )
    return COREF, Board(
        mentions=in_order(case.gold, case.b),
        gold=case.gold,
        system=case.b,
        numbers=numbered(case.gold),
        pinned=case.a,
        drop_singletons=case.drop_singletons,
        more=more,
        direction="precision" if same_recall else "recall",
        variant="ceafm" if "ceafm" in claim.labels else "ceafe",
        note=note,
    )
