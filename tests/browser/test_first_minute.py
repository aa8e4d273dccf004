"""What the static site answers before its Python has arrived."""

import json
import threading

import pytest

from tests.browser.test_site import TOM_ALONE, drop_tom, wait_for
from tests.support.harness import PHONE, chip, place
from whyscore.labs.coref.lab import COREF
from whyscore.labs.ordinal.lab import ORDINAL
from whyscore.lessons.page import respond

# Each drop that the lab's own editor offers, with what the site has prepared for it.
EVERY_FIRST_MOVE = """async ([name, language, state]) => {
    const script = (path) => import(new URL(path, document.querySelector("script[src$='start.js']").src));
    const [{ LABS }, { provisionalAnswer }] = await Promise.all([script("../../lessons/labs.js"), script("prepared.js")]);
    const found = [];
    for (const element of document.querySelectorAll("[data-lift]")) {
        const { options } = LABS[name].lift(element, { store: { state } });
        const { previews } = (await provisionalAnswer(name, { state, ui: { options } })).view;
        for (const [place, patch] of Object.entries(options)) {
            const message = { state: { ...state, ...patch }, before: state, language };
            found.push([message, patch, previews?.[place], await provisionalAnswer(name, message)]);
        }
    }
    return JSON.stringify(found);
}"""


@pytest.fixture
def held_back(own_site):
    """Python arrives only once this is set."""
    released = threading.Event()
    own_site.before = lambda path: path.endswith(".wasm") and released.wait(120)
    yield released
    released.set()


def arrive(visitor, site, address, **options):
    user = visitor(site.url, first_visit=True, **options)
    user.page.goto(site.url + address)
    return user


def without_pictures(view):
    panels = [{**panel, "picture": None} for panel in view["panels"]]
    return {**view, "panels": panels, "drawing": "", "provisional": True}


@pytest.mark.parametrize(
    ("lab", "language", "least"), [(COREF, "en", 40), (COREF, "ja", 40), (ORDINAL, "ja", 8)]
)
def test_every_first_move_is_prepared_and_equals_pythons(visitor, own_site, held_back, lab, language, least):
    user = wait_for(arrive(visitor, own_site, f"{lab.path[1:]}?lang={language}"), ".panel svg")
    start = lab.respond({"requests": [{"kind": "link", "query": ""}], "language": language})["state"]
    moves = json.loads(user.page.evaluate(EVERY_FIRST_MOVE, [lab.name, language, start]))
    assert len(moves) >= least
    for message, patch, card, prepared in moves:
        real = json.loads(json.dumps(lab.respond(message)))
        if "refusal" in real:
            assert prepared is None
            continue
        assert (prepared["state"], without_pictures(prepared["view"])) == (
            real["state"],
            without_pictures(real["view"]),
        )
        held = lab.respond({"state": start, "ui": {"options": {"it": patch}}, "language": language})
        assert card == held["view"]["previews"]["it"]


def test_the_cued_drag_is_scored_at_once_and_a_second_waits_for_python(visitor, own_site, held_back):
    user = wait_for(arrive(visitor, own_site, "/"), ".panel svg")
    user.hold(chip("system", "Tom"), place("system", "new"))
    wait_for(wait_for(user, ".previewing"), ".card").page.mouse.up()
    wait_for(user, ".ws[data-ready=true] .lab:not(.previewing) .headline [data-moved]")
    assert user.score("ceafe.f1") == pytest.approx(TOM_ALONE["ceafe"]) and user.layout_faults() == []
    asked = [path for path, _ in own_site.sent if "prepared/" in path or "worker.js" in path]
    assert ["prepared/" in path for path in asked] == [True, True, False]
    user.page.keyboard.press("Control+z")
    wait_for(user, '[data-score="muc.f1"]:text-is("0.909")').page.get_by_role(
        "button", name="Work it out: B³"
    ).click()
    wait_for(user, "dialog .plot svg").page.keyboard.press("Escape")
    drop_tom(user)
    wait_for(user, ".ws[data-ready=true] .headline [data-moved]").hold(
        chip("system", "he"), chip("system", "Tom")
    )
    user.page.mouse.up()
    assert wait_for(user, ".late.behind").clusters("system")[1] == ["Tom", "he"]
    held_back.set()
    assert user.settle().score("muc.f1") == 4 / 5 and user.page.locator("progress").count() == 0


@pytest.mark.parametrize("device", [{}, PHONE], ids=["projector", "phone"])
def test_a_lessons_guess_reveal_and_walk_need_no_python(visitor, own_site, held_back, device):
    user = wait_for(
        arrive(visitor, own_site, "/lessons/?lesson=muc&step=2", **device), ".ws[data-ready=true]"
    )
    page = user.page
    page.fill("[data-answer=number]", "1/3")
    page.keyboard.press("Enter")
    real = respond({"place": {"query": "lesson=muc&step=2"}, "answer": "1/3"})
    assert page.locator(".reply").get_attribute("data-slips").split() == real["slips"] != []
    page.get_by_role("button", name="Work it out", exact=True).click()
    wait_for(user, "dialog .plot svg")
    for _ in range(9):
        page.keyboard.press("ArrowRight")
    assert page.inner_text(".row.current").split() == ["Recall", "2/3"]
    assert page.locator("dialog .plot").evaluate("plot => plot.scrollWidth <= plot.clientWidth")
    page.keyboard.press("Escape")
    page.fill("[data-answer=number]", "0.9")
    page.keyboard.press("Enter")
    wait_for(user, ".reply:text-is('Checking…')").page.fill("[data-answer=number]", "０.６７")
    page.keyboard.press("Enter")
    assert wait_for(user, ".choice.right").score("muc.recall") == 2 / 3


def test_a_link_that_must_wait_shows_its_case_and_the_time_left(visitor, own_site):
    own_site.bits_per_second = 8_000_000
    user = wait_for(
        arrive(visitor, own_site, "/?gold=<b>x</b>+y&system=<b>x</b>+|+y"), "text=/about \\d+ s to go/"
    )
    assert user.page.locator(".waiting dd").all_inner_texts() == ["<b>x</b> y", "<b>x</b> | y"]
    user.page.get_by_role("link", name="Coreference").click()
    assert user.page.locator(".waiting dd").all_inner_texts() == ["<b>x</b> y", "<b>x</b> | y"]
    own_site.bits_per_second = 0
    assert user.settle().score("b3.recall") == 1 / 2 and user.page.locator(".waiting").count() == 0


def test_the_first_lessons_solutions_and_metrics_need_no_python(visitor, own_site, held_back):
    user = wait_for(arrive(visitor, own_site, "/lessons/?lesson=start&step=2"), ".ws[data-ready=true]")
    user.page.get_by_role("button", name="Reveal").click()
    user.page.get_by_role("button", name="MUC", exact=True).click()
    wait_for(user, "dialog .plot svg").page.keyboard.press("Escape")
    user.page.get_by_role("button", name="Show a solution").click()
    assert wait_for(user, ".challenge[data-solved=true]").page.locator("[data-python=loading]").count() == 1


def test_a_challenge_that_is_solved_before_python_counts(visitor, own_site, held_back):
    user = wait_for(arrive(visitor, own_site, "/lessons/?lesson=start"), ".ws[data-ready=true]")
    page = user.page
    page.get_by_role("button", name="Reveal").click()
    wait_for(user, ".ws[data-ready=true] .challenge").hold(chip("system", "her"), chip("system", "Ann"))
    page.mouse.up()
    wait_for(user, ".challenge[data-solved=true]")
    # The same by way of another move, which nothing is prepared for.
    page.get_by_role("button", name="Reset").click()
    wait_for(user, ".ws[data-ready=true] .challenge[data-solved=false]")
    for target in (place("system", "new"), chip("system", "Ann")):
        user.hold(chip("system", "her"), target)
        page.mouse.up()
    page.evaluate("localStorage.clear()")
    page.get_by_role("button", name="All lessons").click()
    wait_for(user, '[data-lesson=start][data-solved="0"]')
    held_back.set()
    page.wait_for_function(
        'Object.values(localStorage).some((each) => each.includes(\'"solved":["who-is-who\'))'
    )
