"""The ordinal lab."""

from pages.parts.component import mount
from whyscore.labs.ordinal.lab import ORDINAL

mount("ordinal", ORDINAL.respond)
