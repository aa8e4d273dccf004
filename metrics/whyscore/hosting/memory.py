"""Handing memory that is no longer used back to the system."""

import ctypes
import gc
import sys


def release_memory() -> None:
    gc.collect()
    # glibc keeps freed memory for the process until it is asked.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
