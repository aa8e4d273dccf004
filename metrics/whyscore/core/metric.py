"""The one record of a metric. Scoreboards, previews, reports, searches and lessons all read it."""

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, Literal, TypeVar

from whyscore.core.blocks import Block, Reason
from whyscore.core.errors import InputError

Made = TypeVar("Made")

Part = Callable[..., Made] | str
"""A function, or its address as `module:name`.

Words and pictures are made in rooms above the metrics. With an address, a metric's file can say which are its
own without importing them, and scoring never loads them.
"""


@dataclass(frozen=True, kw_only=True)
class Figure:
    draw: Part[Any]
    """Returns a `figures.sketch.Sketch`."""
    subject: str = ""
    """Follows the metric's label in a title: “MUC links”."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Metric:
    key: str
    """Its name in Python, JSON, links and lesson files."""
    label: str
    full_name: str
    better: Literal["higher", "lower"]
    """It has no default, since a search with the wrong direction reports false counterexamples."""
    function: Callable[..., Any]
    """`CorefMetric` and `OrdinalMetric` say what it takes and gives."""
    definition: str
    """What it measures, in a sentence or two."""
    formula: str = ""
    """In LaTeX."""
    working: Part[list[Block]] | None = None
    """Writes out one result's steps, as blocks. Without it, the definition and the formula are shown."""
    figure: Figure | None = None
    reason: Part[Reason] | None = None
    """Says why one result has its score, or why it differs from an earlier one."""
    rare: bool = False
    """Whether a lab keeps it behind More."""
    in_papers: bool = False
    """Whether it leads a report even though it is rare."""
    short_label: str = ""
    """For a preview card, if the label is too long."""
    bounds: tuple[float, float] | None = None
    """The scale that plots show it on. Without it, they fit the data."""
    unit: str = ""
    """Where other tools use another."""
    interval_caveat: str = ""
    """What a report must say about its bootstrap interval."""

    def __post_init__(self) -> None:
        if self.better not in ("higher", "lower"):
            raise InputError(f"{self.label}: “better” is {self.better!r}, but must be 'higher' or 'lower'.")

    def __reduce_ex__(self, protocol: Any) -> Any:
        """One of ours goes to a worker by its name, and is the same record when it comes back."""
        return _from_catalogue, (type(self).__module__.rpartition(".")[0], self.key)

    @property
    def title(self) -> str:
        return f"{self.label} {self.figure.subject}".strip() if self.figure else self.label

    @property
    def meaning(self) -> str:
        return f"{self.definition} Lower is better." if self.better == "lower" else self.definition

    @property
    def leads(self) -> bool:
        """Whether a paper's first table and plot have it."""
        return self.in_papers or not self.rare

    @property
    def sign(self) -> int:
        """Multiply a rise by this to get a gain."""
        return 1 if self.better == "higher" else -1


def _from_catalogue(family: str, key: str) -> Metric:
    metric: Metric = resolve_name(f"{family}.catalogue:CATALOGUE")[key]
    return metric


Record = TypeVar("Record", bound=Metric)


def by_key(*metrics: Record) -> dict[str, Record]:
    keys = [metric.key for metric in metrics]
    if len(set(keys)) < len(keys):
        raise InputError(f"Two metrics have the key {max(keys, key=keys.count)!r}.")
    return dict(zip(keys, metrics, strict=True))


def resolved(part: Part[Made]) -> Callable[..., Made]:
    function: Callable[..., Made] = resolve_name(part) if isinstance(part, str) else part
    return function
