"""The command in pipes and on terminals that are not UTF-8."""

import csv
import io
import json
import os
import subprocess
import sys
from functools import cache

import pytest

from tests.harness import SAMPLE
from whyscore import intuition
from whyscore.cli import main
from whyscore.core.blocks import Table
from whyscore.explain.text import to_text

NAMES = ["提案法", "従来法"]
LEGACY = ["cp932", "cp1252"]
constraints = cache(intuition.coref_constraints)


@pytest.fixture
def printed(monkeypatch):
    def run(encoding, *arguments, stream="stdout"):
        pipe = io.TextIOWrapper(io.BytesIO(), encoding)
        with monkeypatch.context() as patch:
            patch.setattr(sys, stream, pipe)
            main(list(map(str, arguments)))
        pipe.flush()
        return pipe.buffer.getvalue()

    return run


@pytest.fixture
def japanese(save):
    file = save("ratings.csv", f"gold,{','.join(NAMES)}\n" + "1,1,2\n2,2,2\n3,2,1\n" * 4)
    return ["ordinal", file, "--gold-column", "gold", *(f"--system-column={name}" for name in NAMES)]


@pytest.mark.parametrize("encoding", LEGACY)
def test_files_for_programs_keep_the_names(printed, japanese, encoding):
    rows = csv.DictReader(io.StringIO(printed(encoding, *japanese, "--csv").decode()))
    assert {row["system"] for row in rows} == {*NAMES, "従来法 minus 提案法"}
    assert "\n提案法 & " in printed(encoding, *japanese, "--latex").decode()
    assert [each["name"] for each in json.loads(printed(encoding, *japanese, "--json"))["systems"]] == NAMES


@pytest.mark.parametrize(
    ("encoding", "names"), [("cp932", NAMES), ("cp1252", [r"\u63d0\u6848\u6cd5", r"\u5f93\u6765\u6cd5"])]
)
def test_the_table_keeps_its_names_signs_and_columns(printed, japanese, encoding, names):
    # In both encodings, a character takes as many cells as bytes.
    output = printed(encoding, *japanese)
    header, accuracy = (
        next(line for line in output.splitlines() if line.startswith(s)) for s in (b" ", b"Acc")
    )
    assert header.decode(encoding).split()[:2] == names
    assert header.index(names[1].encode(encoding)) == accuracy.index(b"0.3333 [")
    assert b"-0.3333" in output
    assert b"?" not in output


@pytest.mark.parametrize("encoding", LEGACY)
def test_a_tick_and_a_cross_stay_apart(printed, monkeypatch, encoding):
    monkeypatch.setattr(intuition, "coref_constraints", constraints)
    signs, spelled = (printed(each, "properties", "--coref").decode(each) for each in ("utf-8", encoding))
    assert spelled.count("[ok]") == signs.count("✓") > 1
    assert spelled.count("[fails]") == signs.count("✗") > 1
    assert "?" not in spelled


def test_a_message_keeps_the_name_of_its_file(printed):
    assert rb"Cannot read \u7121" in printed("cp1252", "coref", "無", stream="stderr")


@pytest.mark.parametrize("names", [["κ", "kappa"], ["日", r"\u65e5"]])
def test_a_stand_in_never_makes_two_names_one(names):
    assert len(set(to_text([Table(names, [])], "cp1252").split())) == 2


def test_wide_and_combining_characters_line_up():
    table = Table(["日本語", "x"], [["e\u0301", "y"], ["ｶﾅ", "z"]])
    assert to_text([table]).splitlines() == ["日本語   x", "e\u0301        y", "ｶﾅ       z"]


@pytest.mark.parametrize(
    "arguments", [["coref", SAMPLE / "stories.jsonl", SAMPLE / "eager.jsonl"], ["--help"]]
)
def test_a_reader_that_has_left_is_no_fault(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [sys.executable, "-m", "whyscore.cli", *arguments], stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")
