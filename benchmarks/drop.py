"""Milliseconds from a drop until the scores and graphs are painted, against the same lab with no graphs."""

import argparse
from urllib.parse import urlencode

import numpy as np

from tests.harness import PROJECTOR, User, chip, chromium, place, serving

# Timed inside the page. A task queued from an animation frame runs once that frame is painted.
TIMER = """() => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    window.timing = new Promise((done) => addEventListener("pointerup", (event) => {
        const since = () => performance.now() - event.timeStamp;
        const moved = painted().then(since);
        addEventListener("whyscore:drawn", async () => done([await painted().then(since), await moved]), {once: true});
    }, {once: true, capture: true}));
}"""


def board(mentions, side="system"):
    """The address of a board, and two drags that undo each other."""
    names = [f"{number}" for number in range(mentions)]
    size = 4 if mentions <= 12 else 6
    gold = [names[start : start + size] for start in range(0, mentions, size)]
    system = [names[:2], *(names[start : start + size] for start in range(2, mentions, size))]
    query = urlencode({"gold": "|".join(map(" ".join, gold)), "system": "|".join(map(" ".join, system))})
    order = (0, 1) if side == "system" else (1, 0)
    return f"/?{query}", [(chip(side, "2"), place(side, index) + " .handle") for index in order]


CASES = {
    "board, 12 mentions": board(12),
    "board, 12 mentions, editing gold": board(12, "gold"),
    "board, 60 mentions": board(60),
    "ordinal strip, 5 classes": (
        "/ordinal?sizes=7,105,193,90,7&gold=2&predicted=4",
        [("[data-prediction]", f'[data-class="{number}"]') for number in (3, 4)],
    ),
    "ordinal system, 12 items": (
        "/ordinal?matrix=2,1,0|1,4,1|1,0,2",
        [
            (f'[data-class="{one}"] [data-item="1"] >> nth=0', f'[data-class="{other}"]')
            for one, other in ("13", "31")
        ],
    ),
}


def timed_drop(user, source, target):
    user.hold(source, target)
    user.settle()
    user.page.evaluate(TIMER)
    user.page.mouse.up()
    times = user.page.evaluate("window.timing")
    user.settle()
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drops", type=int, default=60)
    parser.add_argument("--only", default="", help="run the cases with this in their name")
    arguments = parser.parse_args()
    drops = arguments.drops
    with serving() as server, chromium() as browser:
        for name, (address, drags) in CASES.items():
            if arguments.only not in name:
                continue
            users = {
                variant: User(browser.new_page(viewport=PROJECTOR), server.url).open(address + suffix)
                for variant, suffix in (("graphs", ""), ("no graphs", "&graphs=none"))
            }
            times = {variant: [] for variant in users}
            for turn in range(-4, drops):
                for variant, user in users.items():
                    measured = timed_drop(user, *drags[turn % 2])
                    if turn >= 0:
                        times[variant].append(measured)
            medians = {variant: np.median(values, axis=0) for variant, values in times.items()}
            print(f"{name}: {medians['graphs'][0] / medians['no graphs'][0]:.2f}× the median with no graphs")
            for variant, values in times.items():
                drawn, moved = medians[variant]
                p95 = np.percentile(values, 95, axis=0)[0]
                print(
                    f"  {variant:10} median {drawn:4.0f} ms, p95 {p95:4.0f} ms; the drop itself shows in {moved:.0f} ms"
                )
            for user in users.values():
                user.page.close()


if __name__ == "__main__":
    main()
