"""Blocks as LaTeX that needs no package but amsmath, unless its tables are ruled."""

import re
from collections.abc import Iterable

from whyscore.core.blocks import Block, Formula, Heading, Paragraph, Table

_MATH = {
    "φ": r"\phi",
    "τ": r"\tau",
    "ρ": r"\rho",
    "κ": r"\kappa",
    "α": r"\alpha",
    "↓": r"\downarrow",
    "∩": r"\cap",
    "×": r"\times",
    "−": "-",
    "≤": r"\le",
    "²": "^2",
    "³": "^3",
    "₂": "_2",
    "←": r"\leftarrow",
    "→": r"\rightarrow",
    "∅": r"\emptyset",
    "▲": "+",
    "▼": "-",
    "<": "<",
    ">": ">",
    "|": "|",
}
_ESCAPES = str.maketrans(
    {
        **{mark: "\\" + mark for mark in "#$%&_{}"},
        **{mark: f"${math}$" for mark, math in _MATH.items()},
        # After \\ in a table, [ would start a length and * a starred form.
        **{mark: "{" + mark + "}" for mark in "[]*"},
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "`": r"\textasciigrave{}",
        '"': r"\texttt{\char34}",
        "\n": " ",
    }
)


def escape_latex(text: str) -> str:
    r"""
    >>> print(escape_latex("a_1 50%"))
    a\_1 50\%
    """
    return re.sub("-(?=-)", "-{}", text.translate(_ESCAPES))


def to_latex(blocks: Iterable[Block]) -> str:
    body = "\n\n".join(latex_blocks(blocks))
    return f"% Needs amsmath. Names in other scripts need XeLaTeX or LuaLaTeX, and a font that has them.\n\n{body}\n"


def latex_blocks(blocks: Iterable[Block], ruled: bool = False) -> list[str]:
    """`ruled` tables need booktabs."""
    return [_block(block, ruled) for block in blocks]


def booktabs(alignment: str, head: list[str], *bodies: list[list[str]]) -> str:
    """`head` is lines of LaTeX, and each body is rows of cells, under a rule of its own."""
    rows = [line for body in bodies for line in [r"\midrule", *(" & ".join(row) + r" \\" for row in body)]]
    return "\n".join(
        [
            rf"\noindent{{\setlength{{\tabcolsep}}{{4pt}}\begin{{tabular}}{{{alignment}}}",
            r"\toprule",
            *head,
            *rows,
            r"\bottomrule",
            r"\end{tabular}}\medskip",
        ]
    )


def _block(block: Block, ruled: bool) -> str:
    match block:
        case Table(header) if ruled:
            titles, *rows = block.written(_cell)
            return booktabs("l" * len(header), [" & ".join(titles) + r" \\"], rows)
        case Heading(text):
            return rf"\subsection*{{{escape_latex(text)}}}"
        case Paragraph(text):
            return escape_latex(text)
        case Formula(steps):
            # Not \[ \], which cannot break a long formula between its steps.
            return "\n".join([r"\begin{flushleft}$\displaystyle", *steps, r"$\end{flushleft}"])
        case Table(header):
            head, *body = (" & ".join(row) + r" \\" for row in block.written(_cell))
            return "\n".join(
                [rf"\begin{{tabular}}{{{'l' * len(header)}}}", head, r"\hline", *body, r"\end{tabular}"]
            )


def _cell(text: str, bold: bool) -> str:
    return rf"\textbf{{{escape_latex(text)}}}" if bold else escape_latex(text)
