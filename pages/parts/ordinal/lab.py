"""The ordinal lab's edits that involve typed text or reshape the classes. Moves are made in the browser."""

from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

from pages.parts.component import Json
from pages.parts.lab import Lab
from pages.parts.links import whole_number
from pages.parts.ordinal.classes import Classes, Matrix, View, counting, read_value, row_sums
from pages.parts.ordinal.scenes import OneScene, SystemScene
from whyscore.wording import quoted

_INVENTED = "This system began as a constructed one, which puts some of each class next door."

Item = TypeVar("Item")


class OrdinalLab(Lab[Classes]):
    name = "ordinal"
    path = "./ordinal"
    state_type = Classes
    switches = ("as_matrix",)

    def scene(self, state: Classes) -> OneScene | SystemScene:
        return OneScene(state) if state.view == "one" else SystemScene(state)

    def parts(self, state: Classes) -> dict[str, object]:
        names = ("sizes", "values", "gold", "predicted", "matrix", "reference")
        return {
            **{name: getattr(state, name) for name in names},
            "pinned": (state.pinned, state.pinned_matrix),
        }

    def usual_part(self, state: Classes) -> str:
        return "predicted" if state.view == "one" else "matrix"

    def act(self, state: Classes, request: Json) -> Classes:
        match request["kind"]:
            case "set":
                return _set(state, request["field"], request["at"], request["text"])
            case "view":
                return _viewed(state, request["view"])
            case "add":
                return _added(state)
            case "remove":
                return _removed(state, request["at"])
            case _:
                typed = {
                    name: text
                    for name, text in request["fields"].items()
                    if text.strip() or name not in ("names", "values")
                }
                return _typed(state, typed)


def _with(items: list[Item], at: int, item: Item) -> list[Item]:
    return [*items[:at], item, *items[at + 1 :]]


def _set(state: Classes, field: str, at: Any, text: str) -> Classes:
    if field == "matrix" and state.matrix:
        gold, predicted = at
        what = f"The count for gold {quoted(state.names[gold])}, predicted {quoted(state.names[predicted])}"
        matrix = _with(state.matrix, gold, _with(state.matrix[gold], predicted, whole_number(text, what)))
        return replace(state, matrix=matrix, sizes=row_sums(matrix))
    name = quoted(state.names[at])
    if field == "names":
        return replace(state, names=_with(state.names, at, text.strip()))
    if field == "values":
        return replace(
            state, values=_renumbered(state.values, at, read_value(text, f"The number for {name}"))
        )
    if field == "reference" and state.reference:
        return replace(
            state, reference=_with(state.reference, at, whole_number(text, f"The reference size of {name}"))
        )
    return replace(state, sizes=_with(state.sizes, at, whole_number(text, f"The size of {name}")))


def _typed(state: Classes, fields: dict[str, str]) -> Classes:
    """With as many classes as before, what was not typed stays."""
    typed = Classes.from_fields(fields)
    if len(typed.sizes) != len(state.sizes):
        return typed
    values = typed.values if "values" in fields else state.values
    return replace(
        state, names=typed.names, sizes=typed.sizes, matrix=typed.matrix or state.matrix, values=values
    )


def _renumbered(values: list[float], at: int, value: float) -> list[float]:
    """Neighbours that are in the way are pushed along, so that 1, 10, 200 can be typed from the left."""
    pushed = _with(values, at, value)
    for index in range(at + 1, len(pushed)):
        if pushed[index] <= pushed[index - 1]:
            pushed[index] = pushed[index - 1] + 1
    for index in reversed(range(at)):
        if pushed[index] >= pushed[index + 1]:
            pushed[index] = pushed[index + 1] - 1
    return pushed


def _viewed(state: Classes, view: View) -> Classes:
    if view == "one" or state.matrix:
        return replace(state, view=view, graphs=None, note="" if state.note == _INVENTED else state.note)
    matrix = [[0] * len(state.sizes) for _ in state.sizes]
    for gold, (row, size) in enumerate(zip(matrix, state.sizes, strict=True)):
        for beside in {gold - 1, gold + 1} & set(range(len(row))):
            row[beside] = size // 5
        row[gold] = size - sum(row)
    return replace(state, view=view, graphs=None, matrix=matrix, note=state.note or _INVENTED)


def _added(state: Classes) -> Classes:
    """A new top class, of the others' mean size, which a system gets right."""
    size = max(sum(state.sizes) // len(state.sizes), 1)

    def wider(matrix: Matrix | None) -> Matrix | None:
        return matrix and [*([*row, 0] for row in matrix), [*[0] * len(matrix), size]]

    return replace(
        state,
        names=[*state.names, next(str(n) for n in count(len(state.names) + 1) if str(n) not in state.names)],
        sizes=[*state.sizes, size],
        values=[*state.values, state.values[-1] + 1],
        pinned=state.pinned and [*state.pinned, size],
        reference=state.reference and [*state.reference, size],
        matrix=wider(state.matrix),
        pinned_matrix=wider(state.pinned_matrix),
        pinned_values=state.pinned_values and [*state.pinned_values, state.pinned_values[-1] + 1],
    )


def _removed(state: Classes, at: int) -> Classes:
    """The class's own items go. Other items that were predicted as it move to its neighbour."""
    last = len(state.sizes) - 1

    def without(items: list[Item]) -> list[Item]:
        return items[:at] + items[at + 1 :]

    def narrower(matrix: Matrix | None) -> Matrix | None:
        beside = at - 1 if at == last else at + 1
        return matrix and [without(_with(row, beside, row[beside] + row[at])) for row in without(matrix)]

    return replace(
        state,
        names=without(state.names),
        sizes=without(state.sizes),
        values=counting(last) if state.values == counting(last + 1) else without(state.values),
        gold=min(state.gold - (state.gold > at + 1), last),
        predicted=min(state.predicted - (state.predicted > at + 1), last),
        pinned=state.pinned and without(state.pinned),
        reference=state.reference and without(state.reference),
        matrix=narrower(state.matrix),
        pinned_matrix=narrower(state.pinned_matrix),
        pinned_values=state.pinned_values and without(state.pinned_values),
    )


ORDINAL = OrdinalLab()
