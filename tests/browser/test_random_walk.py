"""Whatever a user does, in whatever order, the screen, the address and a separate calculation agree."""

import os
import random
from math import log2

import pytest
from pytest import approx

from tests.support import peers
from tests.support.connection import Connection
from tests.support.reference import f1s
from whyscore.formats.partition import read_partition
from whyscore.labs.ordinal.state import OrdinalState

# Set it higher to hunt for a race.
SEEDS = range(int(os.environ.get("WHYSCORE_WALKS", 1)))

_CENTRE_OF_BUTTON = """(key) => {
    const { x, y, width, height } = document.querySelector(`.toolbar [data-key="${key}"]`).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


class Walk:
    """Most steps do not wait for the last one's answer."""

    def __init__(self, user, seed):
        self.user, self.page, self.random = user, user.page, random.Random(seed)
        self.connection = Connection(user.page)
        self.taken = []

    def run(self):
        self.user.open(self.address())
        steps = (
            [self.drag] * 4
            + [self.type] * 2
            + [self.pin, self.undo, self.redo, self.reset, self.reload, self.back, self.outage]
        )
        # Every kind of step at least twice, in a random order.
        for number, step in enumerate(self.random.sample(steps * 2, 2 * len(steps)), 1):
            self.taken.append(step.__name__)
            step()
            if number % 4 == 0:
                self.check()
        self.check()

    def check(self):
        self.user.settle()
        assert self.page.locator(".ws.late, .ws.behind").count() == 0, self.taken
        self.agree(self.user.address())

    def drag(self):
        # One look at the page, since it may be redrawn between two.
        points = self.page.evaluate(
            """(selectors) => selectors.map((selector) => [...document.querySelectorAll(selector)].map((node) => {
                const { x, y, width, height } = node.getBoundingClientRect();
                return [x + Math.min(width / 2, 14), y + height / 2];
            }))""",
            [self.source, self.target],
        )
        start, end = map(self.random.choice, points)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()
        self.page.keyboard.press("Escape")

    def press(self, key):
        """With the mouse itself, since a user does not check that a button is enabled."""
        self.page.mouse.click(*self.page.evaluate(_CENTRE_OF_BUTTON, key))

    def pin(self):
        self.press("Pin")

    def undo(self):
        self.press("Undo")

    def redo(self):
        self.press("Redo")

    def reset(self):
        self.press("Reset")

    def unchanged_by(self, interruption):
        self.user.settle()
        before = self.user.address()
        interruption()
        self.page.wait_for_selector(self.source)
        assert self.user.settle().address() == before, self.taken

    def reload(self):
        self.unchanged_by(self.page.reload)

    def back(self):
        def leave_and_return():
            if self.random.random() < 0.5:
                self.page.get_by_role("link", name="Lessons").click()
                self.page.wait_for_selector(".catalogue")
            else:
                self.user.open(self.address())
            self.page.go_back()

        self.unchanged_by(leave_and_return)

    def outage(self):
        self.user.settle()
        self.connection.cut()
        self.drag()
        entered = self.entered()
        if self.random.random() < 0.5:
            self.page.reload()
        else:
            self.connection.mend()
        assert self.user.settle() and (self.entered() == entered or "would be empty" in self.user.alert()), (
            self.taken
        )


class BoardWalk(Walk):
    source, target = (
        '[data-side="system"] [data-mention], [data-side="gold"] [data-mention="a"]',
        "[data-side] [data-target]",
    )

    def partition(self):
        places = {mention: self.random.randrange(3) for mention in "abcde"}
        return "|".join(filter(None, (" ".join(m for m in places if places[m] == at) for at in range(3))))

    def address(self):
        return f"/?gold={self.partition()}&system={self.partition()}&more=yes"

    def type(self):
        self.page.get_by_role("button", name="Type…").click()
        self.page.fill("[name=system]", self.partition())
        self.page.get_by_role("button", name="Put on the board").click()
        self.page.wait_for_selector("dialog", state="detached")

    def entered(self):
        return [self.user.clusters(side) for side in ("gold", "system")]

    def agree(self, address):
        gold, system = self.entered()
        assert [gold, system] == [read_partition(address[side]) for side in ("gold", "system")], self.taken
        assert self.page.locator(".side.pinned").count() == ("pinned" in address), self.taken
        before = f1s(gold, read_partition(address.get("pinned", "")))
        for name, expected in f1s(gold, system).items():
            assert self.user.score(f"{name}.f1") == approx(expected), self.taken
            if "pinned" in address:
                change = self.page.get_attribute(f'[data-change="{name}.f1"]', "data-value")
                assert float(change) == approx(expected - before[name]), self.taken
        needed = sum(len(cluster) - 1 for cluster in gold)
        assert self.user.strokes("muc", "kept") + self.user.strokes("muc", "missing") == needed, self.taken
        assert self.user.strokes("muc", "kept") == approx(needed * self.user.score("muc.recall")), self.taken


class TextWalk(BoardWalk):
    """Its typing is the marking of a word."""

    source = '[data-side="system"] [data-mention]'
    text = " ".join("abcdefghijklmnopqrstuvwxyz")

    def address(self):
        return f"{super().address()}&text={self.text}"

    def type(self):
        self.user.settle()
        before = self.preferences()
        free = [
            letter for letter in self.text.split() if not self.page.locator(f'[data-word="{letter}"]').count()
        ]
        x, y, width = self.user.click("Mark words").letter_at(letter := self.random.choice(free))
        self.page.mouse.dblclick(x + width / 3, y)
        self.user.settle().click("Done")
        assert all([letter] in side for side in self.entered()), self.taken
        assert self.preferences() == before, self.taken

    def preferences(self):
        """MUC ignores a mention that is alone on every side, and A and B must stay the same if they were."""
        changes = self.page.locator('.headline [data-change="muc.f1"]')
        values = changes.evaluate_all("all => all.map((node) => Number(node.dataset.value))")
        address = self.user.address()
        return values[:1], address.get("pinned") == address["system"]


class StripWalk(Walk):
    source, target = "[data-prediction], [data-gold]", "[data-class] .markers"

    def address(self):
        return f"/ordinal?more=yes&sizes={','.join(str(self.random.randint(20, 99)) for _ in range(4))}"

    def type(self):
        self.page.get_by_label(f"Size of {self.random.randint(1, 4)}").select_text()
        self.page.keyboard.type(str(self.random.randint(20, 99)))
        self.random.choice(
            [self.drag, self.pin, self.undo, self.reset, lambda: self.page.keyboard.press("Enter")]
        )()

    def entered(self):
        return self.page.evaluate(
            """() => [
                [...document.querySelectorAll("input.sizes")].map((box) => Number(box.value)),
                ...["[data-gold]", "[data-prediction]"]
                    .map((s) => +document.querySelector(s).closest("[data-class]").dataset.class),
            ]"""
        )

    def agree(self, address):
        sizes, gold, predicted = self.entered()
        linked = [address[name] for name in ("sizes", "gold", "predicted")]
        assert [",".join(map(str, sizes)), str(gold), str(predicted)] == linked, self.taken
        sides = {
            "ciq": sizes,
            "pinned.ciq": "pinned" in address and list(map(int, address["pinned"].split(","))),
        }
        for hook, counts in sides.items():
            assert self.page.locator(f'[data-score="{hook}"]').count() == bool(counts), self.taken
            if counts:
                between = (
                    sum(counts[min(gold, predicted) - 1 : max(gold, predicted)]) - counts[predicted - 1] / 2
                )
                assert self.user.score(hook) == approx(-log2(between / sum(counts))), self.taken


class ItemsWalk(Walk):
    source, target = "[data-item]", ".bin[data-class]"

    def address(self):
        rows = (",".join(str(self.random.randint(1, 2)) for _ in range(3)) for _ in range(3))
        return f"/ordinal?more=yes&matrix={'|'.join(rows)}"

    def type(self):
        self.page.get_by_label("Number for 3").select_text()
        self.page.keyboard.type(str(self.random.randint(3, 30)))
        self.random.choice(
            [self.drag, self.pin, self.undo, self.reset, lambda: self.page.keyboard.press("Enter")]
        )()

    def entered(self):
        return self.page.evaluate(
            """() => [
                [...document.querySelectorAll("[data-item]")]
                    .map((item) => [+item.dataset.item, +item.parentNode.dataset.class]).sort(),
                [...document.querySelectorAll("input.values")].map((box) => Number(box.value)),
            ]"""
        )

    def agree(self, address):
        items, values = self.entered()
        counts = "|".join(",".join(str(items.count([g, p])) for p in (1, 2, 3)) for g in (1, 2, 3))
        assert (counts, ",".join(map(str, values))) == (address["matrix"], address.get("values", "1,2,3")), (
            self.taken
        )
        gold, system = ([values[item[side] - 1] for item in items] for side in (0, 1))
        for name in ("cem", "accuracy", "mae", "mse"):
            assert self.user.score(name) == approx(peers.score(name, gold, system)), self.taken


class LabelsWalk(ItemsWalk):
    source, target = ".labels [data-lift]", ".class-name[data-target]"

    def address(self):
        rows = (",".join(map(str, self.random.sample([1, 1, 2], 3))) for _ in range(3))
        return f"/ordinal?more=yes&edit=labels&matrix={'|'.join(rows)}"

    def type(self):
        """One prediction changes, and it is the one that was dragged."""
        self.user.settle()
        expected, at = self.rows()[-1], self.random.randrange(12)
        expected[at] = self.random.choice([name for name in "123" if name != expected[at]])
        self.user.drag(f"{self.source} >> nth={at}", f'[data-target="{expected[at]}"]')
        assert self.rows()[-1] == expected, self.taken

    def rows(self):
        labels = self.page.locator(".labels .chip").all_inner_texts()
        return [labels[start : start + 12] for start in range(12, len(labels), 12)]

    def agree(self, address):
        super().agree(address)
        state = OrdinalState.from_fields(address)
        linked = [
            [str(each) for row in items for each in row]
            for items in (state.pinned_items, state.items)
            if items
        ]
        assert self.rows() == linked, self.taken


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("walk", [BoardWalk, TextWalk, StripWalk, ItemsWalk, LabelsWalk])
def test_a_random_walk(user, walk, seed):
    user.page.emulate_media(reduced_motion="no-preference")
    walk(user, seed).run()
