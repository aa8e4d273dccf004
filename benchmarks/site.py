"""The static site against the app: its first picture, its first scored drag, a drop, a plan, and a first visit's bytes."""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, nullcontext

import numpy as np

from benchmarks.drop import CASES, timed_drop
from tests.support.file_server import megabytes_before_python, serving_files
from tests.support.harness import PROJECTOR, User, chip, chromium, place, serving

SLOW_LINE = 10_000_000
SLOWDOWN = 4
# Timed inside the page, from the start of its navigation, since Playwright looks only twice a second.
STOPWATCH = """
window.seen = {};
new MutationObserver(() => {
    const wanted = {
        picture: ".panel svg", scored: ".lab:not(.previewing) .headline [data-moved]", python: "[data-python=ready]",
    };
    for (const name in wanted) if (document.querySelector(wanted[name])) seen[name] ??= performance.now() / 1000;
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-python", "data-moved"]});
"""
PLAN = """async () => {
    const slider = document.querySelector("[data-key='slider a_noise']");
    const began = performance.now();
    slider.stepUp();
    for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, {bubbles: true}));
    do await new Promise(requestAnimationFrame);
    while (document.querySelector(".ws").dataset.ready !== "true");
    return (performance.now() - began) / 1000;
}"""
# The centres of the drag's two ends, as soon as the graphs show. Playwright's own search would add its start-up.
ENDS = """async (selectors) => {
    while (!window.seen?.picture) await new Promise(requestAnimationFrame);
    const boxes = selectors.map((each) => document.querySelector(each).getBoundingClientRect());
    return boxes.map(({x, y, width, height}) => [x + width / 2, y + height / 2]);
}"""


def first_visit(url, slowed=nullcontext):
    """Seconds to the graphs, to the score of a drag made as soon as they show, and to Python. Each has a new browser."""
    with chromium() as browser, slowed(browser):
        page = browser.new_page(viewport=PROJECTOR)
        page.set_default_timeout(120_000)
        page.add_init_script(STOPWATCH)
        page.goto(f"{url}/", wait_until="commit")
        start, end = page.evaluate(ENDS, [chip("system", "Tom"), place("system", "new")])
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end)
        page.mouse.up()
        page.wait_for_selector(".lab:not(.previewing) .headline [data-moved]")
        if page.locator("[data-python]").count():
            page.wait_for_selector("[data-offline]", state="attached")
        return page.evaluate("[seen.picture, seen.scored, seen.python ?? 0]")


@contextmanager
def slowed_down(browser):
    """DevTools cannot slow a worker, so the browser's own processes are paused for three quarters of the time."""
    session, done = browser.new_browser_cdp_session(), threading.Event()
    processes = [each["id"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"]]

    def throttle():
        while not done.is_set():
            for number, seconds in ((signal.SIGSTOP, 0.005 * (SLOWDOWN - 1)), (signal.SIGCONT, 0.005)):
                os.killpg(group, number)
                time.sleep(seconds)

    group = os.getpgid(processes[0])
    assert group != os.getpgid(0), "The browser must have a process group of its own."
    (thread := threading.Thread(target=throttle)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def drops(urls, count):
    address, drags = CASES["board, 12 mentions"]
    with chromium() as browser:
        users = [User(browser.new_page(viewport=PROJECTOR), url).open(address) for url in urls]
        times = [
            [timed_drop(user, *drags[turn % 2], rest=0)[0] for user in users] for turn in range(-4, count)
        ]
    return np.median(times[4:], axis=0)


def plans(urls, count=7):
    """Seconds from a change of the default plan's slider to its new curves. No two are the same plan."""
    with chromium() as browser:
        users = [
            User(browser.new_page(viewport=PROJECTOR), url).open("/intuition?section=plan") for url in urls
        ]
        times = [[user.page.evaluate(PLAN) for user in users] for _ in range(count + 1)]
    return np.median(times[1:], axis=0)


def told(picture, scored, python):
    return f"picture {picture:.2f} s, scored drag {scored:.2f} s ({scored / picture:.2f}×), Python {python:.1f} s"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=7)
    parser.add_argument("--drops", type=int, default=30)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            [sys.executable, "-m", "whyscore.cli", "site", folder], check=True, capture_output=True
        )
        with serving() as app, serving_files(folder, cache_control="no-store") as site:
            urls = [app.url, site.url]
            # The first round warms both servers.
            visits = [[first_visit(url) for url in urls] for _ in range(arguments.visits + 1)][1:]
            (app_picture, app_scored, _), on_site = np.median(visits, axis=0)
            print(f"The app: picture {app_picture:.2f} s, scored drag {app_scored:.2f} s")
            print(f"The site: {told(*on_site)}")
            on_app, on_site = drops(urls, arguments.drops)
            print(f"A drop with no rest: site {on_site:.0f} ms, app {on_app:.0f} ms, {on_site / on_app:.2f}×")
            on_app, on_site = plans(urls)
            print(f"The default plan: site {on_site:.2f} s, app {on_app:.2f} s, {on_site / on_app:.2f}×")
            site.bits_per_second = SLOW_LINE
            slow = []
            for _ in range(3):
                site.sent.clear()
                slow.append(first_visit(site.url, slowed_down))
            print(f"At 10 Mbit/s with the CPU slowed {SLOWDOWN}×: {told(*np.median(slow, axis=0))}")
            first, whole = megabytes_before_python(site.sent), sum(size for _, size in site.sent) / 1e6
            print(f"A first visit: {first:.2f} MB until Python runs, {whole:.2f} MB with the offline copy")


if __name__ == "__main__":
    main()
