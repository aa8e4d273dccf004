"""Work it out and the practice page, as a student uses them."""

from pathlib import Path

import pytest

from tests.support.harness import PHONE
from whyscore.labs.links import read_query
from whyscore.practice.setting import read_setting
from whyscore.practice.step_slips import slips_in

A = "gold=a b c d e|f g h i&system=a b c f g h|d e|i"


def key(user, name):
    user.page.click(f'[data-key="{name}"]')
    return user.settle()


def enter(user, step, answer):
    if isinstance(answer, tuple):
        for row, option in enumerate(answer):
            key(user, f"pick {row} {option}")
    else:
        user.page.fill(f'[data-answer="{step}"]', str(answer))


def outcome(user, step):
    return user.page.get_attribute(f'[data-step="{step}"]', "data-outcome")


def solve(user, slips_to_make=0):
    """Goes through every stage, and returns what was said of each slip that it made and then mended."""
    fields = read_query(user.page.url.partition("?")[2])
    setting, said = read_setting(fields, 0), []
    for stage in (stage for chapter in setting.chapters for stage in chapter.stages):
        if stage is not setting.chapters[0].stages[0]:
            key(user, "Onward")
        for step in stage.steps:
            slips = [each for each in slips_in(stage.kind, step, setting.case) if each.value != step.answer]
            if slips and len(said) < slips_to_make:
                enter(user, step.key, slips[0].value)
                assert outcome(key(user, "Check"), step.key) == "wrong"
                said.append(user.page.inner_text(f'[data-step="{step.key}"] .says'))
                assert slips[0].why in said[-1]
            enter(user, step.key, step.answer)
        key(user, "Check")
        assert {outcome(user, step.key) for step in stage.steps} == {"right"}
    assert user.page.get_attribute(".work", "data-solved") == "true"
    return said


@pytest.mark.both_hosts
@pytest.mark.parametrize("topic", ["muc", "b3", "ceafm", "ceafe", "ciq", "cem"])
def test_a_problem_of_each_topic_is_solved_with_a_slip_on_the_way(user, topic):
    assert len(solve(user.open(f"/practice?topic={topic}&seed=7"), 1)) == 1
    assert "try another one" in user.page.inner_text(".solved")


@pytest.mark.both_hosts
def test_mastery_and_recurring_slips_are_remembered_on_a_phone(visitor):
    user = visitor(**PHONE).open("/practice")
    key(user, "ciq 1")
    assert set(user.address()) == {"topic", "seed"}
    for seed in (1, 2):
        solve(user.open(f"/practice?topic=ciq&seed={seed}"))
    assert "You have mastered" in user.page.inner_text(".solved")
    assert user.page.evaluate("document.querySelector('.ws').scrollWidth <= innerWidth")
    for seed in (1, 2):
        enter(
            user.open(f"/practice?topic=b3&seed={seed}&mode=final"),
            "b3.recall",
            read_setting({"topic": "b3"}, seed).chapters[1].result.answer,
        )
        key(key(user, "Check"), "Check")
    key(user, "All topics").reload()
    assert user.page.locator("[data-mastered=true]").evaluate_all(
        "all => all.map(one => one.dataset.key)"
    ) == ["ciq 1"]
    assert user.page.locator(".recurring button").all_inner_texts() == ["Swapping recall and precision"]
    assert key(user, "slip swapped").address()["topic"] in ("muc", "b3", "ceafe")
    user.page.go_back()
    user.page.wait_for_selector(".contents")
    user.click("My progress…").click("Forget my progress")
    assert user.click("Forget it").page.locator(".recurring, [data-mastered=true]").count() == 0


def test_a_record_of_format_1_opens(visitor):
    user = visitor().open("/practice")
    record = '{"solved": {"cem 2": ["topic=cem&seed=1&level=2", "topic=cem&seed=2&level=2"]}, "slips": {"greedy": 2}}'
    user.page.evaluate("(record) => localStorage.setItem('whyscore practice record', record)", record)
    assert user.reload().page.get_attribute("[data-mastered=true]", "data-key") == "cem 2"
    assert user.page.locator('[data-key="slip greedy"]').count() == 1


def test_a_slip_carried_forward_by_keyboard_through_a_reload_and_a_change_of_language(visitor):
    user = visitor().open(f"/practice?topic=b3&{A}")
    page = user.page
    page.focus("[data-answer]")
    for text in ("3/5", "1/4"):
        page.keyboard.type(text)
        user.press("Enter")
    assert (outcome(user, "b3.recall.share.2"), user.focused()) == ("wrong", "answer b3.recall.share.2")
    assert "counts itself" in page.inner_text(".asking > .spoken")
    assert "what your answer counted" in page.inner_text(".counted")
    for text in ("0.75", "１／４"):
        user.press("Tab").page.keyboard.type(text)
    assert user.reload().page.input_value('[data-answer="b3.recall.share.4"]') == "１／４"
    key(key(user, "Check"), "Go on anyway").page.keyboard.type("9")
    user.press("Enter").press("Enter")
    page.keyboard.type("4.8/9")
    assert outcome(user.press("Enter"), "b3.recall") == "follows"
    page.click("[data-language=ja]")
    page.wait_for_selector(".ws[lang=ja]")
    assert "計算は合っています" in user.settle().page.inner_text(".says")
    enter(key(user, "stage 1"), "b3.recall.share.2", "2/5")
    assert key(key(user, "Check"), "stage 3").page.input_value('[data-answer="b3.recall"]') == ""


def test_mending_drops_only_what_followed_and_an_attempt_outlasts_another_problem(user):
    user.open(f"/practice?topic=muc&{A}&mode=final")
    assert "Type an answer first" in key(user, "Check").page.inner_text(".says")
    user.click("Let me try")
    for stage, step, answer in (
        (1, "muc.recall.needed.G1", "9"),
        (3, "muc.recall", "5/12"),
        (4, "muc.precision.needed.S1", "9"),
        (6, "muc.precision", "5/10"),
    ):
        enter(key(user, f"stage {stage}"), step, answer)
        key(user, "Check")
    assert outcome(user, "muc.precision") == "follows"
    enter(key(user, "stage 1"), "muc.recall.needed.G1", "4")
    key(key(user, "Check"), "Another one").page.go_back()
    user.page.wait_for_selector('[data-step="muc.recall.needed.G1"][data-outcome=right]')
    assert outcome(key(user, "stage 3"), "muc.recall") == ""
    assert outcome(key(user, "stage 6"), "muc.precision") == "follows"


def test_items_are_picked_on_the_picture_and_hints_end_in_the_answer(user):
    user.open("/practice?topic=ciq&sizes=2,4,8,2&gold=1&predicted=3")
    for name in ("1", "2", "3", "3"):
        user.click(f"Count all, half or none of {name}")
    assert outcome(key(user, "Check"), "ciq.picks") == "right"
    key(user, "Onward")
    for _ in range(2):
        assert key(user, "Hint").page.locator(".hinted").count() == 1
    assert key(user, "Hint").page.input_value("[data-answer]") == "10"


@pytest.mark.both_hosts
def test_a_clicker_walks_a_labs_own_case_forward_and_back_and_leads_to_the_exercise(user):
    page = user.open(f"/?{A}").click("Present").click("Work it out: B³").page
    assert page.locator("dialog [data-dimmed]").count() == 0
    user.press("PageDown", "ArrowRight")
    assert page.inner_text(".row.current").split() == ["d,", "e", "2/5"]
    assert page.locator('dialog [data-mark="cell/a/b"][data-dimmed]').count() == 1
    assert page.locator('dialog [data-mark="cell/d/e"][data-dimmed]').count() == 0
    colours = [
        page.locator(selector).evaluate(f"node => getComputedStyle(node).{paint}")
        for selector, paint in (
            (".slot.current", "backgroundColor"),
            ('dialog [data-mark="cell/d/e"]', "fill"),
        )
    ]
    assert colours[0] == colours[1]
    assert user.press("PageUp").page.locator(".slot.found").count() == 1
    assert user.press(*["PageDown"] * 30).page.inner_text(".chapter [aria-current]") == "The CoNLL mean"
    assert page.locator(".ws.concealed").count() == 0
    with page.context.expect_page() as opened:
        page.click('[data-key="Let me try"]')
    opened.value.wait_for_selector('[data-answer="b3.recall.share.4"]')
    opened.value.close()


def test_ciqs_half_can_be_changed_to_see_what_breaks(user):
    user.open("/ordinal?sizes=4,2,2&gold=2&predicted=2").click("Work it out: CIQ").press(*["ArrowRight"] * 5)
    lit = user.page.locator('dialog [data-shape="between"]')
    assert lit.count() == 1
    assert "CIQ of ∞" in user.click("none").page.inner_text(".says")
    assert lit.count() == 0


@pytest.mark.both_hosts
def test_why_is_my_number_different(user):
    for address, number, slip in (
        (f"/?{A}", "43.75", "all_pairs"),
        ("/ordinal?matrix=5,1,4|5,50,5|7,8,15", "0.7129", "lower_halved"),
    ):
        user.open(address).more().click("My number…").page.keyboard.type(number)
        assert user.press("Enter").page.locator(".finding").first.get_attribute("data-slip") == slip


@pytest.mark.both_hosts
def test_a_lesson_asks_for_a_number_walks_through_it_and_replies_to_a_wrong_choice(user):
    page = user.open("/lessons?lesson=muc&step=2").page
    for text, words in (("2/6", "every pair"), ("0.5", "MUC counts links"), ("no idea", "not a number")):
        page.fill("[data-answer=number]", text)
        assert words in user.click("Check").page.inner_text(".reply")
    assert page.locator("[data-score]:visible").count() == 0
    user.click("Work it out").press(*["ArrowRight"] * 9)
    assert page.inner_text(".row.current").split() == ["Recall", "2/3"]
    user.click("Close").page.fill("[data-answer=number]", "67%")
    assert user.click("Check").page.inner_text(".choice.right") == "✓ 2/3 (0.667)"
    assert "every pair" in user.open("/lessons?lesson=muc&step=1").guess("6 links").page.inner_text(".reply")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_formulas_print_on_one_page(visitor, language, tmp_path):
    user = visitor(locale=language).open("/practice")
    with user.page.expect_download() as download:
        key(user, "Formula sheet")
    saved = tmp_path / "formulas.html"
    saved.write_bytes(Path(download.value.path()).read_bytes())
    user.page.goto(saved.as_uri())
    assert user.page.locator(".formula").count() == 22
    assert "?" not in user.page.inner_text("body")
    for paper in ("A4", "Letter"):
        assert b"/Count 1\n" in user.page.pdf(format=paper), paper
