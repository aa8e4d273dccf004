"""The list of a visitor's files, or a bundled sample.

Streamlit empties its boxes on a visit to another page. So a box is only a way in: its files move to the list at once.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cache, partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from whyscore.core.paths import ASSETS
from whyscore.core.wording import distinct, listed, shortened
from whyscore.formats.source import Source
from whyscore.readouts.reading import Files
from whyscore.workers.job import Parcel

SAMPLES = {"Coreference": ["stories.jsonl", "cautious.jsonl", "eager.jsonl"], "Ordinal": ["ratings.csv"]}
_MOST_SYSTEMS = 8
_GOLD = 0


@dataclass(frozen=True)
class Upload:
    key: Hashable
    gold: list[Source] = field(compare=False)
    systems: dict[str, list[Source]] = field(compare=False)
    is_sample: bool = False

    @property
    def parcel(self) -> Parcel:
        return Parcel(self.key, Files(self.gold, self.systems), is_private=not self.is_sample)

    @property
    def origin(self) -> str:
        if self.is_sample:
            return "A constructed sample, model-labelled, until you add your files:"
        return f"Read {listed([source.name for source in self.gold], 2)} as gold:"


@dataclass(frozen=True)
class _Entry:
    """Several files that came together are one corpus."""

    ids: tuple[str, ...]
    sources: list[Source]


@dataclass
class _Held:
    entries: dict[int, _Entry] = field(default_factory=dict)
    """By a number that stays with the entry when it is replaced, or when others are removed."""
    last_system: int = _GOLD
    uses: dict[str, int] = field(default_factory=dict)
    """Of each box. A new key is the only way to empty one."""

    def remove(self, number: int) -> None:
        self.entries.pop(number, None)

    def add_system(self, entry: _Entry) -> None:
        self.last_system += 1
        self.entries[self.last_system] = entry


@cache
def sample(kind: str) -> Upload:
    gold, *systems = (Source(name, (ASSETS / "sample" / name).read_bytes()) for name in SAMPLES[kind])
    return Upload(kind, [gold], {source.name: [source] for source in systems}, is_sample=True)


def uploaded() -> Upload | None:
    """None while the list is empty. Its gold may be missing."""
    held: _Held = st.session_state.setdefault("held files", _Held())
    gold_box, system_box, rows = st.columns([1, 1, 1.5])
    title = "Replace the gold" if _GOLD in held.entries else "Gold, or one file with both sides"
    _box(gold_box, held, "gold", title, partial(held.entries.__setitem__, _GOLD))
    numbers = sorted(held.entries.keys() - {_GOLD})
    full = len(numbers) >= _MOST_SYSTEMS
    _box(
        system_box,
        held,
        "system",
        f"{_MOST_SYSTEMS} systems at most" if full else "Add a system",
        held.add_system,
        full,
    )
    if not held.entries:
        return None
    with rows.container(key="held", gap=None):
        for number in sorted(held.entries):
            _row(held, number, "Gold" if number == _GOLD else f"System {numbers.index(number) + 1}")
    systems = [held.entries[number].sources for number in numbers]
    names = [files[0].name if len(files) == 1 else f"System {n}" for n, files in enumerate(systems, 1)]
    return Upload(
        tuple((number == _GOLD, entry.ids) for number, entry in sorted(held.entries.items())),
        held.entries[_GOLD].sources if _GOLD in held.entries else [],
        dict(zip(distinct(names), systems, strict=True)),
    )


def _row(held: _Held, number: int, role: str) -> None:
    row = st.container(horizontal=True, vertical_alignment="center", key=f"held-{number}")
    names = listed([shortened(source.name, 60) for source in held.entries[number].sources], 2)
    row.text(f"{role}: {names}", width="stretch")
    name = f"replace {number}"
    # Its key changes with the box's, which closes it.
    replacing = row.popover("Replace", type="tertiary", key=f"{name} menu {held.uses.get(name, 0)}")
    _box(replacing, held, name, f"In place of {role.lower()}", partial(held.entries.__setitem__, number))
    row.button("Remove", f"remove {number}", type="tertiary", on_click=held.remove, args=[number])


def _box(
    place: DeltaGenerator,
    held: _Held,
    name: str,
    title: str,
    take: Callable[[_Entry], None],
    disabled: bool = False,
) -> None:
    key = f"{name} box {held.uses.get(name, 0)}"

    def move_to_list() -> None:
        if files := st.session_state.get(key):
            take(
                _Entry(
                    tuple(file.file_id for file in files),
                    [Source(file.name, file.getvalue()) for file in files],
                )
            )
            held.uses[name] = held.uses.get(name, 0) + 1

    place.file_uploader(title, accept_multiple_files=True, key=key, on_change=move_to_list, disabled=disabled)
