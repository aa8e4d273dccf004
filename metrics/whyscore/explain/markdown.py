"""Blocks as Markdown, with tables and $$ formulas as GitHub, Jupyter and Pandoc read them."""

import re
from collections.abc import Iterable

from whyscore.core.blocks import Block, Formula, Heading, Paragraph, Table


def escape_markdown(text: str) -> str:
    r"""
    >>> print(escape_markdown("**x** a|b <b> $x$"))
    \*\*x\*\* a\|b \<b\> \$x\$
    """
    return re.sub(r"([\\`*_\[\]<>|$#~&@^]|^[-+])", r"\\\1", text).replace("\n", " ")


def to_markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_block, blocks)) + "\n"


def _block(block: Block) -> str:
    match block:
        case Heading(text):
            return f"### {escape_markdown(text)}"
        case Paragraph(text):
            return escape_markdown(text)
        case Formula(steps):
            return f"$$\n{' '.join(steps)}\n$$"
        case Table():
            head, *body = block.written(_cell)
            return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *body])


def _cell(text: str, bold: bool) -> str:
    return f"**{escape_markdown(text)}**" if bold else escape_markdown(text)
