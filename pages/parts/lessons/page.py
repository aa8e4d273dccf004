"""Answers the lessons page: the list, or one step around its lab."""

from base64 import b64decode
from dataclasses import asdict
from functools import cache, lru_cache

from pages.parts.component import Json
from pages.parts.lessons.handout import handout
from pages.parts.lessons.lesson import Lesson, Step
from pages.parts.lessons.reader import read_lesson
from pages.parts.links import check_names, read_query, whole_number
from pages.parts.site import ASSETS
from whyscore.errors import InputError
from whyscore.formats.source import Source
from whyscore.wording import counted, quoted

OWN = "yours"


@cache
def bundled() -> dict[str, Lesson]:
    """A file's number orders it, and the rest of its name is its id: 02-muc.toml is `muc`."""
    files = sorted((ASSETS / "lessons").glob("*.toml"))
    return {
        file.stem.lstrip("0123456789-"): read_lesson(Source(file.name, file.read_bytes())) for file in files
    }


@lru_cache(maxsize=16)
def _uploaded(name: str, content: str) -> Lesson:
    return read_lesson(Source(name, b64decode(content)))


def respond(message: Json) -> Json:
    """With a state, this is a lab's message. Without, it asks where a query leads."""
    place = message["place"]
    try:
        lessons = bundled() | ({OWN: _uploaded(**place["file"])} if place.get("file") else {})
        found = _find(lessons, place["query"])
    except InputError as error:
        return {"problem": str(error), "catalogue": _catalogue(bundled())}
    if found is None:
        return {"catalogue": _catalogue(lessons)}
    key, number = found
    lesson = lessons[key]
    step = lesson.steps[number - 1]
    if "state" not in message:
        return {"step": _opening(lessons, key, number)}
    reply = step.lab.respond(message)
    if "view" in reply:
        reply["view"] |= _progress(step, reply)
        if message["ui"].get("handout"):
            reply["view"]["handout"] = handout(lesson)
    return reply


def _find(lessons: dict[str, Lesson], query: str) -> tuple[str, int] | None:
    fields = read_query(query)
    check_names(fields, ["lesson", "step"])
    if "lesson" not in fields:
        return None
    key = fields["lesson"]
    if key not in lessons:
        own = "That link is to a lecturer's own lesson. Open its file here first."
        raise InputError(own if key == OWN else f"There is no lesson called {quoted(key)}.")
    number = whole_number(fields.get("step", "1"), "“step”")
    if not 1 <= number <= len(lessons[key].steps):
        raise InputError(
            f"There is no step {number}: that lesson has {counted(len(lessons[key].steps), 'step')}."
        )
    return key, number


def _catalogue(lessons: dict[str, Lesson]) -> list[Json]:
    return [
        {
            "id": key,
            "title": each.title,
            "summary": each.summary,
            "course": "Your file" if key == OWN else each.course,
            "steps": len(each.steps),
        }
        for key, each in lessons.items()
    ]


def _opening(lessons: dict[str, Lesson], key: str, number: int) -> Json:
    lesson = lessons[key]
    step = lesson.steps[number - 1]
    course = (
        [key]
        if key == OWN
        else [name for name in lessons if name != OWN and lessons[name].course == lesson.course]
    )
    route = [(name, each + 1) for name in course for each in range(len(lessons[name].steps))]
    queries = [None, *(f"lesson={name}&step={each}" for name, each in route), None]
    at = route.index((key, number)) + 1
    told = ("title", "text", "question", "choices", "answer", "why", "table", "source")
    return {
        **{name: getattr(step, name) for name in told},
        "lesson": {
            "id": key,
            "title": lesson.title,
            "credit": lesson.credit,
            "steps": [each.title for each in lesson.steps],
        },
        "number": number,
        "previous": queries[at - 1],
        "query": queries[at],
        "next": queries[at + 1],
        "lab": step.lab.name,
        "state": asdict(step.state),
        "challenge": step.challenge
        and {
            "text": step.challenge.text,
            "solution": step.challenge.solution and asdict(step.challenge.solution),
        },
    }


def _progress(step: Step, reply: Json) -> Json:
    state = step.lab.state_type(**reply["state"])
    scores = reply["view"]["scores"]
    rows = [row for row in scores["rows"] if step.scores is None or row["id"] in step.scores]
    return {
        "scores": {**scores, "rows": rows, "tables": 1},
        # The lab's own verdict speaks of every metric, and the step may show only some.
        "verdict": "",
        "moved": step.lab.parts(state) != step.lab.parts(step.state),
        "obstacle": step.obstacle(state),
        "labLink": step.lab.link(state),
    }
