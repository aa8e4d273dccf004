"""The coreference lab."""

from pages.parts.component import mount
from pages.parts.coref.lab import COREF
from pages.parts.coref.upload import open_files

mount("coref", COREF.serve, on_open=open_files)
