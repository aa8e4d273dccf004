"""What only the static site does: loading Python, failing to, working offline and being rebuilt."""

import random
import shutil

import pytest

from tests.support.file_server import megabytes_before_python, serving_files
from tests.support.harness import ROOT, chip, place
from tests.support.reference import f1s
from whyscore.cli import main
from whyscore.labs.coref.lab import COREF
from whyscore.labs.ordinal.lab import ORDINAL
from whyscore.lessons.catalogue import bundled
from whyscore.site import prepared

LESSON = (ROOT / "tests" / "lessons" / "lesson-format-2.toml").read_text(encoding="utf-8")
TOM_ALONE = f1s(
    [["Ann", "she", "her"], ["Tom", "his", "he", "him"]], [["Ann", "she", "his", "he", "her", "him"], ["Tom"]]
)
ASK = """async ([page, message]) => {
    const { python } = await import(document.querySelector("script[src$='start.js']").src);
    return python.ask(page, message);
}"""


def wait_for(user, selector):
    user.page.wait_for_selector(selector, state="attached")
    return user


def drop_tom(user):
    user.hold(chip("system", "Tom"), place("system", "new"))
    user.page.mouse.up()


def cells(view):
    return {cell["hook"]: cell for row in view["scores"]["rows"] for cell in row["cells"] if cell}


def test_the_browsers_python_agrees_with_the_apps_on_every_example_and_step(visitor, site):
    page = visitor(site.url).open("/").page
    chance = random.Random(0)
    crowded = [
        {
            side: "|".join(" ".join(map(str, order[at::9])) for at in range(9))
            for side, order in (("gold", range(60)), ("system", chance.sample(range(60), 60)))
        }
    ]
    crowded.append({"gold": "a g|b d e|c f", "system": "a b c e|d|f g", "graphs": "ceafm,ceafe"})
    states = [(lab, each.state) for lab in (COREF, ORDINAL) for each in lab.examples.values()]
    states += [
        (step.setup.lab, step.setup.state)
        for lesson in bundled().values()
        for step in lesson.steps
        if step.setup
    ]
    states += [(COREF, COREF.from_fields(fields)) for fields in crowded]
    for lab, state in states:
        link = {"kind": "link", "query": lab.link(state).partition("?")[2]}
        message = {"requests": [link], "ui": {"size": [400, 300], "exports": True, "qr": "x"}}
        ours, theirs = lab.respond(message)["view"], page.evaluate(ASK, [lab.name, message])["view"]
        assert cells(theirs).keys() == cells(ours).keys()
        for hook, cell in cells(ours).items():
            assert cells(theirs)[hook] == {**cell, "value": pytest.approx(cell["value"], abs=1e-12)}, link
        for panel, twin in zip(ours["panels"], theirs["panels"], strict=True):
            assert panel["reasons"] == twin["reasons"], link


@pytest.mark.parametrize("file", ["packages.bin", "worker.js"])
def test_a_failed_download_gets_a_message_and_a_retry_that_loses_nothing(visitor, own_site, file):
    own_site.refuses, own_site.cache_control = lambda path: path.endswith(f"/{file}"), "no-store"
    user = visitor(own_site.url, first_visit=True)
    user.page.goto(f"{own_site.url}/")
    assert f"{file} did not download" in user.alert()
    drop_tom(wait_for(user, ".panel svg"))
    own_site.refuses = lambda path: False
    assert user.click("Retry").score("b3.f1") == pytest.approx(TOM_ALONE["b3"])
    assert sum(path.endswith(".wasm") for path, _ in own_site.sent) == 1


def test_a_page_whose_scripts_fail_says_so(visitor, own_site):
    own_site.refuses = lambda path: path.endswith("/store.js")
    user = visitor(own_site.url, first_visit=True)
    user.page.goto(f"{own_site.url}/")
    assert "did not download" in user.alert()
    own_site.refuses = lambda path: False
    assert user.click("Retry").score("muc.f1") == 10 / 11


def test_one_visit_is_small_and_then_every_page_works_offline(visitor, own_site):
    own_site.cache_control = "no-store"
    user = wait_for(visitor(own_site.url, first_visit=True).open("/"), "[data-offline]")
    assert megabytes_before_python(own_site.sent) < 8.5 and sum(size for _, size in own_site.sent) < 11e6
    own_site.stopped = True
    drop_tom(user.reload())
    assert user.settle().score("b3.f1") == pytest.approx(TOM_ALONE["b3"])
    assert user.open("/ordinal?example=belief").score("best") == 4
    user.open("/lessons/?lesson=b3&step=2").click("Reveal").click("Work it out: B³")
    assert user.page.locator("dialog .plot svg").is_visible()
    user.open("/practice/?topic=ciq&seed=7&mode=final").page.fill("[data-answer]", "1")
    assert user.click("Check").page.get_attribute(".work", "data-solved") == "true"
    user.page.get_by_role("link", name="Test an intuition").click()
    user.page.click('[data-key="search"]')
    assert "A counterexample with 3 mentions" in user.settle().page.inner_text(".results")


def test_a_rebuilt_site_replaces_the_old_one_whole(visitor, built_site, tmp_path, save, monkeypatch):
    # Drawing every bundled step again would take most of this test's time, and it opens none in the new site.
    draw = prepared._step
    monkeypatch.setattr(
        prepared, "_step", lambda key, *rest: draw(key, *rest) if key.endswith(" week") else ()
    )
    folder = shutil.copytree(built_site, tmp_path / "site")
    kept_files = (
        "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({url}) => url)"
    )
    with serving_files(folder) as served:
        old_tab = wait_for(visitor(served.url, first_visit=True).open("/lessons/"), "[data-offline]")
        (old,) = (each.name for each in folder.glob("app-*"))
        assert main(["site", str(folder), "--lessons", str(save("own/3-week.toml", LESSON).parent)]) == 0
        served.sent.clear()
        user = type(old_tab)(old_tab.page.context.new_page(), served.url).open("/lessons/")
        user.page.click('[data-lesson="week"]')
        wait_for(user.settle(), "[data-offline]")
        assert not [path for path, _ in served.sent if old in path or "runtime-" in path]
        assert not [url for url in user.page.evaluate(kept_files) if old in url]
        served.stopped = True
        user.open("/lessons/?lesson=week&step=2").click("Reveal").drag(
            chip("system", "c"), chip("system", "a")
        )
        assert user.page.inner_text(".outcome b") == "✓ Solved"
        old_tab.page.bring_to_front()
        old_tab.page.click('[data-lesson="muc"]')
        old_tab.settle().click("Reveal").click("Work it out: MUC")
        assert old_tab.page.locator("dialog .plot svg").is_visible()


def test_what_needs_the_app_says_how_to_get_it_and_pages_may_be_named_in_full(visitor, site):
    user = visitor(site.url).open("/index.html?more=yes")
    assert user.page.get_by_role("button", name="Open files…").count() == 0
    user.page.get_by_role("link", name="Ordinal").click()
    assert "/ordinal/index.html?sizes=" in user.settle().page.url
    user.page.goto(f"{site.url}/files")
    assert "pip install ." in user.page.inner_text(".in-the-app")
    assert user.page.request.get(user.page.get_by_role("link", name="Licences").get_attribute("href")).ok
