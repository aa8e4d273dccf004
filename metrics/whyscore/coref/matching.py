"""The heaviest one-to-one matching in a sparse bipartite graph."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components, min_weight_full_bipartite_matching

from whyscore.coref.overlap import Integers

Weights = NDArray[np.float64]

# Up to this many edges, one dense solve is quicker than looking for structure.
_DENSE_EDGES = 200


def best_matching(rows: Integers, columns: Integers, weights: Weights) -> Integers:
    """The indices of the chosen edges. Weights must be positive."""
    if len(weights) <= _DENSE_EDGES:
        return _dense(rows, columns, weights)
    _, rows = np.unique(rows, return_inverse=True)
    _, columns = np.unique(columns, return_inverse=True)
    offset = rows.max() + 1
    size = offset + columns.max() + 1
    graph = coo_array((weights, (rows, offset + columns)), shape=(size, size))
    component = connected_components(graph, directed=False)[1][rows]
    order = np.argsort(component, kind="stable")
    chosen = []
    for edges in np.split(order, np.flatnonzero(np.diff(component[order])) + 1):
        solve = _dense if len(edges) <= _DENSE_EDGES else _sparse
        chosen.append(edges[solve(rows[edges], columns[edges], weights[edges])] if len(edges) > 1 else edges)
    return np.sort(np.concatenate(chosen))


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
    # The solver matches every row, so each gets a spare column that stands for "unaligned".
    spare = np.arange(len(row_names))
    costs = weights.max() + 1 - np.concatenate([weights, np.zeros(len(spare))])
    ends = np.concatenate([rows, spare]), np.concatenate([columns, len(column_names) + spare])
    _, partner = min_weight_full_bipartite_matching(coo_array((costs, ends)).tocsr())
    return np.flatnonzero(partner[rows] == columns)
