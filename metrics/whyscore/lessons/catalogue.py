"""The lessons that come with the app."""

from functools import cache

from whyscore.core.paths import ASSETS
from whyscore.formats.source import Source
from whyscore.lessons.lesson import Lesson
from whyscore.lessons.reader import read_lesson


@cache
def bundled() -> dict[str, Lesson]:
    """A file's number orders it, and the rest of its name is its id: 02-muc.toml is `muc`."""
    files = sorted((ASSETS / "lessons").glob("*.toml"))
    return {
        file.stem.lstrip("0123456789-"): read_lesson(Source(file.name, file.read_bytes())) for file in files
    }
