from math import log2

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whyscore import ordinal
from whyscore.ordinal.belief import Belief


@given(st.lists(st.tuples(st.integers(1, 20), st.integers(1, 50)), min_size=2, max_size=6))
def test_each_answer_is_the_constant_that_its_metric_likes_best(classes):
    weights, sizes = map(list, zip(*classes, strict=True))
    places = range(len(sizes))
    belief = Belief(weights, sizes, [at + 1.0 for at in places])
    always = [
        ordinal.score_matrix([[weight * (at == answer) for at in places] for weight in weights], None, sizes)
        for answer in places
    ]
    answers = {
        "cem": belief.best,
        "accuracy": belief.mode,
        "mae": belief.median,
        "mse": belief.nearest_to_mean,
    }
    for metric, answer in answers.items():
        scores = [result[metric] for result in always]
        best = (min if metric in ("mae", "mse") else max)(scores)
        assert answer == [at for at in places if scores[at] == pytest.approx(best, rel=1e-12)], metric


def test_expected_ciq_by_hand():
    belief = Belief([1, 3], [10, 30], [1.0, 2.0])
    assert belief.expected_ciq[0] == pytest.approx(0.25 * log2(40 / 5) + 0.75 * log2(40 / 35))


def test_an_empty_class_that_has_a_chance_leaves_no_best_answer():
    assert Belief([1, 1, 1], [5, 0, 5], [1.0, 2.0, 3.0]).best == []
