"""The lessons."""

from pages.parts.component import mount
from whyscore.lessons.page import respond

mount("lessons", respond)
