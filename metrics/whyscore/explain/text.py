"""Blocks for a terminal."""

from collections.abc import Iterable

from whyscore.core.blocks import Block, Formula, Heading, Paragraph, Table


def to_text(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_block, blocks))


def _block(block: Block) -> str:
    match block:
        case Heading(text) | Paragraph(text):
            return text
        case Formula(steps):
            return " ".join(steps)
        case Table(header, rows):
            widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
            return "\n".join("   ".join(map(str.ljust, row, widths)).rstrip() for row in [header, *rows])
