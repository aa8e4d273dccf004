"""A lesson once it has been read. Its texts have the starting position's numbers in them."""

from dataclasses import dataclass
from typing import Any

from whyscore.core.errors import InputError
from whyscore.core.wording import listed
from whyscore.labs.lab import Lab
from whyscore.labs.scene import Number
from whyscore.lessons.phrases import holds


@dataclass(frozen=True)
class Challenge:
    text: str
    goal: list[str]
    may_change: list[str]
    solution: Any
    """A state that meets the goal, or None."""
    wrong: Any


@dataclass(frozen=True)
class Step:
    title: str
    lab: Lab[Any]
    state: Any
    start: dict[str, Number]
    source: str
    scores: list[str] | None
    text: str
    question: str
    choices: list[str]
    answer: int
    """Counted from 1, or 0 where there are no choices."""
    why: str
    table: list[list[str]]
    claims: list[str]
    challenge: Challenge | None

    def quantities(self, state: Any) -> dict[str, Number]:
        return {
            **self.lab.scene(state).quantities(),
            **{f"start.{name}": value for name, value in self.start.items()},
        }

    def obstacle(self, state: Any) -> str:
        """Why `state` does not meet the challenge, or nothing if it does."""
        if not self.challenge:
            return ""
        before, after = self.lab.parts(self.state), self.lab.parts(state)
        if fixed := [
            name for name in before if before[name] != after[name] and name not in self.challenge.may_change
        ]:
            return f"That changed {listed(fixed)}. Change only {listed(self.challenge.may_change)}."
        quantities = self.quantities(state)
        try:
            met = sum(holds(condition, quantities) for condition in self.challenge.goal)
        except InputError:
            return "The challenge needs something that was removed. Press Reset."
        wanted = len(self.challenge.goal)
        return (
            ""
            if met == wanted
            else f"Not yet: {met} of {wanted} conditions met."
            if wanted > 1
            else "Not yet."
        )


@dataclass(frozen=True)
class Lesson:
    title: str
    summary: str
    course: str
    credit: str
    steps: list[Step]
