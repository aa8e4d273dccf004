"""A board, scored and drawn."""

from dataclasses import replace
from functools import cached_property, lru_cache

from whyscore import coref
from whyscore.core.blocks import Block, Paragraph, Table
from whyscore.core.metric import resolved
from whyscore.coref.antecedents import go_in_a_circle, score_pairs
from whyscore.coref.catalogue import CATALOGUE
from whyscore.coref.ceaf import CEAF_E, CEAF_M, EntityCeaf, MentionCeaf
from whyscore.coref.overlap import Cluster
from whyscore.coref.ratio import DIRECTIONS, Direction, Exact, Ratio
from whyscore.coref.result import headline
from whyscore.coref.score import CorefMetric, RatioScore, RecallAndPrecision, Score
from whyscore.coref.viewpoint import Viewpoint
from whyscore.explain.coref.formulas import ZERO_OVER_ZERO, fraction_text, set_text
from whyscore.explain.coref.pairs import pairs_working
from whyscore.explain.coref.working import working
from whyscore.explain.numbers import decimal
from whyscore.figures.sketch import Sketch, Spec
from whyscore.figures.style import Canvas
from whyscore.labs.coref.board import EITHER_CEAF, Board
from whyscore.labs.coref.editor import editor_for
from whyscore.labs.coref.messages import BoardEditor
from whyscore.labs.coref.quantities import quantities_of
from whyscore.labs.links import check_names
from whyscore.labs.messages import Cell, Change, Footnote, Panel, Row, Summary, Switch
from whyscore.labs.scene import Number, Scene
from whyscore.labs.scoreboard import cell, comparison, moved

# Antecedent pairs score arrows, not clusters, so they are no record: only a board of arrows has them.
_PAIRS, _PAIRS_LABEL = "pairs", "Pairs"
# The board offers no such drop, but a link can hold one.
_CIRCLE = "Some arrows go in a circle, which no real antecedents can."
_HEADLINE = headline()
_DIRECTION: Switch = {
    "label": "The graphs show",
    "field": "direction",
    "options": [{"label": direction.title(), "value": direction} for direction in DIRECTIONS],
}
_SIMILARITY: Switch = {
    "label": "Similarity",
    "field": "variant",
    "options": [
        {"label": MentionCeaf.symbol, "value": CEAF_M.key},
        {"label": EntityCeaf.symbol, "value": CEAF_E.key},
    ],
}


class BoardScene(Scene):
    def __init__(self, board: Board) -> None:
        self.board = board
        self.result = _scored(
            tuple(map(tuple, board.gold)), tuple(map(tuple, board.system)), board.drop_singletons
        )

    @cached_property
    def pinned(self) -> "BoardScene | None":
        """The board with A as its system."""
        board = self.board
        if not board.pinned:
            return None
        return BoardScene(
            replace(
                board, system=board.pinned, system_links=board.pinned_links, pinned=None, pinned_links=None
            )
        )

    @cached_property
    def _pairs(self) -> Exact | None:
        gold, system = self.board.gold_links, self.board.system_links
        return score_pairs(gold, system or []) if gold else None

    @cached_property
    def _viewpoint(self) -> Viewpoint:
        board = self.board
        smallest = 2 if board.drop_singletons else 1
        gold, system = (
            tuple(number for number, cluster in side if len(cluster) >= smallest)
            for side in (zip(board.numbers, board.gold, strict=True), enumerate(board.system, 1))
        )
        return Viewpoint(self.result.overlap, board.direction, gold, system)

    def editor(self) -> BoardEditor:
        return editor_for(self.board)

    def summary(self) -> Summary:
        board = self.board
        rows = [self._row(metric) for metric in CATALOGUE.values()]
        if self._pairs:
            cells = [cell(f"{_PAIRS}.{name}", float(value)) for name, value in self._pairs._asdict().items()]
            rows.insert(0, {"id": _PAIRS, "topic": _PAIRS, "label": _PAIRS_LABEL, "cells": [*cells]})
        changes = self.changes_from(self.pinned) if self.pinned else []
        for row, change in zip(rows, changes, strict=False):
            row["change"] = change
        scores = list(map(self.result.score_of, CATALOGUE))
        undefined = any(_is_zero_over_zero(score, direction) for score in scores for direction in DIRECTIONS)
        arrows = filter(None, [board.gold_links, board.system_links, board.pinned_links])
        remarks = [ZERO_OVER_ZERO] * undefined + [_CIRCLE] * any(map(go_in_a_circle, arrows))
        return {
            "scores": {"columns": ["Recall", "Prec.", _HEADLINE], "rows": rows},
            "verdict": comparison(
                changes, (board.pinned, board.pinned_links) == (board.system, board.system_links)
            ),
            "remark": " ".join(remarks),
        }

    def _row(self, metric: CorefMetric) -> Row:
        score = self.result.score_of(metric)
        cells = [self._cell(metric, direction) for direction in DIRECTIONS]
        main = cell(f"{metric.key}.{score.measure}", score.value)
        return {"id": metric.key, "topic": metric.key, "label": metric.label, "cells": [*cells, main]}

    def _cell(self, metric: CorefMetric, direction: Direction) -> Cell | None:
        score = self.result.score_of(metric)
        if not isinstance(score, RecallAndPrecision):
            return None
        hook = f"{metric.key}.{direction}"
        found = cell(hook, getattr(score, direction), "0/0" if _is_zero_over_zero(score, direction) else None)
        if self.pinned:
            rise = getattr(score.exact, direction) - getattr(self.pinned.result[metric.key].exact, direction)
            found["change"] = moved(hook, direction, rise, metric.sign)
        return found

    def changes_from(self, before: "BoardScene") -> list[Change]:
        changes = []
        if self._pairs and before._pairs:
            changes.append(moved(f"{_PAIRS}.f1", _PAIRS_LABEL, self._pairs.f1 - before._pairs.f1, sign=1))
        for key, metric in CATALOGUE.items():
            score = self.result.score_of(metric)
            rise = score.exact_value - before.result.score_of(metric).exact_value
            changes.append(moved(f"{key}.{score.measure}", metric.label, rise, metric.sign))
        return changes

    def panels(self) -> list[Panel]:
        return [
            {
                "id": graph,
                "title": self.title(graph),
                "footer": self._footer(self.result.score_of(self._metric(graph))),
                "switches": [_SIMILARITY] if graph == EITHER_CEAF else [],
            }
            for graph in self.board.graphs
        ]

    def _footer(self, score: Score) -> list[Footnote]:
        if not isinstance(score, RatioScore):
            return [{"text": decimal(score.value), "strong": True}]
        return [
            {"text": f"{direction.title()} {_spelled(ratio)}", "strong": direction == self.board.direction}
            for direction, ratio in score.ratios.items()
        ]

    def switches(self, topic: str | None = None) -> list[Switch]:
        if topic == EITHER_CEAF:
            return [_SIMILARITY]
        return [_DIRECTION] if topic is None or (topic != _PAIRS and self._metric(topic).directed) else []

    def title(self, topic: str) -> str:
        return _PAIRS_LABEL if topic == _PAIRS else self._metric(topic).title

    def figure(self, topic: str, canvas: Canvas) -> Spec | None:
        if topic == _PAIRS or not (figure := (metric := self._metric(topic)).figure):
            return None
        sketch: Sketch = resolved(figure.draw)(self.result.score_of(metric), self._viewpoint, canvas)
        return sketch.spec()

    def working(self, topic: str) -> list[Block]:
        if topic == _PAIRS:
            return pairs_working(self.board.gold_links or [], self.board.system_links or [])
        return working(self.result, self._metric(topic), self._viewpoint)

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
        return [_PAIRS, *CATALOGUE] if self._pairs else list(CATALOGUE)

    def quantities(self) -> dict[str, Number]:
        found = self._scores_by_name()
        for direction in DIRECTIONS:
            for share in self.result.b3.working(direction):
                numbers = (self.board.mentions.index(str(mention)) + 1 for mention in share.mentions)
                found |= {f"b3.{direction}.{number}": share.ratio for number in numbers}
        if self.pinned:
            found |= {f"A.{name}": value for name, value in self.pinned._scores_by_name().items()}
        return found

    def _scores_by_name(self) -> dict[str, Number]:
        pairs = self._pairs._asdict() if self._pairs else {}
        return quantities_of(self.result) | {f"{_PAIRS}.{name}": value for name, value in pairs.items()}

    def _metric(self, topic: str) -> CorefMetric:
        check_names([topic], [EITHER_CEAF, *CATALOGUE], "topic")
        return CATALOGUE[self.board.variant if topic == EITHER_CEAF else topic]


@lru_cache(maxsize=1024)
def _scored(gold: tuple[Cluster, ...], system: tuple[Cluster, ...], drop_singletons: bool) -> coref.Result:
    """A drop was scored a moment ago, as a preview."""
    return coref.score(gold, system, drop_singletons=drop_singletons)


def _is_zero_over_zero(score: Score, direction: Direction) -> bool:
    return isinstance(score, RatioScore) and score.ratios[direction].is_zero_over_zero


def _spelled(ratio: Ratio) -> str:
    return f"0/0, taken as {decimal(ratio.value, 0)}" if ratio.is_zero_over_zero else fraction_text(ratio)
