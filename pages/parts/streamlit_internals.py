"""All that whyscore needs of Streamlit and has no public way to do. Any minor release may change these.

Before raising the cap in pyproject.toml, run tests/server and tests/browser/test_files.py.
"""

from dataclasses import dataclass
from time import monotonic

from streamlit import net_util, runtime
from streamlit.runtime import forward_msg_queue
from streamlit.runtime.scriptrunner import ScriptRunContext, get_script_run_ctx


@dataclass
class _Visit:
    context: ScriptRunContext
    last_seen: float


_visits: dict[str, _Visit] = {}


def visitor() -> str:
    context = get_script_run_ctx()
    return context.session_id if context else ""


def note_visitor() -> None:
    if context := get_script_run_ctx():
        _visits[context.session_id] = _Visit(context, monotonic())


def close_sessions(gone_for: float) -> list[str]:
    """Closes those of the visitors who left that many seconds ago, and returns who they were."""
    sessions, closed = runtime.get_instance(), []
    for session, visit in _visits.copy().items():
        if sessions.is_active_session(session):
            visit.last_seen = monotonic()
        elif monotonic() - visit.last_seen >= gone_for:
            del _visits[session]
            sessions.close_session(session)
            sessions.media_file_mgr.clear_session_refs(session)
            # Streamlit holds the last session that it wrote to, even when closed, and with it that visitor's files.
            visit.context.session_state._state.clear()
            visit.context.fragment_storage.clear()
            closed.append(session)
    return closed


def delete_unused_downloads() -> None:
    # Streamlit only marks a download the first time that it finds it unused, and deletes it the second.
    for _ in range(2):
        runtime.get_instance().media_file_mgr.remove_orphaned_files()


def never_look_up_addresses() -> None:
    """To judge a WebSocket from an unknown Origin, Streamlit would ask another host for this machine's addresses."""
    for look_up in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, look_up, lambda: None)


def keep_answers_through_a_new_run() -> None:
    """A run that starts discards what is still to be sent, even the address that an upload or a download waits for."""
    forward_msg_queue._LIFECYCLE_MSG_TYPES |= {"file_urls_response", "backend_operation_response"}


def fragment_hides_a_change(key_mark: str) -> bool:
    """Whether only a fragment is running, though a widget with no `key_mark` in its key has changed.

    Streamlit sends changes that come together as one message, and then runs only the fragment that had one. An
    upload that ended just as a figure asked for its size would never be seen.
    """
    context = get_script_run_ctx()
    if not (context and context.fragment_ids_this_run):
        return False
    state = context.session_state._state
    return any(state._widget_changed(widget) for widget in state._new_widget_state if key_mark not in widget)
