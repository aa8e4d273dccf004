"""Holding JSON from the browser to the type that it should have."""

from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from whyscore.core.errors import InputError
from whyscore.core.wording import listed, quoted

_PLAIN = {str: "text", int: "a whole number", float: "a number", bool: "true or false", NoneType: "null"}


def checked(value: Any, expected: Any, place: str) -> Any:
    """`value`, if it has the type: one made of TypedDicts, dataclasses, lists, dicts, unions and literals.

    >>> checked({"a": [1, "2"]}, dict[str, list[int]], "sizes")
    Traceback (most recent call last):
    whyscore.core.errors.InputError: sizes.a[1] must be a whole number.
    """
    if expected in _PLAIN:
        if type(value) is not expected and (type(value), expected) != (int, float):
            raise InputError(f"{place} must be {_PLAIN[expected]}.")
    elif expected is not Any:
        _check_compound(value, expected, place)
    return value


@cache
def fields_of(record: Any) -> tuple[dict[str, Any], frozenset[str]]:
    """The type of each field of a TypedDict or a dataclass, and the names that must be there."""
    if is_typeddict(record):
        return get_type_hints(record), record.__required_keys__
    required = [each.name for each in fields(record) if each.default is each.default_factory is MISSING]
    return get_type_hints(record), frozenset(required)


def _check_compound(value: Any, expected: Any, place: str) -> None:
    origin, arguments = get_origin(expected), get_args(expected)
    if origin is Literal:
        _check_choice(value, arguments, place)
    elif origin in (Union, UnionType):
        _check_union(value, arguments, place)
    elif origin is list:
        if not isinstance(value, list):
            raise InputError(f"{place} must be a list.")
        for index, item in enumerate(value):
            checked(item, arguments[0], f"{place}[{index}]")
    elif not isinstance(value, dict):
        raise InputError(f"{place} must be an object.")
    elif origin is dict:
        for key, item in value.items():
            checked(item, arguments[1], f"{place}.{key}")
    else:
        assert is_typeddict(expected) or is_dataclass(expected), expected
        types, required = fields_of(expected)
        for name, item in value.items():
            if name not in types:
                raise InputError(f"{place} has the unknown field {quoted(name)}.")
            checked(item, types[name], f"{place}.{name}")
        if missing := sorted(required - value.keys()):
            raise InputError(f"{place} lacks the field {quoted(missing[0])}.")


def _check_choice(value: Any, choices: tuple[Any, ...], place: str) -> None:
    if value not in choices:
        raise InputError(
            f"{place} is {quoted(value)}, but must be {listed(list(map(quoted, choices)), 30, 'or')}."
        )


def _check_union(value: Any, options: tuple[Any, ...], place: str) -> None:
    """A union from the browser is one type or None, or else requests that are told apart by their kind."""
    if NoneType in options:
        (other,) = set(options) - {NoneType}
        if value is not None:
            checked(value, other, place)
        return
    by_kind = {get_args(fields_of(option)[0]["kind"])[0]: option for option in options}
    kind = checked(value, dict[str, Any], place).get("kind")
    _check_choice(kind, tuple(by_kind), f"{place}.kind")
    checked(value, by_kind[kind], place)
