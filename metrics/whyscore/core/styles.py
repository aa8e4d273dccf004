"""The style sheets that every host gives its pages."""

from functools import cache

from whyscore.core.paths import ASSETS


@cache
def styles() -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted((ASSETS / "css").glob("*.css")))
