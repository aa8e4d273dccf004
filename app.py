"""Navigation. Start with `whyscore`, or `streamlit run app.py`."""

import streamlit as st

from pages.parts.server import lifespan, note_visitor
from pages.parts.site import apply_page_style, routes


def main() -> None:
    note_visitor()
    pages = [
        st.Page("pages/coreference.py", title="Coreference", default=True),
        st.Page("pages/ordinal.py", title="Ordinal"),
        st.Page("pages/lessons.py", title="Lessons"),
        st.Page("pages/intuition.py", title="Test an intuition"),
        st.Page("pages/files.py", title="Your files"),
    ]
    page = st.navigation(pages, position="top")
    apply_page_style(page.title)
    page.run()


# A callable keeps Streamlit from treating pages/ as its own, which would skip this file on a deep link.
app = st.App(main, routes=routes(), lifespan=lifespan)
