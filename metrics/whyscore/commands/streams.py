"""Printing that loses nothing, whatever the encoding of the terminal or the pipe."""

import io
import sys
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, redirect_stdout

from whyscore.core.blocks import Block
from whyscore.explain.encoding import speller
from whyscore.explain.text import to_text


def print_blocks(blocks: Iterable[Block]) -> None:
    print(to_text(blocks, sys.stdout.encoding or "utf-8"))


def print_file(text: str) -> None:
    """CSV and LaTeX have no escapes for what an encoding lacks, so they are always UTF-8."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    print(text, end="")


def print_messages(messages: Sequence[str]) -> None:
    for message in map(speller(messages, sys.stderr.encoding or "utf-8"), messages):
        print(message, file=sys.stderr)


def strays_to_stderr() -> AbstractContextManager[object]:
    """A user's metric may print, which must not get into the JSON."""
    return redirect_stdout(sys.stderr)
