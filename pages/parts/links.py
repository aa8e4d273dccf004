"""Links to the coreference lab that also work in a new tab. The browser's half is hosts/streamlit-links.js."""

import streamlit as st

_component = st.components.v2.component(
    "whyscore_links",
    js="""export default ({ parentElement }) => {
        import(new URL("scripts/hosts/streamlit-links.js", document.baseURI)).then((host) => host.mendLinks(parentElement));
    }""",
    isolate_styles=False,
)


def mend_links() -> None:
    """Call once on a page that has such links."""
    with st.container(key="links"):
        _component()
