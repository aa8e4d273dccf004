"""Test an intuition."""

import streamlit as st

from pages.parts.intuition.counterexample import find_counterexample
from pages.parts.intuition.coverage import run_coverage
from pages.parts.intuition.properties import show_properties
from pages.parts.intuition.sensitivity import show_sensitivity
from pages.parts.memo import kept
from pages.parts.safe_text import show_error
from whyscore.core.errors import InputError

SECTIONS = {
    "Find a counterexample": find_counterexample,
    "Property table": show_properties,
    "How much would it move?": show_sensitivity,
}

left, right = st.columns([3, 1])
section = left.segmented_control(
    "Section",
    [*SECTIONS, "Coverage"],
    default=next(iter(SECTIONS)),
    required=True,
    label_visibility="collapsed",
    **kept("section"),
)
try:
    if section in SECTIONS:
        metrics = right.segmented_control(
            "Metrics",
            ["Coreference", "Ordinal"],
            default="Coreference",
            required=True,
            label_visibility="collapsed",
            **kept("family"),
        )
        SECTIONS[section](metrics == "Coreference")
    else:
        run_coverage()
except InputError as error:
    show_error(error)
