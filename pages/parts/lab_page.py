"""A lab on its own page, whose state the session's other pages can use."""

from collections.abc import Callable

import streamlit as st

from pages.parts.component import mount
from whyscore.labs.lab import Lab, State
from whyscore.labs.messages import Answer, LabMessage, Refusal


def show_lab(lab: Lab[State], on_open: Callable[[], None] | None = None) -> None:
    def respond(message: LabMessage) -> Answer | Refusal:
        reply = lab.respond(message)
        if state := reply.get("state"):
            st.session_state[f"latest {lab.name}"] = state
        return reply

    mount(lab.name, respond, on_open)


def latest(lab: Lab[State]) -> State:
    return lab.from_json(st.session_state.get(f"latest {lab.name}"))
