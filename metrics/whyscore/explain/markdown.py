"""Blocks as Markdown, with tables and $$ formulas as GitHub, Jupyter and Pandoc read them."""

import re
from collections.abc import Iterable

from whyscore.explain.blocks import Block, Formula, Heading, Paragraph, Table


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
        case Table(header, rows, bold):
            head, *body = (
                [
                    f"**{escape_markdown(cell)}**" if (r, c) in bold else escape_markdown(cell)
                    for c, cell in enumerate(row)
                ]
                for r, row in enumerate([header, *rows], -1)
            )
            return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *body])
