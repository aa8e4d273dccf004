"""A file's bytes, and its text however it was saved."""

import codecs
import os
import re
from dataclasses import dataclass
from pathlib import Path

from whyscore.core.errors import InputError

MAX_BYTES = 1000 * 2**20
MAX_FILES = 100_000

_HEAD_BYTES = 2**17
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"%PDF": "a PDF",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"PK\x03\x04": "a zip archive or an Office file",
    b"\x1f\x8b": "a gzip archive; unpack it first",
    b"\xfd7zXZ": "an xz archive; unpack it first",
    b"\xd0\xcf\x11\xe0": "an old Office file; save it as xlsx or CSV",
}


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes

    def text(self, warnings: list[str]) -> str:
        """The text, with \\n for every line end. An encoding that had to be guessed adds a warning."""
        for start, kind in _NOT_TEXT.items():
            if self.data.startswith(start):
                raise InputError(f"{self.name} is not a text file: it looks like {kind}.")
        # Files joined with `cat` have byte-order marks in the middle; DOS tools end a file with ^Z.
        text = self._decoded(warnings).replace("\ufeff", "").removesuffix("\x1a")
        if "\0" in text:
            raise InputError(f"{self.name} is not a text file: it holds binary data.")
        if not text or text.isspace():
            raise InputError(f"{self.name} is empty.")
        return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")

    def head(self) -> str:
        """The first lines, for telling formats apart. Letters outside ASCII may be wrong."""
        if len(self.data) <= _HEAD_BYTES:
            return self.text([])
        start = self.data[:_HEAD_BYTES]
        if not start.startswith(tuple(_NOT_TEXT)):
            start = start.decode(self._declared() or "utf-8", errors="replace").encode()
        text = Source(self.name, start).text([])
        return text.rpartition("\n")[0].rstrip("\n") or text

    def _declared(self) -> str | None:
        return next((name for mark, name in _MARKS if self.data.startswith(mark)), self._unmarked_utf16())

    def _decoded(self, warnings: list[str]) -> str:
        declared = self._declared()
        try:
            return self.data.decode(declared or "utf-8")
        except UnicodeDecodeError as error:
            if declared or self.data.startswith(codecs.BOM_UTF8):
                raise InputError(f"{self.name} is damaged: byte {error.start:,} is not text.") from None
        japanese = self._as_shift_jis()
        guess = "Windows-1252" if japanese is None else "Shift-JIS"
        warnings.append(f"{self.name} is not UTF-8, so it was read as {guess}.")
        return self.data.decode("cp1252", errors="replace") if japanese is None else japanese

    def _unmarked_utf16(self) -> str | None:
        head = self.data[:2000]
        even, odd = head[::2].count(0), head[1::2].count(0)
        if max(even, odd) <= max(len(head) / 8, 8 * min(even, odd)):
            return None
        return "utf-16-le" if odd > even else "utf-16-be"

    def _as_shift_jis(self) -> str | None:
        try:
            text = self.data.decode("cp932")
        except UnicodeDecodeError:
            return None
        # Accented Latin often decodes too, but as stray kanji inside Latin words.
        head = text[:200_000]
        wide = len(re.findall(r"[\u3000-\u9fff]", head))
        stray = len(re.findall(r"(?<=[A-Za-z])[\u4e00-\u9fff]|[\u4e00-\u9fff](?=[A-Za-z])", head))
        return text if 2 * stray < wide else None


def open_file(path: str | Path) -> Source:
    file = Path(path)
    try:
        if file.stat().st_size > MAX_BYTES:
            raise InputError(f"{file} is larger than the limit of {MAX_BYTES // 2**20:,} MB.")
        return Source(str(file), file.read_bytes())
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from None


def open_path(path: str | Path) -> list[Source]:
    """A file, or all of a folder's files that are not hidden."""
    root = Path(path)
    if not os.path.isdir(root):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        return [open_file(root)]

    def refuse(error: OSError) -> None:
        raise InputError(f"Cannot read {error.filename}: {error.strerror}.")

    files: list[Path] = []
    size = 0
    for folder, folders, names in os.walk(root, onerror=refuse):
        folders[:] = [name for name in folders if not is_hidden(name)]
        for file in (Path(folder, name) for name in names if not is_hidden(name)):
            files.append(file)
            size += file.stat().st_size if file.is_file() else 0
        if size > MAX_BYTES or len(files) > MAX_FILES:
            raise InputError(
                f"The folder {root} is past the limit of {MAX_BYTES // 2**20:,} MB or {MAX_FILES:,} files."
            )
    if not files:
        raise InputError(f"The folder {root} holds no files.")
    return [open_file(file) for file in sorted(files)]


def is_hidden(name: str) -> bool:
    """Whether a file manager or an editor left this beside the user's files."""
    return (
        name.startswith((".", "~$"))
        or name.endswith("~")
        or name.lower() in ("__macosx", "thumbs.db", "desktop.ini")
    )
