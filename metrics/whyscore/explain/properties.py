"""Properties and their counterexamples in words, for the page, the command and a notebook."""

from collections.abc import Mapping

from whyscore.core.blocks import Table
from whyscore.core.wording import counted
from whyscore.explain.coref.formulas import set_text
from whyscore.explain.numbers import brief, decimal
from whyscore.intuition import Claim, Outcome
from whyscore.intuition.coref_space import CorefCase
from whyscore.intuition.ordinal_space import OrdinalCase
from whyscore.intuition.properties import ReportCard

MEANINGS = {
    "invariance": ("Invariance", "Renumbering both sides by an increasing map changes nothing."),
    "monotonicity": (
        "Monotonicity",
        "Moving a prediction toward gold, without crossing it, improves the score.",
    ),
    "imbalance": (
        "Imbalance",
        "An adjacent error out of a larger class scores better than one out of a smaller.",
    ),
    "homogeneity": ("Homogeneity", "Splitting a cluster of two entities into those two improves the score."),
    "completeness": ("Completeness", "Merging two clusters of one entity improves the score."),
    "rag_bag": (
        "Rag bag",
        "A stray item does less harm among other strays than in a clean cluster of that size.",
    ),
    "size_quantity": (
        "Size against quantity",
        "One mention off a cluster of n + 1 is better than n pairs broken.",
    ),
}
"""Each property's name, and what it asks."""

_MOST_ITEMS = 30


def verdict(outcome: Outcome) -> str:
    if case := outcome.counterexample:
        return f"✗ fails with {counted(case.size, outcome.unit)}"
    if not outcome.cases:
        return "? no case was scored"
    caveats = ", stopped early" * (not outcome.finished) + f"; it failed on {outcome.failures:,}" * bool(
        outcome.failures
    )
    return f"{'?' if outcome.failures > outcome.cases / 2 else '✓'} none in {counted(outcome.cases, 'case')}{caveats}"


def table_notes(table: Mapping[str, ReportCard]) -> list[str]:
    """How far the ticks go, and what there is to say of a user's metrics."""
    reaches: dict[bool, list[Outcome]] = {}
    for outcome in (outcome for card in table.values() for outcome in card.values()):
        if outcome.cases and not outcome.counterexample:
            reaches.setdefault(bool(outcome.claim.own), []).append(outcome)
    least = {is_own: min(each, key=lambda outcome: outcome.exhaustive_to) for is_own, each in reaches.items()}
    ticks = [
        f"A tick{' for your own metric' * (is_own and len(least) > 1)} is evidence, not a proof: the search is "
        f"exhaustive up to {counted(each.exhaustive_to, each.unit)} among cases {each.scope}, and random beyond."
        for is_own, each in sorted(least.items())
    ]
    return [*ticks, *(note for card in table.values() for note in card.notes)]


def scores_apart(a: float, b: float) -> list[str]:
    """With as many decimals as it takes for a difference to show."""
    places = next((places for places in range(4, 12) if decimal(a, places) != decimal(b, places)), 4)
    return [decimal(a, places), decimal(b, places)]


def case_scores(claim: Claim, case: CorefCase | OrdinalCase) -> Table:
    rows = [[metric.label, *scores_apart(*case.scores(metric))] for metric in claim.metrics]
    return Table(["F1" if claim.is_coref and not claim.own else "", "A", "B"], rows)


def case_sides(case: CorefCase | OrdinalCase) -> dict[str, str]:
    """Gold, A and B, each on a line. B's gold has its own where the classes are renumbered."""
    if isinstance(case, CorefCase):
        return {
            name: " ".join(map(set_text, side))
            for name, side in (("Gold", case.gold), ("A", case.a), ("B", case.b))
        }
    (gold, a), (renumbered, b) = case.arguments()
    sides = {
        "Gold": gold,
        "A": a,
        **({} if case.a_values == case.b_values else {"B's gold": renumbered}),
        "B": b,
    }
    return {
        name: " ".join(map(brief, side[:_MOST_ITEMS].tolist())) + " …" * (len(side) > _MOST_ITEMS)
        for name, side in sides.items()
    }
