"""The coreference lab's own requests, and what its editor is told."""

from typing import Literal, TypedDict


class TypeClusters(TypedDict):
    kind: Literal["type"]
    gold: str
    system: str


class AddMention(TypedDict):
    kind: Literal["add"]
    name: str


class RenameMention(TypedDict):
    kind: Literal["rename"]
    old: str
    name: str


class PasteText(TypedDict):
    kind: Literal["paste"]
    text: str


class MarkWords(TypedDict):
    """In characters of the text. With none between them, it is a zero pronoun."""

    kind: Literal["mark"]
    start: int
    end: int


BoardEdit = TypeClusters | AddMention | RenameMention | PasteText | MarkWords


class EntityStyle(TypedDict):
    name: str
    colour: str
    repeats_colour: bool


class MarkedMention(TypedDict):
    mention: str
    """Empty for a head word."""
    parts: "list[str | MarkedMention]"


class Passage(TypedDict):
    text: str
    parts: list[str | MarkedMention]
    system_parts: list[str | MarkedMention] | None
    """Where mentions have heads, each side shows only its own spans, which may cross the other's."""


class TypedBoard(TypedDict):
    gold: str
    system: str


class BoardEditor(TypedDict):
    """A drop shows before it is answered, so the names and colours reach as far as any move can need."""

    entities: dict[str, EntityStyle]
    """By a gold cluster's number."""
    system_names: list[str]
    neutral: str
    passage: Passage
    partners: dict[str, str]
    """The system's mentions that count as other mentions of gold's."""
    typed: TypedBoard
