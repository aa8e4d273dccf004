"""A running app and a browser to drive it, for the tests and the benchmarks."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

ROOT = Path(__file__).parents[2]
DATA = ROOT.parent / "shared" / "data"
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
PROJECTOR = {"width": 1280, "height": 720}
SAMPLE = ROOT / "assets" / "sample"


def required(program, missing):
    """`program` is a path, or None. Without it a test skips and says why; in CI it fails."""
    import pytest

    return program or (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)


def run_python(program, cwd=ROOT):
    """What a fresh interpreter prints, read as JSON."""
    done = subprocess.run([sys.executable, "-c", program], cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def importing_from(folder):
    """The start of a program that uses the copy of the package in `folder`."""
    return (
        f"import sys; sys.path.insert(0, {str(folder)!r}); import whyscore\n"
        "assert whyscore.__file__.startswith(sys.path[0])\n"
    )


def serving_from(folder, cwd):
    program = importing_from(folder) + "import whyscore.cli; whyscore.cli.main()"
    return serving([sys.executable, "-c", program, "--no-browser", "--port"], cwd)


def find_chromium():
    names = [os.environ.get("WHYSCORE_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def serving(
    command=(sys.executable, "-m", "whyscore.cli", "--no-browser", "--port"),
    cwd=ROOT,
    port=0,
    environment=None,
):
    """Run `command PORT` until it listens. By default the port is a free one."""
    with socket.create_server(("127.0.0.1", port)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen([*command, str(port)], cwd=cwd, env=environment, stdout=log, stderr=log)

        def output():
            log.seek(0)
            return log.read()

        try:
            deadline = time.monotonic() + 90
            while not _listening(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"The app did not start:\n{output()}")
                time.sleep(0.1)
            yield SimpleNamespace(url=f"http://127.0.0.1:{port}", port=port, pid=process.pid, output=output)
        finally:
            process.kill()
            process.wait()


def _listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        launch = partial(playwright.chromium.launch, executable_path=find_chromium())
        with launch() as plain:
            command = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        # Each tab would render two address-bar popups, a fifth of a page load's work. Chromium heeds
        # only the last such flag, so this one repeats Playwright's.
        disabled = re.findall(r"--disable-features=[\w,]+", command)[-1]
        with launch(args=[f"{disabled},WebUIOmniboxPopup,WebUIOmniboxAimPopup"]) as browser:
            yield browser


def chip(side, name):
    return f'[data-side="{side}"] [data-mention="{name}"]'


def place(side, where):
    return f'[data-target="{side}:{where}"]'


class User:
    """Does what a person does, and reads what a person sees."""

    def __init__(self, page, url):
        self.page, self.url = page, url

    def open(self, address="/"):
        self.page.goto(self.url + address)
        return self.settle()

    def go_on_to(self, address):
        """As Back or Forward would, if it is on the page that is open. That saves a tour the seconds of loading it again."""
        if urlsplit(self.page.url).path.rstrip("/") != urlsplit(self.url + address).path.rstrip("/"):
            return self.open(address)
        self.page.evaluate(
            "(query) => (history.pushState(history.state, '', `?${query}`), dispatchEvent(new Event('popstate')))",
            urlsplit(address).query,
        )
        return self.settle()

    def settle(self):
        """Wait until the screen has answered everything, over two frames so that a resize counts too."""
        try:
            self.page.wait_for_function(SETTLED)
        except Exception as error:
            error.add_note(f"The page then: {self.page.evaluate(_STATE)}")
            raise
        return self

    def centre(self, selector):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def letter_at(self, letter):
        """Where a letter first is in the board's text, or the one at an offset: its left edge, middle height and width."""
        return self.page.evaluate(_LETTER_AT, letter)

    def hold(self, source, target):
        start, end = self.centre(source), self.centre(target)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)

    def preview(self, source, target):
        self.hold(source, target)
        self.page.wait_for_selector(".previewing")
        return self.settle()

    def drag(self, source, target):
        self.hold(source, target)
        self.page.mouse.up()
        return self.settle()

    def swipe(self, source, target, hold_seconds=0.4):
        self.touch(source, target, hold_seconds)()
        return self.settle()

    def touch(self, source, target, hold_seconds=0.4):
        """A real touch drag between selectors or points, which Playwright has no call for. Returns how to lift."""
        (x, y), (to_x, to_y) = (self.centre(end) if isinstance(end, str) else end for end in (source, target))
        session = self.page.context.new_cdp_session(self.page)
        start = time.time()
        for step in range(5):
            point = {"x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4}
            session.send(
                "Input.dispatchTouchEvent",
                {
                    "type": "touchMove" if step else "touchStart",
                    "touchPoints": [point],
                    "timestamp": start + bool(step) * hold_seconds + step / 100,
                },
            )
        # The finger rests before it lifts. A fling would go on scrolling, and swallow the next touch.
        lift = {"type": "touchEnd", "touchPoints": [], "timestamp": start + hold_seconds + 0.2}
        return partial(session.send, "Input.dispatchTouchEvent", lift)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.settle()

    def click(self, name):
        scope = self.page.locator("dialog[open]") if self.page.locator("dialog[open]").count() else self.page
        scope.get_by_role("button", name=name, exact=True).click()
        return self.settle()

    def guess(self, words):
        """One of a step's choices, whatever its letter."""
        self.page.get_by_role("button", name=re.compile(rf"^[A-Z] ?{re.escape(words)}$")).click()
        return self.settle()

    def more(self):
        """Show the rarer metrics and controls, if they are not on show."""
        return (
            self.click("More") if self.page.get_by_role("button", name="More", exact=True).count() else self
        )

    def choose(self, label, option):
        """In one of Streamlit's menus."""
        menu = self.page.get_by_role("combobox", name=label)
        menu.scroll_into_view_if_needed()
        self.page.wait_for_selector('[data-test-script-state="notRunning"]')
        # Any scroll closes an open menu, and a scroll's event comes a frame after the scroll itself.
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        menu.click()
        self.page.get_by_role("option", name=option, exact=True).click()
        self.page.wait_for_selector('[data-test-script-state="notRunning"]')
        return self

    def type_board(self, gold, system):
        self.more().click("Type…").page.fill("[name=gold]", gold)
        self.page.fill("[name=system]", system)
        return self.click("Put on the board")

    def reload(self):
        self.page.reload()
        return self.settle()

    def address(self):
        return {name: value for name, (value,) in parse_qs(urlsplit(self.page.url).query).items()}

    def focused(self):
        """Waits, since a dialog hands the focus back a moment after it closes."""
        self.page.wait_for_function("!document.querySelector('dialog')")
        return self.page.evaluate("document.activeElement.dataset.key")

    def score(self, hook):
        return float(self.page.locator(f'[data-score="{hook}"]').first.get_attribute("data-value"))

    def clusters(self, side):
        return self.page.locator(f'[data-side="{side}"] [data-cluster]').evaluate_all(
            "all => all.map(one => [...one.querySelectorAll('[data-mention]')].map(chip => chip.dataset.mention))"
        )

    def labels(self, graph):
        """The text in one panel's graph."""
        return self.page.evaluate(f"id => ({_LABELS})(id).map(([text]) => text)", graph)

    def strokes(self, graph, name):
        """How many separate marks of one meaning, such as "missing", a graph has."""
        return self.page.locator(f'[data-graph="{graph}"] [data-shape="{name}"]').count()

    def why(self, hook):
        return self.page.inner_text(f'[data-why="{hook}"]')

    def alert(self):
        return self.page.locator(".ws-alert.error:visible").inner_text()

    def layout_faults(self):
        """Scrolling, and graph labels that are clipped or overlap."""
        return self.page.evaluate(_LAYOUT_FAULTS)


SETTLED = """async () => {
    const ready = () => document.querySelector(".ws")
        && !document.querySelector(".ws:not([data-ready=true]), [data-python=loading]");
    const frame = () => new Promise(requestAnimationFrame);
    // What a pressed button held back is drawn by a timer. Timers run in order, so it comes before this one.
    await new Promise((next) => setTimeout(next));
    for (let calm = 0, tries = 0; calm < 3; calm = ready() ? calm + 1 : 0) {
        if (++tries > 3000) throw new Error("The page never settled");
        await frame();
    }
    return true;
}"""

_LETTER_AT = """(letter) => {
    const [passage, range] = [document.querySelector(".passage"), new Range()];
    const texts = document.createTreeWalker(passage, NodeFilter.SHOW_TEXT);
    let at = typeof letter === "number" ? letter : passage.textContent.indexOf(letter);
    while (texts.nextNode().length <= at) at -= texts.currentNode.length;
    range.setStart(texts.currentNode, at);
    range.setEnd(texts.currentNode, at + 1);
    const { x, y, width, height } = range.getBoundingClientRect();
    return [x, y + height / 2, width];
}"""

_STATE = """() => ({
    address: location.href,
    python: document.documentElement.dataset.python,
    ready: [...document.querySelectorAll(".ws")].map((root) => root.dataset.ready),
    text: document.body.innerText.slice(0, 500),
})"""

_LABELS = """(id) => [...document.querySelectorAll(`[data-graph="${id}"] svg text`)]
    .map((node) => {
        // A line's box is taller than its letters.
        const {x, y, width, height} = node.getBoundingClientRect();
        return [node.textContent, new DOMRect(x, y + height * 0.12, width, height * 0.76)];
    })"""

_LAYOUT_FAULTS = """() => {
    const faults = [];
    for (const node of document.querySelectorAll("html, [data-testid=stMain], .panel > *, .toolbar, .system")) {
        if (node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1) {
            faults.push(`${node.matches("html, [data-testid]") ? "page" : node.className} scrolls`);
        }
    }
    for (const graph of document.querySelectorAll(".panel")) {
        const frame = graph.querySelector(".plot").getBoundingClientRect();
        const labels = (LABELS)(graph.dataset.graph);
        labels.filter(([text]) => text).forEach(([text, a], index, all) => {
            if (a.left < frame.left - 1 || a.right > frame.right + 1 || a.bottom > frame.bottom + 1) {
                faults.push(`${text} is clipped`);
            }
            for (const [other, b] of all.slice(0, index)) {
                const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
                const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
                if (across > 1 && down > 3) faults.push(`${text} overlaps ${other}`);
            }
        });
    }
    return faults;
}""".replace("LABELS", _LABELS)


def thrice(name, folder):
    """A sample file with each document three times, which is enough for intervals."""
    records = list(map(json.loads, (SAMPLE / name).read_text(encoding="utf-8").splitlines()))
    copies = (
        json.dumps({**each, "doc_key": f"{each['doc_key']} {copy}"}) for copy in "abc" for each in records
    )
    (folder / name).write_text("\n".join(copies), encoding="utf-8")
    return folder / name
