"""The ordinal lab's view of one item whose gold is uncertain."""

from math import nan
from typing import Self

from whyscore.core.blocks import Block, Table
from whyscore.core.wording import listed, shortened
from whyscore.explain.belief import NO_BEST
from whyscore.explain.numbers import brief, decimal, percent
from whyscore.figures.classes import draw_belief
from whyscore.figures.sketch import Sketch
from whyscore.figures.style import Canvas
from whyscore.labs.messages import Change, Row, Summary
from whyscore.labs.ordinal.scene import OrdinalScene
from whyscore.labs.scene import Number
from whyscore.labs.scoreboard import cell

_DESCRIBED = {
    "best": "the place of the class with the highest expected CIQ",
    "mode": "the place of the mode",
    "median": "the place of the median",
    "nearest": "the place of the class nearest the mean",
    "mean": "the mean",
    "expected": "the expected CIQ of {}",
    "chance": "the chance of {}",
    "size": "the size of {}",
}


class BeliefScene(OrdinalScene):
    def setting(self) -> list[Block]:
        state = self.state
        rows = [
            ["Size", *map(str, state.sizes)],
            ["Stands for", *map(brief, state.values)],
            ["Chance", *map(percent, self.belief.chances)],
        ]
        return [Table(["Class", *state.names], rows)]

    def example(self, canvas: Canvas, revealed: bool) -> Sketch:
        return draw_belief(self.belief, self.state.names, canvas)

    def _answers(self) -> dict[str, list[int]]:
        belief = self.belief
        return {
            "mode": belief.mode,
            "median": belief.median,
            "nearest": belief.nearest_to_mean,
            "best": belief.best,
        }

    def quantities(self) -> dict[str, Number]:
        belief = self.belief
        found: dict[str, Number] = {name: _place(classes) for name, classes in self._answers().items()}
        for at, size in enumerate(belief.sizes):
            found[f"size.{at + 1}"] = size
            found[f"chance.{at + 1}"] = float(belief.chances[at])
            found[f"expected.{at + 1}"] = float(belief.expected_ciq[at])
        return {**found, "mean": belief.mean}

    def described(self, quantity: str) -> str:
        return self._from_patterns(quantity, _DESCRIBED)

    def summary(self) -> Summary:
        lines = {
            "mode": ("Accuracy", "the mode"),
            "median": ("MAE", "the median"),
            "nearest": ("MSE", f"nearest the mean, {decimal(self.belief.mean, 2)}"),
            "best": ("CIQ", "the most bits expected"),
        }
        rows: list[Row] = [
            {
                "id": key,
                "topic": "expected",
                "label": lines[key][0],
                "detail": lines[key][1],
                "cells": [cell(key, _place(classes), self._named(classes))],
                "hidden": not self.shows_row(key),
            }
            for key, classes in self._answers().items()
        ]
        return {
            "scores": {"columns": [self.column("score", "Best answer")], "rows": rows},
            "verdict": "",
            "remark": "" if self.belief.best else NO_BEST,
        }

    def _named(self, classes: list[int]) -> str:
        if len(classes) > 2:
            return f"{len(classes)} tie"
        return listed([shortened(self.state.names[at], 14) for at in classes], last="or") or "none"

    def changes_from(self, before: Self) -> list[Change]:
        return []


def _place(classes: list[int]) -> float:
    """Counted from 1. A tie has no one answer, so no claim about it holds."""
    return classes[0] + 1 if len(classes) == 1 else nan
