"""The server's life: it loads everything first, and then clears up after visitors who have left."""

import asyncio
import gc
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic

import streamlit as st
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from whyscore.hosting.memory import release_memory
from whyscore.hosting.preload import preload
from whyscore.workers.pool import Pool

# Two at least, so that one long search does not hold up everybody.
AT_ONCE = min(max((os.cpu_count() or 1) - 1, 2), 4)
POOL = Pool(AT_ONCE, most_idle=4)

_SECONDS_BETWEEN_SWEEPS = 1
_SECONDS_READ_FILES_STAY_READY = 600
_last_seen: dict[str, float] = {}


def visitor() -> str:
    context = get_script_run_ctx()
    return context.session_id if context else ""


def note_visitor() -> None:
    _last_seen[visitor()] = monotonic()


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    preload(["whyscore", "pages.parts"], libraries=["PIL.Image", "PIL.ImageFile"])
    # What is loaded by now stays for good. Leaving it out keeps a collection from pausing the class.
    gc.collect()
    gc.freeze()
    sweeper = asyncio.create_task(_sweep())
    try:
        yield
    finally:
        sweeper.cancel()
        POOL.close()


async def _sweep() -> None:
    # Streamlit frees an expired session only when another one ends, and will not close it once it has expired.
    grace = st.get_option("server.disconnectedSessionTTL") / 2
    sessions = runtime.get_instance()
    some_have_closed = False
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)
        # A sweep later, when a closed session has finished shutting down.
        if some_have_closed:
            release_memory()
        some_have_closed = False
        for session, seen in _last_seen.copy().items():
            if sessions.is_active_session(session):
                _last_seen[session] = monotonic()
            elif monotonic() - seen >= grace:
                del _last_seen[session]
                sessions.close_session(session)
                POOL.forget(session)
                some_have_closed = True
        POOL.stop_idle(shared_after=grace, private_after=_SECONDS_READ_FILES_STAY_READY)
