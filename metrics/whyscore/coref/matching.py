"""The heaviest one-to-one matching in a sparse bipartite graph."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment
from scipy.sparse import coo_array, csr_array
from scipy.sparse.csgraph import connected_components, min_weight_full_bipartite_matching

from whyscore.coref.augmenting import partners
from whyscore.coref.overlap import Integers

Weights = NDArray[np.float64]

# Up to this many edges, one dense solve is quicker than looking for structure.
_DENSE_EDGES = 200
# The sparse solver's time grows with the square of its rows, so components are given to it in batches.
_BATCH_EDGES = 2000
_HUGE_EDGES = 5000


def best_matching(rows: Integers, columns: Integers, weights: Weights) -> Integers:
    """The indices of the chosen edges. Weights must be positive."""
    if len(weights) <= _DENSE_EDGES:
        return _dense(rows, columns, weights)
    chosen = []
    left = np.arange(len(weights))
    while len(left):
        sure = _dominant(rows[left], columns[left], weights[left])
        chosen.append(left[sure])
        free = ~(np.isin(rows[left], rows[chosen[-1]]) | np.isin(columns[left], columns[chosen[-1]]))
        left = left[free]
        if free.mean() > 0.95:
            break
    for batch in _batches(rows[left], columns[left]) if len(left) else []:
        edges = left[batch]
        chosen.append(edges[_sparse(rows[edges], columns[edges], weights[edges])])
    return np.sort(np.concatenate(chosen))


def _dominant(rows: Integers, columns: Integers, weights: Weights) -> Integers:
    """Edges that outweigh their best rivals at both ends together. Some best matching has them all."""
    surplus = weights.copy()
    for ends in (rows, columns):
        best, runner_up = np.zeros((2, ends.max() + 1))
        np.maximum.at(best, ends, weights)
        heaviest = np.flatnonzero(weights == best[ends])
        # Of equals, one leads and the others are its rivals.
        leader = np.zeros(len(best), dtype=np.int64)
        leader[ends[heaviest]] = heaviest
        leads = leader[ends] == np.arange(len(ends))
        np.maximum.at(runner_up, ends[~leads], weights[~leads])
        surplus = np.where(leads, surplus - runner_up[ends], -np.inf)
    return np.flatnonzero(surplus >= 0)


def _batches(rows: Integers, columns: Integers) -> list[Integers]:
    """The edges in groups of whole connected components."""
    offset = rows.max() + 1
    size = offset + columns.max() + 1
    graph = coo_array((np.ones(len(rows)), (rows, offset + columns)), shape=(size, size))
    component = connected_components(graph, directed=False)[1][rows]
    order = np.argsort(component, kind="stable")
    starts = np.flatnonzero(np.diff(component[order], prepend=-1))
    return np.split(order, starts[1:][np.diff(starts // _BATCH_EDGES) > 0])


def _dense(rows: Integers, columns: Integers, weights: Weights) -> Integers:
    row_names, rows = np.unique(rows, return_inverse=True)
    column_names, columns = np.unique(columns, return_inverse=True)
    matrix = np.zeros((len(row_names), len(column_names)))
    matrix[rows, columns] = weights
    partner = np.full(len(row_names), -1)
    matched_rows, matched_columns = linear_sum_assignment(matrix, maximize=True)
    partner[matched_rows] = matched_columns
    return np.flatnonzero(partner[rows] == columns)


def _sparse(rows: Integers, columns: Integers, weights: Weights) -> Integers:
    row_names, rows = np.unique(rows, return_inverse=True)
    column_names, columns = np.unique(columns, return_inverse=True)
    if len(weights) > _HUGE_EDGES:
        return np.flatnonzero(partners(rows, columns, weights)[rows] == columns)
    # The solver matches every row, so each gets a spare column that stands for "unaligned".
    spare = np.arange(len(row_names))
    costs = weights.max() + 1 - np.concatenate([weights, np.zeros(len(spare))])
    ends = np.concatenate([rows, spare]), np.concatenate([columns, len(column_names) + spare])
    _, partner = min_weight_full_bipartite_matching(csr_array((costs, ends)))
    return np.flatnonzero(partner[rows] == columns)
