"""JSON and jsonlines, as people save and paste them."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from whyscore.core.errors import InputError
from whyscore.core.wording import quoted
from whyscore.formats.meter import Meter

# Space between values, and the fences around text that was pasted from Markdown.
_GAP = re.compile(r"(?:\s+|```\w*)*")
SURROGATE = re.compile(r"[\ud800-\udfff]")


def json_values(text: str, file: str, progress: Meter) -> Iterator[tuple[Any, int, bool]]:
    """Each top-level value, its line, and whether it is the only one."""

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            key = Counter(key for key, _ in pairs).most_common(1)[0][0]
            raise InputError(f"{file}: the JSON from line {line} has the key {quoted(printable(key))} twice.")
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


def printable(text: str) -> str:
    """JSON can spell half a character, which nothing can print."""
    return SURROGATE.sub("\ufffd", text)
