"""Work that a click must not repeat."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import streamlit as st

from whyscore.core.errors import InputError
from whyscore.core.progress import OnProgress

Value = TypeVar("Value")

_PUBLIC: dict[str, Any] = {}


def remembered(
    name: str,
    inputs: Hashable,
    work: Callable[[OnProgress], Value],
    label: str,
    keep: int = 4,
    public: bool = False,
) -> Value:
    """This session's result for `inputs`, computed under a progress bar if it is not among the last few.

    A `public` result holds nothing of a user's, and is computed once for everybody.
    """
    results: dict[Hashable, Value | InputError] = (_PUBLIC if public else st.session_state).setdefault(
        f"memo {name}", {}
    )
    # Always there, so that what follows keeps its place on the page and is not mounted again.
    slot = st.empty()
    if inputs not in results:
        slot.progress(0, label)
        try:
            results[inputs] = work(lambda share: slot.progress(min(share, 1.0), label))
        except InputError as error:
            # A fault in a large file is slow to find again, too.
            results[inputs] = error
        finally:
            slot.empty()
        for old in list(results)[:-keep]:
            del results[old]
    found = results[inputs]
    if isinstance(found, InputError):
        raise found.with_traceback(None)
    return found


def kept(key: str) -> dict[str, Any]:
    """Arguments for a widget whose value outlasts a visit to another section or page."""
    return {"key": key, "persist_state": "session"}
