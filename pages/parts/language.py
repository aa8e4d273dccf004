"""The language of the navigation. The browser decides it, and sends it with each lab's messages too."""

import streamlit as st

from whyscore.core.language import ENGLISH, languages

_CHOSEN = "language"


def visitors_language() -> str:
    """Until a lab has said, it is what the browser most likely will."""
    likely = (st.query_params.get("lang", ""), st.context.locale or "")
    codes = (tag.lower().replace("_", "-").partition("-")[0] for tag in likely)
    return str(
        st.session_state.setdefault(_CHOSEN, next((code for code in codes if code in languages()), ENGLISH))
    )


def use_language(code: object) -> None:
    if code in languages() and code != visitors_language():
        st.session_state[_CHOSEN] = code
        st.rerun(scope="app")
