"""The editor's Python half, and the link that holds a lesson."""

import re
import tomllib
import zlib
from base64 import b64encode, urlsafe_b64encode
from dataclasses import asdict, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.lessons.test_reader import HERE, RELEASED, read
from whyscore.labs.coref.lab import COREF
from whyscore.labs.ordinal.lab import ORDINAL
from whyscore.lessons.catalogue import BUNDLED, bundled
from whyscore.lessons.deck import deck
from whyscore.lessons.editor.writing import toml_of
from whyscore.lessons.lesson import Challenge
from whyscore.lessons.linked import packed, unpacked
from whyscore.lessons.page import respond
from whyscore.lessons.prose import Prose
from whyscore.lessons.worksheet import answer_key, worksheet

# Classes have links like this one. Never edit it; add one for a new version.
LINK_1 = (HERE / "lesson-link-1.txt").read_text(encoding="utf-8").strip()
FILES = [*sorted(BUNDLED.glob("*.toml")), *RELEASED, *sorted(HERE.glob("lesson-format-*.toml"))]
TOP = {"fields": {"format": 3, "title": "T"}}


def edit(kind, language="en", **message):
    return respond({"place": {"query": ""}, "edit": {"kind": kind, **message}, "language": language})


def opened(text):
    return edit("open", file={"name": "mine.toml", "content": b64encode(text.encode()).decode()})["draft"]


def draft_with(*steps):
    return {"top": TOP, "steps": [{"fields": fields} for fields in steps]}


def faults(*steps, language="en"):
    found = edit("check", language, draft=draft_with(*steps), at=0)["faults"]
    return {fault["field"]: fault["message"] for fault in found}


def linked(fragment, **message):
    file = {"name": "", "content": "", "fragment": fragment}
    return respond({"place": {"query": "lesson=yours", "file": file}, **message})


def meaning(lesson):
    """The words as they are shown, whichever pieces they are held in."""

    def shown(value):
        if isinstance(value, Prose):
            # Format 2 had a numbered line where 3 has an entry of a list.
            return re.sub(r"\n+\d\. |(</li>|<ol start=.1.>)<li>", "•", value.html).removesuffix("</li></ol>")
        if isinstance(value, list | tuple):
            return list(map(shown, value))
        if isinstance(value, dict):
            return repr(value)  # An undefined score equals nothing.
        if isinstance(value, Challenge):
            return shown([value.text, value.goal, value.may_change, value.solution, value.wrong])
        if hasattr(value, "controls"):
            return replace(value, controls=set(value.controls))
        names = [
            name for name in getattr(value, "__dataclass_fields__", ()) if name not in ("written", "format")
        ]
        return {name: shown(getattr(value, name)) for name in names} if names else value

    return shown(lesson)


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_a_lesson_goes_through_the_editor_and_a_link_unchanged_in_meaning(file):
    text = file.read_text(encoding="utf-8")
    draft = opened(text)
    assert edit("check", draft=draft, at=0)["faults"] == []
    saved = edit("save", draft=draft)
    for written in (saved["toml"], unpacked(saved["fragment_with_notes"]).decode()):
        assert meaning(read(written)) == meaning(read(text))
    assert {line for line in text.splitlines() if line.startswith("#")} <= set(saved["toml"].splitlines())


def test_a_link_of_version_1_opens_whole():
    assert unpacked(LINK_1).decode() == (HERE / "lesson-format-3.toml").read_text(encoding="utf-8")
    step = linked(LINK_1)["step"]
    tags = [part["tag"] for part in step["text"] if isinstance(part, dict) and "tag" in part]
    assert (tags, step["number_asked"], step["notes"]) == (
        ["strong", "em", "ul"],
        "2/3 (0.667)",
        ["Give them a minute."],
    )


def test_a_link_that_is_cut_anywhere_says_so():
    for length in range(1, len(LINK_1) - len("..end")):
        assert "cut short" in linked(LINK_1[:length])["problem"], length


def test_a_link_is_refused_before_it_has_unpacked_past_the_limit():
    bomb = urlsafe_b64encode(zlib.compress(b"#" * 100_000_000)).decode()
    assert "larger than the limit" in linked(f"lesson=1.{bomb}.end")["problem"]
    assert "Try a newer one" in linked(LINK_1.replace("=1.", "=2."))["problem"]


def test_a_link_has_no_comments_and_has_notes_only_if_asked():
    saved = edit(
        "save", draft=opened('# secret\nformat = 3\ntitle = "T"\n[[step]]\ntitle = "S"\nnotes = "secret"')
    )
    texts = [unpacked(saved[name]).decode() for name in ("fragment", "fragment_with_notes")]
    assert [text.count("secret") for text in (*texts, saved["toml"])] == [0, 1, 2]


def test_a_linked_lesson_leads_into_no_other():
    course = bundled()["muc"].course
    step = linked(packed(f'format = 3\ntitle = "T"\ncourse = "{course}"\n[[step]]\ntitle = "S"'))["step"]
    assert (step["previous"], step["next"]) == (None, None)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("lab", [COREF, ORDINAL], ids=["coref", "ordinal"])
def test_every_example_becomes_a_step_and_every_question_offered_for_it_is_sound(lab, language):
    offered = 0
    for key in lab.examples:
        step = edit("step", language, address=f"./{lab.name}?example={key}")["step"]
        for offer in edit("check", language, draft=draft_with(step), at=0)["menus"]["questions"]:
            assert faults({**step, **offer["fields"]}, language=language) == {}, (key, offer)
            offered += 1
    assert offered > len(lab.examples)


@pytest.mark.parametrize(
    ("address", "answers"),
    [
        # MUC recall is 2/3 and its precision 1. Its F1 of 4/5 is above B³'s 2/3 and CEAF-e's 4/9.
        (
            "./coref?gold=a b c d&system=a b|c d",
            {
                "For MUC, which is higher?": "Precision",
                "Which metric gives the highest F1?": "MUC",
                "Which metric gives the lowest F1?": "CEAF-e",
            },
        ),
        # A errs once by two classes, and B twice by one: a higher accuracy, and a worse MSE.
        (
            "./ordinal?matrix=3,2,0|0,5,0|0,0,5&pinned=5,5,5&pinned_matrix=4,0,1|0,5,0|0,0,5&more=yes",
            {"Which system does Accuracy prefer?": "System A", "Which system does MSE prefer?": "System B"},
        ),
    ],
)
def test_offered_answers_are_those_worked_by_hand(address, answers):
    step = edit("step", address=address)["step"]
    step |= {"scores": ["accuracy", "mse"]} if step["lab"] == "ordinal" else {}
    offers = [each["fields"] for each in edit("check", draft=draft_with(step), at=0)["menus"]["questions"]]
    given = {each["question"]: each["choices"][each["answer"] - 1] for each in offers if "choices" in each}
    assert answers.items() <= given.items()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_bundled_step_can_be_borrowed(language):
    for key, lesson in bundled().items():
        for number in range(1, len(lesson.steps) + 1):
            step = edit("step", language, address=f"./lessons?lesson={key}&step={number}")["step"]
            assert faults(step, language=language) == {}, (key, number)


@pytest.mark.parametrize("printed", [worksheet, answer_key, deck])
def test_awkward_text_stays_text_in_print(printed):
    awkward = r"<b>x</b> \$5 {{a ~=# [run](javascript:alert(1)) ![i](https://example.org/i.png)"
    step = {"title": "<b>", "text": awkward, "question": awkward, "choices": [awkward, "b"], "answer": 1}
    page = printed(read(toml_of(draft_with(step))))
    assert "&lt;b&gt;x&lt;/b&gt; $5 {a ~=# [run](javascript:alert(1))" in page
    assert "<img" not in page and 'href="javascript' not in page


TEXTS = st.text(st.sampled_from("a \n\t\r'\"\\#=[]{}$*é語\x7f"), max_size=12)


@given(TEXTS, TEXTS, TEXTS)
def test_whatever_is_typed_is_saved_and_opened_again(title, choice, wrong):
    step = {"title": title, "choices": [choice], "replies": {wrong: title}, "challenge": {"text": choice}}
    draft = draft_with(step, {"title": "Next"})
    assert "faults" in edit("check", draft=draft, at=0)
    saved = edit("save", draft=draft)["toml"]
    assert tomllib.loads(saved)["step"][0] == step == opened(saved)["steps"][0]["fields"]


def test_with_a_pinned_system_every_question_says_which_it_means():
    step = edit("step", address="./coref?gold=a b c d&pinned=a b|c d&system=a b c|d")["step"]
    offers = edit("check", draft=draft_with(step), at=0)["menus"]["questions"]
    assert len(offers) > 5 and all(
        re.search("prefer|system B", each["fields"]["question"]) for each in offers
    )


@pytest.mark.parametrize(("address", "first"), [("./coref?", "muc.f1"), ("./ordinal?", "ciq")])
def test_a_new_challenge_is_about_the_main_score(address, first):
    step = edit("step", address=f"{address}more=yes")["step"]
    assert edit("check", draft=draft_with(step), at=0)["menus"]["numbers"][0]["value"] == first


def test_a_counterexample_keeps_its_claim_and_its_metrics():
    address = "./ordinal?matrix=1,1|0,2&pinned_matrix=2,0|1,1&scores=kappa_quadratic&claim=It always rises."
    step = edit("step", address=address)["step"]
    assert (step["scores"], faults(step)) == (["kappa_quadratic"], {}) and "It always rises." in step["text"]


def test_gold_that_was_grouped_by_hand_is_numbered_from_one():
    step = edit("step", address="./coref?gold=a b|c&system=a b c&numbers=6,1")["step"]
    assert read(toml_of(draft_with(step))).steps[0].setup.state.numbers == [1, 2]
    dragged = COREF.from_fields({"gold": "a b|c", "system": "a|b c", "numbers": "6,1"})
    assert "numbers" not in edit("example", step=step, state=asdict(dragged))["step"]["state"]


@pytest.mark.parametrize(
    "fields",
    [
        *(
            {"text": text}
            for text in (
                "{muc.f2}",
                "{muc.f1",
                "{muc f1}",
                "{muc.f1:x}",
                r"$\foo$",
                r"\alpha",
                "$x^{2$",
                "$5%$",
            )
        ),
        {"title": "$x$"},
        {"question": "Q", "number": "1", "replies": {"1": "No"}},
        {"question": "Q", "choices": ["a", ""]},
        {"challenge": {"text": "T", "goal": ["muc.f1 ~ b3.f1"]}},
    ],
)
def test_a_fault_that_the_form_can_make_is_in_the_authors_language_and_names_no_field(fields):
    step = {**edit("step", address="./coref?gold=a b c&system=a b|c")["step"], **fields}
    english, japanese = faults(step), faults(step, language="ja")
    assert english and not any("field" in message for message in english.values())
    assert japanese.keys() == english.keys() and all(
        each.endswith(("。", "？")) for each in japanese.values()
    )
