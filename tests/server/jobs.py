"""Functions for workers to run. They find them by this module's name."""

import os
import time
from pathlib import Path


def identity(*_):
    return os.getpid()


def niceness():
    return os.nice(0)


def read(contents, log):
    with Path(log).open("a") as file:
        file.write("read\n")
    return contents


def endless(*_, progress):
    while True:
        progress(os.getpid())
        time.sleep(0.01)


def deaf(progress):
    progress(os.getpid())
    time.sleep(600)


def noisy():
    print("a stray line", flush=True)
    return "intact"
