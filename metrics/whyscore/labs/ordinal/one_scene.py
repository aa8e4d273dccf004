"""The ordinal lab's view of one prediction."""

from math import isnan
from typing import Self

from whyscore.core.arrays import Number, rise_from
from whyscore.core.language import tr, translatable
from whyscore.labs.headlines import Gauge
from whyscore.labs.messages import Change, Row, Summary
from whyscore.labs.ordinal.columns import columns_for
from whyscore.labs.ordinal.messages import OrdinalEditor
from whyscore.labs.ordinal.scene import OrdinalScene
from whyscore.labs.scoreboard import cell, moved
from whyscore.render.blocks import Block, Paragraph, Table
from whyscore.render.canvas import Canvas
from whyscore.render.numbers import brief, decimal
from whyscore.render.picture import Picture
from whyscore.views.ordinal.ciq import NO_MASS
from whyscore.views.ordinal.ciq_steps import sum_text
from whyscore.views.ordinal.classes import draw_columns

_DESCRIBED = {
    "gold": translatable("the place of the gold class"),
    "predicted": translatable("the place of the predicted class"),
    "mae": translatable("the absolute error"),
    "mse": translatable("the squared error"),
    "between": translatable("the number of items between prediction and gold"),
    "total": translatable("the number of items"),
    "share": translatable("the share of items between prediction and gold"),
    "correct": translatable("the CIQ of a right answer"),
    "lost": translatable("the number of bits lost"),
    "reverse": translatable("the CIQ of the reverse error"),
    "ciq": translatable("the CIQ of predicting {name}"),
    "size": translatable("the size of {name}"),
}


_ROWS = {
    "between": (translatable("Between"), -1),
    "ciq": ("CIQ", 1),
    "correct": (translatable("If right"), 1),
    "lost": (translatable("Lost"), -1),
}
"""Each has a short name, and is 1 if more of it is better."""


class OneScene(OrdinalScene):
    def setting(self) -> list[Block]:
        state = self.state
        rows = {
            tr("Size in {side}", side="A"): state.pinned,
            tr("Size in {side}", side="B") if state.pinned else tr("Size"): state.sizes,
        }
        return [
            Table(
                [tr("Class"), *state.names],
                [[title, *map(str, line)] for title, line in {**rows, **self.values_line}.items() if line],
            ),
            Paragraph(
                tr(
                    "Gold: {gold}. Predicted: {predicted}.",
                    gold=state.names[self.one.gold],
                    predicted=state.names[self.one.predicted],
                )
            ),
        ]

    def diagnosed(self) -> dict[str, str]:
        return {"ciq": "CIQ"}

    def example(self, canvas: Canvas, revealed: bool) -> Picture:
        return draw_columns(self.one, self.pinned_one, self.state.names, self.values_line, canvas, revealed)

    @property
    def has_tall_example(self) -> bool:
        return True

    def editor(self) -> OrdinalEditor:
        tallest = (self.screen or {}).get("tallest", 0)
        return {**super().editor(), "columns": columns_for(self.one, self.pinned_one, tallest)}

    def gauge(self, row: str, of_a: bool = False) -> Gauge | None:
        one = self.pinned_one if of_a else self.one
        if not one or row not in _ROWS:
            return None
        # A and B share one bar, so it runs up to the most that either could earn.
        earned = (bits for side in (self.one, self.pinned_one) if side for bits in (side.correct, side.ciq))
        most = max((bits for bits in earned if not isnan(bits)), default=0)
        label, sign = _ROWS[row]
        text = brief(one.between) if row == "between" else None
        return Gauge(row, tr(label), getattr(one, row), sign, (0, most), text=text)

    def described(self, quantity: str) -> str:
        return "CIQ" if quantity == "ciq" else self._from_patterns(quantity, _DESCRIBED)

    def quantities(self) -> dict[str, Number]:
        found: dict[str, Number] = {"gold": self.state.gold, "predicted": self.state.predicted}
        found |= {
            name: float(costs[self.one.predicted])
            for name, costs in self.one.charges(self.state.values).items()
            if name != "accuracy"
        }
        for prefix, one in (("", self.one), ("A.", self.pinned_one)):
            if one is None:
                continue
            table = one.closeness.table
            numbers: dict[str, Number] = {
                name: getattr(one, name) for name in ("between", "ciq", "correct", "lost")
            }
            numbers |= {
                "total": sum(one.sizes),
                "share": one.between / sum(one.sizes),
                "reverse": float(table[one.predicted, one.gold]),
            }
            for index, size in enumerate(one.sizes):
                numbers |= {f"size.{index + 1}": size, f"ciq.{index + 1}": float(table[one.gold, index])}
            found |= {prefix + name: value for name, value in numbers.items()}
        return found

    def summary(self) -> Summary:
        one, total = self.one, sum(self.one.sizes)
        lines = [
            ("between", tr("Items between"), sum_text(one)),
            ("ciq", tr("CIQ, in bits"), f"−log₂({brief(one.between)} / {total})"),
            ("correct", tr("If it were right"), f"−log₂({one.sizes[one.gold]}/2 / {total})"),
            (
                "lost",
                tr("Bits lost"),
                # Not the two rows above, subtracted: once rounded, they can seem to miss this by 0.001.
                f"log₂({brief(one.between)} / {brief(one.sizes[one.gold] / 2)})"
                if not isnan(one.lost)
                else "",
            ),
        ]
        columns = [self.column("score", "B" if self.pinned_one else "")]
        if self.pinned_one:
            columns.insert(0, {"id": "pinned", "label": "A", "hidden": False})
        sides = {"pinned.": self.pinned_one, "": one}
        rows: list[Row] = [
            {
                "id": name,
                "topic": "ciq",
                "label": label,
                "detail": f"B: {detail}" if self.pinned_one and detail else detail,
                "cells": [
                    cell(
                        prefix + name, getattr(side, name), brief(side.between) if name == "between" else None
                    )
                    for prefix, side in sides.items()
                    if side
                ],
                "hidden": not self.shows_row(name),
            }
            for name, label, detail in lines
        ]
        return {
            "scores": {"columns": columns, "rows": rows},
            "verdict": "",
            "remark": self._what_is_undefined(),
        }

    def _what_is_undefined(self) -> str:
        sides = [side for side in (self.one, self.pinned_one) if side]
        if any(isnan(side.ciq) for side in sides):
            return tr(NO_MASS)
        if any(isnan(side.correct) for side in sides):
            return tr("Gold's class is empty, so what a right answer would earn is undefined.")
        return ""

    def changes_from(self, before: Self) -> list[Change]:
        measures = [("between", tr("Between"), -1), ("ciq", "CIQ", 1), ("lost", tr("Lost"), -1)]
        return [
            moved(name, label, rise_from(getattr(self.one, name), getattr(before.one, name)), sign)
            for name, label, sign in measures
            if self.shows_row(name, in_the_lab=name != "between")
        ]

    def card(self, before: Self) -> list[Change]:
        """The values themselves say more than their change."""
        changes = self.changes_from(before)
        for change in changes:
            change["text"] = (brief if change["hook"] == "between" else decimal)(
                getattr(self.one, change["hook"])
            )
        return changes
