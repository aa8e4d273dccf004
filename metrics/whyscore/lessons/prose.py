"""A lesson's words, with its numbers filled in and its formulas set."""

import re
from dataclasses import dataclass
from html import escape
from itertools import count
from math import isnan
from typing import Self

from whyscore.core.arrays import Number
from whyscore.core.errors import InputError
from whyscore.core.language import tr, translatable
from whyscore.core.wording import quoted, sentences
from whyscore.coref.letters import Letters, lettered
from whyscore.lessons.markdown import Tag, parsed
from whyscore.lessons.names import NAME, Quantities, key_for, known_as
from whyscore.render.mathml import to_mathml
from whyscore.render.numbers import brief, decimal, latex_words, percent

_BRACES = re.compile(r"\{\{|\}\}|\{([^{}]*)(\}?)")
_PLACEHOLDER = re.compile(rf"\s*({NAME})\s*(?::\s*(\S*)\s*)?")
_SURELY_A_PLACEHOLDER = re.compile(r"[A-Za-z][\w.]*(:\w*)?|[A-Za-z][\w³-]+\.[A-Za-z][\w.-]*(:\S*)?", re.ASCII)
# As in Pandoc, so that “$5 and $6” stays text.
DOLLARS = re.compile(r"\\\$|\$\$(.+?)\$\$|\$(?!\s)((?:[^$\\]|\\.)+?)(?<!\s)\$(?!\d)|\$(?!\d)", re.DOTALL)

# What \beta, \frac, \times, \rho or \neq become.
_EATEN_BACKSLASH = re.compile(r"\$[^$]*([\x08\x0c]|[\t\r][a-z]|\n(e|eq|ot|u)\b)[^$]*\$")

_FOR_A_DOLLAR = translatable(r"For a dollar sign, write \$.")
_STAND_IN = "\ue000"
_SPACE = re.compile(r"\s+")


def _space_or_break(space: re.Match[str]) -> str:
    """A blank line starts a paragraph, and a list's item keeps its line. Any other line break is a space."""
    if space[0].count("\n") > 1:
        return "\n\n"
    is_item = "\n" in space[0] and re.match(r"([-•*]|\d+\.) ", space.string[space.end() :])
    return "\n" if is_item else " "


def _check_for_latex(command: re.Match[str] | None) -> None:
    if command:
        advice = (
            tr("Here, write the number's name in braces alone.")
            if command[1] == "val"
            else tr("Put a formula between dollar signs, as in $x^2$.")
        )
        raise InputError(
            sentences(tr("{command} is LaTeX, but is not in a formula.", command=command[0]), advice)
        )


@dataclass(frozen=True)
class Math:
    latex: str
    mathml: str


Part = str | Math | Tag


def _as_text(part: Part) -> str:
    if not isinstance(part, Tag):
        return part if isinstance(part, str) else f"${part.latex}$"
    texts = list(map(_as_text, part.parts))
    if part.name in ("ul", "ol"):
        marks = ("-" if part.name == "ul" else f"{number}." for number in count(part.start))
        return "".join(f"\n{mark} {text}" for mark, text in zip(marks, texts, strict=False)) + "\n"
    return "".join(texts)


def _as_html(part: Part) -> str:
    if not isinstance(part, Tag):
        return escape(part) if isinstance(part, str) else part.mathml
    attributes = {
        "a": f' href="{escape(part.href)}" rel="noopener noreferrer"',
        "ol": f' start="{part.start}"',
    }
    return f"<{part.name}{attributes.get(part.name, '')}>{''.join(map(_as_html, part.parts))}</{part.name}>"


class Prose(str):
    """As a string it is plain text, with each formula's LaTeX between dollar signs."""

    parts: list[Part]

    def __new__(cls, *parts: Part) -> Self:
        prose = super().__new__(cls, "".join(map(_as_text, parts)))
        prose.parts = list(filter(None, parts))
        return prose

    @property
    def html(self) -> str:
        return "".join(map(_as_html, self.parts))


@dataclass(frozen=True)
class Writer:
    quantities: Quantities
    letters: Letters = "GS"
    format: int = 1

    @property
    def reads_formulas(self) -> bool:
        return self.format > 1

    def plain(self, text: str) -> str:
        """
        >>> Writer({"x": 5 / 6, "n": 3}).plain("{x}, {x:1}, {x:.2f}, {n}, {a, b}, {{a}}, {G}1")
        '0.833, 0.8, 0.83, 3, {a, b}, {a}, G1'
        """
        if self.reads_formulas and any(match[1] or match[2] for match in DOLLARS.finditer(text)):
            raise InputError(sentences(tr("It cannot hold a formula."), tr(_FOR_A_DOLLAR)))
        return self._filled(" ".join((text.replace(r"\$", "$") if self.reads_formulas else text).split()))

    def prose(self, text: str) -> Prose:
        if not self.reads_formulas:
            return Prose(self.plain(text))
        if _EATEN_BACKSLASH.search(text):
            raise InputError(
                "In double quotes, TOML eats a formula's backslashes. Put this text in 'single quotes'."
            )
        if self.format > 2:
            return self._from_markdown(text.strip())
        text, parts, at = text.strip(), list[str | Math](), 0
        for match in DOLLARS.finditer(text):
            parts += [self._filled(text[at : match.start()]), self._between_dollars(match)]
            at = match.end()
        return Prose(*parts, self._filled(text[at:]))

    def _from_markdown(self, text: str) -> Prose:
        """Markdown would take a formula's * and _ for its own, so it sees only a stand-in for each."""
        formulas: list[str | Math] = []

        def set_aside(match: re.Match[str]) -> str:
            if not (match[1] or match[2]):
                return match[0]
            formulas.append(self._between_dollars(match))
            return f"{_STAND_IN}{len(formulas) - 1}{_STAND_IN}"

        def words(text: str) -> list[str | Math]:
            pieces = enumerate(re.split(f"{_STAND_IN}([0-9]+){_STAND_IN}", text))
            return [
                formulas[int(each)]
                if at % 2 and int(each[:9]) < len(formulas)
                else _BRACES.sub(self._between_braces, each)
                for at, each in pieces
            ]

        text = re.sub(r"\\\\|" + DOLLARS.pattern, set_aside, text.replace(_STAND_IN, ""), flags=re.DOTALL)
        _check_for_latex(re.search(r"\\([A-Za-z]+)", text.replace("\\\\", "")))
        return Prose(*parsed(text, words))

    def _between_dollars(self, match: re.Match[str]) -> str | Math:
        if match[0] == r"\$":
            return "$"
        if not (latex := match[1] or match[2]):
            lone = tr(
                "The $ in {text} is not one of a pair that hugs a formula, as in {example}.",
                text=quoted(match.string[match.start() :]),
                example="$x^2$",
            )
            raise InputError(sentences(lone, tr(_FOR_A_DOLLAR)))
        latex = re.sub(r"\\val\{([^{}]*)\}", lambda name: self._in_formula(name[1]), latex)
        for name in re.findall(rf"\{{({NAME})[:}}]", latex):
            if "." in name and known_as(name, self.quantities):
                raise InputError(
                    tr(
                        "In a formula, braces are LaTeX's. For that number, write {command}.",
                        command=rf"\val{{{name}}}",
                    )
                )
        latex = lettered(" ".join(latex.split()), self.letters)
        return Math(latex, to_mathml(latex, inline=not match[1]))

    def _in_formula(self, inside: str) -> str:
        name, _, style = inside.partition(":")
        number = self._number(name.strip(), style.strip() or None)
        if number.isalpha():
            return latex_words(number)
        return "{" + re.sub(r"(\d+)/(\d+)", r"\\frac{\1}{\2}", number).replace("%", r"\%") + "}"

    def _filled(self, text: str) -> str:
        if self.format == 2:
            _check_for_latex(re.search(r"\\([A-Za-z]+|[(\[])", text))
        return _BRACES.sub(self._between_braces, _SPACE.sub(_space_or_break, text))

    def _between_braces(self, match: re.Match[str]) -> str:
        """Braces around anything but a number's name, such as the set {a, b}, are text."""
        inside, closed = match[1], match[2]
        if inside is None:
            return match[0][0]
        if closed and inside in ("G", "S"):
            return lettered(inside, self.letters)
        name = re.match(rf"\s*({NAME})", inside)
        key = name and known_as(name[1].rstrip(".-"), self.quantities)
        if not closed and key:
            raise InputError(tr("The brace in {text} is never closed.", text=quoted(match[0])))
        whole = _PLACEHOLDER.fullmatch(inside) if closed else None
        if whole and (key or _SURELY_A_PLACEHOLDER.fullmatch(inside)):
            return self._number(whole[1], whole[2])
        if closed and (dotted := known_as(".".join(inside.split()), self.quantities)):
            raise InputError(
                tr(
                    "{text} has a space in it. Did you mean {name}?",
                    text=quoted(match[0]),
                    name=f"{{{dotted}}}",
                )
            )
        if key and "." in key:
            raise InputError(
                tr(
                    "{text} must hold one name and nothing else, such as {plain} or {styled}.",
                    text=quoted(match[0]),
                    plain=f"{{{key}}}",
                    styled=f"{{{key}:2}}",
                )
            )
        return match[0]

    def _number(self, name: str, style: str | None) -> str:
        value = self.quantities[key_for(name, self.quantities)]
        written = self._styled(value, style)
        return tr("undefined") if isnan(value) else written

    def _styled(self, value: Number, style: str | None) -> str:
        if style is None:
            return str(value) if isinstance(value, int) else decimal(value)
        if style == "fraction":
            return brief(value) if isinstance(value, float) else str(value)
        if style == "percent":
            return percent(float(value))
        if places := re.fullmatch(r"([0-9])|\.([0-9])([f%])", style):
            digits = int(places[1] or places[2])
            return f"{decimal(100 * value, digits)}%" if places[3] == "%" else decimal(value, digits)
        raise InputError(
            tr(
                "{style} is no style. Use :fraction, :percent or a number of decimals, such as :2.",
                style=quoted(f":{style}"),
            )
        )
