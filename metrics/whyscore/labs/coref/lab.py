"""The coreference lab's edits that involve typed text. Moves are made in the browser."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import ClassVar

from whyscore.core.errors import InputError
from whyscore.core.language import Translate, tr, tr_in, translatable
from whyscore.core.wording import quoted
from whyscore.coref.catalogue import CATALOGUE
from whyscore.coref.custom import records
from whyscore.custom.metric import Choice
from whyscore.formats.coref.inline import (
    Place,
    has_marks,
    is_marked,
    places_of,
    read_marked,
    reading_order,
    trimmed,
)
from whyscore.formats.partition import read_partition, write_partition
from whyscore.labs.coref import wording
from whyscore.labs.coref.board import Board, Clusters, in_order, numbered, would_be_empty
from whyscore.labs.coref.messages import BoardEdit
from whyscore.labs.coref.scene import BoardScene
from whyscore.labs.coref.scored import ScoredBoard
from whyscore.labs.coref.text import ZERO_PRONOUN, check_nesting, name_for, read_side, side_name
from whyscore.labs.lab import EXAMPLES_PIN, Lab
from whyscore.labs.links import Fields, check_names


class CorefLab(Lab[Board]):
    name = "coref"
    path = "./"
    headline = translatable("Did the system group words about the same thing?")
    first_lesson = "start"
    state_type = Board
    edit_type = BoardEdit
    display_fields = ("direction", "variant", "more", "beside", "letters", "rank")
    visitors_fields = ("more", "letters")
    part_names: ClassVar = {
        "gold": translatable("gold"),
        "system": translatable("the system's answer"),
        "pinned": translatable("system A"),
        "singletons": translatable("whether singletons count"),
        "match": translatable("how mentions match"),
    }

    def __init__(self, custom: Iterable[Choice] = ()) -> None:
        super().__init__(records([*CATALOGUE, *custom]))

    def new_scene(self, state: Board) -> BoardScene:
        return BoardScene(ScoredBoard(state, self.metrics))

    def parts(self, state: Board) -> dict[str, object]:
        def unordered(side: str) -> object:
            pairs = getattr(state, f"{side}_links")
            return set(map(tuple, pairs)) if pairs else set(map(frozenset, getattr(state, side) or []))

        return {
            **{side: unordered(side) for side in ("gold", "system", "pinned")},
            "singletons": state.drop_singletons,
            "match": state.match,
        }

    def usual_part(self, state: Board) -> str:
        return "system"

    def names(self, state: Board) -> list[str]:
        return state.mentions

    def translated(self, state: Board, translate: Translate = tr_in) -> Board:
        return wording.translated(state, translate)

    def worded_like(self, state: Board, model: Board) -> Board:
        return wording.worded_like(state, model)

    def holds_case(self, fields: Fields) -> bool:
        cases = [{"gold", "system"}, {"gold_links", "system_links"}, {"gold_text"}, {"text"}]
        return any(case <= set(fields) for case in cases)

    def with_changes(self, state: Board, changes: Fields) -> Board:
        """In a text, the mentions are those that it has, unless the changes place others."""
        fields = dict(changes)
        has_its_mentions = state.text and fields.keys().isdisjoint({"text", "spans", "mentions"})
        for side in ("gold", "system", "pinned") if has_its_mentions else ():
            if f"{side}_text" in fields or is_marked(fields.get(side, "")):
                written = fields.pop(f"{side}_text", None) or fields[side]
                fields[side] = write_partition(_clusters_marked(state, written, side))
            for name in fields.keys() & {side, f"{side}_links"}:
                named = read_partition(fields[name], side_name(name), repeats=True)
                check_names(in_order(named), state.mentions, tr("mention"))
        return super().with_changes(state, fields)

    def side_effects(self, before: Board, typed: Board) -> str:
        if not typed.mentions and "[" in typed.text:
            return tr(
                "The brackets were kept as text. A marked mention needs its entity's number, as in [Ann|1]."
            )
        if not before.pinned or typed.pinned:
            return ""
        return (
            tr(EXAMPLES_PIN)
            if self._visitors_pin(before) is None
            else tr("The pinned A was an answer for other mentions, so it went. Undo brings it back.")
        )

    def _visitors_pin(self, board: Board) -> Clusters | None:
        example = self.as_written(board)
        return None if example and example.pinned == board.pinned else board.pinned

    def act(self, state: Board, request: BoardEdit) -> Board:
        match request["kind"]:
            case "type":
                sides = {"gold": request["gold"], "system": request["system"]}
                if any(map(is_marked, sides.values())):
                    return _retexted(state, Board.from_fields(sides), self._visitors_pin(state))
                gold, system = (read_partition(text, side_name(side)) for side, text in sides.items())
                return _typed(state, gold, system, self._visitors_pin(state))
            case "paste":
                text = " ".join(request["text"].split())
                if not text:
                    raise InputError(tr("There is no text. Paste or type a sentence or a paragraph."))
                if not has_marks(text):
                    return _retexted(state, Board.from_fields({"text": text}), None)
                # As typed, so that a fault names the box that it is in, and its place there.
                read_marked(request["text"], tr("Text"))
                return _regrouped(state, Board.from_fields({"gold_text": text}), self._visitors_pin(state))
            case "mark":
                return _marked(state, request["start"], request["end"])
            case "add":
                return _added(state, _unused(state, request["name"]))
            case "rename":
                old, name = request["old"], request["name"]
                check_names([old], state.mentions, tr("mention"))
                return state if name.strip() == old else wording.renamed(state, {old: _unused(state, name)})


def _clusters_marked(board: Board, written: str, side: str) -> Clusters:
    marked = read_side(written, side, board.text)
    name_at = {place: name for name, place in board.places.items()}
    places = places_of(marked.spans)
    for span, _ in (place for place in places if place not in name_at):
        words = quoted(board.text[slice(*span)] or ZERO_PRONOUN)
        raise InputError(tr("{words} is marked, but is no mention of the board.", words=words))
    return marked.grouped(name_at[place] for place in places)


def _unused(board: Board, typed: str) -> str:
    name = typed.strip()
    if name in board.mentions:
        raise InputError(tr("There is already a mention called {name}.", name=quoted(name)))
    return name


def _typed(board: Board, gold: Clusters, system: Clusters, pinned: Clusters | None) -> Board:
    """The text and its note stay while they have something to do with what was typed, and A while gold has its mentions."""
    if set(in_order(gold)) != set(in_order(board.gold)):
        pinned = None
    board = replace(board, gold_links=None, system_links=None, pinned_links=None, pinned=pinned, example="")
    same_gold = gold == board.gold
    if not (gold and system):
        raise InputError(would_be_empty("system" if gold else "gold"))
    if not (same_gold or set(in_order(gold, system)) <= set(board.mentions)):
        board = replace(board, note="", text="", spans=[], heads={})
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


def _retexted(board: Board, new: Board, pinned: Clusters | None) -> Board:
    """A stays while gold has the same mentions: the same places in the same text, or the same words in a mended one."""
    new = replace(
        new,
        drop_singletons=board.drop_singletons,
        **{name: getattr(board, name) for name in CorefLab.display_fields if name != "rank"},
    )
    if new.text != board.text:
        is_mended = board.text and set(in_order(new.gold)) == set(in_order(board.gold))
        return (
            replace(new, pinned=pinned) if is_mended and set(in_order(pinned)) <= set(new.mentions) else new
        )
    old_places, new_places = board.places, new.places
    heads = {
        name: board.heads[old]
        for name, place in new_places.items()
        for old in board.headed
        if old_places[old] == place
    }
    new = replace(new, heads=heads, match=board.match)
    old_gold = {old_places.get(name) for name in in_order(board.gold)}
    if not pinned or old_gold != {new_places[name] for name in in_order(new.gold)}:
        return new
    name_at: dict[Place | None, str] = {place: name for name, place in new_places.items()}
    mentions, spans, names = list(new.mentions), list(new.spans), {}
    for old in in_order(pinned):
        names[old] = name_at.get(old_places.get(old)) or name_for(old, mentions)
        if names[old] not in mentions:
            mentions.append(names[old])
            spans.append(board.spans[board.mentions.index(old)])
    return replace(
        new, mentions=mentions, spans=spans, pinned=[[names[old] for old in cluster] for cluster in pinned]
    )


def _regrouped(board: Board, new: Board, pinned: Clusters | None) -> Board:
    """`new` has only gold's marks. If they are the board's own mentions, its text was mended, and the answers stay."""
    if not (board.text and not board.example and set(new.mentions) == set(board.mentions)):
        return _retexted(board, new, None)
    return _retexted(board, replace(new, system=board.system), pinned)


def _marked(board: Board, start: int, end: int) -> Board:
    """A new mention starts alone on every side, so that it favours neither A nor B."""
    if not (board.text and 0 <= start <= end <= len(board.text)):
        raise InputError(tr("Those words are not in the text."))
    span = start, end = trimmed(board.text, (start, end))
    spans = [(each[0], each[1]) if each else None for each in board.spans]
    if span in spans and start < end:
        raise InputError(tr("{name} is already a mention.", name=quoted(board.mentions[spans.index(span)])))
    for other in filter(None, spans):
        check_nesting(board.text, [span, other])
    name = name_for(board.text[start:end], board.mentions)
    later = (at for at, other in enumerate(spans) if other and reading_order(other) > reading_order(span))
    at = next(later, len(spans))
    return replace(
        board,
        heads={each: head for each, head in board.heads.items() if each != name},
        mentions=[*board.mentions[:at], name, *board.mentions[at:]],
        spans=[*board.spans[:at], [start, end], *board.spans[at:]],
        gold=[*board.gold, [name]],
        system=[*board.system, [name]],
        pinned=board.pinned and [*board.pinned, [name]],
        numbers=[*board.numbers, next(number for number in count(1) if number not in board.numbers)],
    )


def _added(board: Board, name: str) -> Board:
    """A new mention starts in both trays, where it changes no score."""
    return replace(board, mentions=[*board.mentions, name], spans=[*board.spans, None] if board.text else [])


COREF = CorefLab()
