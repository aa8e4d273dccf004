"""A board, scored and drawn."""

from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Self

from pages.parts.component import Json
from pages.parts.coref.board import Board, Clusters
from pages.parts.lab import Number, Scene
from pages.parts.scores import cell, comparison, moved
from whyscore import coref
from whyscore.coref.antecedents import score_pairs
from whyscore.coref.names import Names
from whyscore.coref.overlap import Cluster
from whyscore.coref.ratio import DIRECTIONS, Exact, Metric, Ratio
from whyscore.explain.blocks import Block, Paragraph, Table
from whyscore.explain.coref import ZERO_OVER_ZERO, fraction_text, pairs_working, set_text, working
from whyscore.explain.numbers import decimal
from whyscore.figures.b3 import draw_b3
from whyscore.figures.ceaf import draw_ceaf
from whyscore.figures.muc import draw_muc
from whyscore.figures.sketch import Spec
from whyscore.figures.style import NEUTRAL, PALETTE, Canvas
from whyscore.formats.partition import write_partition

_LABELS = {"pairs": "Pairs", **coref.METRICS}
_SUBJECTS = {"muc": "links", "b3": "per mention", "ceafm": "alignment", "ceafe": "alignment"}


class BoardScene(Scene):
    def __init__(self, board: Board) -> None:
        self.board = board
        self.result = self._score(board.system)

    def _score(self, system: Clusters) -> coref.Result:
        return _scored(
            tuple(map(tuple, self.board.gold)), tuple(map(tuple, system)), self.board.drop_singletons
        )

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
        board = self.board
        changes = _changes(self._f1s(), self._f1s(pinned=True)) if self.pinned else None
        rows: list[Json] = [
            {
                "id": name,
                "topic": name,
                "label": _LABELS[name],
                "cells": self._cells(name),
                "change": changes and changes[index],
            }
            for index, name in enumerate(self._f1s())
        ]
        undefined = any(each and each["text"] == "0/0" for row in rows for each in row["cells"])
        return {
            "scores": {"columns": ["Recall", "Prec.", "F1"], "rows": rows},
            "verdict": comparison(
                changes, (board.pinned, board.pinned_links) == (board.system, board.system_links)
            ),
            "remark": ZERO_OVER_ZERO if undefined else "",
            "palette": PALETTE,
            "neutral": NEUTRAL,
            "typed": {side: write_partition(getattr(self.board, side)) for side in ("gold", "system")},
        }

    def _pairs(self, pinned: bool = False) -> Exact:
        board = self.board
        return score_pairs(
            board.gold_links or [], (board.pinned_links if pinned else board.system_links) or []
        )

    def _f1s(self, pinned: bool = False) -> dict[str, Fraction]:
        result = self.pinned if pinned and self.pinned else self.result
        arrows = {"pairs": self._pairs(pinned).f1} if self.board.gold_links else {}
        return arrows | {name: result.exact_f1(name) for name in coref.METRICS}

    def _cells(self, name: str) -> list[Json | None]:
        if name == "pairs":
            return [
                cell(f"pairs.{measure}", float(value)) for measure, value in self._pairs()._asdict().items()
            ]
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
        return f"{_LABELS[metric]} {_SUBJECTS.get(metric, '')}".strip()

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
        if topic == "pairs":
            return pairs_working(self.board.gold_links or [], self.board.system_links or [])
        return working(self.result, self._metric(topic), self.board.direction, self._names)

    def changes_from(self, before: Self) -> list[Json]:
        return _changes(self._f1s(), before._f1s())

    def setting(self) -> list[Block]:
        board = self.board
        sides = {"Gold": "gold", "System B" if board.pinned else "System": "system", "Pinned A": "pinned"}
        rows = []
        for title, side in sides.items():
            if clusters := getattr(board, side):
                arrows = [
                    f"{antecedent} ← {mention}"
                    for antecedent, mention in getattr(board, f"{side}_links") or []
                ]
                rows.append([title, ", ".join(arrows) or " ".join(map(set_text, clusters))])
        remarks = [board.text, board.note, "Singletons are dropped from both sides." * board.drop_singletons]
        return [
            Table(["Side", "Links" if board.gold_links else "Clusters"], rows),
            *map(Paragraph, filter(None, remarks)),
        ]

    def topics(self) -> list[str]:
        return list(self._f1s())

    def quantities(self) -> dict[str, Number]:
        found = _quantities(self.result)
        for direction in DIRECTIONS:
            for share in self.result.b3.working(direction):
                found |= {
                    f"b3.{direction}.{self.board.mentions.index(str(m)) + 1}": share.ratio
                    for m in share.mentions
                }
        if self.pinned:
            found |= {f"A.{name}": value for name, value in _quantities(self.pinned).items()}
        for prefix in ["", "A."][: 1 + bool(self.pinned)] if self.board.gold_links else []:
            found |= {
                f"{prefix}pairs.{name}": value for name, value in self._pairs(bool(prefix))._asdict().items()
            }
        return found

    def _metric(self, topic: str) -> str:
        return self.board.variant if topic == "ceaf" else topic


@lru_cache(maxsize=1024)
def _scored(gold: tuple[Cluster, ...], system: tuple[Cluster, ...], drop_singletons: bool) -> coref.Result:
    """A drop was scored a moment ago, as a preview."""
    return coref.score(gold, system, drop_singletons=drop_singletons)


def _changes(after: dict[str, Fraction], before: dict[str, Fraction]) -> list[Json]:
    return [moved(f"{name}.f1", _LABELS[name], after[name] - before[name]) for name in after]


def _quantities(result: coref.Result) -> dict[str, Number]:
    found: dict[str, Number] = {"conll.f1": result.exact_f1("conll")}
    for name in [name for name in coref.METRICS if name != "conll"]:
        scores = result[name]
        found |= {f"{name}.{measure}": value for measure, value in scores.exact._asdict().items()}
        for direction, ratio in scores.ratios.items() if isinstance(scores, Metric) else ():
            top = ratio.numerator
            found[f"{name}.{direction}.top"] = int(top) if top.denominator == 1 else top
            found[f"{name}.{direction}.bottom"] = ratio.denominator
    found["blanc.coreferent.f1"], found["blanc.non_coreferent.f1"] = (
        half.exact.f1 for half in result.blanc.halves
    )
    for name, ceaf in (("ceafm", result.ceafm), ("ceafe", result.ceafe)):
        alignment = ceaf.working()
        found[f"{name}.greedy"] = alignment.total(alignment.greedy())
        found[f"{name}.ties"] = int(alignment.tie() is not None)
    for name, side in (("gold", result.overlap.own), ("system", result.overlap.other)):
        found |= {f"{name}.clusters": len(side.clusters), f"{name}.mentions": int(side.sizes.sum())}
    return found


def _spelled(ratio: Ratio) -> str:
    return fraction_text(ratio) if ratio.denominator else f"0/0, taken as {decimal(ratio.value, 0)}"
