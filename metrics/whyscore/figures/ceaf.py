"""CEAF: gold and system clusters as a bipartite graph, with the best alignment in bold."""

from statistics import fmean

import networkx as nx

from whyscore.core.language import tr
from whyscore.coref.alignment import Alignment
from whyscore.coref.ceaf import Ceaf
from whyscore.coref.viewpoint import Viewpoint
from whyscore.figures.sketch import MARGIN, Box, Pen, Point, Sketch
from whyscore.figures.style import NEUTRAL, ON_COLOUR, Canvas, colour, text_width, wrapped

Node = tuple[int, int]
"""(0 for gold or 1 for system, the cluster's index)."""

_TOP = 28


def draw_ceaf(ceaf: Ceaf, viewpoint: Viewpoint, canvas: Canvas) -> Sketch:
    sketch = Sketch(canvas)
    alignment = ceaf.working()
    clusters = (viewpoint.overlap.own.clusters, viewpoint.overlap.other.clusters)
    graph = _graph(alignment, len(clusters[0]), len(clusters[1]))
    rows = _rows(graph)
    row_count = max(rows.values(), default=0) + 1
    pitch = min(max((canvas.height - _TOP - 4) / row_count, 21), canvas.width / 2.6)
    sketch.height = max(canvas.height, _TOP + 4 + pitch * row_count)
    font = min(10 + canvas.width / 45, 9 + pitch * 0.12)
    width = (canvas.width - 2 * MARGIN) * 0.34
    columns = (MARGIN + width / 2, canvas.width - MARGIN - width / 2)
    boxes = {
        node: Box(columns[node[0]], _TOP + pitch * (row + 0.5), width, min(pitch - 4, max(44, pitch * 0.63)))
        for node, row in rows.items()
    }

    between = ", " if any(" " in str(m) for side in clusters for cluster in side for m in cluster) else " "
    for node, box in boxes.items():
        side, index = node
        aligned = any(edge["aligned"] for edge in graph[node].values())
        fill = NEUTRAL if side else colour(viewpoint.gold_numbers[index])
        pen = (
            Pen("cluster", 2, fill=fill) if aligned else Pen("unaligned", 2, canvas.bad, 2.5, "4px,3px", fill)
        )
        sketch.box(pen, box, 8)
        if not side and viewpoint.gold[index] in viewpoint.marks:
            sketch.box(Pen("changed", -1, fill=canvas.changed), box.grown(min(7, pitch / 8)), 12)
        text = f"{(viewpoint.gold, viewpoint.system)[side][index]}: {between.join(map(str, clusters[side][index]))}"
        lines = wrapped(text, font, width - 10, max(int(box.height // (font * 1.15)), 1))
        for number, line in enumerate(lines):
            at = (box.x - width / 2 + 7, box.y + (number - (len(lines) - 1) / 2) * font * 1.15)
            sketch.text(at, line, font, ON_COLOUR, anchor="start", hover=text)
        if not aligned and pitch >= 64:
            sketch.text((box.x, box.y + box.height / 2 + 9), tr("no partner"), 14, canvas.bad)

    bold, thin = Pen("aligned", 1, canvas.ink, min(5, pitch / 7)), Pen("similar", 0, canvas.muted, 1)
    labels: list[Box] = []
    for one, other, edge in sorted(graph.edges(data=True), key=lambda found: not found[2]["aligned"]):
        gold, system = boxes[min(one, other)], boxes[max(one, other)]
        start, end = (gold.x + width / 2, gold.y), (system.x - width / 2, system.y)
        sketch.line(bold if edge["aligned"] else thin, start, end)
        if edge["aligned"] and viewpoint.gold[min(one, other)[1]] in viewpoint.marks:
            sketch.line(Pen("changed", -1, canvas.changed, min(18, pitch / 2)), start, end)
        text = str(edge["similarity"])
        label = _free_spot(start, end, text_width(text, font) + 8, font + 4, labels)
        if label:
            labels.append(label)
            sketch.box(Pen("label", 3, fill=canvas.paper), label, 5)
            ink = canvas.ink if edge["aligned"] else canvas.muted
            sketch.text((label.x, label.y), text, font, ink, bold=edge["aligned"])
    sketch.key(
        [
            (bold, tr("partners")),
            (thin, tr("overlap only")),
            (None, tr("Numbers: likeness, {symbol}", symbol=ceaf.symbol)),
        ]
    )
    return sketch


def _graph(alignment: Alignment, gold_count: int, system_count: int) -> nx.Graph:
    graph = nx.Graph()
    graph.add_nodes_from([(0, index) for index in range(gold_count)], bipartite=0)
    graph.add_nodes_from([(1, index) for index in range(system_count)], bipartite=1)
    for pair, similarity in alignment.similarities.items():
        graph.add_edge((0, pair[0]), (1, pair[1]), similarity=similarity, aligned=pair in alignment.best)
    return graph


def _rows(graph: nx.Graph) -> dict[Node, int]:
    """Gold keeps its order. Each system cluster goes near its gold neighbours, which avoids crossings."""
    gold = [node for node in graph if node[0] == 0]
    wanted = {
        node: fmean([index for _, index in graph[node]] or [len(gold)]) for node in graph if node[0] == 1
    }
    rows = {node: node[1] for node in gold}
    last = max(len(gold), len(wanted))
    row = -1
    for position, node in enumerate(sorted(wanted, key=wanted.__getitem__)):
        row = min(max(row + 1, int(wanted[node])), last - len(wanted) + position)
        rows[node] = row
    return rows


def _free_spot(start: Point, end: Point, width: float, height: float, taken: list[Box]) -> Box | None:
    """A place on the edge for its label. None in a thicket: the matrix in the working has them all."""
    level = start[1] == end[1]
    for t in (0.5, 0.25, 0.75) if level else (0.3, 0.7, 0.5, 0.18, 0.82, 0.4, 0.6):
        box = Box(start[0] + t * (end[0] - start[0]), start[1] + t * (end[1] - start[1]), width, height)
        if start[0] <= box.x - width / 2 and box.x + width / 2 <= end[0] and not any(map(box.touches, taken)):
            return box
    return None
