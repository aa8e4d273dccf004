"""A step's number, its replies and its walk."""

from base64 import b64encode

import pytest

from whyscore.lessons.catalogue import bundled
from whyscore.lessons.page import respond

BOARD = 'lab = "coref"\nstate.gold = "a b c d e | f g h i"\nstate.system = "a b c f g h | d e | i"\n'


def ask(fields, **message):
    text = f'format = 2\ntitle = "T"\n[[step]]\ntitle = "S"\nquestion = "Q"\n{fields}'
    file = {"name": "own.toml", "content": b64encode(text.encode()).decode()}
    return respond({"place": {"query": "lesson=yours", "file": file}, **message})


def test_a_score_is_marked_with_its_slips_and_the_lessons_own_reply_comes_first():
    fields = BOARD + 'number = "MUC.recall"\nreplies."5/9" = "There are {gold.mentions} mentions."'
    assert ask(fields)["step"]["number_asked"] == "5/7 (0.714)"
    assert ask(fields, answer="７１％")["right"]
    assert ask(fields, answer="7/16")["slips"] == ["all_pairs"]
    assert ask(fields, answer="0.56") == {"right": False, "slips": [], "words": ["There are 9 mentions."]}
    assert "is not a number" in ask(fields, answer="many")["refusal"]


def test_a_share_that_was_not_turned_into_bits_is_told_so():
    fields = 'lab = "ordinal"\nstate = { sizes = "20,10,6,3,1", gold = "2", predicted = "4" }\nnumber = "ciq"'
    assert "Now take −log₂ of it" in ask(fields, answer="0.4375")["words"][0]


def test_a_step_with_no_example_can_give_its_own_number():
    assert [ask('number = "2/5"', answer=text)["right"] for text in ("0.4", "40%", "1/2")] == [
        True,
        True,
        False,
    ]


def test_a_reply_goes_with_its_choice_and_a_walk_ends_at_its_score():
    step = ask(BOARD + 'choices = ["x", "y"]\nanswer = 1\nreplies.2 = "No."\nwalk = "b3"')["step"]
    assert (step["replies"], step["walk"]) == ([[], ["No."]], {"topic": "b3", "until": "b3.f1"})
    fields = BOARD + 'number = "b3.recall"\nwalk = "b3.recall"'
    step = ask(fields)["step"]
    lab = {"state": step["setup"]["state"], "ui": {"large": {**step["walk"], "size": [500, 300]}}}
    assert {frame["title"] for frame in ask(fields, lab=lab)["view"]["large"]["walk"]["frames"]} == {
        "B³ recall"
    }
    printed = {kind: ask(fields, print=kind)["html"] for kind in ("worksheet", "key", "deck")}
    assert {kind: "17/30 (0.567)" in html for kind, html in printed.items()} == {
        "worksheet": False,
        "key": True,
        "deck": True,
    }
    assert 'class="formula"' in printed["key"]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        (BOARD + 'number = "b3.recal"', "Did you mean “b3.recall”?"),
        (BOARD + "number = 0.5", "must be text in quotes"),
        (BOARD + 'number = "1"\nchoices = ["x"]\nanswer = 1', "not both"),
        (BOARD + 'number = "muc.recall"\nreplies."0.71" = "x"', "is the right answer"),
        (BOARD + 'number = "muc.recall"\nreplies.0.5 = "x"', "Put a decimal or a fraction in quotes"),
        (BOARD + 'number = "muc.recall"\nreplies.many = "x"', "is not a number"),
        (BOARD + 'choices = ["x", "y"]\nanswer = 1\nreplies.1 = "x"', "not the number of a wrong choice"),
        (BOARD + 'replies.1 = "x"', "not the number of a wrong choice"),
        (BOARD + 'walk = "cem"', "no metric in this example called “cem”"),
        (BOARD + 'walk = "muc.recal"', "Did you mean “muc.recall”?"),
        ('walk = "muc"', "needs an example"),
        ('lab = "ordinal"\nstate.matrix = "1,0|1,0"\nwalk = "accuracy"', "has no steps"),
        ('lab = "ordinal"\nstate.matrix = "1,0|1,0"\nnumber = "kendall_b"', "is undefined"),
    ],
)
def test_a_fault_is_found_when_the_file_opens(fields, words):
    problem = ask(fields)["problem"]
    assert words in problem and "step 1" in problem


def test_each_metric_is_computed_once_with_help_and_once_alone():
    asked = {
        (step.number.name.partition(".")[0], bool(step.walk))
        for lesson in bundled().values()
        for step in lesson.steps
        if step.number
    }
    for metric in "muc b3 ceafm ceafe lea blanc ciq cem mae kappa_linear kendall_b".split():
        assert {(metric, True), (metric, False)} <= asked
