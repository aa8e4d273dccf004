"""The ordinal lab."""

from pages.parts.component import mount
from pages.parts.ordinal.lab import ORDINAL

mount("ordinal", ORDINAL.serve)
