"""A file is refused at its first fault. The editor shows them all at once, each at its field."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from whyscore.core.errors import InputError

Value = TypeVar("Value")


class FieldFault(InputError):
    """Its message speaks of a file. The editor has a form instead, and shows other words under the field."""

    def __init__(self, message: str, in_form: str) -> None:
        super().__init__(message)
        self.in_form = in_form


def in_form(error: InputError) -> str:
    return error.in_form if isinstance(error, FieldFault) else str(error)


@dataclass
class Faults:
    collects: bool = False
    found: dict[str, str] = field(default_factory=dict)
    """The first message for each field."""

    def reading(self, name: str, instead: Value, read: Callable[..., Value], *arguments: Any) -> Value:
        try:
            return read(*arguments)
        except InputError as error:
            if not self.collects:
                raise
            self.found.setdefault(name, in_form(error))
            return instead
