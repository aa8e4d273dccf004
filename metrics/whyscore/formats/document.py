"""What every coreference reader returns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from whyscore.coref.overlap import Cluster, Mention, without_repeats
from whyscore.wording import counted, quoted


@dataclass
class Document:
    """One side of one text. A mention is a span, (first token, last token), counted from 0."""

    name: str
    """Empty when the file gives none."""
    file: str
    clusters: list[Cluster]
    words: list[str] | None = None
    lines: Sequence[int] = field(default_factory=list)
    """The line of the file that each word is on, for messages."""

    def place(self, token: int) -> str:
        line = f", line {self.lines[min(token, len(self.lines) - 1)]}" if self.lines else ""
        return f"{self.file}{line}"

    def span(self, mention: Mention) -> tuple[int, int] | None:
        """The first and last token of a mention, if it is a place in `words`."""
        if self.words and isinstance(mention, tuple) and 0 <= mention[0] <= mention[-1] < len(self.words):
            return mention[0], mention[-1]
        return None

    def wording(self, mention: Mention) -> str:
        if self.words and (span := self.span(mention)):
            return " ".join(self.words[span[0] : span[1] + 1])
        return "–".join(map(str, mention)) if isinstance(mention, tuple) else str(mention)

    def take(self, clusters: Iterable[Iterable[Any]], warnings: list[str]) -> None:
        """Set the clusters. A mention listed twice stays in the entity that appears first."""
        self.clusters, repeated = without_repeats(clusters)
        if repeated:
            span = self.span(repeated[0])
            place = self.place(span[0]) if span else self.file
            others = f" So {'is' if len(repeated) == 2 else 'are'} {counted(len(repeated) - 1, 'other')}."
            warnings.append(
                f"{place}: the mention {quoted(self.wording(repeated[0]))} is listed more than once, "
                f"and stays in the entity that appears first.{others if len(repeated) > 1 else ''}"
            )
