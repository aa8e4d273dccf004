"""LaTeX formulas as MathML, which browsers draw without a script or a web font."""

import re
from html import escape, unescape
from xml.etree.ElementTree import Element

from whyscore.core.caches import passing_cache
from whyscore.core.errors import InputError
from whyscore.core.language import tr
from whyscore.core.wording import listed, quoted

_TAGS = frozenset(
    "math mi mn mo mtext mspace mrow mfrac msqrt mroot mstyle mpadded mphantom menclose "
    "msub msup msubsup munder mover munderover mtable mtr mtd".split()
)
_ATTRIBUTES = frozenset(
    "display displaystyle scriptlevel mathvariant stretchy fence form accent largeop movablelimits minsize maxsize "
    "lspace rspace linethickness columnalign".split()
)

_ENVIRONMENTS = ["align*", "aligned", "array", "cases", "matrix", "pmatrix", "bmatrix"]


@passing_cache(1024)
def to_mathml(latex: str, inline: bool = False) -> str:
    r"""A lecturer's formula comes here too, so only mathematics gets through.

    >>> to_mathml(r"\text{<b>}", inline=True)
    '<math display="inline"><mrow><mi mathvariant="normal">&lt;b&gt;</mi></mrow></math>'
    """
    from latex2mathml.converter import convert_to_element  # Slow to import, and most answers have no formula.

    braces = re.findall(r"[{}]", re.sub(r"\\.", "", latex))
    if braces.count("{") != braces.count("}"):
        raise InputError(tr("The braces of the formula {formula} do not match.", formula=quoted(latex)))
    try:
        return _written(convert_to_element(_checked(latex), display="inline" if inline else "block"))
    except InputError:
        raise
    except Exception:  # The converter's own errors share no base class.
        raise InputError(tr("The formula {formula} is not complete LaTeX.", formula=quoted(latex))) from None


def _checked(latex: str) -> str:
    """The converter would garble these without a word."""
    latex = re.sub(r"(\\(?:begin|end))\{(?:aligned|align)\}", r"\1{align*}", latex)
    for name in re.findall(r"\\begin\{(.*?)\}", latex):
        if name not in _ENVIRONMENTS:
            raise InputError(
                tr(
                    "The formula uses the environment {name}. Use {known}.",
                    name=quoted(name),
                    known=listed(_ENVIRONMENTS, last="or"),
                )
            )
    if re.search(r"(?<!\\)%", latex):
        raise InputError(
            tr(
                r"In the formula {formula}, % starts a comment. For a percent sign, write \%.",
                formula=quoted(latex),
            )
        )
    if re.search(r"\\\\|(?<!\\)&", re.sub(r"\\begin\{.*\\end\{", "", latex)):
        raise InputError(
            tr(
                r"In the formula {formula}, \\ and & need an environment, such as {example}.",
                formula=quoted(latex),
                example=r"\begin{aligned}",
            )
        )
    return latex


def _written(element: Element) -> str:
    tag, text = element.tag if element.tag in _TAGS else "mrow", unescape(element.text or "")
    if tag == "mi" and re.fullmatch(r"\\[A-Za-z]+", text):
        raise InputError(
            tr("The formula uses {command}, which is no command that whyscore knows.", command=text)
        )
    if len(element) != {"mfrac": 2, "msub": 2, "msup": 2, "msubsup": 3}.get(tag, len(element)):
        raise ValueError
    attributes = {
        name: value
        for name, value in element.attrib.items()
        if name in _ATTRIBUTES or (tag, name) == ("mspace", "width")
    }
    if tag == "mtext":
        # Browsers count text as space, and give a sign between two texts no room.
        tag, attributes = "mi", {"mathvariant": "normal", **attributes}
    if (tag, text) == ("mo", "|") and attributes.get("stretchy") == "false":
        # Browsers space a bar as an operator, but here it encloses a size.
        attributes |= {"lspace": "0", "rspace": "0"}
    opening = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    return f"<{tag}{opening}>{escape(text)}{''.join(map(_written, element))}</{tag}>"
