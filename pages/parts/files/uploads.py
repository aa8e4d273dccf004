"""The files in the page's boxes, or a bundled sample."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cache

import streamlit as st

from whyscore.core.paths import ASSETS
from whyscore.core.wording import distinct, listed
from whyscore.formats.source import Source
from whyscore.readouts.reading import Files
from whyscore.workers.job import Parcel

SAMPLES = {"Coreference": ["stories.jsonl", "cautious.jsonl", "eager.jsonl"], "Ordinal": ["ratings.csv"]}
_MOST_SYSTEMS = 8
_CARRIED = "carried upload"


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


@cache
def sample(kind: str) -> Upload:
    gold, *systems = (Source(name, (ASSETS / "sample" / name).read_bytes()) for name in SAMPLES[kind])
    return Upload(kind, [gold], {source.name: [source] for source in systems}, is_sample=True)


def uploaded(last: Upload | None) -> Upload | None:
    """A box for gold, and one for each system with a spare. Several files in one box are one corpus."""
    # A visit to another page empties the boxes, so what was in them is carried over.
    if "box 0" not in st.session_state:
        st.session_state[_CARRIED] = None if last is None or last.is_sample else last
    filled = [number for number in range(1, _MOST_SYSTEMS + 1) if st.session_state.get(f"box {number}")]
    titles = [
        "Gold, or one file with both sides",
        *(f"System {n}" for n in range(1, min(max(filled, default=0) + 1, _MOST_SYSTEMS) + 1)),
    ]
    columns = st.columns(3)
    gold, *systems = (
        columns[n % 3].file_uploader(title, accept_multiple_files=True, key=f"box {n}")
        for n, title in enumerate(titles)
    )
    systems = [files for files in systems if files]
    if gold:
        st.session_state[_CARRIED] = None
    carried: Upload | None = st.session_state.get(_CARRIED)
    if not (gold or carried):
        if systems:
            st.caption("Add the gold file too.")
        return None
    key = tuple(tuple(file.file_id for file in files) for files in (gold, *systems))
    ours, *theirs = ([Source(file.name, file.getvalue()) for file in files] for files in (gold, *systems))
    names = [files[0].name if len(files) == 1 else f"System {n}" for n, files in enumerate(theirs, 1)]
    if not carried:
        return Upload(key, ours, dict(zip(distinct(names), theirs, strict=True)))
    with columns[2]:
        st.text(f"Still using {listed([carried.gold[0].name, *carried.systems], 4)}.")
        st.button("Clear", on_click=st.session_state.pop, args=[_CARRIED])
    if not theirs:
        return carried
    every = zip(distinct([*carried.systems, *names]), [*carried.systems.values(), *theirs], strict=True)
    return Upload((carried.key, key), carried.gold, dict(every))
