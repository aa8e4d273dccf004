"""A board, scored and drawn."""

from functools import cached_property
from typing import Self

from pages.parts.component import Json
from pages.parts.coref.board import Board, Clusters
from pages.parts.lab import Scene
from pages.parts.scores import cell, comparison, moved
from whyscore import coref
from whyscore.coref.names import Names
from whyscore.coref.ratio import DIRECTIONS, Metric, Ratio
from whyscore.explain.blocks import Block
from whyscore.explain.coref import ZERO_OVER_ZERO, fraction_text, working
from whyscore.explain.numbers import decimal
from whyscore.figures.b3 import draw_b3
from whyscore.figures.ceaf import draw_ceaf
from whyscore.figures.muc import draw_muc
from whyscore.figures.sketch import Spec
from whyscore.figures.style import NEUTRAL, PALETTE, Canvas
from whyscore.formats.partition import write_partition

_SUBJECTS = {"muc": "links", "b3": "per mention", "ceafm": "alignment", "ceafe": "alignment"}


class BoardScene(Scene):
    def __init__(self, board: Board) -> None:
        self.board = board
        self.result = self._score(board.system)

    def _score(self, system: Clusters) -> coref.Result:
        return coref.score(self.board.gold, system, drop_singletons=self.board.drop_singletons)

    @cached_property
    def pinned(self) -> coref.Result | None:
        return self._score(self.board.pinned) if self.board.pinned else None

    @cached_property
    def _names(self) -> Names:
        board = self.board
        smallest = 2 if board.drop_singletons else 1
        return Names(
            [
                number
                for number, cluster in zip(board.numbers, board.gold, strict=True)
                if len(cluster) >= smallest
            ],
            [number for number, cluster in enumerate(board.system, 1) if len(cluster) >= smallest],
        )

    def summary(self) -> Json:
        changes = _changes(self.result, self.pinned) if self.pinned else None
        rows: list[Json] = [
            {"topic": name, "label": label, "cells": self._cells(name), "change": changes and changes[index]}
            for index, (name, label) in enumerate(coref.METRICS.items())
        ]
        undefined = any(each and each["text"] == "0/0" for row in rows for each in row["cells"])
        return {
            "scores": {"columns": ["Recall", "Prec.", "F1"], "rows": rows},
            "verdict": comparison(changes, self.board.pinned == self.board.system),
            "remark": ZERO_OVER_ZERO if undefined else "",
            "palette": PALETTE,
            "neutral": NEUTRAL,
            "typed": {side: write_partition(getattr(self.board, side)) for side in ("gold", "system")},
        }

    def _cells(self, name: str) -> list[Json | None]:
        f1 = cell(f"{name}.f1", self.result.f1(name))
        if name == "conll":
            return [None, None, f1]
        scores = self.result[name]
        cells: list[Json | None] = []
        for direction in DIRECTIONS:
            empty = isinstance(scores, Metric) and not scores.ratios[direction].denominator
            cells.append(cell(f"{name}.{direction}", getattr(scores, direction), "0/0" if empty else None))
            if self.pinned and (latest := cells[-1]):
                difference = getattr(scores.exact, direction) - getattr(self.pinned[name].exact, direction)
                latest["change"] = moved(f"{name}.{direction}", direction, difference)
        return [*cells, f1]

    def panels(self) -> list[Json]:
        panels = []
        for graph in self.board.graphs:
            metric = self._metric(graph)
            ratios = getattr(self.result, metric).ratios
            footer = [
                {
                    "text": f"{direction.title()} {_spelled(ratios[direction])}",
                    "strong": direction == self.board.direction,
                }
                for direction in DIRECTIONS
            ]
            panels.append({"id": graph, "title": self.title(graph), "footer": footer})
        return panels

    def title(self, topic: str) -> str:
        metric = self._metric(topic)
        return f"{coref.METRICS[metric]} {_SUBJECTS.get(metric, '')}".strip()

    def figure(self, topic: str, canvas: Canvas) -> Spec | None:
        metric = self._metric(topic)
        if metric in ("muc", "b3"):
            draw = draw_muc if metric == "muc" else draw_b3
            return draw(self.result, self.board.direction, self._names, canvas).spec()
        if metric in ("ceafm", "ceafe"):
            return draw_ceaf(
                self.result, "ceafm" if metric == "ceafm" else "ceafe", self._names, canvas
            ).spec()
        return None

    def working(self, topic: str) -> list[Block]:
        return working(self.result, self._metric(topic), self.board.direction, self._names)

    def changes_from(self, before: Self) -> list[Json]:
        return _changes(self.result, before.result)

    def _metric(self, topic: str) -> str:
        return self.board.variant if topic == "ceaf" else topic


def _changes(after: coref.Result, before: coref.Result) -> list[Json]:
    return [
        moved(f"{name}.f1", label, after.exact_f1(name) - before.exact_f1(name))
        for name, label in coref.METRICS.items()
    ]


def _spelled(ratio: Ratio) -> str:
    return fraction_text(ratio) if ratio.denominator else f"0/0, taken as {decimal(ratio.value, 0)}"
