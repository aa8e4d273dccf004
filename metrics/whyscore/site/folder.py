"""Putting a site in its folder. Only what a build wrote is ever replaced or removed."""

import re
import shutil
from pathlib import Path

from whyscore.core.errors import InputError
from whyscore.site.archives import Files

MARKER = "whyscore-site.txt"

_NOTICE = b"`whyscore site` wrote this folder. This file lets it write here again.\n"
_VERSIONED = re.compile(r"(app|runtime)-[0-9a-f]{12}")
_UNFINISHED = ".unfinished"


def check_is_ours(out: Path) -> None:
    """A folder that holds only hidden files or a CNAME is a fresh checkout for GitHub Pages."""
    if out.exists() and not out.is_dir():
        raise InputError(f"“{out}” is a file. Name a new folder for the site.")
    if out.is_dir() and not (out / MARKER).is_file():
        others = sorted(each.name for each in out.iterdir() if each.name[0] != "." and each.name != "CNAME")
        if others:
            raise InputError(
                f"“{out}” holds “{others[0]}”, and is not a whyscore site. Name a new or empty folder."
            )


def write_site(out: Path, files: Files) -> None:
    """Everything is written before anything is replaced, and the pages change over before their old files go."""
    check_is_ours(out)
    out.mkdir(parents=True, exist_ok=True)
    staged = out / _UNFINISHED
    try:
        for name, content in {MARKER: _NOTICE, **files}.items():
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).write_bytes(content)
        names = sorted([MARKER, *files], key=lambda name: (name != MARKER, not _VERSIONED.match(name)))
        for name in names:
            (out / name).parent.mkdir(parents=True, exist_ok=True)
        for name in names:
            (staged / name).replace(out / name)
    finally:
        shutil.rmtree(staged, ignore_errors=True)
    current = {name.partition("/")[0] for name in files}
    for entry in out.iterdir():
        if _VERSIONED.fullmatch(entry.name) and entry.name not in current:
            shutil.rmtree(entry)
