"""The number in a cell such as `4/5`, `Score: 4` or `[[4]]`, where one number is clearly the rating."""

import math
import re
from typing import NamedTuple

from whyscore.formats.tables.cells import folded, number

_N = r"[-+]?\d+(?:[.,]\d+)?"
_OUT_OF = rf"(?: ?(?:/|out of) ?({_N}))?"
_SCALE = re.compile(
    rf"\( ?{_N} ?(?:-|to) ?{_N} ?\)(?= ?[:=])|(?:scale (?:of|from) {_N} ?(?:-|to) ?{_N}|{_N} ?(?:-|to) ?{_N} scale)"
)
_NOUNS = "score|rating|grade|answer|label|result|verdict|class|coherence|consistency|fluency|relevance"
_WORD = rf"\b(?:{_NOUNS})\W{{0,3}}(?:[:=]|\]|\bis\b|\bof\b)|評価:|スコア:"
_NAMED = rf"(?:{_WORD})[^\w+-]{{0,5}}({_N}){_OUT_OF}"
_BOXED = re.compile(rf"(?:\[\[ ?|<(?:score|rating|answer)> ?|\\boxed\{{)({_N}){_OUT_OF}(?= ?(?:\]\]|</|\}}))")
_NAMED_ALONE = re.compile(rf"\D*?{_NAMED}(?:[^\w%+-]\D*)?")
_ALONE = [
    re.compile(r"(?:label|class)_(\d+)()"),
    # After it may come a name, as in “4 - Good” or “4 stars”.
    re.compile(rf"[*_\"'`\[( ]*({_N}){_OUT_OF}(?:(?:[ *_\"'`\]).:,!点]|- )(?!of )\D{{0,30}})?"),
    _NAMED_ALONE,
    re.compile(rf"\D*?(?<![\w.-])({_N}) ?(?:/|out of) ?({_N})(?! of\b)(?:\W\D*)?"),
]
_LAST = re.compile(_NAMED + r"[^\w%]*(?:(?:reason|explanation|rationale|justification|feedback)\w*\W?:.*)?")
_STATED = re.compile(rf"(?:{_WORD})(?<=[:=\]])")
REFUSAL = re.compile(
    r"\b(?:sorry|can ?not|can['’]t|won['’]t|unable|refus\w*|declin\w*|error|timeout|blocked)\b|できません"
)
_LONGEST = 20_000


class Rating(NamedTuple):
    value: float
    out_of: float
    form: tuple[re.Pattern[str], str]
    """The same for cells that mark their ratings alike: what found it, and what it is out of."""


def rating(text: str) -> Rating | None:
    """None if there is no number, or a second one that could as well be the rating.

    >>> [rating(text).value for text in ("4/5", "Score: 4", "[[4]]", "LABEL_4", "It has 2 slips. Rating: 4")]
    [4.0, 4.0, 4.0, 4.0, 4.0]
    >>> [rating(text) for text in ("3 or 4", "Score: 3-4", "[[3]] [[4]]", "As GPT-4, I cannot say")]
    [None, None, None, None]
    """
    if len(text) > _LONGEST or not any(map(str.isdigit, text)):
        return None
    text = _SCALE.sub("", folded(text))
    marked_by, found = _BOXED, set(_BOXED.findall(text))
    if not found and REFUSAL.search(text) and not _STATED.search(text):
        return None
    if not found and (matches := [match for pattern in _ALONE if (match := pattern.fullmatch(text))]):
        marked_by, found = matches[0].re, {match.groups() for match in matches}
    if (
        not found
        and len(named := list(re.finditer(_NAMED, text))) == 1
        and _LAST.fullmatch(text, named[0].start())
    ):
        marked_by, found = _NAMED_ALONE, {named[0].groups()}
    values = {number(value) for value, _ in found}
    out_of = max((number(bottom) for _, bottom in found if bottom), default=math.nan)
    if len(values) != 1 or math.isnan(value := values.pop()) or value > out_of:
        return None
    return Rating(value, out_of, (marked_by, str(out_of)))
