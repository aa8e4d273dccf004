"""The first minute, previews, reasons and one's own sentence."""

from math import log2

import pytest
from pytest import approx

from tests.support.harness import chip, place

pytestmark = pytest.mark.both_hosts

TOM, NEW = chip("system", "Tom"), place("system", "new")
GRAPHS = ("muc", "b3", "ceaf")
TAG = "(node) => getComputedStyle(node, '::before').content"
EDGE = "(node) => getComputedStyle(node).boxShadow"


def word(name):
    return f'[data-word="{name}"]'


MARKS = """all => all.map((mark) => [
    mark.textContent, ...mark.getAttributeNames().sort().map((name) => mark.getAttribute(name))
])"""


def screen(user):
    return [
        user.page.inner_text(part) for part in (".headline .score >> nth=0", ".panels .reason >> nth=0")
    ] + [user.page.locator(f'[data-graph="{graph}"] svg > *').evaluate_all(MARKS) for graph in GRAPHS]


def select(user, first, last):
    (left, y, _), (right, _, width) = user.letter_at(first), user.letter_at(last)
    user.page.mouse.move(left + 1, y)
    user.page.mouse.down()
    user.page.mouse.move(right + width - 1, y, steps=2)
    user.page.mouse.up()
    return user.settle()


def test_the_first_minute(user):
    user.open()
    assert user.page.locator(".panel h3").all_inner_texts() == ["MUC", "B³", "CEAF-e"]
    assert user.page.get_attribute(".cued", "data-mention") == "Tom"
    user.page.hover(".caption .term >> text=mention")
    assert "points to someone" in user.page.get_by_role("tooltip").inner_text()
    assert user.press("Escape").page.get_by_role("tooltip").count() == 0
    user.page.focus("footer .term >> text=Recall >> nth=0")
    assert "How much of gold" in user.page.get_by_role("tooltip").inner_text()
    assert user.click("More").address()["more"] == "yes"
    assert user.reload().page.locator(".scores tbody th:visible").count() == 7
    user.click("Less").page.get_by_role("link", name="Start here").click()
    user.page.wait_for_selector('[data-step="1"]')
    assert user.settle().address()["lesson"] == "start"


def test_a_preview_is_what_the_drop_gives_and_escape_takes_it_back(user):
    start, address = screen(user.open()), user.page.url
    previewed = screen(user.preview(TOM, NEW))
    assert (user.score("muc.f1"), user.page.url) == (approx(0.8), address)
    assert user.page.locator(".since").first.evaluate(TAG) == '"Preview"'
    user.press("Escape").page.mouse.up()
    assert screen(user.settle()) == start != previewed
    user.preview(TOM, NEW).page.mouse.up()
    assert screen(user.settle()) == previewed
    assert user.page.locator(".since").first.evaluate(TAG) == "none"


def test_a_move_keeps_its_reason_and_tells_a_screen_reader(user):
    user.open().drag(TOM, NEW)
    reason = "MUC fell: “Tom” is cut off from the piece with “his”, "
    reason += "so 4 of gold's 5 links are found and 1 link is wrong."
    assert user.why("muc") == reason
    assert user.page.text_content(".spoken").startswith(f"Moved Tom: new cluster. {reason}")
    assert user.why("ceafe").startswith("CEAF-e rose: G1 gained a partner")
    assert user.reload().click("More").why("muc") == reason
    assert user.page.inner_text('.headline [data-moved="muc.f1"]') == "▼0.109"
    assert user.click("Reset").page.locator("[data-moved]").count() == 0
    assert user.address()["more"] == "yes"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_reason_wears_the_colour_of_the_marks_that_it_explains(user, scheme):
    user.page.emulate_media(color_scheme=scheme)
    reason = user.page.locator('[data-graph="b3"] .reason')
    user.open().drag(TOM, NEW)
    mark = user.page.locator('[data-graph="b3"] [data-shape="changed"]').first
    assert mark.evaluate("(node) => getComputedStyle(node).fill") in reason.evaluate(EDGE)
    user.click("Reset")
    assert reason.evaluate(EDGE) == "none"


def test_cards_cover_nothing_in_a_crowd(user):
    pairs = "|".join(f"{n} {n + 1}" for n in range(0, 40, 2))
    user.open(f"/?gold={pairs}&system={pairs}").page.click(chip("system", "0"))
    cards = [card.bounding_box() for card in user.settle().page.locator(".card").all()]
    editor, panels = (user.page.locator(part).bounding_box() for part in (".editor", ".panels"))
    assert len(cards) == 21
    assert all(editor["y"] + editor["height"] <= card["y"] <= panels["y"] - card["height"] for card in cards)


def test_the_share_and_the_bits_follow_the_prediction(user):
    user.open("/ordinal").preview("[data-prediction]", '[data-class="3"]')
    assert (user.page.inner_text(".between"), user.score("ciq")) == (
        "50% lie between",
        approx(-log2(201.5 / 402)),
    )
    assert user.why("ciq").startswith("CIQ rose: 201.5 of 402 items")
    assert "50% → 1.00 bits" in user.labels("curve")


def test_ones_own_sentence_with_repeats_nesting_and_a_zero_pronoun(user):
    user.open().click("Your sentence…").page.fill("[name=text]", "😀彼は彼の鍵をなくし、泣いた。")
    user.click("Put on the board")
    # These offsets count the emoji twice, as the browser does.
    for first, last in [(2, 2), (4, 6), (4, 4)]:
        select(user, first, last)
    left, y, _ = user.click("Zero pronoun").letter_at(12)
    user.page.mouse.click(left + 1, y)
    assert user.settle().address()["spans"] == "1-2,3-6,3-4,11-11"
    (first,), _, (second,), (zero,) = user.click("Done").clusters("gold")
    assert "In the Gold row, drag together" in user.page.inner_text(".remark")
    user.drag(word(second), word(first)).drag(word(zero), chip("gold", first))
    user.drag(word(second), chip("system", first))
    assert user.reload().clusters("gold") == [[first, second, zero], ["彼の鍵"]]
    assert (user.score("muc.recall"), user.score("muc.precision")) == (0.5, 1)


def test_typed_marks_give_the_same(user):
    user.open().type_board("[Ann|1] lost [[her|1] key|2]", "[Ann|1] lost [[her|2] key|2]")
    assert (user.clusters("gold"), user.clusters("system")) == (
        [["Ann", "her"], ["her key"]],
        [["Ann"], ["her key", "her"]],
    )
    assert user.page.locator(".passage").all_inner_texts() == ["Ann lost her key"]


def test_a_beside_b(user):
    user.open("/?example=stray").page.get_by_role("group", name="A beside B").get_by_text("MUC").click()
    assert user.settle().page.locator(".panel h3").all_inner_texts() == ["A: MUC", "B: MUC"]
    assert ("h" in user.labels("A.muc"), "h" in user.reload().labels("muc")) == (False, True)
    assert user.layout_faults() == []


def test_five_likert_classes_fit_a_projector(user):
    names = "strongly disagree,disagree,neutral,agree,strongly agree"
    for cell in (2, 40):
        matrix = "|".join(",".join(str(cell * (abs(row - at) < 2)) for at in range(5)) for row in range(5))
        user.open(f"/ordinal?matrix={matrix}&names={names}&reference=1,2,3,4,5&more=yes")
        cut = user.page.locator(".editor :is(.chip, input)").evaluate_all(
            "all => all.filter(node => node.scrollWidth > node.clientWidth).map(node => node.outerHTML)"
        )
        assert (cut, user.layout_faults()) == ([], [])
        assert not any("…" in label for label in user.labels("losses"))
        assert user.click("Less").layout_faults() == []
        assert set(names.split(",")) <= set(user.labels("cem"))
