"""Reporting how far a long read has got, at no cost for each item."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from time import monotonic
from typing import TypeVar

from whyscore.core.progress import OnProgress

T = TypeVar("T")

_BLOCK = 2**19
_BATCH = 20_000


class Meter:
    """Turns the share of the current part that is done into a share of the whole, which never falls."""

    def __init__(self, report: OnProgress | None = None, total: int = 1) -> None:
        self._report = report
        self._total = max(total, 1)
        self._start = self._size = 0
        self._done = self._reported_at = 0.0

    def begin(self, size: int) -> None:
        self._start, self._size = self._start + self._size, size

    def reach(self, share: float = 0) -> None:
        self._done = min(max(self._done, (self._start + share * self._size) / self._total), 1)
        if self._report:
            self._report(self._done)
            self._reported_at = monotonic()

    def beat(self, share: float = 0) -> None:
        """Like `reach`, for loops so tight that most reports are better dropped."""
        if monotonic() - self._reported_at > 0.1:
            self.reach(share)

    def lines(self, text: str) -> Iterator[str]:
        """The text's lines, split a block at a time to save memory."""

        def blocks() -> Iterator[list[str]]:
            start = 0
            while (end := text.find("\n", start + _BLOCK)) >= 0:
                yield text[start:end].split("\n")
                start = end + 1
                self.reach(start / len(text))
            yield text[start:].split("\n")

        return chain.from_iterable(blocks())

    def during(self, items: Iterable[T], total: int = 0) -> Iterator[T]:
        """The items, with a report after each batch. Without a `total`, it repeats the last share."""

        def batches() -> Iterator[list[T]]:
            rest, count = iter(items), 0
            while batch := list(islice(rest, _BATCH)):
                yield batch
                count += len(batch)
                if len(batch) == _BATCH:
                    self.reach(count / total if total else 0)

        return chain.from_iterable(batches())
