"""Answers the lessons page: the list, one step around its lab, or a lesson to print."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from whyscore.core.errors import InputError
from whyscore.core.language import asked_for, speaking, tr, tr_count
from whyscore.core.wording import quoted
from whyscore.coref.letters import LETTERS, Letters
from whyscore.formats.source import UTF_8
from whyscore.labs.checking import checked
from whyscore.labs.links import Fields, check_names, choice, read_query, required, whole_number
from whyscore.labs.messages import Answer, Refusal
from whyscore.labs.qr import qr_code
from whyscore.lessons.catalogue import OPENED_FILE, Catalogue, read_catalogue, uploaded_lesson
from whyscore.lessons.deck import deck
from whyscore.lessons.identity import as_first_numbered
from whyscore.lessons.lesson import Lesson, Step
from whyscore.lessons.messages import (
    Code,
    LessonFile,
    LessonList,
    LessonMessage,
    Marked,
    Printout,
    StepAnswer,
)
from whyscore.lessons.opening import answer_in_step, opened_step, source_of, step_query, words_of
from whyscore.lessons.worksheet import answer_key, worksheet

_PRINTERS = {"worksheet": worksheet, "key": answer_key, "deck": deck}


def respond(message: LessonMessage, folder: Path | None = None, encoding: str = UTF_8) -> object:
    def find_step(query: str, file: LessonFile | None) -> tuple[Lesson, Step]:
        fields = read_query(query)
        catalogue = read_catalogue(folder, only=required(fields, "lesson"), encoding=encoding)
        if file:
            catalogue.lessons[OPENED_FILE] = _uploaded(file, "GS")
        key, number = _find(catalogue, fields)
        return catalogue.lessons[key], catalogue.lessons[key].steps[number - 1]

    with speaking(asked_for(message)):
        if isinstance(message, dict) and isinstance(edit := message.get("edit"), dict):
            from whyscore.lessons.editor import page as editor  # The site fetches it only for an author.

            return editor.respond(edit, find_step)
        return _respond(message, folder, encoding)


def _respond(
    message: LessonMessage, folder: Path | None, encoding: str
) -> LessonList | StepAnswer | Printout | Code | Marked | Answer | Refusal:
    letters: Letters = "GS"
    try:
        place = checked(message, LessonMessage, "message")["place"]
        letters = place.get("letters", letters)
        fields = read_query(place["query"])
        check_names(fields, ["lesson", "step", "letters"])
        letters = choice({"letters": letters, **fields}, "letters", LETTERS)
        about_one = not set(message) <= {"place", "language"}
        catalogue = read_catalogue(folder, letters, fields.get("lesson") if about_one else None, encoding)
        if file := place.get("file"):
            catalogue.lessons[OPENED_FILE] = _uploaded(file, letters)
        if "lesson" not in fields:
            return _listing(catalogue, letters)
        key, number = _find(catalogue, fields)
    except InputError as error:
        if isinstance(message, dict) and message.keys() & {"print", "qr", "answer"}:
            return {"refusal": tr("This lesson can no longer be opened. {fault}", fault=error)}
        return {
            **_listing(read_catalogue(folder, letters, encoding=encoding), letters),
            "problem": str(error),
        }
    lesson = catalogue.lessons[key]
    if "qr" in message:
        return {"qr": qr_code(message["qr"])}
    if "print" in message:
        return {"html": _PRINTERS[message["print"]](lesson)}
    if "answer" in message:
        return _marked(lesson.steps[number - 1], message["answer"])
    if "lab" in message:
        return answer_in_step(lesson.steps[number - 1], message["lab"])
    return {"step": opened_step(catalogue.lessons, key, number, letters), "letters": letters}


def _uploaded(file: LessonFile, letters: Letters) -> Lesson:
    lesson = uploaded_lesson(source := source_of(file), letters)
    if isinstance(lesson, str):
        raise InputError(lesson)
    if "fragment" in file:
        return replace(lesson, course=tr("From a link"), digest=sha256(source.data).hexdigest()[:20])
    return replace(lesson, course=tr("Your file"))


def _find(catalogue: Catalogue, fields: Fields) -> tuple[str, int]:
    lessons, key = catalogue.lessons, fields["lesson"]
    if key in catalogue.unreadable:
        raise InputError(catalogue.unreadable[key])
    if key not in lessons:
        advice = tr(
            "That link is to a lecturer's own lesson. If it went on after a #, it was cut short, so copy all of it. "
            "Otherwise, open the lesson's file here first."
        )
        raise InputError(
            advice if key == OPENED_FILE else tr("There is no lesson called {name}.", name=quoted(key))
        )
    number = whole_number(fields.get("step", "1"), quoted("step"))
    if not 1 <= number <= len(lessons[key].steps):
        raise InputError(
            tr_count(
                "There is no step {number}: that lesson has {count} step.",
                "There is no step {number}: that lesson has {count} steps.",
                len(lessons[key].steps),
                number=number,
            )
        )
    return key, number


def _listing(catalogue: Catalogue, letters: Letters) -> LessonList:
    visitors_first = sorted(catalogue.lessons.items(), key=lambda entry: entry[0] != OPENED_FILE)
    return {
        "catalogue": [
            {
                "id": key,
                "title": lesson.title,
                "digest": lesson.digest,
                "summary": lesson.summary,
                "course": lesson.course,
                "advanced": lesson.is_advanced,
                "minutes": lesson.minutes,
                "thumbnail": lesson.thumbnail,
                "steps": [step.id for step in lesson.steps],
                "challenges": [step.id for step in lesson.steps if step.challenge],
                "numbered": as_first_numbered(key, lesson),
                "query": step_query(letters, lesson=key),
            }
            for key, lesson in visitors_first
        ],
        "faults": catalogue.faults,
        "letters": letters,
        "query": step_query(letters),
    }


def _marked(step: Step, answer: str) -> Marked | Refusal:
    if not step.number:
        return {"refusal": tr("This step asks for no number.")}
    try:
        verdict, reply = step.number.marked(answer, step.setup.scene() if step.setup else None)
    except InputError as error:
        return {"refusal": str(error)}
    return {
        "right": verdict.right,
        "slips": verdict.slips,
        "words": words_of(reply) if reply else [verdict.message],
    }
