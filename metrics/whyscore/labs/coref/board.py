"""The whole state of the coreference lab, and its fields in a link."""

import re
from dataclasses import dataclass, field
from itertools import chain
from typing import Literal, Self

from whyscore.core.errors import InputError
from whyscore.core.wording import quoted
from whyscore.coref.antecedents import clusters_of
from whyscore.coref.catalogue import CATALOGUE
from whyscore.coref.ratio import Direction
from whyscore.formats.partition import read_partition, write_partition
from whyscore.labs import links

Clusters = list[list[str]]
Variant = Literal["ceafm", "ceafe"]

MAX_MENTIONS = 80
MAX_TEXT = 8000
EITHER_CEAF = "ceaf"
"""The graph that shows whichever variant is chosen."""
GRAPHS = ["muc", "b3", EITHER_CEAF]

_ANY_GRAPH = list(dict.fromkeys([*GRAPHS, *(key for key, metric in CATALOGUE.items() if metric.figure)]))
_FIELDS = "example mentions numbers singletons show phi graphs note text spans".split()
_SIDES = ("gold", "system", "pinned")
_DIRECTIONS: dict[str, Direction] = {"recall": "recall", "precision": "precision"}
_VARIANTS: dict[str, Variant] = {"4": "ceafe", "3": "ceafm"}


@dataclass(frozen=True)
class Board:
    mentions: list[str]
    """Every mention, in reading order, even one that is on neither side."""
    gold: Clusters
    system: Clusters
    numbers: list[int]
    """Each gold cluster's number, which is its name and its colour, and outlasts edits to the others."""
    pinned: Clusters | None = None
    drop_singletons: bool = False
    direction: Direction = "recall"
    variant: Variant = "ceafe"
    graphs: list[str] = field(default_factory=GRAPHS.copy)
    note: str = ""
    text: str = ""
    spans: list[list[int] | None] = field(default_factory=list)
    """With a text: where each mention starts and ends in it, in characters."""
    example: str = ""
    gold_links: Clusters | None = None
    """[antecedent, mention] pairs. With these the board shows arrows, and the clusters follow from them."""
    system_links: Clusters | None = None
    pinned_links: Clusters | None = None

    def __post_init__(self) -> None:
        links.check_names(self.graphs, _ANY_GRAPH, "graph")
        sides = [getattr(self, side + form) for side in _SIDES for form in ("", "_links")]
        links.check_names(in_order(*sides), self.mentions, "mention")
        if self.gold_links is not None:
            for side in _SIDES:
                pairs = getattr(self, f"{side}_links")
                object.__setattr__(self, side, pairs and clusters_of(pairs, self.mentions))
            object.__setattr__(self, "numbers", numbered(self.gold))
        if len(self.mentions) > MAX_MENTIONS:
            raise InputError(
                f"The board holds at most {MAX_MENTIONS} mentions, and this needs {len(self.mentions):,}."
            )
        for name in self.mentions:
            links.check_label(name, "mention")
        for side, clusters in (
            ("Gold", self.gold),
            ("The system", self.system),
            ("The pinned system", self.pinned),
        ):
            if clusters == []:
                needed = "mention" if self.gold_links is None else "arrow"
                raise InputError(f"{side} would be empty. It needs at least one {needed}.")
        if len(set(self.numbers) - {0}) != len(self.numbers) or len(self.numbers) != len(self.gold):
            raise InputError(
                f"“numbers” must give each of the {len(self.gold)} gold clusters its own number from 1."
            )
        self._check_text()

    def _check_text(self) -> None:
        if max(len(self.text), len(self.note)) > MAX_TEXT:
            raise InputError(f"The text is longer than the board's limit of {MAX_TEXT:,} characters.")
        if len(self.spans) != (len(self.mentions) if self.text else 0):
            raise InputError(
                f"“spans” needs a “text”, and one entry for each of the {len(self.mentions)} mentions."
            )
        for name, span in zip(self.mentions, self.spans, strict=False):
            if span and not (len(span) == 2 and 0 <= span[0] < span[1] <= len(self.text)):
                raise InputError(
                    f"“spans” puts {quoted(name)} outside the text, which may have been cut short."
                )

    @classmethod
    def from_fields(cls, fields: links.Fields) -> Self:
        arrows = any(name.endswith("_links") for name in fields)
        gold_field, system_field, pinned_field = (f"{side}_links" if arrows else side for side in _SIDES)
        links.check_names(fields, [gold_field, system_field, pinned_field, *_FIELDS])
        read = _read_links if arrows else read_partition
        gold, system = (
            read(links.required(fields, name), name.capitalize()) for name in (gold_field, system_field)
        )
        pinned = read(fields[pinned_field], pinned_field.capitalize()) if pinned_field in fields else None
        mentions = in_order(read_partition(fields.get("mentions", ""), "Mentions"), gold, system, pinned)
        text = fields.get("text", "")
        graphs = links.subset(fields, "graphs", _ANY_GRAPH)
        return cls(
            mentions=mentions,
            gold=gold,
            system=system,
            numbers=links.whole_numbers(fields["numbers"], "numbers")
            if "numbers" in fields
            else numbered(gold),
            pinned=pinned,
            drop_singletons=links.choice(fields, "singletons", {"keep": False, "drop": True}),
            direction=links.choice(fields, "show", _DIRECTIONS),
            variant=links.choice(fields, "phi", _VARIANTS),
            graphs=GRAPHS.copy() if graphs is None else graphs,
            note=fields.get("note", ""),
            text=text,
            spans=_read_spans(fields["spans"]) if "spans" in fields else _find_spans(mentions, text),
            example=fields.get("example", ""),
            gold_links=gold if arrows else None,
            system_links=system if arrows else None,
            pinned_links=pinned if arrows else None,
        )

    def fields(self) -> dict[str, str]:
        """Only what differs from the default, so that a simple board has a short link."""
        sides = {
            name: getattr(self, name)
            for name in (f"{side}_links" if self.gold_links else side for side in _SIDES)
        }
        usual_order = self.mentions == in_order(*sides.values())
        fields = {
            **{name: write_partition(clusters or [], "|") for name, clusters in sides.items()},
            "mentions": "" if usual_order else write_partition([self.mentions]),
            "numbers": "" if self.numbers == numbered(self.gold) else ",".join(map(str, self.numbers)),
            "singletons": "drop" if self.drop_singletons else "",
            "show": "" if self.direction == "recall" else self.direction,
            "phi": "" if self.variant == "ceafe" else "3",
            "graphs": "" if self.graphs == GRAPHS else ",".join(self.graphs) or "none",
            "note": self.note,
            "spans": ",".join(f"{span[0]}-{span[1]}" if span else "-" for span in self.spans),
            "text": self.text,
            "example": self.example,
        }
        return {name: value for name, value in fields.items() if value}


def in_order(*sides: Clusters | None) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(cluster for side in sides for cluster in side or [])))


def numbered(gold: Clusters) -> list[int]:
    return list(range(1, len(gold) + 1))


def _read_links(text: str, place: str) -> Clusters:
    pairs = read_partition(text, place, repeats=True)
    for number, pair in enumerate(pairs, 1):
        if len(pair) != 2 or pair[0] == pair[1] or pair[1] in (earlier[1] for earlier in pairs[: number - 1]):
            raise InputError(
                f"{place}: link {number} must be an antecedent, then a mention that has no other."
            )
    return pairs


def _read_spans(text: str) -> list[list[int] | None]:
    spans: list[list[int] | None] = []
    for number, part in enumerate(text.split(","), 1):
        match = re.fullmatch(r"(\d{1,6})-(\d{1,6})|-", part.strip())
        if not match:
            raise InputError(
                f"Entry {number} of “spans” is {quoted(part)}, but must be like 4-9, or - for none."
            )
        spans.append([int(match[1]), int(match[2])] if match[1] else None)
    return spans


def _find_spans(mentions: list[str], text: str) -> list[list[int] | None]:
    spans: list[list[int] | None] = []
    for name in mentions if text else []:
        found = list(re.finditer(rf"(?<![A-Za-z0-9]){re.escape(name)}(?![A-Za-z0-9])", text))
        if len(found) > 1:
            raise InputError(f"{quoted(name)} is in the text {len(found)} times. Say which with “spans”.")
        spans.append(list(found[0].span()) if found else None)
    return spans
