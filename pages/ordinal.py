"""The ordinal lab."""

from pages.parts.lab_page import show_lab
from whyscore.labs.ordinal.lab import ORDINAL

show_lab(ORDINAL)
