import pytest
from pytest import approx

from tests.support.harness import PHONE, chip, place

pytestmark = pytest.mark.both_hosts


def in_view(user, selector):
    box, screen = user.page.locator(selector).bounding_box(), user.page.viewport_size
    return (
        min(box["x"], box["y"]) >= 0
        and box["x"] + box["width"] <= screen["width"]
        and box["y"] + box["height"] <= screen["height"]
    )


def test_the_board_the_scores_and_a_graph_are_in_view_while_dragging(visitor):
    user = visitor(**PHONE).open()
    lift = user.touch(chip("system", "Tom"), place("system", "new"))
    user.page.wait_for_selector(".previewing")
    parts = [".board", ".chosen .headline", ".chosen .plot"]
    assert [part for part in parts if not in_view(user, part)] == []
    assert (user.score("muc.f1"), user.strokes("muc", "missing")) == (approx(0.8), 1)
    lift()


def test_a_swipe_scrolls_and_a_tap_offers_rename(visitor):
    user = visitor(**PHONE).open()
    gold = user.clusters("gold")
    assert user.swipe(chip("gold", "her"), chip("system", "her"), 0).clusters("gold") == gold
    assert user.page.locator(".held").count() == 0
    user.page.tap(chip("system", "her"))
    assert in_view(user.settle(), ".actions")
    user.click("B³").page.tap('[data-graph="b3"] footer .term >> nth=0')
    assert in_view(user, ".tip")


def test_only_a_finger_is_told_to_hold_before_it_drags(visitor):
    told = [
        visitor(**screen).open("/?gold=a+b&system=a+b").page.is_visible(".hold-first")
        for screen in (PHONE, {})
    ]
    assert told == [True, False]


def test_an_own_sentence_comes_into_view_and_a_tap_marks_a_word(visitor):
    user = visitor(**PHONE).open().click("Your sentence…")
    user.page.fill("[name=text]", "Annabella said that she sang.")
    user.click("Put on the board").page.wait_for_function(
        "document.querySelector('.passage').getBoundingClientRect().top > 0"
    )
    user.page.tap(".passage", position={"x": 20, "y": 12})
    assert user.settle().clusters("gold") == [["Annabella"]]


def test_the_ordinal_score_is_on_screen(visitor):
    user = visitor(**PHONE).open("/ordinal?example=slide5")
    assert in_view(user, '[data-score="cem"]')
    assert in_view(user.open("/ordinal?example=slide5&more=yes"), ".scores .main >> nth=0")


def test_work_it_out_has_room_for_a_step_when_held_sideways(visitor):
    user = visitor(**PHONE | {"viewport": {"width": 664, "height": 340}}).open().click("Work it out: MUC")
    user.click("Show me")
    assert all(in_view(user, part) for part in (".row.current", ".says", "[data-key=Next]"))
    assert user.page.locator("dialog .plot").bounding_box()["height"] > 200
