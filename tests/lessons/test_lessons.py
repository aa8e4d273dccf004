import re
import tomllib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import reference
from tests.harness import ROOT
from whyscore import InputError
from whyscore.formats.source import Source
from whyscore.labs.coref.lab import COREF
from whyscore.labs.export import exports, lesson_step
from whyscore.labs.ordinal.lab import ORDINAL
from whyscore.lessons.catalogue import bundled
from whyscore.lessons.handout import handout
from whyscore.lessons.phrases import holds
from whyscore.lessons.reader import read_lesson

STEPS = {f"{key}-{n}": step for key, lesson in bundled().items() for n, step in enumerate(lesson.steps, 1)}
CHALLENGES = {key: step for key, step in STEPS.items() if step.challenge}
VERSION_1 = (ROOT / "tests" / "lessons" / "lesson-format-1.toml").read_text(encoding="utf-8")


def read(text, encoding="utf-8"):
    return read_lesson(Source("mine.toml", text.encode(encoding)))


@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_every_step_asks_explains_and_claims_only_what_is_true(step):
    assert step.question and step.why and step.claims
    quantities = step.lab.scene(step.state).quantities()
    assert [claim for claim in step.claims if not holds(claim, quantities)] == []
    if step.lab is COREF and len(step.state.system) < 8:
        expected = reference.f1s(step.state.gold, step.state.system)
        assert {name: quantities[f"{name}.f1"] for name in expected} == expected


@pytest.mark.parametrize("step", CHALLENGES.values(), ids=CHALLENGES)
def test_every_challenge_accepts_its_solution_and_no_wrong_answer(step):
    assert step.obstacle(step.challenge.solution) == ""
    assert step.obstacle(step.challenge.wrong).startswith("Not yet")
    assert step.obstacle(step.state).startswith("Not yet")


def test_a_challenge_cannot_be_met_by_changing_gold():
    step = STEPS["muc-2"]
    cheat = replace(step.state, gold=[list("ABCD")], system=[list("AB"), ["C"]], drop_singletons=True)
    assert step.obstacle(cheat) == "That changed singletons. Change only system."


def test_a_version_1_lesson_opens_whole():
    """Lecturers have stored files like this one. Never edit it; add one for a new version."""
    lesson = read(VERSION_1)
    first, second = lesson.steps
    assert (lesson.title, lesson.summary, lesson.course, lesson.credit) == ("Mine", "S", "C", "Cr")
    assert (first.text, first.why) == ("Of {a, b, c}: 2 links, 50%.", "<b>1/2</b> = 0.5 = 0.500 {x}")
    assert (first.choices, first.answer, first.table) == (["One", "Two"], 1, [["R"], ["0.500"]])
    assert (first.source, first.scores, first.challenge.solution.system) == ("So", ["muc"], [list("abc")])
    assert (second.state.sizes, second.why) == ([7, 105, 193, 90, 7], "0.23")


def test_the_lesson_in_the_manual_opens():
    manual = (ROOT / "docs" / "lessons.md").read_text(encoding="utf-8")
    assert read(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]).steps[0].challenge


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_lesson_saved_on_windows(encoding):
    assert read(VERSION_1.replace("\n", "\r\n"), encoding) == read(VERSION_1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2", "“format” must be 1"),
        ('title = "Mine"', "title = Mine", r"not TOML: .*line 2"),
        ("question =", "qestion =", "step 1: There is no field called “qestion”. Did you mean “question”"),
        ("answer = 1", "answer = 3", "step 1: The field “answer” must be the number of one of the 2"),
        ("answer = 1", 'answer = "1"', "step 1: The field “answer” must be a whole number"),
        ("{ciq:2}", "{cem:2}", "step 2: field “why”: This step has no number called “cem”"),
        ("{ciq:2}", "{ciq.__class__}", "no number called “ciq.__class__”"),
        ("== 1/2", "== 1/3", "step 1: field “claims”: “muc.recall == 1/3” is false"),
        (
            "muc.f1 > start.muc.f1",
            "__import__('os')",
            "step 1: challenge: field “goal”: .* must be one comparison",
        ),
        ('"a b | c"', '"a b | a"', "step 1: field “state”: System: “a” is there twice"),
        ('solution = { system = "a b c" }', 'solution = { system = "a" }', "“solution” does not meet"),
        ("gold=2", "gold=9", "step 2: field “link”: “gold” is 9"),
    ],
)
def test_a_fault_names_the_step_and_field(old, new, message):
    assert old in VERSION_1
    with pytest.raises(InputError, match=f"^mine.toml: .*{message}"):
        read(VERSION_1.replace(old, new))


@given(st.data())
def test_a_damaged_lesson_only_raises_our_own_error(data):
    lines = VERSION_1.splitlines()
    at = data.draw(st.sampled_from([n for n, line in enumerate(lines) if " = " in line]))
    value = data.draw(
        st.sampled_from(['""', "[]", "[[1]]", "{}", "-1", "true", '["x"]', "{a = []}", '"{"', "1979-05-27"])
    )
    lines[at] = f"{lines[at].partition(' = ')[0]} = {value}"
    try:
        assert len(read("\n".join(lines)).steps) == 2
    except InputError as error:
        assert str(error).startswith("mine.toml: ")


@pytest.mark.parametrize("lab", [COREF, ORDINAL], ids=["coref", "ordinal"])
def test_any_example_can_be_copied_as_a_step(lab):
    for example in lab.examples.values():
        step = lesson_step(lab.name, example.state.fields())
        assert read(f'format = 1\ntitle = "T"\n{step}').steps[0].state == replace(
            example.state, example="", more=True
        )


def test_exports_keep_names_as_text():
    state = COREF.from_fields({"gold": r'a_1 50% | "x&y\\z" **b** <i>', "system": 'a_1 50% "p|q" $m$'})
    exported = exports(COREF.scene(state), "coref", state.fields(), dark=False)
    for escaped in (r"a\_1", r"50\%", r"x\&y\textbackslash{}", r"\$m\$"):
        assert escaped in exported["latex"]
    assert not re.search(r"a_1|50%|[^\x00-\x7f–]", exported["latex"])
    for escaped in (r"\*\*b\*\*", r"\<i\>", r"p\|q", r"\$m\$"):
        assert escaped in exported["markdown"]
    assert tomllib.loads(exported["step"])["step"][0]["state"] == state.fields()


def test_a_handout_escapes_text_and_needs_nothing_else():
    page = handout(read(VERSION_1))
    assert "&lt;b&gt;1/2&lt;/b&gt;" in page
    assert page.count("<svg") == 6
    assert not re.search(r"<script|<link|src=|href=|url\(", page)
