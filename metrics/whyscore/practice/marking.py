"""Marking a student's steps. It is a pure function of the steps and of what was typed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from whyscore.core.errors import InputError
from whyscore.core.language import tr
from whyscore.core.wording import listed, quoted, sentences
from whyscore.practice.cases import Case, harmful_slips
from whyscore.practice.misreadings import misreadings
from whyscore.practice.step_slips import slips_in, slips_in_partners
from whyscore.practice.typed import Typed, read_number
from whyscore.practice.verdict import fitting, misread, named, near_miss, rounding_doubt, unexplained
from whyscore.views.steps import Chapter, Known, Stage, Step, right_answers

Outcome = Literal["right", "given", "follows", "wrong", "again"]
"""The last costs no try: the answer cannot be read, or is only too roughly rounded."""


@dataclass(frozen=True)
class Mark:
    outcome: Outcome
    message: str
    slips: list[str] = field(default_factory=list)
    causes: list[str] = field(default_factory=list)
    """The keys of the wrong answers that it follows from."""


def read_picks(text: str, step: Step) -> tuple[int, ...]:
    options = text.split(",")
    if len(options) != len(step.picks) or not all(
        option in map(str, range(len(pick.options))) for option, pick in zip(options, step.picks, strict=True)
    ):
        raise InputError(tr("Choose one option in each row."))
    return tuple(map(int, options))


class Marking:
    def __init__(
        self, chapters: Sequence[Chapter], case: Case, typed: Mapping[str, str], given: set[str]
    ) -> None:
        """`given` are the steps whose answer the student has asked for."""
        self._case, self._right = case, right_answers(chapters)
        self.marks: dict[str, Mark] = {}
        self.known: dict[str, Any] = {}
        """What later steps build on: the exact answer where the student was right, and else the student's own."""
        self._rounded: dict[str, Any] = {}
        self._mistaken: list[Step] = []
        stages = [stage for chapter in chapters for stage in chapter.stages]
        self._names = {
            step.key: _name(stage, step, number)
            for number, stage in enumerate(stages, 1)
            for step in stage.steps
        }
        for stage in stages:
            for step in stage.steps:
                if step.key in given:
                    self.marks[step.key], self.known[step.key] = Mark("given", step.why), step.answer
                elif step.key in typed:
                    self.marks[step.key] = self._mark(stage, step, typed[step.key].strip())

    def _mark(self, stage: Stage, step: Step, text: str) -> Mark:
        if not text:
            return Mark(
                "again", tr("Make your choices first.") if step.picks else tr("Type an answer first.")
            )
        try:
            mark = (
                self._of_picks(stage, step, read_picks(text, step))
                if step.picks
                else self._of_number(stage, step, read_number(text))
            )
        except InputError as error:
            return Mark("again", str(error))
        if mark.outcome in ("follows", "wrong"):
            self._mistaken.append(step)
        return mark

    def _of_picks(self, stage: Stage, step: Step, picks: tuple[int, ...]) -> Mark:
        self.known[step.key] = picks
        if step.accepts and step.accepts(picks):
            return Mark("right", step.why)
        if stage.kind == "ceaf.partners":
            slips = list(slips_in_partners(picks, step, self._case))
        else:
            slips = [each for each in slips_in(stage.kind, step, self._case) if each.value == picks]
        return Mark("wrong", *named(slips)) if slips else Mark("wrong", _unexplained())

    def _of_number(self, stage: Stage, step: Step, typed: Typed) -> Mark:
        exact, rounded = {**self._right, **self.known}, {**self._right, **self.known, **self._rounded}
        follows = step.follows or (lambda known: step.answer)
        causes = self._causes(follows, exact)
        if typed.fits(step.answer) or (not causes and typed.places and typed.fits(follows(rounded))):
            self.known[step.key], self._rounded[step.key] = step.answer, typed.value
            remark = tr(
                "Your rounded numbers give that. Without rounding it is {answer}.", answer=step.answer_text
            )
            return Mark("right", step.why if typed.fits(step.answer) else remark)
        if causes and any(typed.fits(follows(known)) for known in (exact, rounded)):
            self.known[step.key] = typed.value
            message = tr(
                "That follows rightly from your wrong answer for {steps}. Mend that, and work this out again.",
                steps=listed([self._names[cause.key] for cause in causes], 3),
            )
            return Mark("follows", message, causes=[cause.key for cause in causes])
        is_score = stage.kind == "result"
        slips = fitting(
            typed, harmful_slips(self._case, step.key) if is_score else slips_in(stage.kind, step, self._case)
        )
        if not slips and (advice := near_miss(typed, step.answer)):
            return Mark("again", advice)
        self.known[step.key] = typed.value
        if slips:
            return Mark("wrong", *named(slips, rounding_doubt(typed, step.answer)))
        return Mark("wrong", misread(typed, misreadings(stage.kind, step, self._case)) or _unexplained())

    def _causes(self, follows: Callable[[Known], Any], known: Known) -> list[Step]:
        """The earlier mistakes that this step depends on."""
        return [
            step for step in self._mistaken if follows({**known, step.key: step.answer}) != follows(known)
        ]


def _name(stage: Stage, step: Step, number: int) -> str:
    """A cluster is asked about in several stages, so its label alone does not say which."""
    label = quoted(step.label)
    return label if stage.kind == "result" else tr("{label} in step {number}", label=label, number=number)


def _unexplained() -> str:
    return sentences(unexplained(), tr("Try a hint."))
