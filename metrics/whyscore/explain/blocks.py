"""Working as a list of blocks, which each output format writes in its own way."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Formula:
    """Steps of LaTeX that a line may break between. Never holds a user's text."""

    steps: list[str]


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: list[list[str]]
    bold: set[tuple[int, int]] = field(default_factory=set)
    """(row, column) of the cells to stress."""


Block = Heading | Paragraph | Formula | Table
