"""The coreference lab."""

from pages.parts.component import mount
from pages.parts.open_files import open_files
from whyscore.labs.coref.lab import COREF

mount("coref", COREF.respond, on_open=open_files)
