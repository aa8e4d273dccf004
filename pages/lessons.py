"""The lessons."""

from pages.parts.component import mount
from pages.parts.lessons.page import respond

mount("lessons", respond)
