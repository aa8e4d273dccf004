"""What the browser and the editor say to each other. The browser keeps the draft."""

from typing import Any, Literal, NotRequired, TypedDict

from whyscore.labs.messages import LabMessage, StateJson
from whyscore.lessons.messages import LessonFile, OpenedStep


class Written(TypedDict):
    """The top of a lesson file, or one of its steps."""

    fields: dict[str, Any]
    source: NotRequired[str]
    """The lines that it was opened from, for their comments and their layout."""


class Draft(TypedDict):
    top: Written
    steps: list[Written]


class CheckDraft(TypedDict):
    kind: Literal["check"]
    draft: Draft
    at: int
    """The step to preview, from 0."""


class AskLab(TypedDict):
    kind: Literal["lab"]
    step: dict[str, Any]
    message: LabMessage


class RecordState(TypedDict):
    kind: Literal["example", "solution"]
    step: dict[str, Any]
    state: StateJson


class MakeStep(TypedDict):
    kind: Literal["step"]
    address: str
    """Of a lab, or of a lesson's step."""
    file: NotRequired[LessonFile | None]


class OpenFile(TypedDict):
    kind: Literal["open"]
    file: LessonFile


class SaveDraft(TypedDict):
    kind: Literal["save"]
    draft: Draft


class Fault(TypedDict):
    step: int
    """From 0, or -1 for the top."""
    field: str
    message: str


class Named(TypedDict):
    value: str
    label: str


class Quantity(Named):
    words: str
    """What a sentence calls it. The label has its value too."""


class Offer(TypedDict):
    label: str
    fields: dict[str, Any]


class Menus(TypedDict):
    numbers: list[Quantity]
    targets: list[Quantity]
    """What a goal can compare a number with, besides a fixed one."""
    scores: list[Named]
    walks: list[Named]
    questions: list[Offer]


class Checked(TypedDict):
    faults: list[Fault]
    preview: OpenedStep | None
    menus: Menus


class Saved(TypedDict):
    toml: str
    fragment: str
    """Without the speaker's notes."""
    fragment_with_notes: str
