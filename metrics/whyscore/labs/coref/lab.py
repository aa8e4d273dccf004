"""The coreference lab's edits that involve typed text. Moves are made in the browser."""

from dataclasses import replace

from whyscore.core.errors import InputError
from whyscore.core.wording import quoted
from whyscore.formats.partition import read_partition
from whyscore.labs.coref.board import Board, Clusters, in_order, numbered
from whyscore.labs.coref.messages import BoardEdit
from whyscore.labs.coref.scene import BoardScene
from whyscore.labs.lab import EXAMPLES_PIN, Lab
from whyscore.labs.links import Fields, check_names


class CorefLab(Lab[Board]):
    name = "coref"
    path = "./"
    state_type = Board
    edit_type = BoardEdit
    display_fields = ("direction", "variant")

    def scene(self, state: Board) -> BoardScene:
        return BoardScene(state)

    def parts(self, state: Board) -> dict[str, object]:
        def unordered(side: str) -> object:
            pairs = getattr(state, f"{side}_links")
            return set(map(tuple, pairs)) if pairs else set(map(frozenset, getattr(state, side) or []))

        return {
            **{side: unordered(side) for side in ("gold", "system", "pinned")},
            "singletons": state.drop_singletons,
        }

    def usual_part(self, state: Board) -> str:
        return "system"

    def holds_case(self, fields: Fields) -> bool:
        return {"gold", "system"} <= set(fields) or {"gold_links", "system_links"} <= set(fields)

    def side_effects(self, before: Board, typed: Board) -> str:
        return EXAMPLES_PIN if before.pinned and not typed.pinned else ""

    def act(self, state: Board, request: BoardEdit) -> Board:
        match request["kind"]:
            case "type":
                gold, system = (
                    read_partition(request["gold"], "Gold"),
                    read_partition(request["system"], "System"),
                )
                example = self.as_written(state)
                examples_pin = example is not None and example.pinned == state.pinned
                return _typed(state, gold, system, None if examples_pin else state.pinned)
            case "add":
                return _added(state, _unused(state, request["name"]))
            case "rename":
                old, name = request["old"], request["name"]
                check_names([old], state.mentions, "mention")
                return state if name.strip() == old else _renamed(state, old, _unused(state, name))


def _unused(board: Board, typed: str) -> str:
    name = typed.strip()
    if name in board.mentions:
        raise InputError(f"There is already a mention called {quoted(name)}.")
    return name


def _typed(board: Board, gold: Clusters, system: Clusters, pinned: Clusters | None) -> Board:
    """The text and its note stay while they still have something to do with what was typed."""
    board = replace(board, gold_links=None, system_links=None, pinned_links=None, pinned=pinned, example="")
    same_gold = gold == board.gold
    if not (same_gold or set(in_order(gold, system)) <= set(board.mentions)):
        board = replace(board, note="", text="", spans=[])
    wanted = in_order(gold, system, board.pinned)
    spans = dict(zip(board.mentions, board.spans, strict=False))
    mentions = in_order([[name for name in spans if name in wanted], wanted])
    return replace(
        board,
        mentions=mentions,
        gold=gold,
        system=system,
        numbers=board.numbers if same_gold else numbered(gold),
        spans=[spans.get(name) for name in mentions] if board.text else [],
    )


def _renamed(board: Board, old: str, new: str) -> Board:
    def swapped(clusters: Clusters) -> Clusters:
        return [[new if name == old else name for name in cluster] for cluster in clusters]

    return replace(
        board,
        mentions=swapped([board.mentions])[0],
        gold=swapped(board.gold),
        system=swapped(board.system),
        pinned=board.pinned and swapped(board.pinned),
        gold_links=board.gold_links and swapped(board.gold_links),
        system_links=board.system_links and swapped(board.system_links),
        pinned_links=board.pinned_links and swapped(board.pinned_links),
    )


def _added(board: Board, name: str) -> Board:
    """A new mention starts in both trays, where it changes no score."""
    return replace(board, mentions=[*board.mentions, name], spans=[*board.spans, None] if board.text else [])


COREF = CorefLab()
