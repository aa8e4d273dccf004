"""A gesture does what the screen said that it would, and nothing else."""

import pytest

from tests.support.harness import PHONE, chip, place
from whyscore.labs.coref.lab import COREF
from whyscore.labs.ordinal.lab import ORDINAL

pytestmark = pytest.mark.both_hosts

SCORES = (
    "[...document.querySelectorAll('[data-score]')].map((node) => [node.dataset.score, node.dataset.value])"
)
BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .map((node) => Object.values(node.getBoundingClientRect().toJSON()).map(Math.round))"""


def lands_as_previewed(user, source, target, touch=False):
    page = user.page
    places = page.evaluate(BOXES, "[data-target]")
    if touch:
        let_go = user.touch(source, target)
    else:
        user.hold(source, target)
        let_go = page.mouse.up
    page.wait_for_selector(".previewing")
    previewed = user.settle().page.evaluate(SCORES)
    assert page.evaluate(BOXES, "[data-target]") == places, (source, target)
    let_go()
    assert user.settle().page.evaluate(SCORES) == previewed, (source, target)


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_each_marker_lands_on_each_class_of_every_example_as_previewed(visitor, touch):
    user = visitor(has_touch=True) if touch else visitor()
    user.open("/ordinal")
    for key, example in ORDINAL.examples.items():
        user.page.get_by_label("Example").select_option(key)
        user.settle().click("One prediction")
        state, classes = example.state, range(1, len(example.state.sizes) + 1)
        for marker, home in {"[data-prediction]": state.predicted, "[data-gold]": state.gold}.items():
            for number in [*(each for each in classes if each != home), home]:
                lands_as_previewed(user, marker, f'[data-class="{number}"] .markers', touch)
                assert user.page.locator(f'[data-class="{number}"] {marker}').count() == 1, (key, number)


def test_no_preview_moves_a_cluster_a_bin_or_a_card(user):
    user.open("/?more=yes")
    for key in sorted(set(COREF.examples) - {"arrows"}):
        user.page.get_by_label("Example").select_option(key)
        source = chip("system", COREF.examples[key].state.system[0][0])
        lands_as_previewed(user.settle(), source, '[data-target="system:tray"]')
    user.open("/ordinal?example=uneven&more=yes")
    lands_as_previewed(user, '[data-key="item 0 0"]', '[data-target="3"]')
    user.open(f"/?gold={' '.join('abcdefghijklmn')}&system={'|'.join('abcdefghijklmn')}")
    user.page.click(chip("system", "a"))
    places = user.settle().page.evaluate(BOXES, "[data-target], .card")
    user.page.hover('.card[data-preview="system:3"]')
    user.page.wait_for_selector(".previewing")
    assert user.settle().page.evaluate(BOXES, "[data-target], .card") == places


def test_a_finger_resizes_a_column_after_a_hold_and_otherwise_scrolls(visitor):
    user = visitor(**PHONE).open("/ordinal?sizes=100,100,100")
    x, y = user.centre('[data-class="1"] .grip')
    user.touch((x, y), (x + 5, y + 40), hold_seconds=0)()
    assert user.settle().address()["sizes"] == "100,100,100"
    assert 0 < int(user.swipe((x, y), (x, y + 40)).address()["sizes"].split(",")[0]) < 90


def test_a_click_is_drawn_and_a_second_one_counts_though_timers_run_late(user):
    """A busy browser puts them off while input keeps coming."""
    user.open("/?gold=a b c d&system=a b c d&text=a b c d")
    for name in "ab":
        user.drag(chip("system", name), place("system", "new"))
    user.page.evaluate("""() => {
        const [usual, late] = [setTimeout, []];
        window.setTimeout = (act, wait, ...rest) => (wait ? usual(act, wait, ...rest) : late.push(act));
        window.catchUp = () => ((window.setTimeout = usual), late.forEach((act) => act()));
    }""")
    user.page.click(".mark-words")
    assert user.page.locator(".marking").count() == 1
    user.page.click('[data-key="Undo"]')
    user.page.mouse.down()
    user.page.evaluate("catchUp()")
    user.page.mouse.up()
    assert user.settle().clusters("system") == [["a", "b", "c", "d"]]


def test_a_double_click_presses_one_thing_but_undoes_twice(user):
    user.open("/?gold=a b c d&system=a b|c d&more=yes&show=precision")
    for name in "ab":
        user.page.click(chip("system", name))
        user.page.mouse.dblclick(*user.settle().centre('[data-key="Delete"]'), delay=60)
    assert user.settle().address() == {"gold": "c d", "system": "c d", "more": "yes", "show": "precision"}
    user.page.mouse.dblclick(*user.centre('[data-key="Undo"]'), delay=60)
    assert user.settle().address()["gold"] == "a b c d"


def test_an_item_is_itself_through_a_drop_a_pin_undo_and_a_link(user):
    def row():
        return user.page.locator(".labels [data-lift]").all_inner_texts()

    start = user.open("/ordinal?example=dozen&edit=labels&more=yes") and row()
    user.drag('[data-key="item 0 0"]', '[data-target="3"]')
    assert row() == ["high", *start[1:]]
    user.click("Pin as A").drag('[data-key="item 1 5"]', '[data-target="1"]')
    moved = ["high", *start[1:8], "low", *start[9:]]
    link = user.page.url.removeprefix(user.url)
    assert (row(), user.click("Undo") and row()) == (moved, ["high", *start[1:]])
    user.open("/ordinal?example=equal").open(link)
    assert user.page.locator(".labels .chip").all_inner_texts()[12:] == ["high", *start[1:], *moved]


def test_reset_returns_to_a_shared_link(user):
    user.open("/?gold=a b&system=a|b&example=tie").drag(chip("system", "a"), chip("system", "b"))
    assert user.click("Reset").clusters("system") == [["a"], ["b"]]


def test_a_finger_that_scrolls_from_a_slider_changes_no_chance(visitor):
    user = visitor(**PHONE).open("/ordinal?example=belief")
    x, y = user.centre('[data-key="belief 1"]')
    chances = user.page.locator(".chance").all_inner_texts()
    user.touch((x + 20, y), (x + 25, y - 100), hold_seconds=0)()
    assert user.settle().page.locator(".chance").all_inner_texts() == chances
    x, y = user.centre('[data-key="belief 1"]')
    user.touch((x, y), (x + 40, y), hold_seconds=0)()
    assert user.settle().page.locator(".chance").all_inner_texts() != chances


def test_a_narrow_card_shows_a_number_whole(visitor):
    user = visitor(**PHONE).open("/ordinal")
    user.page.tap("[data-prediction]")
    assert user.settle().page.inner_text('.card[data-preview="5"] .effects') == "0.038"
