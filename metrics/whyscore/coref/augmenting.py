"""The heaviest matching in one huge component, by many shortest augmenting paths at a time.

SciPy's sparse solver finds one path a search, which takes minutes on a random system with 50,000 clusters.
Here one search grows a tree from every unmatched row at once, and every tree that meets an unmatched column
augments.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from whyscore.core.arrays import Integers

# Added to each step, so that trees share a region of equal costs instead of the first taking it all.
_STEP = 1e-13


def partners(rows: Integers, columns: Integers, weights: NDArray[np.float64]) -> Integers:
    """Each row's column, or a number past the columns if it has none. Both are numbered with no gaps."""
    height = rows.max() + 1
    size = height + columns.max() + 1
    # The graph beside its mirror image, each node joined to its own image at weight 0, has a perfect matching.
    nodes = np.arange(size)
    ends = np.concatenate([rows, height + columns, nodes]), np.concatenate([height + columns, rows, nodes])
    costs = csr_array((weights.max() + 1 - np.concatenate([weights, weights, np.zeros(size)]), ends))
    tails = np.repeat(nodes, np.diff(costs.indptr))
    starts = np.concatenate([costs.indptr, np.full(size, costs.nnz)]).astype(np.int32)
    partner, partner_of = np.full((2, size), -1)
    price, price_of = np.zeros((2, size))
    while len(free := np.flatnonzero(partner < 0)):
        # A matched column stands for its row; a free one is a node of its own.
        node_of = np.where(partner_of < 0, size + nodes, partner_of).astype(np.int32)
        slack = (costs.data - price[tails] - price_of[costs.indices]).clip(min=0) + _STEP
        graph = csr_array((slack, node_of[costs.indices], starts), shape=(2 * size, 2 * size))
        distance, previous, root = dijkstra(graph, indices=free, min_only=True, return_predecessors=True)
        distance = distance.clip(max=distance[np.isfinite(distance)].max())
        price -= distance[:size]
        price_of += distance[node_of]

        reached = size + np.flatnonzero(root[size:] >= 0)
        reached = reached[np.argsort(distance[reached])]
        column = reached[np.unique(root[reached], return_index=True)[1]] - size
        while len(column):
            row = previous[node_of[column]]
            released = partner[row]
            partner[row], partner_of[column] = column, row
            column = released[released >= 0]
        # The costs are symmetric, so the next search can start from the other side, where trees grow anew.
        partner, partner_of, price, price_of = partner_of, partner, price_of, price
    # Either half of the result is a best matching of the original graph.
    found: Integers = np.where(partner[:height] < height, size, partner[:height] - height)
    return found
