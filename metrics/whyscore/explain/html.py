"""Blocks as HTML, with formulas as MathML, which browsers draw without a script or a web font."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from latex2mathml.converter import convert

from whyscore.core.blocks import Block, Formula, Heading, Paragraph, Table


def to_html(blocks: Iterable[Block]) -> str:
    return "".join(map(_block, blocks))


def _block(block: Block) -> str:
    match block:
        case Heading(text):
            return f"<h4>{escape(text)}</h4>"
        case Paragraph(text):
            return f"<p>{escape(text)}</p>"
        case Formula(steps):
            return f'<div class="formula">{"".join(map(_mathml, steps))}</div>'
        case Table(header):
            head = "".join(f"<th>{escape(cell)}</th>" for cell in header)
            body = "".join(f"<tr>{''.join(row)}</tr>" for row in block.written(_cell)[1:])
            return (
                f'<div class="table" tabindex="0"><table><thead><tr>{head}</tr></thead>'
                f"<tbody>{body}</tbody></table></div>"
            )


def _cell(text: str, bold: bool) -> str:
    return f'<td class="bold">{escape(text)}</td>' if bold else f"<td>{escape(text)}</td>"


@lru_cache(maxsize=1024)
def _mathml(latex: str) -> str:
    # Browsers space a bar as an operator, but here it always encloses a size.
    bar = '<mo stretchy="false">&#x0007C;'
    return str(convert(latex, display="block")).replace(bar, bar.replace("<mo", '<mo lspace="0" rspace="0"'))
