"""One state of a lab, scored. Everything on the screen is read from here."""

from abc import ABC, abstractmethod
from fractions import Fraction
from typing import Any, Self

from whyscore.core.blocks import Block
from whyscore.figures.sketch import Spec
from whyscore.figures.style import Canvas
from whyscore.labs.messages import Change, Panel, Summary, Switch

Number = int | float | Fraction


class Scene(ABC):
    """A topic is something to enlarge: a graph's id, or a metric's key."""

    before: Self | None = None
    """The scene before the last move, if there is a move to explain."""

    @abstractmethod
    def follows(self, before: Self) -> bool:
        """Whether this is that case with something changed that the scores depend on."""

    @abstractmethod
    def summary(self) -> Summary:
        """The scores and remarks that are always on show."""

    @abstractmethod
    def editor(self) -> Any:
        """What the lab's editor needs besides the state: names, colours, and text to type over."""

    @abstractmethod
    def panels(self) -> list[Panel]:
        """The graphs under the editor, without their figures."""

    def switches(self, topic: str | None = None) -> list[Switch]:
        """Those beside the editor, or those of an enlarged topic."""
        return []

    @abstractmethod
    def title(self, topic: str) -> str:
        """Raises InputError if there is no such topic."""

    @abstractmethod
    def figure(self, topic: str, canvas: Canvas) -> Spec | None: ...

    @abstractmethod
    def working(self, topic: str) -> list[Block]: ...

    @abstractmethod
    def setting(self) -> list[Block]:
        """The state in words, for a reader who cannot see the editor."""

    @abstractmethod
    def topics(self) -> list[str]:
        """Those whose working is exported."""

    @abstractmethod
    def quantities(self) -> dict[str, Number]:
        """The numbers that a lesson can quote and compare. Stored lessons depend on these names."""

    @abstractmethod
    def changes_from(self, before: Self) -> list[Change]:
        """What moving from `before` to here does to each score. Each has the hook of a row's last cell."""

    def card(self, before: Self) -> list[Change]:
        """The same for a preview card."""
        return self.changes_from(before)
