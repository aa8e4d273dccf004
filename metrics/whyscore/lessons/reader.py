"""A lesson file, read and checked whole, so that no fault waits until the class is there."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from whyscore.core.errors import InputError
from whyscore.core.wording import listed, quoted
from whyscore.formats.source import Source
from whyscore.labs.coref.lab import COREF
from whyscore.labs.lab import Lab
from whyscore.labs.links import check_names, choice, read_query, write_query
from whyscore.labs.ordinal.lab import ORDINAL
from whyscore.lessons.lesson import Challenge, Lesson, Step
from whyscore.lessons.phrases import Quantities, filled, holds

FORMAT = 1
MAX_BYTES = 200_000
MAX_STEPS = 60

_LABS: dict[str, Lab[Any]] = {lab.name: lab for lab in (COREF, ORDINAL)}
_KINDS = {str: "text in quotes", int: "a whole number", list: "a list in [ ]", dict: "a table"}
_STEP = "title lab state link source scores text question choices answer why table claims challenge".split()


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


class _Section:
    """A TOML table with known fields. Faults name the field."""

    def __init__(self, entries: Any, known: list[str]) -> None:
        if not isinstance(entries, dict):
            raise InputError("It must be a table of fields.")
        check_names(entries, known)
        self.entries = entries

    def get(self, name: str, kind: type, required: bool = False) -> Any:
        if name not in self.entries and required:
            raise InputError(f"The field {quoted(name)} is missing.")
        value = self.entries.get(name, kind())
        if type(value) is not kind:
            raise InputError(f"The field {quoted(name)} must be {_KINDS[kind]}.")
        return value

    def texts(self, name: str) -> list[str]:
        return _texts(self.get(name, list), name)

    def prose(self, name: str, quantities: Quantities, required: bool = False) -> str:
        return _prose(self.get(name, str, required), name, quantities)


def _texts(entries: Any, name: str) -> list[str]:
    if not isinstance(entries, list) or not all(isinstance(entry, str) for entry in entries):
        raise InputError(f"The field {quoted(name)} must list texts in quotes.")
    return entries


def _prose(text: str, name: str, quantities: Quantities) -> str:
    with _within(f"field {quoted(name)}"):
        return filled(" ".join(text.split()), quantities)


def read_lesson(source: Source) -> Lesson:
    if len(source.data) > MAX_BYTES:
        raise InputError(f"{source.name} is larger than a lesson's limit of {MAX_BYTES // 1000} kB.")
    text = source.text([])
    with _within(source.name):
        try:
            entries = tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(f"This is not TOML: {error}.") from None
        if entries.get("format") != FORMAT:
            raise InputError(
                f"The field “format” must be {FORMAT}, the only version that this whyscore reads."
            )
        top = _Section(entries, ["format", "title", "summary", "course", "credit", "step"])
        steps = top.get("step", list)
        if not 1 <= len(steps) <= MAX_STEPS:
            raise InputError(f"A lesson needs 1 to {MAX_STEPS} [[step]] tables, and this has {len(steps)}.")
        title = top.get("title", str, required=True)
        about = [top.prose(name, {}) for name in ("summary", "course", "credit")]
        read = []
        for number, step in enumerate(steps, 1):
            with _within(f"step {number}"):
                read.append(_step(_Section(step, _STEP)))
        return Lesson(title, about[0], about[1], about[2], read)


def _step(section: _Section) -> Step:
    lab, state = _position(section)
    scene = lab.scene(state)
    start = scene.quantities()
    choices = [_prose(text, "choices", start) for text in section.texts("choices")]
    question = section.prose("question", start, required=bool(choices))
    answer = section.get("answer", int, required=bool(choices))
    if "answer" in section.entries and not 1 <= answer <= len(choices):
        raise InputError(f"The field “answer” must be the number of one of the {len(choices)} choices.")
    table = [
        [_prose(cell, "table", start) for cell in _texts(row, "table")] for row in section.get("table", list)
    ]
    if len(set(map(len, table))) > 1:
        raise InputError("The field “table” must have rows of equal length.")
    claims = section.texts("claims")
    with _within("field “claims”"):
        for claim in claims:
            if not holds(claim, start):
                raise InputError(f"{quoted(claim)} is false at the starting position.")
    scores = section.texts("scores")
    with _within("field “scores”"):
        check_names(scores, [row["id"] for row in scene.summary()["scores"]["rows"]], "score")
    step = Step(
        title=section.prose("title", start, required=True),
        lab=lab,
        state=state,
        start=start,
        source=section.get("source", str),
        scores=scores or None,
        text=section.prose("text", start),
        question=question,
        choices=choices,
        answer=answer,
        why=section.prose("why", start),
        table=table,
        claims=claims,
        challenge=None,
    )
    if "challenge" not in section.entries:
        return step
    with _within("challenge"):
        return _with_challenge(
            step, _Section(section.entries["challenge"], "text goal may_change solution wrong".split())
        )


def _position(section: _Section) -> tuple[Lab[Any], Any]:
    if "link" in section.entries and "state" in section.entries:
        raise InputError("Give the field “link” or the field “state”, not both.")
    if link := section.get("link", str):
        path, _, query = link.partition("?")
        lab = _LABS["ordinal" if path.rstrip("/").endswith("ordinal") else "coref"]
        with _within("field “link”"):
            return lab, _state(lab, read_query(query))
    lab = choice({"lab": section.get("lab", str, required=True)}, "lab", _LABS)
    fields = section.get("state", dict, required=True)
    with _within("field “state”"):
        return lab, _state(lab, fields)


def _state(lab: Lab[Any], fields: dict[str, Any]) -> Any:
    def as_text(value: Any) -> str:
        if isinstance(value, list):
            return ("|" if value and isinstance(value[0], list) else ",").join(map(as_text, value))
        return str(value)

    # A list of names would be ambiguous where a name has a space, so only numbers may come as lists.
    for name, value in fields.items():
        if not isinstance(value, str) and as_text(value).strip("0123456789.,|-"):
            raise InputError(f"{quoted(name)} must be text in quotes, as it is in a link.")
    # A step chooses its own scores, so nothing is kept behind More.
    state = replace(
        lab.from_fields({name: as_text(value) for name, value in fields.items()}), example="", more=True
    )
    write_query(state.fields())
    return state


def _with_challenge(step: Step, section: _Section) -> Step:
    goal = section.texts("goal")
    if not goal:
        raise InputError("The field “goal” must list at least one condition.")
    with _within("field “goal”"):
        quantities = step.quantities(step.state)
        if all([holds(condition, quantities) for condition in goal]):  # noqa: C419 (each must be read)
            raise InputError("The starting position already meets it.")
    may_change = section.texts("may_change") or [step.lab.usual_part(step.state)]
    with _within("field “may_change”"):
        check_names(may_change, step.lab.parts(step.state), "part")
    attempts = {}
    for name in ("solution", "wrong"):
        changes = section.get(name, dict)
        with _within(f"field {quoted(name)}"):
            attempts[name] = _state(step.lab, {**step.state.fields(), **changes}) if changes else None
    text = section.prose("text", step.start, required=True)
    step = replace(step, challenge=Challenge(text, goal, may_change, attempts["solution"], attempts["wrong"]))
    if attempts["solution"] and (obstacle := step.obstacle(attempts["solution"])):
        raise InputError(f"The field “solution” does not meet {listed(list(map(quoted, goal)))}. {obstacle}")
    if attempts["wrong"] and not step.obstacle(attempts["wrong"]):
        raise InputError("The field “wrong” meets the goal.")
    return step
