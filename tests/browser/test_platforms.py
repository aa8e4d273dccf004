"""The site where classes put it. Each platform is a stand-in on this machine, with the one behaviour that matters."""

import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.browser.test_site import wait_for
from tests.support.file_server import serving_files
from tests.support.harness import PROJECTOR, chip, place

# Safari's rule, which is about the 30 seconds that these tests take.
AT_MOST_100_ADDRESSES = """
window.changes = 0;
const replace = history.replaceState.bind(history);
history.replaceState = (...details) => {
    if (++window.changes > 100) throw new DOMException("More than 100 times per 30 seconds", "SecurityError");
    replace(...details);
};"""


@pytest.fixture
def course_page(browser, tmp_path):
    """Opens an address in a sandboxed frame of another origin's page."""
    with serving_files(tmp_path) as platform, browser.new_context(viewport=PROJECTOR) as context:

        def framing(address, sandbox):
            frame = f'<iframe src="{address}" sandbox="{sandbox}" width="1200" height="680"></iframe>'
            (tmp_path / "index.html").write_text(frame, encoding="utf-8")
            page = context.new_page()
            page.set_default_timeout(40_000)
            page.goto(f"{platform.url}/")
            return page.frame_locator("iframe")

        yield framing


def test_with_scripts_off_as_in_canvas_the_page_says_what_works(course_page, own_site):
    text = course_page(f"{own_site.url}/index.html", "allow-same-origin").locator("main").inner_text()
    assert "such as Canvas" in text and "on a web server instead" in text


@pytest.mark.parametrize("headers", [{}, {"Access-Control-Allow-Origin": "*"}], ids=["plain", "github-pages"])
def test_a_frame_with_no_origin_says_why(course_page, own_site, headers):
    own_site.headers = headers
    frame = course_page(f"{own_site.url}/?embed=true", "allow-scripts")
    assert "lacks “allow-same-origin”" in frame.locator(".ws-alert:visible").inner_text()


def test_embedded_from_another_server_with_no_forms_or_modals_everything_submits(course_page, own_site):
    frame = course_page(f"{own_site.url}/lessons/?lesson=muc&step=2", "allow-scripts allow-same-origin")
    frame.locator("[data-answer=number]").fill("4/6")
    frame.locator("[data-answer=number]").press("Enter")
    assert "2/3" in frame.locator(".choice.right").inner_text()
    for name in ("All lessons", "My progress…", "Forget my progress", "Forget it"):
        frame.get_by_role("button", name=name).click()
    frame.locator('[data-lesson=muc][data-done="0"]').wait_for()
    frame.get_by_role("link", name="Coreference").first.click()
    frame.get_by_role("button", name="Your sentence…").click()
    frame.locator("[name=text]").fill("[Bo|1] hid [himself|1].")
    frame.get_by_role("button", name="Put on the board").click()
    frame.locator(chip("gold", "himself")).wait_for()


def test_a_new_revision_in_moodle_keeps_progress_and_leaves_one_offline_copy(visitor, own_site):
    own_site.sub_path = r"/pluginfile\.php/\d+/mod_resource/content/\d+"
    user = visitor(f"http://{urlsplit(own_site.url).netloc}", first_visit=True)

    def revision(number, context=12):
        return f"/pluginfile.php/{context}/mod_resource/content/{number}/"

    wait_for(user.open(f"{revision(9)}lessons/index.html?lesson=b3&step=2").click("Reveal"), "[data-offline]")
    # What the last release stored under two earlier revisions, and under another resource.
    stored = {revision(7): ["muc 1"], revision(8): ["muc 2"], revision(8, context=13): ["muc 3"]}
    for path, done in stored.items():
        user.page.evaluate(
            "([key, done]) => localStorage.setItem(key, done)",
            [f"whyscore {path} lessons done", json.dumps(done)],
        )
    page = wait_for(user.open(f"{revision(10)}lessons/index.html"), "[data-offline]").page
    assert [page.get_attribute(f"[data-lesson={key}]", "data-done") for key in ("b3", "muc")] == ["1", "2"]
    assert page.evaluate("caches.keys()") == [f"whyscore {revision(10)}"]
    assert page.evaluate("async () => (await navigator.serviceWorker.getRegistrations()).length") == 1


def test_a_site_whose_line_ends_git_has_changed_works_offline(visitor, own_site):
    own_site.changed = lambda file, content: (
        content if b"\0" in content[:8000] else content.replace(b"\n", b"\r\n")
    )
    user = wait_for(visitor(own_site.url, first_visit=True).open("/?gold=a+b&system=a+b"), "[data-offline]")
    own_site.stopped = True
    assert user.reload().drag(chip("system", "a"), place("system", "new")).score("b3.recall") == 1 / 2


def test_progress_is_asked_to_last_and_is_carried_from_the_app_to_a_site(visitor, site, save):
    here, there = visitor(), visitor(site.url, locale="en")
    here.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    assert not here.open("/lessons?lesson=b3&step=2").page.evaluate("window.asked")
    assert here.click("Reveal").page.evaluate("window.asked")
    record = {"solved": {"muc 1": ["topic=muc&seed=1"]}, "slips": {}}
    here.page.evaluate(
        "(record) => localStorage.setItem('whyscore practice record', record)", json.dumps(record)
    )
    with here.page.expect_download() as download:
        here.click("All lessons").click("My progress…").click("Save as a file")

    page = (
        there.open("/lessons/?lesson=b3&step=1")
        .click("Reveal")
        .click("All lessons")
        .click("My progress…")
        .page
    )
    damaged = Path(download.value.path()).read_text(encoding="utf-8").replace('"done":[', '"done":[1,')
    page.set_input_files("dialog [type=file]", save("damaged.json", damaged))
    assert "Nothing has changed" in there.alert()
    page.set_input_files("dialog [type=file]", download.value.path())
    wait_for(there, '[data-lesson=b3][data-done="2"]').click("Close")
    page.get_by_role("link", name="Practice").click()
    assert page.inner_text("[data-key='muc 1'] small") == "1/2"


def test_a_long_resize_stays_within_safaris_limit_and_leaves_the_address_true(user):
    user.page.add_init_script(AT_MOST_100_ADDRESSES)
    page = user.open("/ordinal?sizes=40,40&gold=1&predicted=2&graphs=none").page
    x, y = user.centre('[data-class="1"] .grip')
    page.mouse.move(x, y)
    page.mouse.down()
    seen = set()
    for step in range(12):
        page.mouse.move(x, y + 4 * step)
        seen.add(user.settle().score("ciq"))
    page.mouse.up()
    assert len(seen) > 3 and user.settle().page.evaluate("changes") < len(seen)
    assert user.address()["sizes"] != "40,40"

    page.evaluate("changes = 100")
    assert user.click("Undo").address()["sizes"] != "40,40"
    page.evaluate("changes = 0")
    page.wait_for_function("new URLSearchParams(location.search).get('sizes') === '40,40'")
