"""Answers the lessons page: the list, or one step around its lab."""

from base64 import b64decode
from dataclasses import asdict
from functools import lru_cache

from whyscore.core.errors import InputError
from whyscore.core.wording import counted, quoted
from whyscore.formats.source import Source
from whyscore.labs.checking import checked
from whyscore.labs.links import check_names, read_query, whole_number
from whyscore.labs.messages import Answer, Refusal
from whyscore.lessons.catalogue import bundled
from whyscore.lessons.handout import handout
from whyscore.lessons.lesson import Lesson, Step
from whyscore.lessons.messages import LessonList, LessonMessage, ListedLesson, OpenedStep, StepAnswer
from whyscore.lessons.reader import read_lesson

OWN = "yours"


@lru_cache(maxsize=16)
def _uploaded(name: str, content: str) -> Lesson:
    try:
        data = b64decode(content)
    except ValueError:
        raise InputError(f"{name} did not arrive whole. Open it again.") from None
    return read_lesson(Source(name, data))


def respond(message: LessonMessage) -> LessonList | StepAnswer | Answer | Refusal:
    try:
        place = checked(message, LessonMessage, "message")["place"]
        lessons = bundled() | ({OWN: _uploaded(**place["file"])} if place.get("file") else {})
        found = _find(lessons, place["query"])
    except InputError as error:
        return {"problem": str(error), "catalogue": _catalogue(bundled())}
    if found is None:
        return {"catalogue": _catalogue(lessons)}
    key, number = found
    if "lab" not in message:
        return {"step": _opening(lessons, key, number)}
    step = lessons[key].steps[number - 1]
    reply = step.lab.respond(message["lab"])
    if "view" in reply:
        _fit_to_step(reply, step)
        if message["lab"].get("ui", {}).get("handout"):
            reply["view"]["handout"] = handout(lessons[key])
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


def _catalogue(lessons: dict[str, Lesson]) -> list[ListedLesson]:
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


def _opening(lessons: dict[str, Lesson], key: str, number: int) -> OpenedStep:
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
    return {
        "title": step.title,
        "text": step.text,
        "question": step.question,
        "choices": step.choices,
        "answer": step.answer,
        "why": step.why,
        "table": step.table,
        "source": step.source,
        "lesson": {
            "id": key,
            "title": lesson.title,
            "credit": lesson.credit,
            "steps": [each.title for each in lesson.steps],
        },
        "number": number,
        "previous": queries[at - 1],
        "query": f"lesson={key}&step={number}",
        "next": queries[at + 1],
        "lab": step.lab.name,
        "state": asdict(step.state),
        "challenge": {"text": challenge.text, "solution": challenge.solution and asdict(challenge.solution)}
        if (challenge := step.challenge)
        else None,
    }


def _fit_to_step(answer: Answer, step: Step) -> None:
    state, view = step.lab.from_json(answer["state"]), answer["view"]
    rows = [row for row in view["scores"]["rows"] if step.scores is None or row["id"] in step.scores]
    view["scores"]["rows"] = rows
    if step.scores is not None:
        hooks = [cell["hook"] for row in rows[:4] if (cell := row["cells"][-1])]
        for card in filter(None, view.get("previews", {}).values()):
            for change in card if any(change["hook"] in hooks for change in card) else []:
                change["rare"] = change["hook"] not in hooks
    # The lab's own verdict speaks of every metric, and the step may show only some.
    view["verdict"] = ""
    view["progress"] = {
        "moved": step.lab.parts(state) != step.lab.parts(step.state),
        "obstacle": step.obstacle(state),
        "lab_link": step.lab.link(state),
    }
