"""Test an intuition."""

from pages.parts.intuition.counterexample import find_counterexample
from pages.parts.intuition.coverage import run_coverage
from pages.parts.intuition.form import Form
from pages.parts.intuition.properties import show_properties
from pages.parts.intuition.sensitivity import show_sensitivity
from pages.parts.safe_text import show_error
from whyscore.core.errors import InputError

SECTIONS = {
    "search": find_counterexample,
    "properties": show_properties,
    "curves": show_sensitivity,
    "coverage": run_coverage,
}

form = Form()
try:
    SECTIONS[form.section](form)
except InputError as error:
    show_error(error)
