"""The coreference lab."""

from pages.parts.lab_page import show_lab
from pages.parts.open_files import open_files
from whyscore.labs.coref.lab import COREF

show_lab(COREF, on_open=open_files)
