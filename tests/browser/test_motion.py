"""After a drop, marks travel from where they were, and the numbers wait for nothing."""

import json

import pytest

from tests.support.harness import chip, place

pytestmark = pytest.mark.both_hosts

# Holds each journey at its start, so that a test need not catch it in passing.
FREEZE = """() => {
    const animate = SVGElement.prototype.animate;
    SVGElement.prototype.animate = function (...given) {
        const journey = animate.apply(this, given);
        journey.playbackRate = 0;
        return journey;
    };
}"""
JOURNEYS = """document.getAnimations().filter(({effect}) => effect.target instanceof SVGElement)"""
SMALL_CHANGES = """(root) => {
    root.classList.add("unused");
    root.querySelector(".panel p").append(document.createElement("b"));
    return root.offsetWidth;
}"""
TOM = '[data-graph="ceaf"] [data-mark="mention/Tom/system"]'


def dropped(user, motion):
    """Returns where Tom was."""
    user.page.emulate_media(reduced_motion=motion)
    user.open().page.evaluate(FREEZE)
    start = user.centre(TOM)
    user.drag(chip("system", "Tom"), place("system", "new"))
    assert user.score("muc.f1") == pytest.approx(0.8)
    return start


def test_a_mark_starts_where_it_was_and_a_second_move_takes_it_from_where_it_is(user):
    start = dropped(user, "no-preference")
    assert user.centre(TOM) == pytest.approx(start, abs=2)
    assert set(user.page.evaluate(f"{JOURNEYS}.map(({{effect}}) => effect.getTiming().duration)")) == {250}
    user.page.evaluate(f"{JOURNEYS}.forEach((journey) => journey.currentTime = 100)")
    midway = user.centre(TOM)
    assert midway != pytest.approx(start, abs=5)
    assert user.click("Undo").centre(TOM) == pytest.approx(midway, abs=2)
    user.page.evaluate(f"{JOURNEYS}.forEach((journey) => journey.currentTime = 250)")
    assert user.centre(TOM) == pytest.approx(start, abs=1)


def test_nothing_travels_under_reduced_motion(user):
    assert dropped(user, "reduce") != pytest.approx(user.centre(TOM), abs=5)
    assert user.page.evaluate(f"{JOURNEYS}.length") == 0


def test_a_new_class_or_element_restyles_only_what_is_near_it(user, browser):
    """One rule such as `:not([class]) > *` or `main:has(…) *` makes a drag restyle the whole lab, many times."""
    page = user.open().page
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.locator(".ws").evaluate(SMALL_CHANGES)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [each["args"]["elementCount"] for each in events if each["name"] == "UpdateLayoutTree"]
    assert 0 < sum(restyled) < page.locator(".ws *").count() / 4
