"""The ordinal lab's two views, scored and drawn."""

from functools import cached_property
from math import isnan
from typing import Self

from pages.parts.component import Json
from pages.parts.lab import Number, Scene
from pages.parts.ordinal.classes import GRAPHS, Classes, counting, row_sums
from pages.parts.scores import cell, comparison, moved
from whyscore import ordinal
from whyscore.explain import ordinal as explain
from whyscore.explain.blocks import Block, Heading, Paragraph, Table
from whyscore.explain.numbers import brief, decimal
from whyscore.figures.bars import draw_against_floor, draw_charges, draw_ciq_bars
from whyscore.figures.heatmap import draw_ciq_table, draw_losses
from whyscore.figures.scales import draw_scales
from whyscore.figures.sketch import Spec
from whyscore.figures.style import PALETTE, Canvas
from whyscore.formats.partition import write_name
from whyscore.ordinal.result import LOWER_IS_BETTER, difference
from whyscore.ordinal.scales import Sides, under_each_map
from whyscore.ordinal.single import Prediction
from whyscore.wording import listed

_TITLES = {
    "ciq": "CIQ wherever it lands",
    "charges": "What the rivals charge",
    "table": "The whole CIQ table",
    "losses": "Shares of the loss",
    "floor": "CEM against a lazy baseline",
    "maps": "Renumber both sides",
    "system_maps": "Renumber only the predictions",
    **ordinal.METRICS,
}
_MAPPED: dict[str, Sides] = {"maps": "both", "system_maps": "system"}
_PREVIEWED = {"cem": "CEM", "accuracy": "Acc.", "mae": "MAE", "mse": "MSE", "kendall_b": "τ-b", "mi": "MI"}


class _OrdinalScene(Scene):
    """Either view can show any graph: the state always has one prediction, and sizes."""

    def __init__(self, state: Classes) -> None:
        self.state = state
        self.one = Prediction(state.sizes, state.gold - 1, state.predicted - 1)
        self.pinned_one = (
            Prediction(state.pinned, self.one.gold, self.one.predicted) if state.pinned else None
        )

    @cached_property
    def result(self) -> ordinal.Result:
        state = self.state
        if state.view == "one" or not state.matrix:
            return ordinal.Result(self.one.closeness.confusion)
        return ordinal.score_matrix(state.matrix, state.values, state.reference)

    @cached_property
    def pinned(self) -> ordinal.Result | None:
        state = self.state
        if state.view == "one" or not state.pinned_matrix:
            return None
        return ordinal.score_matrix(state.pinned_matrix, state.pinned_values or state.values, state.reference)

    def _common(self) -> Json:
        state = self.state
        typed = {
            "names": ", ".join(map(write_name, state.names)),
            "sizes": ", ".join(map(str, state.sizes)),
            "values": ", ".join(map(brief, state.values)),
            "matrix": "\n".join(" ".join(map(str, row)) for row in state.matrix or []),
        }
        return {"palette": PALETTE, "typed": typed}

    def panels(self) -> list[Json]:
        graphs = GRAPHS[self.state.view] if self.state.graphs is None else self.state.graphs
        return [
            {"id": graph, "title": self.title(graph), "footer": [{"text": self._footer(graph)}]}
            for graph in graphs
        ]

    def _footer(self, graph: str) -> str:
        one, result = self.one, self.result
        if graph == "ciq":
            return (
                f"Depends on the sizes: {decimal(one.lost)} bits lost"
                if not isnan(one.lost)
                else "A dash stands for undefined"
            )
        if graph in _MAPPED:
            return f"x is the number that stands for a class: {', '.join(map(brief, self.state.values[:6]))}"
        if graph == "charges":
            return "The same whatever the sizes"
        if graph == "table" and self.state.view == "one":
            reverse = one.closeness.table[one.predicted, one.gold]
            return f"This: {decimal(one.ciq)}. Its reverse: {decimal(reverse)}"
        if graph == "table":
            undefined = "" if all(self.state.reference or self.state.sizes) else "; a dash is undefined"
            return f"Bits, from the {'reference' if self.state.reference else 'gold'} sizes{undefined}"
        if graph == "losses":
            lost, possible = result.closeness.bits_lost.sum(), float(result.closeness.possible)
            return (
                "Undefined, like CEM"
                if isnan(result.cem)
                else f"Bits lost: {decimal(lost, 2)} of {decimal(possible, 2)}"
            )
        return f"The largest class is {self.state.names[self.state.sizes.index(max(self.state.sizes))]}"

    def title(self, topic: str) -> str:
        compared = self.pinned_one if self.state.view == "one" else self.pinned
        return _TITLES[topic] + (", for B" if compared and topic in ("table", "losses") else "")

    def figure(self, topic: str, canvas: Canvas) -> Spec | None:
        state, one = self.state, self.one
        match topic:
            case "ciq":
                return draw_ciq_bars(one, self.pinned_one, state.names, canvas).spec()
            case "charges":
                return draw_charges(one, state.values, state.names, canvas).spec()
            case "table":
                chosen = (one.gold, one.predicted) if state.view == "one" else None
                return draw_ciq_table(self.result.closeness.table, state.names, canvas, chosen).spec()
            case "losses" | "cem":
                return draw_losses(self.result.closeness, state.names, canvas).spec()
            case "maps" | "system_maps":
                return draw_scales(self.result.confusion, _MAPPED[topic], canvas).spec()
            case "floor":
                systems = (
                    {"A": self.pinned.cem, "B": self.result.cem}
                    if self.pinned
                    else {"This system": self.result.cem}
                )
                return draw_against_floor(
                    {**systems, "Always the largest class": self.result.majority.cem}, canvas
                ).spec()
        return None

    def working(self, topic: str) -> list[Block]:
        names = self.state.names
        match topic:
            case "ciq":
                live = explain.ciq_working(self.one, names)
                if self.pinned_one:
                    return [
                        Heading("B"),
                        *live,
                        Heading("Pinned A"),
                        *explain.ciq_working(self.pinned_one, names),
                    ]
                return live
            case "charges":
                return explain.charges_working(self.one, self.state.values, names)
            case "table":
                return explain.table_working(self.result, names)
            case "maps" | "system_maps":
                return explain.maps_working(self.result, _MAPPED[topic])
            case "losses" | "floor" | "cem":
                return explain.cem_working(self.result, names)
        return explain.rival_working(self.result, topic)


class OneScene(_OrdinalScene):
    def setting(self) -> list[Block]:
        state = self.state
        rows = {"Size in A": state.pinned, "Size in B" if state.pinned else "Size": state.sizes}
        return [
            Table(
                ["Class", *state.names], [[title, *map(str, sizes)] for title, sizes in rows.items() if sizes]
            ),
            Paragraph(f"Gold: {state.names[self.one.gold]}. Predicted: {state.names[self.one.predicted]}."),
        ]

    def topics(self) -> list[str]:
        return ["ciq", "charges", "table"]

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
            own: dict[str, Number] = {
                name: getattr(one, name) for name in ("between", "ciq", "correct", "lost")
            }
            own |= {
                "total": sum(one.sizes),
                "share": one.between / sum(one.sizes),
                "reverse": float(table[one.predicted, one.gold]),
            }
            for index, size in enumerate(one.sizes):
                own |= {f"size.{index + 1}": size, f"ciq.{index + 1}": float(table[one.gold, index])}
            found |= {prefix + name: value for name, value in own.items()}
        return found

    def summary(self) -> Json:
        one, total = self.one, sum(self.one.sizes)
        lines = [
            ("between", "Items between", explain.sum_text(one)),
            ("ciq", "CIQ, in bits", f"−log₂({brief(one.between)} / {total})"),
            ("correct", "If it were right", f"−log₂({one.sizes[one.gold]}/2 / {total})"),
            (
                "lost",
                "Bits lost",
                f"{decimal(one.correct)} − {decimal(one.ciq)}" if not isnan(one.lost) else "",
            ),
        ]
        sides = {"pinned.": self.pinned_one, "": one}
        rows = [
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
            }
            for name, label, detail in lines
        ]
        return {
            **self._common(),
            "scores": {"columns": ["A", "B"] if self.pinned_one else [""], "rows": rows},
            "verdict": "",
            "remark": explain.NO_MASS if any(side and isnan(side.correct) for side in sides.values()) else "",
        }

    def changes_from(self, before: Self) -> list[Json]:
        """A card shows the values themselves, which say more than their change."""
        return [
            {
                **moved(name, label, float(difference(value, getattr(before.one, name))), name == "lost"),
                "text": decimal(value),
            }
            for name, label, value in (("ciq", "CIQ", self.one.ciq), ("lost", "Lost", self.one.lost))
        ]


class SystemScene(_OrdinalScene):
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
        results["gold_sizes."] = ordinal.Result(self.result.confusion)
        for graph, sides in _MAPPED.items():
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

    def summary(self) -> Json:
        result = self.result
        changes = _changes(result, self.pinned, ordinal.METRICS) if self.pinned else None
        rows = [
            {
                "id": name,
                "topic": name,
                "label": label,
                "cells": [
                    {**cell(prefix + name, side[name]), "reason": side.why_undefined(name)}
                    for prefix, side in (("majority.", result.majority), ("", result))
                ],
                "change": changes and changes[index],
            }
            for index, (name, label) in enumerate(ordinal.METRICS.items())
        ]
        return {
            **self._common(),
            "scores": {"columns": ["Majority", "Score"], "rows": rows, "tables": 2},
            "verdict": comparison(
                changes, self.state.matrix == self.state.pinned_matrix and not self.state.pinned_values
            ),
            "remark": " ".join(self._remarks()),
        }

    def _remarks(self) -> list[str]:
        state, result = self.state, self.result
        by_reason: dict[str, list[str]] = {}
        for name, label in ordinal.METRICS.items():
            if reason := result.why_undefined(name):
                by_reason.setdefault(reason, []).append(label)
        remarks = [f"Undefined, because {reason}: {listed(labels)}." for reason, labels in by_reason.items()]
        if state.matrix and state.values != counting(len(state.values)):
            evenly = ordinal.score_matrix(state.matrix, None, state.reference)
            changed = [each["label"] for each in _changes(result, evenly, ordinal.METRICS) if each["gain"]]
            remarks.append(
                f"Against 1, 2, 3 …, these numbers move {f'only {listed(changed)}' if changed else 'no score'}."
            )
        if state.pinned_matrix and state.pinned_values:
            remarks.append(f"A's classes stand for {', '.join(map(brief, state.pinned_values))}.")
        if state.pinned_matrix and row_sums(state.pinned_matrix) != state.sizes:
            remarks.append("A and B now have different gold: their rows add up differently.")
        return remarks

    def changes_from(self, before: Self) -> list[Json]:
        return _changes(self.result, before.result, _PREVIEWED)


def _changes(after: ordinal.Result, before: ordinal.Result, metrics: dict[str, str]) -> list[Json]:
    return [
        moved(name, label, float(difference(after[name], before[name])), name in LOWER_IS_BETTER)
        for name, label in metrics.items()
    ]
