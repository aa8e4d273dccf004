"""The ordinal lab's view of a whole system."""

from typing import Self

from whyscore import ordinal
from whyscore.core.arrays import difference
from whyscore.core.blocks import Block, Paragraph, Table
from whyscore.core.wording import listed
from whyscore.explain.numbers import brief
from whyscore.figures.classes import MOST_LABELS, draw_labels, draw_matrices
from whyscore.figures.sketch import Sketch
from whyscore.figures.style import Canvas
from whyscore.labs.messages import Change, Row, Summary
from whyscore.labs.ordinal.scene import MAP_GRAPHS, OrdinalScene
from whyscore.labs.ordinal.state import counting
from whyscore.labs.scene import Number
from whyscore.labs.scoreboard import cell, comparison, moved
from whyscore.ordinal.catalogue import CATALOGUE
from whyscore.ordinal.record import OrdinalMetric
from whyscore.ordinal.scales import MAPS, under_each_map


class SystemScene(OrdinalScene):
    def setting(self) -> list[Block]:
        state = self.state
        systems = {
            "A: gold / predicted": state.pinned_matrix,
            "B: " * bool(state.pinned_matrix) + "gold / predicted": state.matrix,
        }
        blocks: list[Block] = [
            Table(
                [title, *state.names],
                [[name, *map(str, row)] for name, row in zip(state.names, matrix, strict=True)],
            )
            for title, matrix in systems.items()
            if matrix
        ]
        numberings = {
            "A's classes stand for": state.pinned_values,
            "B's classes stand for" if state.pinned_values else "The classes stand for": state.values,
            "The reference sizes are": state.reference,
        }
        for title, numbers in numberings.items():
            if numbers:
                blocks.append(Paragraph(f"{title} {', '.join(map(brief, numbers))}."))
        return blocks

    def example(self, canvas: Canvas, revealed: bool) -> Sketch:
        state = self.state
        named = {
            "System A": state.pinned_matrix,
            "System B" if state.pinned_matrix else "System": state.matrix,
        }
        systems = {name: matrix for name, matrix in named.items() if matrix}
        numbered = state.values != counting(len(state.values)) or (
            self.focus and "values" in self.focus.controls
        )
        lines = {"Stands for": state.values if numbered else None, "Reference size": state.reference}
        footnotes = {title: list(map(brief, numbers)) for title, numbers in lines.items() if numbers}
        if state.edit_as != "matrix" and sum(state.sizes) <= MOST_LABELS and not self._two_golds:
            return draw_labels(systems, state.names, footnotes, canvas, revealed)
        return draw_matrices(systems, state.names, footnotes, canvas)

    def described(self, quantity: str) -> str:
        *prefix, key = quantity.split(".")
        if prefix == ["size"]:
            return self._from_patterns(quantity, {"size": "the size of {}"})
        name = CATALOGUE[key].label if key in CATALOGUE else "the number of bits lost"
        match prefix:
            case ["majority"]:
                return f"{name} for always answering the largest class"
            case ["gold_sizes"]:
                return f"{name} by gold's own sizes"
            case [sides, kind]:
                return f"{name} after “{MAPS[kind][0]}” on {'both sides' if sides == 'both' else 'the predictions'}"
        return name

    def quantities(self) -> dict[str, Number]:
        results = {"": self.result, "majority.": self.result.majority, "A.": self.pinned}
        results["gold_sizes."] = ordinal.Result(self.result.confusion.without_reference())
        for graph, sides in MAP_GRAPHS.items():
            if graph in (self.state.graphs or []):
                results |= {
                    f"{sides}.{name}.": each
                    for name, each in under_each_map(self.result.confusion, sides).items()
                }
        found: dict[str, Number] = {f"size.{index}": size for index, size in enumerate(self.state.sizes, 1)}
        for prefix, result in results.items():
            if result:
                found |= {prefix + name: value for name, value in result.as_dict().items()}
                found[prefix + "lost"] = float(result.closeness.bits_lost.sum())
        return found

    def _shows(self, key: str) -> bool:
        return self.shows_row(key, self.state.more or not CATALOGUE[key].rare)

    def summary(self) -> Summary:
        """The lab sets A's scores aside and shows the change from them. A step gives A a column."""
        state, result = self.state, self.result
        changes = _changes(result, self.pinned) if self.pinned else None
        beside = self.pinned if self.focus else None
        sides = {"majority.": result.majority, "pinned.": beside, "": result}
        columns = [
            self.column("majority", "Majority", state.more),
            self.column("score", "B" if beside else "Score"),
        ]
        if beside:
            columns.insert(1, {"id": "pinned", "label": "A", "hidden": False})
        rows: list[Row] = [
            {
                "id": name,
                "topic": name,
                "label": label,
                "cells": [
                    {**cell(prefix + name, side[name]), "reason": side.why_undefined(name)}
                    for prefix, side in sides.items()
                    if side
                ],
                "hidden": not self._shows(name),
                "change": changes[index] if changes and not beside else None,
            }
            for index, (name, label) in enumerate(ordinal.METRICS.items())
        ]
        return {
            "scores": {"columns": columns, "rows": rows},
            "verdict": comparison(
                changes, state.matrix == state.pinned_matrix and not state.pinned_values, state.more
            ),
            "remark": " ".join(self._remarks()),
        }

    def _remarks(self) -> list[str]:
        state, result = self.state, self.result
        by_reason: dict[str, list[str]] = {}
        for name, label in ordinal.METRICS.items():
            if self._shows(name) and (reason := result.why_undefined(name)):
                by_reason.setdefault(reason, []).append(label)
        remarks = [f"Undefined, because {reason}: {listed(labels)}." for reason, labels in by_reason.items()]
        if state.matrix and state.values != counting(len(state.values)):
            systems = [
                (result, state.matrix),
                *[(self.pinned, state.pinned_matrix)] * (not state.pinned_values),
            ]
            moves = [
                _changes(scored, ordinal.score_matrix(matrix, None, state.reference))
                for scored, matrix in systems
                if scored and matrix
            ]
            changed = [
                of_each[0]["label"]
                for of_each in zip(*moves, strict=True)
                if any(each["gain"] for each in of_each) and self.shows_row(of_each[0]["hook"])
            ]
            among = " in this table" if self.focus else ""
            remarks.append(
                f"Against 1, 2, 3 …, these numbers move {f'only {listed(changed)}' if changed else 'no score'}{among}."
            )
        if state.pinned_matrix and state.pinned_values:
            remarks.append(f"A's classes stand for {', '.join(map(brief, state.pinned_values))}.")
        if self._two_golds:
            remarks.append("A and B have different gold: their rows add up differently.")
        return remarks

    def changes_from(self, before: Self) -> list[Change]:
        return [
            {
                **_change(self.result, before.result, metric, metric.short_label or metric.label),
                "rare": self.left_off_cards(metric.key, metric.rare),
            }
            for metric in CATALOGUE.values()
        ]


def _changes(after: ordinal.Result, before: ordinal.Result) -> list[Change]:
    return [_change(after, before, metric, metric.label) for metric in CATALOGUE.values()]


def _change(after: ordinal.Result, before: ordinal.Result, metric: OrdinalMetric, label: str) -> Change:
    return moved(
        metric.key, label, float(difference(after[metric.key], before[metric.key])), metric.sign, metric.rare
    )
