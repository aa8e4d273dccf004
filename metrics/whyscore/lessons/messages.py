"""What the browser and the lessons page say to each other."""

from typing import NotRequired, TypedDict

from whyscore.labs.messages import LabMessage, StateJson


class LessonFile(TypedDict):
    name: str
    content: str
    """In base 64."""


class Place(TypedDict):
    query: str
    file: NotRequired[LessonFile | None]


class LessonMessage(TypedDict):
    place: Place
    lab: NotRequired[LabMessage]
    """A message for the lab of the step at that place. Without it, this asks what is there."""


class ListedLesson(TypedDict):
    id: str
    title: str
    summary: str
    course: str
    steps: int


class LessonList(TypedDict):
    catalogue: list[ListedLesson]
    problem: NotRequired[str]


class LessonOutline(TypedDict):
    id: str
    title: str
    credit: str
    steps: list[str]


class ChallengeOffer(TypedDict):
    text: str
    solution: StateJson | None


class OpenedStep(TypedDict):
    title: str
    text: str
    question: str
    choices: list[str]
    answer: int
    why: str
    table: list[list[str]]
    source: str
    lesson: LessonOutline
    number: int
    previous: str | None
    query: str
    next: str | None
    lab: str
    state: StateJson
    challenge: ChallengeOffer | None


class StepAnswer(TypedDict):
    step: OpenedStep
