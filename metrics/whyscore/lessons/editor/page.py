"""Answers the editor. It keeps nothing: each message has all that it needs of the draft."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from whyscore.core.caches import passing_cache
from whyscore.core.errors import InputError
from whyscore.core.language import ENGLISH, language, speaking, tr
from whyscore.core.wording import quoted
from whyscore.labs.checking import checked
from whyscore.labs.links import choice, read_query, write_query
from whyscore.lessons.editor import examples, messages
from whyscore.lessons.editor.menus import menus_for
from whyscore.lessons.editor.upgrading import upgraded
from whyscore.lessons.editor.writing import draft_of, toml_of
from whyscore.lessons.faults import Faults
from whyscore.lessons.lesson import Lesson, Setup, Step
from whyscore.lessons.linked import packed
from whyscore.lessons.messages import LessonFile
from whyscore.lessons.opening import answer_in_step, opened_step, source_of
from whyscore.lessons.reader import FORMATS, MAX_BYTES, MAX_STEPS, read_step, read_top
from whyscore.lessons.setup_reader import linked

FindStep = Callable[[str, LessonFile | None], tuple[Lesson, Step]]
"""From the query of a step's address."""

_MARKING = "words"
"""The control that makes mentions of words. No lesson can name it."""

_KINDS: dict[str, Any] = {
    "check": messages.CheckDraft,
    "lab": messages.AskLab,
    "example": messages.RecordState,
    "solution": messages.RecordState,
    "step": messages.MakeStep,
    "open": messages.OpenFile,
    "save": messages.SaveDraft,
}


def respond(message: dict[str, Any], find_step: FindStep) -> object:
    try:
        checked(message, choice({"kind": str(message.get("kind"))}, "kind", _KINDS), "edit")
        _check_size(len(json.dumps(message)), most=12 * MAX_BYTES)
        return _respond(message, find_step)
    except InputError as error:
        return {"refusal": str(error)}


def _check_size(size: int, most: int = MAX_BYTES) -> None:
    if size > most:
        raise InputError(tr("This lesson is larger than the limit of {size} kB.", size=MAX_BYTES // 1000))


def _respond(message: Any, find_step: FindStep) -> object:
    match message["kind"]:
        case "check":
            return _checked(message["draft"], message["at"])
        case "open":
            source = source_of(message["file"])
            _check_size(len(source.data))
            return {"draft": draft_of(source.text())}
        case "save":
            return _saved(message["draft"])
        case "step":
            return {"step": _made(message["address"], message.get("file"), find_step)}
    step, _ = _evaluated(message["step"])
    if not (setup := step.setup):
        raise InputError(tr("This step has no lab."))
    if message["kind"] == "lab":
        return answer_in_step(replace(step, setup=_open_to_change(setup)), message["message"])
    record = examples.with_example if message["kind"] == "example" else examples.with_solution
    return {"step": record(message["step"], setup, setup.lab.from_json(message["state"]))}


def _open_to_change(setup: Setup) -> Setup:
    """An author can move gold and the system, whatever a student will be able to."""
    parts = [*setup.focus.controls, setup.lab.usual_part(setup.state), "gold", _MARKING]
    return replace(setup, focus=replace(setup.focus, controls=list(dict.fromkeys(parts))))


def _evaluated(fields: dict[str, Any]) -> tuple[Step, dict[str, str]]:
    """The step is read in English, as its link will be. Its faults are in the author's language."""
    step, faults = _read_in(ENGLISH, written := json.dumps(fields))
    return step, faults and faults | _read_in(language(), written)[1]


@passing_cache(256)
def _read_in(code: str, fields: str) -> tuple[Step, dict[str, str]]:
    """Typing changes one step, and the others need not be read again."""
    faults = Faults(collects=True)
    with speaking(code):
        return read_step(json.loads(fields), "", FORMATS[-1], "GS", faults), faults.found


def _checked(draft: messages.Draft, at: int) -> messages.Checked:
    of_top = Faults(collects=True)
    lesson = read_top(draft["top"]["fields"], FORMATS[-1], "GS", of_top)
    if len(draft["steps"]) > MAX_STEPS:
        of_top.found["step"] = tr("A lesson can have at most {count} steps.", count=MAX_STEPS)
    fields = [step["fields"] for step in draft["steps"][: MAX_STEPS + 1]]
    steps, found = [], {-1: of_top.found}
    ids = Counter(str(each["id"]) for each in fields if "id" in each)
    for number, each in enumerate(fields):
        step, faults = _evaluated(each)
        steps.append(step)
        is_twin = "id" in each and ids[str(each["id"])] > 1
        found[number] = faults | (
            {"id": tr("Two steps have the id {id}.", id=quoted(each["id"]))} if is_twin else {}
        )
    previewed = steps[at] if 0 <= at < len(steps) else None
    return {
        "faults": [
            {"step": number, "field": name, "message": words}
            for number, faults in found.items()
            for name, words in faults.items()
        ],
        "preview": opened_step({"": replace(lesson, steps=steps)}, "", at + 1, "GS") if previewed else None,
        "menus": menus_for(previewed.setup if previewed else None),
    }


def _saved(draft: messages.Draft) -> messages.Saved:
    def fragment(left_out: str) -> str:
        """Comments are the author's own, and stay out of a link."""
        steps: list[messages.Written] = [
            {"fields": {name: value for name, value in step["fields"].items() if name != left_out}}
            for step in draft["steps"]
        ]
        return packed(toml_of({"top": {"fields": draft["top"]["fields"]}, "steps": steps}))

    _check_size(len((text := toml_of(draft)).encode(errors="replace")))
    return {"toml": text, "fragment": fragment("notes"), "fragment_with_notes": fragment("")}


def _made(address: str, file: LessonFile | None, find_step: FindStep) -> dict[str, Any]:
    path, _, query = address.partition("?")
    if "lessons" not in path:
        # A counterexample also says what it is about.
        fields = read_query(query)
        scores, claim = fields.pop("scores", ""), fields.pop("claim", "")
        lab, _ = linked(f"{path}?{write_query(fields)}")
        made = examples.step_of(lab, lab.in_language(lab.from_fields(fields)))
        about = {"title": tr("A counterexample"), "text": tr("Is this true? {claim}", claim=claim)}
        return {**made, **about, "scores": scores.split(",")} if claim else made
    return _borrowed(*find_step(query, file))


def _borrowed(lesson: Lesson, step: Step) -> dict[str, Any]:
    (fields,) = upgraded({"format": lesson.format, "step": [step.written]})["step"]
    fields = {name: value for name, value in fields.items() if name != "id"}
    # The words are borrowed, and so their credit goes with them.
    if credit := " ".join(filter(None, [step.source, lesson.credit])):
        fields["source"] = credit
    if step.setup and step.setup.focus.original and language() != ENGLISH:
        fields = examples.with_example(fields, step.setup, step.setup.state)
        if challenge := step.challenge:
            attempts = {"solution": challenge.solution, "wrong": challenge.wrong}
            changes = {name: examples.changes_to(step.setup, each) for name, each in attempts.items() if each}
            fields["challenge"] = {**fields["challenge"], **changes}
    return dict(fields)
