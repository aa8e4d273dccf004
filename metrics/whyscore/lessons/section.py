"""The tables of a lesson file, and messages for the slips that TOML invites."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from whyscore.core.errors import InputError
from whyscore.core.language import tr
from whyscore.core.wording import quoted
from whyscore.labs.links import check_names
from whyscore.lessons.faults import FieldFault, in_form

_KINDS = {
    str: "text in quotes",
    int: "a whole number, with no quotes",
    bool: "true or false, with no quotes",
    list: "a list in [ ]",
    dict: "a table",
}
STEP_HEADING = "Each step starts with [[step]], in double brackets."
# By a pattern in the faulty line, or in the parser's message below it.
_ADVICE = {
    r"^\s*\[\[?\s*step\s*\]": STEP_HEADING,
    r"\nCannot overwrite": "That field is given twice. If one is empty, fill that in instead.",
    r"^[^\"\n]*=[^\"\n]*'[^'\n]*'[A-Za-z ]": "An apostrophe ends a text in 'single quotes'. Put it between '''three'''.",
    r'^.*".*\\': "Put a text that has a backslash in 'single quotes'.",
    r"^.*=\s*\[?\s*[“”‘’]": 'TOML needs straight quotes, like ".',
}


@contextmanager
def within(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise FieldFault(f"{place}: {error}", in_form(error)) from None


def read_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        at = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(at[1]) - 1] if at else ""
        hint = next((hint for pattern, hint in _ADVICE.items() if re.search(pattern, f"{line}\n{error}")), "")
        raise InputError(f"This is not TOML: {error}. {hint}".strip()) from None


class Section:
    """A TOML table with known fields. Faults name the field."""

    def __init__(self, entries: Any, known: list[str]) -> None:
        if not isinstance(entries, dict):
            raise InputError("It must be a table of fields.")
        check_names(entries, known)
        self.entries = entries

    def __contains__(self, name: str) -> bool:
        return name in self.entries

    def get(self, name: str, kind: type, required: bool = False) -> Any:
        if name not in self.entries and required:
            raise FieldFault(f"The field {quoted(name)} is missing.", tr("Fill this in."))
        value = self.entries.get(name, kind())
        if type(value) is not kind:
            raise InputError(f"The field {quoted(name)} must be {_KINDS[kind]}.")
        return value

    def texts(self, name: str) -> list[str]:
        entries: list[str] = self.get(name, list)
        if not are_texts(entries):
            raise InputError(f'The field {quoted(name)} must list texts in quotes, as in ["one", "two"].')
        return entries

    def among(self, name: str, known: list[str], kind: str) -> list[str]:
        names = self.texts(name)
        with within(f"field {quoted(name)}"):
            check_names(names, known, kind)
        return names


def are_texts(entries: Any) -> bool:
    return isinstance(entries, list) and all(isinstance(entry, str) for entry in entries)
