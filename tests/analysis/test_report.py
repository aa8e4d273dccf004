import csv
import io
import json

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from tests import peers
from tests.harness import SAMPLE
from whyscore import coref


@pytest.fixture
def ratings(save):
    rng = np.random.default_rng(0)
    gold = rng.integers(1, 5, 300)
    systems = [np.where(rng.random(300) < rate, rng.integers(1, 5, 300), gold) for rate in (0.5, 0.4)]
    text = "gold,=one,a_1 50%\n" + "\n".join(
        ",".join(map(str, row)) for row in zip(gold, *systems, strict=True)
    )
    columns = ["--gold-column", "gold", "--system-column", "=one", "--system-column", "a_1 50%"]
    return ["ordinal", save("ratings.csv", text), *columns], gold, *systems


def scipy_interval(statistic, *columns):
    found = stats.bootstrap(
        columns,
        statistic,
        paired=True,
        vectorized=False,
        n_resamples=1500,
        method="percentile",
        random_state=1,
    )
    return list(found.confidence_interval)


def test_item_intervals_and_the_paired_test_agree_with_scipy(whyscore, ratings):
    command, gold, one, other = ratings
    report = whyscore.json(*command, "--resamples", 4000)
    assert report["systems"][0]["intervals"]["mae"] == approx(
        scipy_interval(lambda g, p: abs(g - p).mean(), gold, one), abs=0.02
    )
    paired = report["comparisons"][0]["metrics"]["accuracy"]
    gains = (other == gold).astype(int) - (one == gold)
    assert paired["difference"] == approx(gains.mean())
    assert paired["interval"] == approx(scipy_interval(np.mean, gains), abs=0.012)
    assert paired["p"] == approx(stats.ttest_1samp(gains, 0).pvalue, abs=0.04)


def test_document_intervals_agree_with_rescoring_each_resample(whyscore):
    files = [SAMPLE / "stories.jsonl", SAMPLE / "eager.jsonl"]
    gold, system = (
        [
            [list(map(tuple, cluster)) for cluster in json.loads(line)[key]]
            for line in file.read_text().splitlines()
        ]
        for file, key in zip(files, ["clusters", "predicted_clusters"], strict=True)
    )
    expected = scipy_interval(
        lambda drawn: coref.score_corpus((gold[i], system[i]) for i in drawn).b3.f1, np.arange(len(gold))
    )
    assert whyscore.json("coref", *files)["intervals"]["b3"] == approx(expected, abs=0.012)


def test_topics_are_resampled_whole(whyscore, save):
    rows = [
        (f"t{topic}", 3 * topic + item, item + 1, 1 if topic % 2 else item + 1)
        for topic in range(12)
        for item in range(3)
    ]
    gold, system = (
        save(name, "".join(f"{r[0]}\t{r[1]}\t{r[at]}\n" for r in rows))
        for name, at in (("g.tsv", 2), ("s.tsv", 3))
    )
    report = whyscore.json("ordinal", gold, system)
    by_topic = np.array([1, peers.cem([1, 2, 3], [1, 1, 1])] * 6)
    assert report["metrics"]["cem"] == approx(by_topic.mean())
    assert report["intervals"]["cem"] == approx(scipy_interval(np.mean, by_topic), abs=0.04)
    assert "12 topics" in report["method"]


def test_the_seed_decides_the_intervals(whyscore, ratings):
    first, again, other = (whyscore.json(*ratings[0], "--seed", seed)["systems"] for seed in (1, 1, 2))
    assert first == again != other


def test_a_system_never_differs_from_itself(whyscore):
    system = SAMPLE / "eager.jsonl"
    (comparison,) = whyscore.json("coref", SAMPLE / "stories.jsonl", system, system)["comparisons"]
    assert comparison["metrics"]["conll"] == {"difference": 0, "interval": [0, 0], "p": 1}


def test_too_few_units_get_no_intervals(whyscore, save):
    report = whyscore.json("ordinal", save("few.csv", "gold,pred\n1,1\n2,1\n3,3\n"))
    assert report["intervals"] is None
    assert "With 3 items, the data are too few" in report["method"]


def test_names_stay_text_in_csv_and_latex(whyscore, ratings):
    rows = list(csv.DictReader(io.StringIO(whyscore.text(*ratings[0], "--csv"))))
    assert {row["system"] for row in rows} == {"'=one", "a_1 50%", "a_1 50% minus =one"}
    assert any(float(row["value"]) < 0 for row in rows)
    assert r"a\_1 50\%" in whyscore.text(*ratings[0], "--latex")
