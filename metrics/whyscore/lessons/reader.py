"""A lesson file, read and checked whole, so that no fault waits until the class is there."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from whyscore.core.errors import InputError
from whyscore.core.language import ENGLISH, Translate, speaking, tr
from whyscore.core.wording import listed, quoted
from whyscore.coref.letters import Letters
from whyscore.formats.source import Source
from whyscore.labs.focus import SWITCHES, Focus
from whyscore.labs.links import check_names
from whyscore.lessons.asking import read_choice_replies, read_number_asked, read_walk
from whyscore.lessons.conditions import holds, why_false
from whyscore.lessons.faults import Faults, FieldFault
from whyscore.lessons.identity import step_ids
from whyscore.lessons.lesson import Challenge, Lesson, Requirement, Setup, Step
from whyscore.lessons.prose import Prose, Writer
from whyscore.lessons.section import STEP_HEADING, Section, are_texts, read_toml, within
from whyscore.lessons.setup_reader import EVERY_CONTROL, read_setup, read_state
from whyscore.lessons.translation import with_states_translated, with_words_translated
from whyscore.render.blocks import Table

FORMATS = (1, 2, 3)
"""Format 2 reads a formula between dollar signs, and 3 reads Markdown too. A step of format 1 has every control, since
its words may use any."""
MAX_BYTES = 200_000
MAX_STEPS = 60

TOP_FIELDS = "format title summary course credit advanced step".split()
STEP_FIELDS = [
    *"id title lab state link scores columns controls picture source text question choices answer number".split(),
    *"replies walk why tip table claims notes challenge".split(),
]
_CHALLENGE = "text goal may_change solution wrong".split()


def read_lesson(source: Source, letters: Letters = "GS", translate: Translate | None = None) -> Lesson:
    """Its faults are for its author, and are in English as the format's manual is."""
    with speaking(ENGLISH):
        lesson = _lesson(source, letters, translate)
    if not translate:
        return lesson
    return replace(lesson, steps=[with_states_translated(step, translate) for step in lesson.steps])


def _lesson(source: Source, letters: Letters, translate: Translate | None) -> Lesson:
    if len(source.data) > MAX_BYTES:
        raise InputError(f"{source.name} is larger than a lesson's limit of {MAX_BYTES // 1000} kB.")
    text = source.text()
    with within(source.name):
        entries = with_words_translated(read_toml(text), translate) if translate else read_toml(text)
        version = format_of(entries)
        lesson = read_top(entries, version, letters, Faults())
        if isinstance(entries.get("step"), dict):
            raise InputError(STEP_HEADING)
        steps = Section(entries, TOP_FIELDS).get("step", list)
        if not 1 <= len(steps) <= MAX_STEPS:
            raise InputError(f"A lesson needs 1 to {MAX_STEPS} [[step]] tables, and this has {len(steps)}.")
        for number, (step, key) in enumerate(zip(steps, step_ids(steps), strict=True), 1):
            with within(f"step {number}"):
                lesson.steps.append(read_step(step, key, version, letters, Faults()))
        return lesson


def _known(entries: Any, names: list[str], faults: Faults) -> Section:
    if not isinstance(entries, dict):
        return Section(entries, names)
    for name in entries:
        faults.reading(name, None, check_names, [name], names)
    return Section({name: value for name, value in entries.items() if name in names}, names)


def read_top(entries: dict[str, Any], version: int, letters: Letters, faults: Faults) -> Lesson:
    """A lesson with no steps yet."""
    top, writer = _known(entries, TOP_FIELDS, faults), Writer({}, letters, version)
    title = faults.reading("title", "", top.get, "title", str, True)
    summary, course, credit = (
        faults.reading(name, "", _plain, top, name, writer) for name in ("summary", "course", "credit")
    )
    return Lesson(
        title,
        summary,
        course,
        credit,
        [],
        faults.reading("advanced", False, top.get, "advanced", bool),
        format=version,
    )


def format_of(entries: dict[str, Any]) -> int:
    written = entries.get("format")
    if written in FORMATS:
        return int(written)
    if written is None:
        raise InputError(
            f"The field “format” is missing. Begin the file with the line: format = {FORMATS[-1]}"
        )
    if written in map(str, FORMATS):
        raise InputError(f"The field “format” is a number, so write it with no quotes: format = {written}")
    raise InputError(
        f"The field “format” must be 1, 2 or 3. A file of format {quoted(written)} may need a newer whyscore."
    )


def _plain(section: Section, name: str, writer: Writer, required: bool = False) -> str:
    text = section.get(name, str, required)
    with within(f"field {quoted(name)}"):
        return writer.plain(text)


def _prose(section: Section, name: str, writer: Writer, required: bool = False) -> Prose:
    text = section.get(name, str, required)
    with within(f"field {quoted(name)}"):
        try:
            return writer.prose(text)
        except InputError as error:
            old_dollars = "$" in text and "\\" in text and not writer.reads_formulas
            raise (InputError(f"{error} Formulas need format = 2.") if old_dollars else error) from None


def _check_placing(section: Section) -> None:
    """A heading such as [step.state] takes every field below it."""
    for heading in ("state", "challenge"):
        inner = section.entries.get(heading)
        for name in inner if isinstance(inner, dict) else ():
            if name in STEP_FIELDS and name != "text":
                raise InputError(
                    f"The field {quoted(name)} is below [step.{heading}], which takes it for its own. "
                    "Move it above that line."
                )


def read_step(entries: Any, key: str, version: int, letters: Letters, faults: Faults) -> Step:
    section, read = _known(entries, STEP_FIELDS, faults), faults.reading
    read("state", None, _check_placing, section)
    setup = read("state", None, read_setup, section, letters)
    writer = Writer(setup.start if setup else {}, letters, version)

    def prose(name: str, required: bool = False) -> Prose:
        return read(name, Prose(), _prose, section, name, writer, required)

    no_texts: list[str] = []
    count = len(read("choices", no_texts, section.texts, "choices"))
    choices = read("choices", [Prose()] * count, _choices, section, writer)
    answer = read("answer", 0, _answer, section, count)
    claims = read("claims", no_texts, _claims, section, writer)
    table = read("table", None, _table, section, writer)
    challenge = None
    if setup and "challenge" in section:
        with within("challenge"):
            challenge = _challenge(section.entries["challenge"], setup, writer, faults)
    if setup:
        setup = replace(setup, focus=replace(_focus(section, setup, challenge, version), table=table))
    return Step(
        id=key,
        title=read("title", "", _plain, section, "title", writer, True),
        setup=setup,
        source=read("source", "", section.get, "source", str),
        text=prose("text"),
        question=prose("question", required=bool(count) or "number" in section),
        choices=choices,
        answer=answer,
        replies=read("replies", [Prose()] * count, read_choice_replies, section, writer, count, answer),
        number=read("number", None, read_number_asked, section, writer),
        walk=read("walk", None, read_walk, section, setup.scene() if setup else None),
        why=prose("why"),
        tip=prose("tip"),
        table=table,
        claims=claims,
        challenge=challenge,
        notes=prose("notes"),
        written=entries,
    )


def _focus(section: Section, setup: Setup, challenge: Challenge | None, version: int) -> Focus:
    named = [name for name in setup.focus.controls if name != EVERY_CONTROL]
    asked_for = [*named, *(challenge.may_change if challenge else [])]
    controls = asked_for.copy()
    if EVERY_CONTROL in setup.focus.controls or ("controls" not in section and version == 1):
        controls += [*setup.lab.part_names, SWITCHES]
    elif "controls" not in section and not challenge:
        controls.append(setup.lab.usual_part(setup.state))
    return replace(setup.focus, controls=list(dict.fromkeys(controls)), asked_for=asked_for)


def _choices(section: Section, writer: Writer) -> list[Prose]:
    texts = section.texts("choices")
    with within("field “choices”"):
        if writer.format > 2 and not all(map(str.strip, texts)):
            raise FieldFault("A choice is empty.", tr("Fill in each choice, or remove it."))
        return list(map(writer.prose, texts))


def _answer(section: Section, count: int) -> int:
    if count and "answer" not in section:
        raise FieldFault("The field “answer” is missing.", tr("Tick the right choice."))
    answer: int = section.get("answer", int)
    if "answer" in section and not 1 <= answer <= count:
        raise FieldFault(
            f"The field “answer” must be the number of one of the {count} choices.",
            tr("Tick the right choice."),
        )
    return answer


def _claims(section: Section, writer: Writer) -> list[str]:
    claims = section.texts("claims")
    with within("field “claims”"):
        for claim in claims:
            if not holds(claim, writer.quantities):
                changed = tr(
                    "The example has changed, so this answer may no longer be right. "
                    "Pick the question again, or check it yourself."
                )
                raise FieldFault(why_false(claim, writer.quantities), changed)
    return claims


def _table(section: Section, writer: Writer) -> Table | None:
    rows = section.get("table", list)
    if not all(map(are_texts, rows)):
        raise InputError(
            'The field “table” is a list of rows, each in its own [ ] and in quotes: [["a", "b"], ["1", "2"]].'
        )
    if len(set(map(len, rows))) > 1:
        raise InputError("The field “table” must have rows of equal length.")
    with within("field “table”"):
        cells = [list(map(writer.plain, row)) for row in rows]
    return Table(cells[0], cells[1:]) if cells and cells[0] else None


def _requirement(entry: Any, writer: Writer) -> Requirement:
    if isinstance(entry, str):
        return Requirement(entry)
    if not isinstance(entry, dict):
        raise InputError("Each condition must be text in quotes.")
    section = Section(entry, ["holds", "otherwise"])
    return Requirement(section.get("holds", str, required=True), _plain(section, "otherwise", writer))


def _goal(section: Section, setup: Setup, writer: Writer) -> list[Requirement]:
    entries = section.get("goal", list)
    if not entries:
        raise FieldFault("The field “goal” must list at least one condition.", tr("Add a condition."))
    with within("field “goal”"):
        goal = [_requirement(entry, writer) for entry in entries]
        quantities = setup.quantities(setup.state)
        if all([holds(each.condition, quantities) for each in goal]):  # noqa: C419 (each must be read)
            raise FieldFault(
                "The starting position already meets it.", tr("The example already meets this goal.")
            )
    return goal


def _attempt(section: Section, name: str, setup: Setup) -> Any:
    changes = section.get(name, dict)
    with within(f"field {quoted(name)}"):
        return read_state(setup.lab, changes, setup.state) if changes else None


def _check_solution(challenge: Challenge) -> None:
    changed = challenge.setup.changed_parts(challenge.solution)
    if fixed := [quoted(part) for part in changed if part not in challenge.may_change]:
        raise InputError(f"The field “solution” changes {listed(fixed)}, which “may_change” does not list.")
    if obstacle := challenge.obstacle(challenge.solution):
        conditions = listed([quoted(each.condition) for each in challenge.goal])
        raise FieldFault(
            f"The field “solution” does not meet {conditions}. {obstacle}",
            tr("The recorded solution does not meet the goal yet."),
        )


def _check_wrong(challenge: Challenge) -> None:
    if challenge.goal and not challenge.obstacle(challenge.wrong):
        raise InputError("The field “wrong” meets the goal.")


def _challenge(entries: Any, setup: Setup, writer: Writer, faults: Faults) -> Challenge | None:
    def read(name: str, instead: Any, function: Callable[..., Any], *arguments: Any) -> Any:
        return faults.reading(f"challenge.{name}", instead, function, *arguments)

    if not (section := faults.reading("challenge", None, Section, entries, _CHALLENGE)):
        return None
    goal = read("goal", [], _goal, section, setup, writer)
    may_change = read("may_change", [], section.among, "may_change", list(setup.lab.part_names), "part")
    solution, wrong = (read(name, None, _attempt, section, name, setup) for name in ("solution", "wrong"))
    text = read("text", Prose(), _prose, section, "text", writer, True)
    challenge = Challenge(
        setup, text, goal, may_change or [setup.lab.usual_part(setup.state)], solution, wrong
    )
    if solution:
        read("solution", None, _check_solution, challenge)
    if wrong:
        read("wrong", None, _check_wrong, challenge)
    return challenge
