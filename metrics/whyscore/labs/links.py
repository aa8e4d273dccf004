"""A state as named fields of text, and those fields as the query of an address. See docs/links.md."""

import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar
from urllib.parse import unquote_plus, urlencode

from whyscore.core.errors import InputError
from whyscore.core.wording import listed, quoted

Fields = Mapping[str, str]
Choice = TypeVar("Choice")

VERSION = 1
# The server refuses a request whose head passes 64 kB.
MAX_LENGTH = 50_000
MAX_LABEL = 120

_ADDED_BY_OTHERS = re.compile(r"utm_.*|.*clid|embed(_options)?")


def write_query(fields: Fields) -> str:
    query = urlencode(fields, safe=",")
    if len(query) > MAX_LENGTH:
        raise InputError(f"This would need a link of {len(query):,} characters; the limit is {MAX_LENGTH:,}.")
    return query


def read_query(query: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for part in filter(None, query.removeprefix("?").replace("&amp;", "&").split("&")):
        name, _, value = part.partition("=")
        try:
            if re.search(r"%[0-9A-Fa-f]$", value):
                raise UnicodeError
            name, value = (unquote_plus(text, errors="strict") for text in (name, value))
        except UnicodeError:
            raise InputError(f"{quoted(name)} is cut short, or has a broken % code.") from None
        if name in fields:
            raise InputError(f"{quoted(name)} is given twice.")
        if not _ADDED_BY_OTHERS.fullmatch(name):
            fields[name] = value
    if fields.pop("v", str(VERSION)) != str(VERSION):
        raise InputError("“v” names a link format that this whyscore does not know. Try a newer one.")
    return fields


def check_names(fields: Iterable[str], known: Collection[str], kind: str = "field") -> None:
    for name in fields:
        if name not in known:
            close = get_close_matches(name, known, 1)
            advice = f"Did you mean {quoted(close[0])}?" if close else f"Known: {listed(list(known), 30)}."
            raise InputError(f"There is no {kind} called {quoted(name)}. {advice}")


def required(fields: Fields, name: str) -> str:
    if name not in fields:
        raise InputError(f"{quoted(name)} is missing.")
    return fields[name]


def choice(fields: Fields, name: str, options: Mapping[str, Choice]) -> Choice:
    """The option that the field names. The first is the default."""
    value = fields.get(name, next(iter(options)))
    if value not in options:
        raise InputError(f"{quoted(name)} is {quoted(value)}, but must be {listed(list(options), 30, 'or')}.")
    return options[value]


def yes_or_no(fields: Fields, name: str) -> bool:
    return choice(fields, name, {"no": False, "yes": True})


def subset(fields: Fields, name: str, options: Collection[str]) -> list[str] | None:
    """A comma-separated choice of several options, or `none`. None when the field is absent."""
    if name not in fields:
        return None
    names = [] if fields[name] == "none" else [each.strip() for each in fields[name].split(",")]
    return [
        choice({name: each}, name, {option: option for option in options}) for each in dict.fromkeys(names)
    ]


def whole_number(text: str, what: str) -> int:
    """`what` starts the error message."""
    digits = str(text).strip()
    if not re.fullmatch(r"\d{1,15}", digits):
        fault = f"is {quoted(digits)}" if digits else "is blank"
        raise InputError(
            f"{what} is too large."
            if digits.isdecimal()
            else f"{what} {fault}, but must be a whole number, 0 or more, in digits alone."
        )
    return int(digits)


def whole_numbers(text: str, name: str) -> list[int]:
    return [whole_number(part, f"Number {n} of {quoted(name)}") for n, part in enumerate(text.split(","), 1)]


def check_label(name: str, kind: str) -> None:
    if not name.strip():
        raise InputError(f"A {kind} needs a name.")
    if len(name) > MAX_LABEL:
        raise InputError(f"The name {quoted(name)} is longer than {MAX_LABEL} characters.")
    if re.search(r"[\x00-\x1f\ud800-\udfff]", name):
        raise InputError(f"The name {name!a} holds a line break or a control character.")
