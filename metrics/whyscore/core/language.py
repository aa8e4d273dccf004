"""The visitor's language, and the gettext catalogue that has its words. See docs/languages.md.

Outside `speaking`, everything is English: the command, the library and the pages that have no translation.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations

from whyscore.core.paths import ASSETS

ENGLISH = "en"
COMPILED = "words.mo"

Translate = Callable[[str, str], str]
"""Takes a context and a message, as `tr_in` does."""

_PARAMETER = re.compile(r"\{(\w+)\}")
_LOCALES = ASSETS / "locales"
# Sessions are threads, and each has its own value.
_spoken = ContextVar("language", default=ENGLISH)


@cache
def languages() -> list[str]:
    return [ENGLISH, *sorted(file.parent.name for file in _LOCALES.glob(f"*/{COMPILED}"))]


def language() -> str:
    return _spoken.get()


@contextmanager
def speaking(code: object) -> Iterator[None]:
    """Anything but a known language's code leaves the language as it is."""
    token = _spoken.set(str(code) if code in languages() else language())
    try:
        yield
    finally:
        _spoken.reset(token)


def asked_for(message: object) -> object:
    """The language of a browser's message, which has not been checked yet."""
    return message.get("language") if isinstance(message, dict) else None


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    with (_LOCALES / code / COMPILED).open("rb") as file:
        return GNUTranslations(file)


def _filled(template: str, values: Mapping[str, object]) -> str:
    return _PARAMETER.sub(lambda name: str(values.get(name[1], name[0])), template) if values else template


def tr(message: str, /, **values: object) -> str:
    """
    >>> with speaking("ja"):
    ...     tr("Size of {name}", name="{x}")
    '{x}の件数'
    """
    # To gettext, an empty message asks for the catalogue's header.
    return message and _filled(_catalogue(language()).gettext(message), values)


def tr_count(singular: str, plural: str, count: int, /, **values: object) -> str:
    template = _catalogue(language()).ngettext(singular, plural, count)
    return _filled(template, {"count": f"{count:,}", **values})


def tr_in(context: str, message: str, /) -> str:
    """For words that mean something else in another place."""
    return _catalogue(language()).pgettext(context, message)


def translator() -> Translate:
    """It keeps to the present language, whatever is spoken when it is called."""
    return _catalogue(language()).pgettext


def translatable(message: str) -> str:
    """Puts a constant in the catalogue. It stays English until it is given to `tr`."""
    return message


def translators_credit() -> str:
    """Who made the translation, under gettext's usual name for that. English needs none."""
    return "" if language() == ENGLISH else tr("translator-credits")
