"""Small files laid out as real tools and people write them. They are constructed, and model-labelled."""

import json
import shlex
from pathlib import Path

import pytest
from pytest import approx

FOLDER = Path(__file__).parent / "as-written"
CASES = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def report(whyscore, monkeypatch):
    monkeypatch.chdir(FOLDER)
    return lambda command: whyscore.json(*shlex.split(command), "--resamples", 0)


@pytest.mark.parametrize(
    "case", [case for case in CASES if case.get("conll") or case.get("cem")], ids=lambda case: case["command"]
)
def test_the_score(report, case):
    metrics = report(case["command"])["metrics"]
    assert (metrics["conll"]["f1"] if "conll" in case else metrics["cem"]) == approx(
        case.get("conll") or case["cem"], abs=1e-6
    )


@pytest.mark.parametrize(
    ("command", "warning"),
    [
        (
            "coref coref/gold.jsonl coref/inline-reworded.txt",
            "changes 1 of gold's 14 words, and has 6 words that gold does not",
        ),
        ("coref coref/gold.jsonl coref/spacy.jsonl", "use --spans exclusive"),
        ("coref coref/document-case.csv", "“STORY” and “story” differ only in letter case"),
        ("coref coref/wl-coref.gold.jsonl coref/wl-coref.jsonl --system-key clusters", "equals gold"),
        (
            "ordinal ordinal/ignore-index.csv",
            "“-100” is far off the scale, and was scored as a class. If it means “ignore”, name it with --missing",
        ),
        ("ordinal ordinal/judge-text.csv", "“[[4]]” was read as 4. In 4 cells"),
        ("ordinal ordinal/zero-based.csv", "predictions seem to count from 0, and gold from 1"),
        ("ordinal ordinal/blank-pairs.csv", "left out 3 items with no gold label"),
    ],
)
def test_the_one_warning(report, command, warning):
    (found,) = report(command)["warnings"]
    assert warning in found


def test_the_output_names_the_layout(report):
    assert report("coref coref/preco.gold.jsonl coref/wl-coref.jsonl")["format"].startswith(
        "Gold: PreCo's JSON (mention_clusters); system: wl-coref's JSON (span_clusters)."
    )
    assert report("coref coref/semeval.gold.conll coref/stanza.conllu")["format"].startswith(
        "Gold: SemEval-2010; system: Stanza's CoNLL-U."
    )
