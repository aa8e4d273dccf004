"""Whether a number is right and, if it is not, which slips give it."""

from dataclasses import dataclass, replace
from typing import Any

from whyscore.core.arrays import Number
from whyscore.core.language import tr
from whyscore.core.wording import sentences
from whyscore.coref.catalogue import CATALOGUE as COREF
from whyscore.ordinal.catalogue import CATALOGUE as ORDINAL
from whyscore.practice.cases import case_for, harmful_slips
from whyscore.practice.misreadings import Misreading, of_a_score
from whyscore.practice.slip import Slipped
from whyscore.practice.typed import Typed, read_number


@dataclass(frozen=True)
class Verdict:
    right: bool
    slips: list[str]
    """Each slip that gives this very number."""
    message: str


def diagnose(answer: str | Number, target: str, **case: Any) -> Verdict:
    """`target` is a name such as "muc.recall", "conll.f1", "ciq" or "cem". docs/practice.md has each one's keywords."""
    target = "conll.f1" if target == "conll" else target
    worked = case_for(target, case)
    typed, right, slips = read_number(str(answer)), worked.right(target), harmful_slips(worked, target)
    if verdict := _matched(typed, right, slips):
        return verdict
    misreadings = list(of_a_score(target, worked))
    if may_be_a_percentage(typed, target):
        typed = typed.as_percentage()
        verdict = _matched(typed, right, slips) or _unmatched(typed, right, misreadings)
        return replace(verdict, message=sentences(tr("It was read as a percentage."), verdict.message))
    return _unmatched(typed, right, misreadings)


def may_be_a_percentage(typed: Typed, target: str) -> bool:
    """Papers print 56.7 for 0.567. Only a score that cannot pass 1 can be meant that way."""
    metric = {**COREF, **ORDINAL}.get(target.partition(".")[0])
    is_share = bool(metric and metric.bounds and metric.bounds[1] == 1)
    return is_share and typed.is_plain and 1 < typed.value <= 100


def fitting(typed: Typed, slips: list[Slipped]) -> list[Slipped]:
    """Each slip that gives this very number, once."""
    found: dict[str, Slipped] = {}
    for slipped in slips:
        if typed.fits(slipped.value):
            found.setdefault(slipped.slip, slipped)
    return list(found.values())


def misread(typed: Typed, misreadings: list[Misreading]) -> str:
    """What to say of the first that gives this very number, if one does."""
    return next((each.why for each in misreadings if typed.fits(each.value)), "")


def named(slips: list[Slipped], doubt: str = "") -> tuple[str, list[str]]:
    """What to say of them, and their ids."""
    several = tr("{count} slips give this number.", count=len(slips)) if len(slips) > 1 else ""
    return sentences(several, *(each.why for each in slips), doubt), [each.slip for each in slips]


def rounding_doubt(typed: Typed, right: Number) -> str:
    """A slip may give exactly 0.6 where the right answer, too roughly rounded, gives it too."""
    return (
        tr("If you only rounded, give at least two decimal places.") if typed.is_too_rough_for(right) else ""
    )


def unexplained() -> str:
    return tr("That is not right. It matches no slip that we know.")


def near_miss(typed: Typed, right: Number) -> str:
    if typed.is_too_rough_for(right):
        return tr("That is too rough to tell. Give the exact value, or at least two decimal places.")
    return (
        tr("That is very close. Keep more digits on the way, and round at the end.")
        if typed.is_just_off(right)
        else ""
    )


def _matched(typed: Typed, right: Number, slips: list[Slipped]) -> Verdict | None:
    if typed.fits(right):
        return Verdict(True, [], tr("That is right."))
    if not (found := fitting(typed, slips)):
        return None
    message, ids = named(found, rounding_doubt(typed, right))
    return Verdict(False, ids, message)


def _unmatched(typed: Typed, right: Number, misreadings: list[Misreading]) -> Verdict:
    return Verdict(False, [], near_miss(typed, right) or misread(typed, misreadings) or unexplained())
