"""Each document's numerators and denominators, so that a corpus can be rescored with other weights."""

import numpy as np

from whyscore.coref.blanc import mean_of_halves
from whyscore.coref.ratio import DIRECTIONS, divide, harmonic_mean
from whyscore.coref.result import CONLL_PARTS, Result
from whyscore.ordinal.confusion import Floats

_BY_CLUSTER = ("muc", "b3", "ceafm", "ceafe", "lea")


def tallies(result: Result) -> Floats:
    """[document, metric or half of BLANC, recall or precision, numerator or denominator]."""
    table = result.overlap
    count = table.document_count
    found = np.zeros((count, len(_BY_CLUSTER) + 2, 2, 2))
    for index, metric in enumerate([*(getattr(result, name) for name in _BY_CLUSTER), *result.blanc.halves]):
        for column, (direction, side) in enumerate(zip(DIRECTIONS, (table.own, table.other), strict=True)):
            ratio = metric.ratios[direction]
            documents = side.documents if index < len(_BY_CLUSTER) else np.arange(count)
            found[:, index, column, 0] = np.bincount(
                documents[ratio.owners], ratio.tops / ratio.bottoms, count
            )
            found[:, index, column, 1] = np.bincount(documents, ratio.weights, count)
    return found


def f1s(totals: Floats) -> dict[str, Floats]:
    """Every metric's F1 from sums of tallies, for any leading axes."""
    ratios = divide(totals[..., 0], totals[..., 1])
    *by_cluster, together, apart = np.moveaxis(harmonic_mean(ratios[..., 0], ratios[..., 1]), -1, 0)
    scores = dict(zip(_BY_CLUSTER, by_cluster, strict=True))
    scores["blanc"] = mean_of_halves([together, apart], [totals[..., half, 0, 1] for half in (-2, -1)])
    scores["conll"] = np.mean([scores[name] for name in CONLL_PARTS], 0)
    return scores


def points_lost(by_document: Floats) -> dict[str, Floats]:
    """For each document, how much the corpus's F1 would rise if the system had that one right."""
    total = by_document.sum(0)
    # With the system equal to gold, all four numbers are gold's denominator.
    mended = f1s(total - by_document + by_document[:, :, :1, 1:])
    return {name: mended[name] - score for name, score in f1s(total).items()}
