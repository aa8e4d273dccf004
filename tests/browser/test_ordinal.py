from math import log2

import pytest
from pytest import approx

from tests.support import peers
from tests.support.harness import chip, place
from whyscore.labs.ordinal.lab import ORDINAL

pytestmark = pytest.mark.both_hosts

PREDICTION = "[data-prediction]"


def of_class(number):
    return f'[data-class="{number}"]'


def type_in(user, label, text):
    user.page.get_by_label(label, exact=True).fill(text)
    return user.press("Enter")


@pytest.mark.parametrize(
    ("sizes", "between"),
    [
        ("7,105,193,90,7", {1: 108.5, 2: 52.5, 3: 201.5, 5: 391.5, 4: 343}),
        ("180,10,3,10,173", {1: 100, 2: 5, 3: 11.5, 5: 109.5, 4: 18}),
    ],
)
def test_dragging_the_prediction_across_the_reviews(user, sizes, between):
    total = sum(map(int, sizes.split(",")))
    user.open(f"/ordinal?sizes={sizes}&gold=2&predicted=4")
    for number, items in between.items():
        user.drag(PREDICTION, of_class(number))
        assert user.score("ciq") == approx(-log2(items / total))
        assert user.score("lost") == approx(log2(items / between[2]))
        lit, whole = (
            user.page.locator(f'.strip [data-shape="{name}"]').bounding_box() for name in ("share", "all")
        )
        assert lit["width"] / whole["width"] == approx(items / total, abs=0.002)
        assert f"{user.score('ciq'):.2f}" in user.labels("curve")
    assert len({round(column.bounding_box()["width"]) for column in user.page.locator(".column").all()}) == 1


def test_touch_keyboard_and_the_gold_marker(visitor):
    user = visitor(has_touch=True).open("/ordinal").swipe(PREDICTION, of_class(2))
    user.page.focus("[data-gold]")
    assert user.press("Enter", "ArrowRight", "ArrowRight", "Enter").score("ciq") == approx(0.260883, abs=1e-6)
    assert user.press("Control+z", "Control+z").score("ciq") == approx(0.228987, abs=1e-6)


def test_resizing_by_dragging_and_typing(user):
    user.open("/ordinal?sizes=100,100,100&gold=1&predicted=3&graphs=charges")
    charges = user.labels("charges")
    user.drag(of_class(2) + " .grip", of_class(2) + " .dots")
    size = int(user.page.get_by_label("Size of 2").input_value())
    assert 30 < size < 60
    assert user.score("ciq") == approx(-log2((150 + size) / (200 + size)))
    assert user.click("Undo").score("ciq") == approx(-log2(250 / 300))
    assert type_in(user, "Size of 2", "0").score("ciq") == approx(-log2(150 / 200))
    assert user.drag(PREDICTION, of_class(2)).score("ciq") == 1
    assert user.labels("charges") == charges


def test_what_follows_an_unfinished_size_is_not_lost(user):
    user.open("/ordinal?sizes=10,20,30&gold=1&predicted=3&more=yes").page.get_by_label("Size of 1").fill("50")
    user.hold(PREDICTION, of_class(2))
    user.settle().page.mouse.move(*user.centre(of_class(2)))
    user.page.mouse.up()
    assert user.settle().score("between") == 60
    user.page.get_by_label("Size of 1").fill("70")
    user.page.get_by_role("button", name="Pin as A").click(delay=300)
    assert user.settle().score("pinned.between") == 80


def test_a_bad_size_gets_a_message_and_loses_nothing(user):
    user.open("/ordinal?sizes=5,0&gold=1&predicted=1&names=<b>x</b>,$x$&graphs=ciq,table")
    for text, message in [
        ("-3", "is “-3”"),
        ("", "is blank"),
        ("2.5", "is “2.5”"),
        ("0", "All the sizes would be 0"),
    ]:
        assert message in type_in(user, "Size of <b>x</b>", text).alert()
        assert (user.page.get_by_label("Size of <b>x</b>").input_value(), user.score("ciq")) == ("5", 1)
    assert {"<b>x</b>", "$x$"} <= set(user.labels("ciq")) & set(user.labels("table"))


def test_add_rename_remove_and_pin(user):
    user.open("/ordinal?sizes=10,20,30&gold=2&predicted=3").more().click("Add class").click("Pin as A")
    type_in(user, "Name of class 4", "彼女").click("Remove 1")
    type_in(user, "Size of 彼女", "50").page.reload()
    assert (user.settle().score("pinned.ciq"), user.score("ciq")) == approx((1, -log2(35 / 100)))


def test_dragging_items_updates_every_metric(user):
    user.open("/ordinal?example=slide5").more()
    assert user.score("cem") == approx(0.609311, abs=1e-6)
    user.click("Pin as A").drag(of_class(1) + " .chip", of_class(3))
    for name in ("cem", "accuracy", "mae", "kendall_b", "mi", "kappa_quadratic"):
        assert user.score(name) == approx(peers.score(name, [4, 5, 2, 2], [5, 5, 3, 4]))
    best = max(peers.cem([4, 5, 2, 2], [answer] * 4) for answer in range(1, 6))
    assert user.more().score("constant.cem") == approx(best)
    assert "cannot tell them apart" in user.page.inner_text(".verdict")


def test_the_matrix_the_numbers_and_the_reference(user):
    user.open("/ordinal?example=equal").more()
    assert user.page.inner_text(".verdict").startswith("Accuracy cannot tell them apart.")
    type_in(user, "Number for positive", "200")
    assert user.score("cem") == approx(0.759620, abs=1e-6)
    assert "move only MAE, Macro MAE, MSE, Pearson r, Linear κ and Quadratic κ." in user.page.inner_text(
        ".remark"
    )
    assert type_in(user, "Gold neutral, predicted negative", "0").score("accuracy") == approx(70 / 88)
    before = user.score("cem")
    user.page.get_by_label("Reference", exact=True).check()
    assert user.settle().score("cem") == before
    assert type_in(user, "Reference size of negative", "500").score("cem") != before


def test_state_and_undo_outlast_a_visit_to_the_other_lab(user):
    user.open("/?example=merged").drag(chip("system", "a"), place("system", "new"))
    address = user.page.url
    user.page.get_by_role("link", name="Ordinal").click()
    user.page.wait_for_selector(PREDICTION)
    user.settle().drag(PREDICTION, of_class(3)).page.get_by_role("link", name="Coreference").click()
    user.page.wait_for_selector(chip("system", "a"))
    assert (user.settle().clusters("system"), user.page.url) == ([list("bcdefg"), ["a"]], address)
    assert user.click("Undo").clusters("system") == [list("abcdefg")]
    user.page.go_back()
    user.page.wait_for_selector(f"{of_class(3)} {PREDICTION}")


def test_the_graph_keeps_its_size_wherever_the_prediction_is_dropped(user):
    plot = user.open("/ordinal").page.locator(".plot")
    before = plot.bounding_box()
    for number in (1, 2, 3, 5):
        assert user.drag(PREDICTION, of_class(number)) and plot.bounding_box() == before, number


def test_every_example_and_twenty_classes_fit_a_projector(user):
    user.open("/ordinal")
    for key in ORDINAL.examples:
        user.page.get_by_label("Example").select_option(key)
        assert user.settle().layout_faults() == [], key
        assert user.click("More").layout_faults() == [], key
        user.click("Less")
    assert (
        user.open(f"/ordinal?sizes={','.join(str(n * n) for n in range(20))}&gold=18").layout_faults() == []
    )
