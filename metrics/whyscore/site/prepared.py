"""Answers worked out at build time, so that a page has its picture before Python has loaded.

The browser's half is assets/js/hosts/site/prepared.js, which makes the same keys.
"""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

from whyscore.core.language import languages, speaking
from whyscore.coref.letters import LETTERS
from whyscore.formats.source import UTF_8
from whyscore.labs.coref.lab import COREF
from whyscore.labs.links import write_query
from whyscore.labs.messages import LabMessage
from whyscore.labs.ordinal.lab import ORDINAL
from whyscore.lessons import page as lessons
from whyscore.lessons.catalogue import read_catalogue
from whyscore.lessons.lesson import Lesson, Step
from whyscore.site.first_moves import first_moves

Entry = dict[str, Any]

FIRST_SCREENS = [f"{code} {key}" for code in languages() for key in ("coref ", "ordinal ", "lessons GS")]
"""The keys of the answers that are worth keeping offline too."""

# The room for graphs on a projector and a phone. The browser scales the one that suits it best.
_LAB, _STEP, _PICTURED_STEP, _PHONE = (1218, 249), (850, 260), (850, 580), (372, 232)
_BESIDE_COLUMNS = (398, 427)
_WORKED_OUT, _WORKED_OUT_ON_A_PHONE = (690, 470), (350, 260)
# A screen needs only the later pictures for its own width and theme, so each has files of its own.
_SCREENS = {
    f"{'narrow' if is_narrow else 'wide'} {'dark' if dark else 'light'}": (is_narrow, dark)
    for is_narrow, dark in product([False, True], repeat=2)
}


def prepared(folder: Path | None, encoding: str = UTF_8) -> Iterator[tuple[list[str], Entry]]:
    """Each with the keys that lead to it."""
    respond = partial(lessons.respond, folder=folder, encoding=encoding)
    for code in languages():
        with speaking(code):
            entries = list(_in_one_language(respond, read_catalogue(folder, encoding=encoding).lessons))
        yield from (([f"{code} {key}" for key in keys], entry) for keys, entry in entries)


def _in_one_language(
    respond: Callable[..., Any], catalogue: dict[str, Lesson]
) -> Iterator[tuple[list[str], Entry]]:
    for lab in (COREF, ORDINAL):
        # Share is under More, so most shared links have it.
        for example, more in product(lab.examples, ["", "&more=yes"]):
            query = f"example={example}{more}"
            entry = _drawn(lab.respond, {"requests": [{"kind": "link", "query": query}]}, _LAB)
            queries = [query, entry["answer"]["view"]["query"]]
            if (example, more) == (next(iter(lab.examples)), ""):
                queries.append("")  # The landing page.
                keys = [f"{lab.name} {each}" for each in queries]
                moved = first_moves(lab.from_json(entry["answer"]["state"]))
                yield from _moves(keys, lab.respond, entry["answer"], moved, _LAB)
                for panel in entry["answer"]["view"]["panels"]:
                    yield from _walks(keys, lab.respond, entry["answer"]["state"], {"topic": panel["id"]})
            yield [f"{lab.name} {each}" for each in queries], entry
    for letters in LETTERS:
        listing = respond({"place": {"query": f"letters={letters}"}})
        yield [f"lessons {letters}"], {"opening": listing}
        for lesson in listing["catalogue"]:
            for number in range(1, len(lesson["steps"]) + 1):
                query = write_query({"lesson": lesson["id"], "step": str(number), "letters": letters})
                key, written = f"lessons {letters} {number} {lesson['id']}", catalogue[lesson["id"]]
                is_first = lesson["id"] in (COREF.first_lesson, ORDINAL.first_lesson)
                yield from _step(key, query, written.steps[number - 1], is_first, respond)


def _step(
    key: str, query: str, step: Step, in_first_lesson: bool, respond: Callable[..., Any]
) -> Iterator[tuple[list[str], Entry]]:
    def ask(**message: Any) -> Any:
        return respond({"place": {"query": query}, **message})

    def ask_lab(message: LabMessage) -> Any:
        return ask(lab=message)

    entry = {"opening": ask()}
    if step.number:
        likely = step.number.likely_answers(step.setup.scene() if step.setup else None)
        entry["marks"] = {text: ask(answer=text) for text in likely}
    if setup := step.setup:
        state, room = (
            entry["opening"]["step"]["setup"]["state"],
            _PICTURED_STEP if setup.focus.picture else _STEP,
        )
        entry |= _drawn(ask_lab, {"state": state}, room, alone=bool(setup.focus.picture))
        walks = [step.walk._asdict()] if step.walk else []
        if in_first_lesson:
            # A metric's name opens its walk too.
            rows = entry["answer"]["view"]["scores"]["rows"]
            walks += [{"topic": topic} for topic in dict.fromkeys(row["topic"] for row in rows) if topic]
        for walk in walks:
            yield from _walks([key], ask_lab, state, walk)
        if in_first_lesson and (challenge := step.challenge):
            tries = filter(None, [*first_moves(setup.lab.from_json(state)), challenge.solution])
            solving = [each for each in tries if not challenge.obstacle(each)]
            yield from _moves([key], ask_lab, entry["answer"], solving, room)
    yield [key], entry


def _walks(
    keys: list[str], respond: Callable[[Any], Any], state: Any, walk: dict[str, str]
) -> Iterator[tuple[list[str], Entry]]:
    for screen, (is_narrow, dark) in _SCREENS.items():
        size = list(_WORKED_OUT_ON_A_PHONE if is_narrow else _WORKED_OUT)
        large = respond({"state": state, "ui": {"large": {**walk, "size": size}, "dark": dark}})["view"][
            "large"
        ]
        # The picture to download can wait for the one of the right size.
        yield (
            [f"{key} walk {walk['topic']} {walk.get('until', '')} {screen}" for key in keys],
            {**large, "image": ""},
        )


def _moves(
    keys: list[str], respond: Callable[[Any], Any], first: Any, moved: list[Any], room: tuple[int, int]
) -> Iterator[tuple[list[str], Entry]]:
    """Each view has only the fields in which it differs from the `first` answer's."""
    start, usual = first["state"], first["view"]
    states = {repr(state): asdict(state) for state in moved}
    if not states:
        return
    cards = respond({"state": start, "ui": {"options": states}})["view"]["previews"]
    wide = (
        _BESIDE_COLUMNS
        if usual["editor"].get("columns")
        else (room[0] // max(len(usual["panels"]), 1), room[1])
    )
    for screen, (is_narrow, dark) in _SCREENS.items():
        ui, moves = {"size": list(_PHONE if is_narrow else wide), "dark": dark}, []
        for name, state in states.items():
            if "view" in (answer := respond({"state": state, "before": start, "ui": ui})):
                view = {field: value for field, value in answer["view"].items() if value != usual.get(field)}
                moves.append({"state": answer["state"], "card": cards[name], "view": view})
        yield [f"{key} moves {screen}" for key in keys], {"moves": moves}


def _drawn(
    respond: Callable[[LabMessage], Any], message: LabMessage, room: tuple[int, int], alone: bool = False
) -> Entry:
    """With `alone`, one graph may also have all of the room."""
    answer = respond(message)
    count = len(answer["view"]["panels"])
    sizes = [(room[0] // count, room[1]), _PHONE] if count else []
    if answer["view"]["editor"].get("columns") and count:
        sizes.append(_BESIDE_COLUMNS)
    if alone:
        sizes.append(room)
    return {
        "answer": answer,
        "drawings": [
            {
                "dark": dark,
                "pictures": [
                    panel["picture"]
                    for panel in respond({**message, "ui": {"size": list(size), "dark": dark}})["view"][
                        "panels"
                    ]
                ],
            }
            for size in sizes
            for dark in (False, True)
        ],
    }
