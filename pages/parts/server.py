"""The server's life: it loads everything first, and then clears up after visitors who have left."""

import asyncio
import gc
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st

from pages.parts.streamlit_internals import (
    close_sessions,
    delete_unused_downloads,
    keep_answers_through_a_new_run,
    never_look_up_addresses,
)
from whyscore.core.caches import empty_passing_caches
from whyscore.server.experiments import Experiments
from whyscore.server.memory import map_large_blocks, release_memory
from whyscore.server.preload import preload
from whyscore.server.workers.pool import Pool

# Two at least, so that one long search does not hold up everybody.
AT_ONCE = min(max((os.cpu_count() or 1) - 1, 2), 4)
POOL = Pool(AT_ONCE, most_idle=4)
EXPERIMENTS = Experiments(POOL)

_SECONDS_BETWEEN_SWEEPS = 1
_SECONDS_READ_FILES_STAY_READY = 600


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    never_look_up_addresses()
    keep_answers_through_a_new_run()
    preload(["whyscore", "pages.parts"], libraries=["PIL.Image", "PIL.ImageFile"])
    # What is loaded by now stays for good. Leaving it out keeps a collection from pausing the class.
    gc.collect()
    gc.freeze()
    map_large_blocks()
    sweeper = asyncio.create_task(_sweep())
    try:
        yield
    finally:
        sweeper.cancel()
        POOL.close()


async def _sweep() -> None:
    # Streamlit frees an expired session only when another one ends, and will not close it once it has expired.
    grace = st.get_option("server.disconnectedSessionTTL") / 2
    closed: list[str] = []
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)
        # A sweep later, when a closed session has finished shutting down.
        if closed:
            delete_unused_downloads()
            empty_passing_caches()
            release_memory()
        try:
            closed = close_sessions(gone_for=grace)
        except Exception:
            # One odd session must not end the clearing up for all who follow.
            logging.getLogger(__name__).exception("A session could not be closed.")
        for session in closed:
            POOL.forget(session)
        POOL.stop_idle(shared_after=grace, private_after=_SECONDS_READ_FILES_STAY_READY)
