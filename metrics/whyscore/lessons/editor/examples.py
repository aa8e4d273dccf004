"""A lab's case as a step's fields, and a changed board as its example or its solution."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from whyscore.core.errors import InputError
from whyscore.core.language import tr
from whyscore.labs.coref.board import Board, numbered
from whyscore.labs.lab import Lab
from whyscore.lessons.lesson import Setup
from whyscore.lessons.setup_reader import read_state

_OF_THE_VISITOR = ("example", "more", "letters", "rank")
_OFTEN_IMPLIED = (["spans", "mentions"], ["spans"], ["items"], ["numbers"])


def state_fields(lab: Lab[Any], state: Any) -> dict[str, str]:
    """As short as will give the same state, so that the file can be read."""
    fields = {name: value for name, value in state.fields().items() if name not in _OF_THE_VISITOR}
    whole = read_state(lab, fields)
    for names in _OFTEN_IMPLIED:
        fewer = {name: value for name, value in fields.items() if name not in names}
        with suppress(InputError):
            fields = fewer if read_state(lab, fewer) == whole else fields
    return fields


def _numbered_afresh(state: Any) -> Any:
    """Grouping by hand leaves gaps in gold's numbers, such as G1 and G6, whose colours may be alike."""
    return replace(state, numbers=numbered(state.gold)) if isinstance(state, Board) else state


def step_of(lab: Lab[Any], state: Any) -> dict[str, Any]:
    """It shows the scores that the lab does, but for those behind More."""
    scene = lab.scene(replace(state, more=False))
    scores, pictured = scene.summary()["scores"], {panel["id"] for panel in scene.panels()}
    rows = [row["id"] for row in scores["rows"] if not row["hidden"] or row["id"] in pictured]
    return {
        "title": tr("Untitled"),
        "lab": lab.name,
        "state": state_fields(lab, _numbered_afresh(replace(state, note=""))),
        **({"scores": rows} if rows else {}),
    }


def with_example(step: dict[str, Any], setup: Setup, state: Any) -> dict[str, Any]:
    others = {name: value for name, value in step.items() if name != "link"}
    # The board on the screen keeps its gaps after a change of gold, and sends them with each later drag.
    if "gold" in setup.changed_parts(state) or state.fields().get("numbers") != setup.state.fields().get(
        "numbers"
    ):
        state = _numbered_afresh(state)
    return {**others, "lab": setup.lab.name, "state": state_fields(setup.lab, state)}


def changes_to(setup: Setup, state: Any) -> dict[str, str]:
    before, after = setup.state.fields(), state.fields()
    return {
        name: value
        for name, value in after.items()
        if before.get(name) != value and name not in _OF_THE_VISITOR
    }


def with_solution(step: dict[str, Any], setup: Setup, state: Any) -> dict[str, Any]:
    challenge, changed = dict(step.get("challenge") or {}), setup.changed_parts(state)
    free = challenge.get("may_change") or [setup.lab.usual_part(setup.state)]
    if not set(changed) <= set(free):
        challenge["may_change"] = list(dict.fromkeys([*free, *changed]))
    return {**step, "challenge": {**challenge, "solution": changes_to(setup, state)}}
