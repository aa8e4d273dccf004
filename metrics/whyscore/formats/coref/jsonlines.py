"""JSON and jsonlines: documents with `clusters` and `predicted_clusters`, or plain lists of clusters."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from sys import intern
from typing import Any

from whyscore.core.errors import InputError
from whyscore.core.wording import counted, listed, quoted
from whyscore.coref.overlap import Mention
from whyscore.formats.coref.conll import document_name
from whyscore.formats.coref.document import Document, Entry, mention_id
from whyscore.formats.meter import Meter

_GOLD = ("clusters", "gold_clusters")
_PREDICTED = ("predicted_clusters", "pred_clusters")
_NAMES = ("doc_key", "doc_id", "document_id", "docid", "id", "name")
_TEXTS = ("sentences", "tokens", "words")
# Space between values, and the fences around text that was pasted from Markdown.
_GAP = re.compile(r"(?:\s+|```\w*)*")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_MARKERS = frozenset({"[CLS]", "[SEP]", "[PAD]", "<s>", "</s>", "<pad>"})


def read_json(text: str, file: str, progress: Meter) -> Iterator[Entry]:
    for value, line, alone in _values(text, file, progress):
        place = file if alone else f"{file}, line {line}"
        if not alone and isinstance(value, list) and value and all(map(_is_span, value)):
            raise InputError(
                f"{place} could be one cluster of spans, or a document's clusters of numbered mentions. "
                'Write each document as {"clusters": [...]}.'
            )
        records = _records(value, place)
        for number, (name, record) in enumerate(records, 1):
            here = f"{place}, document {number:,}" if len(records) > 1 else place
            yield _entry(name, record, file, here, progress)


def _values(text: str, file: str, progress: Meter) -> Iterator[tuple[Any, int, bool]]:
    """Each top-level value, its line, and whether it is the only one."""

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            key = Counter(key for key, _ in pairs).most_common(1)[0][0]
            raise InputError(
                f"{file}: the JSON from line {line} has the key {quoted(_printable(key))} twice."
            )
        return found

    def past_gap(at: int) -> int:
        return gap.end() if (gap := _GAP.match(text, at)) else at

    decoder = json.JSONDecoder(object_pairs_hook=unique, strict=False)
    start = first = past_gap(0)
    line = 1 + text.count("\n", 0, start)
    while start < len(text):
        try:
            value, end = decoder.raw_decode(text, start)
        except InputError:
            raise
        except json.JSONDecodeError as error:
            cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
            cause = "the file ends too soon" if past_gap(error.pos) == len(text) else cause
            raise InputError(
                f"{file}, line {error.lineno}, column {error.colno}: not valid JSON ({cause})."
            ) from None
        except (RecursionError, ValueError):
            raise InputError(
                f"{file}, line {line}: the JSON is nested too deeply or has too long a number."
            ) from None
        end = past_gap(end)
        yield value, line, start == first and end == len(text)
        line += text.count("\n", start, end)
        start = end
        progress.beat(start / len(text))


def _is_span(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(type(end) is int for end in value)


def _is_record(value: Any) -> bool:
    return isinstance(value, dict) and any(key in value for key in (*_GOLD, *_PREDICTED))


def _records(value: Any, place: str) -> list[tuple[str, dict[str, Any]]]:
    """The documents in a value, each with the key that it is filed under, if any."""
    if _is_record(value):
        return [("", value)]
    if isinstance(value, list):
        if not value or not isinstance(value[0], dict):
            return [("", {"clusters": value})]
        if all(map(_is_record, value)):
            return [("", record) for record in value]
        number, value = next((n, each) for n, each in enumerate(value, 1) if not _is_record(each))
        place += f", document {number:,}"
    elif isinstance(value, dict) and value:
        if all(map(_is_record, value.values())):
            return list(value.items())
        if len(lists := [each for each in value.values() if isinstance(each, list)]) == 1 and (
            lists[0] and _is_record(lists[0][0])
        ):
            return _records(lists[0], place)
    keys = [quoted(_printable(key)) for key in value] if isinstance(value, dict) else []
    found = f" Its keys are {listed(keys, 5)}." if keys else ""
    raise InputError(
        f"{place} has no “clusters” or “predicted_clusters”, and is not a list of clusters.{found}"
    )


def _entry(name: str, record: dict[str, Any], file: str, place: str, progress: Meter) -> Entry:
    name = name or next((str(record[key]) for key in _NAMES if record.get(key) is not None), "")
    part = record.get("part_id")
    name = document_name(_printable(f"({name}); part {part}" if name and type(part) is int else name))
    text = Document(name, place, [], origin=file)
    tokens = next(filter(None, (_tokens(record, key, place) for key in _TEXTS)), None)
    if record.get("subtoken_map"):
        text.subtoken_map = _subtoken_map(record["subtoken_map"], tokens, place)
        text.subtokens = tokens
        count = text.subtoken_map[-1] + 1
        whole = (_tokens(record, key, place) for key in _TEXTS[1:])
        text.words = next((words for words in whole if words and len(words) == count), None)
        if tokens and not text.words:
            text.words, text.words_are_rebuilt = _rebuilt(tokens, text.subtoken_map), True
    else:
        text.words = tokens

    def side(keys: tuple[str, ...]) -> Document | None:
        key = next((key for key in keys if record.get(key) is not None), None)
        if key is None:
            return None
        return replace(text, clusters=_clusters(record[key], text, f"{place}, {quoted(key)}", progress))

    return Entry(text, side(_GOLD), side(_PREDICTED))


def _printable(text: str) -> str:
    """JSON can spell half a character, which nothing can print."""
    return _SURROGATE.sub("\ufffd", text)


def _tokens(record: dict[str, Any], key: str, place: str) -> list[str] | None:
    value = record.get(key)
    if not value or isinstance(value, str):
        return None
    if isinstance(value, list):
        nested = all(isinstance(each, list) for each in value)
        tokens = list(chain.from_iterable(value)) if nested else value
        if set(map(type, tokens)) <= {str}:
            if key == "sentences" and not nested and any(" " in each for each in tokens):
                return None  # Untokenised sentences say nothing about where a span is.
            return list(map(_printable if _SURROGATE.search("".join(tokens)) else intern, tokens))
    raise InputError(f"{place}: {quoted(key)} must be a list of words, or a list of such lists.")


def _subtoken_map(value: Any, tokens: list[str] | None, place: str) -> list[int]:
    if (
        not isinstance(value, list)
        or set(map(type, value)) != {int}
        or value[0] < 0
        or value != sorted(value)
    ):
        raise InputError(f"{place}: “subtoken_map” must list each subtoken's word, counting up from 0.")
    if tokens and len(tokens) != len(value):
        raise InputError(
            f"{place}: “subtoken_map” has {counted(len(value), 'entry', 'entries')} but the text has "
            f"{counted(len(tokens), 'token')}, so it is unclear what the spans count. Remove it if they count words."
        )
    if value[-1] >= 2 * len(value):
        raise InputError(
            f"{place}: “subtoken_map” reaches word {value[-1]:,}, but has too few entries for that."
        )
    return value


def _rebuilt(subtokens: list[str], subtoken_map: list[int]) -> list[str]:
    words = [""] * (subtoken_map[-1] + 1)
    for piece, word in zip(subtokens, subtoken_map, strict=True):
        if piece not in _MARKERS:
            words[word] += piece.removeprefix("##").lstrip("▁Ġ")
    return words


def _clusters(value: Any, text: Document, place: str, progress: Meter) -> list[tuple[Mention, ...]]:
    # scorch files its clusters under their names.
    clusters = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(clusters, list) or not all(isinstance(cluster, list) for cluster in clusters):
        raise InputError(f"{place} must be a list of clusters, each a list of mentions: [[[0, 1], [5, 5]]].")
    to_word = text.subtoken_map
    length = len(to_word or text.words or ())

    def read(mention: Any) -> Mention:
        if type(mention) is list and len(mention) == 2:
            first, last = mention
            if type(first) is not int or type(last) is not int:
                first, last = _index(first), _index(last)
            if 0 <= first <= last:
                if length and last >= length:
                    raise InputError(
                        f"{place}: the span [{first}, {last}] is past the end of the text, which has "
                        f"{counted(length, 'token')}. A span counts tokens from 0 and includes its last."
                    )
                return (to_word[first], to_word[last]) if to_word else (first, last)
        elif type(mention) in (str, int) or _index(mention) >= 0:
            return mention_id(_printable(str(mention)))
        raise InputError(
            f"{place}: {quoted(_printable(str(mention)))} is not a mention. Write a span as [first, last], counting "
            "tokens from 0, or give a name or a number."
        )

    found = [tuple(map(read, cluster)) for cluster in progress.during(clusters)]
    kinds = set(map(type, chain.from_iterable(found)))
    if len(kinds) > 1:
        raise InputError(f"{place} mixes spans with names or numbers. Write every mention the same way.")
    if length and kinds == {str} and all(map(_is_span, clusters)):
        raise InputError(
            f"{place} looks like one list of spans. Put each cluster in a list: [[[0, 1], [5, 5]]]."
        )
    return found


def _index(value: Any) -> int:
    """A whole number however it was saved (3, 3.0 or "3"), or -1."""
    written = mention_id(str(value)) if type(value) in (int, float, str) else ""
    return int(written) if written.isdecimal() and len(written) < 19 else -1
