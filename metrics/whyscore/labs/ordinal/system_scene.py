"""The ordinal lab's view of a whole system."""

from typing import Self

from whyscore import ordinal
from whyscore.core.arrays import difference
from whyscore.core.blocks import Block, Paragraph, Table
from whyscore.core.wording import listed
from whyscore.explain.numbers import brief
from whyscore.labs.messages import Change, Row, Summary
from whyscore.labs.ordinal.scene import MAP_GRAPHS, OrdinalScene
from whyscore.labs.ordinal.state import counting, row_sums
from whyscore.labs.scene import Number
from whyscore.labs.scoreboard import cell, comparison, moved
from whyscore.ordinal.catalogue import CATALOGUE
from whyscore.ordinal.record import OrdinalMetric
from whyscore.ordinal.scales import under_each_map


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

    def topics(self) -> list[str]:
        return ["cem", "table"]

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

    def summary(self) -> Summary:
        result = self.result
        changes = _changes(result, self.pinned) if self.pinned else None
        rows: list[Row] = [
            {
                "id": name,
                "topic": name,
                "label": label,
                "cells": [
                    {**cell(prefix + name, side[name]), "reason": side.why_undefined(name)}
                    for prefix, side in (("majority.", result.majority), ("", result))
                ],
                "hidden": CATALOGUE[name].rare and not self.state.more,
                "change": changes[index] if changes else None,
            }
            for index, (name, label) in enumerate(ordinal.METRICS.items())
        ]
        return {
            "scores": {
                "columns": ["Majority", "Score"],
                "rows": rows,
                "hidden_columns": 0 if self.state.more else 1,
            },
            "verdict": comparison(
                changes,
                self.state.matrix == self.state.pinned_matrix and not self.state.pinned_values,
                self.state.more,
            ),
            "remark": " ".join(self._remarks()),
        }

    def _remarks(self) -> list[str]:
        state, result = self.state, self.result
        by_reason: dict[str, list[str]] = {}
        for name, label in ordinal.METRICS.items():
            if (state.more or not CATALOGUE[name].rare) and (reason := result.why_undefined(name)):
                by_reason.setdefault(reason, []).append(label)
        remarks = [f"Undefined, because {reason}: {listed(labels)}." for reason, labels in by_reason.items()]
        if state.matrix and state.values != counting(len(state.values)):
            evenly = ordinal.score_matrix(state.matrix, None, state.reference)
            changed = [each["label"] for each in _changes(result, evenly) if each["gain"]]
            remarks.append(
                f"Against 1, 2, 3 …, these numbers move {f'only {listed(changed)}' if changed else 'no score'}."
            )
        if state.pinned_matrix and state.pinned_values:
            remarks.append(f"A's classes stand for {', '.join(map(brief, state.pinned_values))}.")
        if state.pinned_matrix and row_sums(state.pinned_matrix) != state.sizes:
            remarks.append("A and B now have different gold: their rows add up differently.")
        return remarks

    def changes_from(self, before: Self) -> list[Change]:
        return [
            _change(self.result, before.result, metric, metric.short_label or metric.label)
            for metric in CATALOGUE.values()
        ]


def _changes(after: ordinal.Result, before: ordinal.Result) -> list[Change]:
    return [_change(after, before, metric, metric.label) for metric in CATALOGUE.values()]


def _change(after: ordinal.Result, before: ordinal.Result, metric: OrdinalMetric, label: str) -> Change:
    return moved(
        metric.key, label, float(difference(after[metric.key], before[metric.key])), metric.sign, metric.rare
    )
