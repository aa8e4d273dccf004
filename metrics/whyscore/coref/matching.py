"""The heaviest one-to-one matching in a sparse bipartite graph.

SciPy solves it where it is installed. Without it, as in a browser, NetworkX does, which is enough for a board.
Each solver is imported when it is needed, since that takes longer than scoring most corpora.
"""

from importlib.util import find_spec

import numpy as np

from whyscore.core.arrays import Floats, Integers

_HAS_SCIPY = find_spec("scipy") is not None

# A board has no more edges than this, and for so few, one dense solve is quicker than looking for structure.
_DENSE_EDGES = 80
# The sparse solver's time grows with the square of its rows, so components are given to it in batches.
_BATCH_EDGES = 2000
_HUGE_EDGES = 5000
# A real corpus often leaves no more than this in doubt, and trying every subset is quicker than importing SciPy.
_FEW_EDGES = 14


def best_matching(rows: Integers, columns: Integers, weights: Floats) -> Integers:
    """The indices of the chosen edges. Weights must be positive."""
    if not len(weights):
        return rows
    if not _HAS_SCIPY:
        return without_scipy(rows, columns, weights)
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
    few = len(left) <= _FEW_EDGES
    for edges in [left] if few else [left[batch] for batch in _batches(rows[left], columns[left])]:
        solve = _by_trial if few else _sparse
        chosen.append(edges[solve(rows[edges], columns[edges], weights[edges])])
    return np.sort(np.concatenate(chosen))


def without_scipy(rows: Integers, columns: Integers, weights: Floats) -> Integers:
    import networkx as nx

    graph = nx.Graph()
    for edge, (row, column) in enumerate(zip(rows.tolist(), columns.tolist(), strict=True)):
        # Columns are negative, to tell them from rows. NetworkX is exact only with whole weights.
        graph.add_edge(row, ~column, weight=round(float(weights[edge]) * 2**60), edge=edge)
    components = (graph.subgraph(nodes).copy() for nodes in nx.connected_components(graph))
    chosen = [graph.edges[ends]["edge"] for each in components for ends in nx.max_weight_matching(each)]
    return np.array(sorted(chosen), dtype=np.int64)


def _dominant(rows: Integers, columns: Integers, weights: Floats) -> Integers:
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


def _by_trial(rows: Integers, columns: Integers, weights: Floats) -> Integers:
    edges = np.arange(len(weights))
    subsets = (np.arange(2 ** len(edges))[:, np.newaxis] >> edges) & 1
    share_an_end = np.triu(np.equal.outer(rows, rows) | np.equal.outer(columns, columns), 1)
    matchings = subsets[~(subsets @ share_an_end * subsets).any(1)]
    return np.flatnonzero(matchings[(matchings @ weights).argmax()])


def _batches(rows: Integers, columns: Integers) -> list[Integers]:
    """The edges in groups of whole connected components."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    offset = rows.max() + 1
    size = offset + columns.max() + 1
    graph = coo_array((np.ones(len(rows)), (rows, offset + columns)), shape=(size, size))
    component = connected_components(graph, directed=False)[1][rows]
    order = np.argsort(component, kind="stable")
    starts = np.flatnonzero(np.diff(component[order], prepend=-1))
    return np.split(order, starts[1:][np.diff(starts // _BATCH_EDGES) > 0])


def _dense(rows: Integers, columns: Integers, weights: Floats) -> Integers:
    from scipy.optimize import linear_sum_assignment

    row_names, rows = np.unique(rows, return_inverse=True)
    column_names, columns = np.unique(columns, return_inverse=True)
    matrix = np.zeros((len(row_names), len(column_names)))
    matrix[rows, columns] = weights
    partner = np.full(len(row_names), -1)
    matched_rows, matched_columns = linear_sum_assignment(matrix, maximize=True)
    partner[matched_rows] = matched_columns
    return np.flatnonzero(partner[rows] == columns)


def _sparse(rows: Integers, columns: Integers, weights: Floats) -> Integers:
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import min_weight_full_bipartite_matching

    from whyscore.coref.augmenting import partners

    row_names, rows = np.unique(rows, return_inverse=True)
    column_names, columns = np.unique(columns, return_inverse=True)
    if len(weights) > _HUGE_EDGES:
        return np.flatnonzero(partners(rows, columns, weights)[rows] == columns)
    # The solver matches every row, so each gets a spare column that stands for "unaligned".
    spare = np.arange(len(row_names))
    costs = weights.max() + 1 - np.concatenate([weights, np.zeros(len(spare))])
    # SciPy 1.14's solver takes only 32-bit indices.
    ends = np.array([[*rows, *spare], [*columns, *(len(column_names) + spare)]], dtype=np.int32)
    _, partner = min_weight_full_bipartite_matching(csr_array((costs, tuple(ends))))
    return np.flatnonzero(partner[rows] == columns)
