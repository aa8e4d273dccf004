"""Each coreference metric's formula, with one document's numbers in it."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from whyscore.coref.antecedents import Links, shared_links
from whyscore.coref.ceaf import Ceaf, Pair
from whyscore.coref.names import Names
from whyscore.coref.overlap import Mention
from whyscore.coref.ratio import DIRECTIONS, Direction, Ratio
from whyscore.coref.result import CONLL_PARTS, METRICS, Result
from whyscore.explain.blocks import Block, Formula, Paragraph, Table
from whyscore.explain.numbers import decimal, is_short, latex_fraction, latex_result
from whyscore.formats.partition import write_name
from whyscore.wording import listed

ZERO_OVER_ZERO = "0/0 counts as 0, as in the reference scorer."

# Written for recall. X stands for the side being scored.
_DEFINITIONS = {
    "muc": r"\frac{\sum_X (|X| - p(X))}{\sum_X (|X| - 1)}",
    "b3": r"\frac{\sum_{G,S} |G \cap S|^2 / |X|}{\sum_X |X|}",
    "ceafm": r"\frac{\sum_{\text{aligned}} \phi_3(G,S)}{\sum_X |X|}",
    "ceafe": r"\frac{\sum_{\text{aligned}} \phi_4(G,S)}{\text{number of }X}",
    "lea": r"\frac{\sum_X |X| \cdot \text{joined}(X) / \text{pairs}(X)}{\sum_X |X|}",
}
_SIDES = {"recall": ("gold", "the system"), "precision": ("system", "gold")}


def fraction_text(ratio: Ratio) -> str:
    """The unreduced fraction, such as 5/5 or (25/7)/7."""
    top = ratio.numerator
    shown = str(top) if top.denominator == 1 else f"({top})" if is_short(top) else decimal(top, 2)
    return f"{shown}/{ratio.denominator}"


def working(result: Result, metric: str, direction: Direction, names: Names) -> list[Block]:
    """Both formulas, and the table behind the one for `direction`."""
    if metric == "conll":
        return _conll(result)
    if metric == "blanc":
        return _blanc(result)
    intro, *details = {"muc": _muc, "b3": _b3, "lea": _lea}.get(metric, _ceaf)(
        result, metric, direction, names
    )
    ratios: dict[Direction, Ratio] = getattr(result, metric).ratios
    formulas: list[Block] = [_formula(metric, each, ratios[each]) for each in DIRECTIONS]
    recall, precision, f1 = result[metric].exact
    top, bottom = (sign.join(map(latex_fraction, (recall, precision))) for sign in (r" \cdot ", " + "))
    formulas.append(
        Formula([r"F_1 = \frac{2RP}{R+P}", rf"= \frac{{2 \cdot {top}}}{{{bottom}}}", *latex_result(f1)])
    )
    if not f1:
        formulas.append(Paragraph(ZERO_OVER_ZERO))
    return [intro, *formulas, *details]


def _formula(metric: str, direction: Direction, ratio: Ratio) -> Formula:
    definition = _DEFINITIONS[metric].replace("X", "G" if direction == "recall" else "S")
    terms = []
    for top, bottom, owner in zip(ratio.tops.tolist(), ratio.bottoms.tolist(), ratio.owners, strict=True):
        size = int(ratio.weights[owner])
        if metric == "b3":
            terms.append(rf"\dfrac{{{round(top**0.5)}^2}}{{{bottom}}}")
        elif metric == "lea":
            terms.append(rf"{size} \cdot \dfrac{{{top // size}}}{{{bottom}}}")
        elif metric == "muc":
            terms.append(f"({size + 1} - {size + 1 - top})")
        else:
            terms.append(latex_fraction(Fraction(top, bottom)))
    wanted = [f"({size + 1} - 1)" if metric == "muc" else str(size) for size in ratio.weights.tolist()]
    steps = [rf"\text{{{direction.title()}}} = {definition}"]
    if len(set(terms)) <= 8:
        steps.append(
            rf"= \frac{{{_sum(terms)}}}{{{ratio.denominator if metric == 'ceafe' else _sum(wanted)}}}"
        )
    steps += [
        rf"= \frac{{{latex_fraction(ratio.numerator)}}}{{{ratio.denominator}}}",
        *latex_result(ratio.exact),
    ]
    return Formula(list(dict.fromkeys(steps)))


def _sum(terms: list[str]) -> str:
    if len(terms) > 5:
        terms = [term if times == 1 else rf"{times} \times {term}" for term, times in Counter(terms).items()]
    return " + ".join(terms) or "0"


def set_text(mentions: Iterable[Mention]) -> str:
    return "{" + ", ".join(write_name(str(mention)) for mention in mentions) + "}"


def _muc(result: Result, metric: str, direction: Direction, names: Names) -> list[Block]:
    own, other = _SIDES[direction]
    rows = [
        [name, " ".join(map(set_text, cut.pieces)), str(len(cut.pieces)), f"{cut.kept} of {cut.needed}"]
        for name, cut in zip(names.facing(direction)[0], result.muc.working(direction), strict=True)
    ]
    return [
        Paragraph(
            f"A {own} cluster of n mentions needs n − 1 links. If {other} cuts it into p pieces, p − 1 "
            f"of those links are lost. A mention that {other} lacks is a piece of its own."
        ),
        Table(["Cluster", "Pieces", "p", "Links kept"], rows),
        Paragraph(
            "The tree drawn is one of many. Any tree that first links up each piece gives these counts, "
            "so no particular link matters."
        ),
    ]


def _b3(result: Result, metric: str, direction: Direction, names: Names) -> list[Block]:
    own, other = _SIDES[direction]
    own_names, other_names = names.facing(direction)
    rows = []
    for share in result.b3.working(direction):
        n, size = share.shared, share.size
        where = f"but absent from {other}" if share.other is None else f"∩ {other_names[share.other]}"
        total = f"{n} × {n}/{size} = {n}²/{size}" if n else "0"
        rows.append([set_text(share.mentions), f"in {own_names[share.own]} {where}", f"{n}/{size}", total])
    return [
        Paragraph(
            f"Each {own} mention scores the share of its {own} cluster that {other} also puts with it, "
            "itself included. B³ is the mean of these ratios."
        ),
        Table(["Mentions", "Overlap", "Each scores", "Together"], rows),
        Paragraph("The square is a weight: the n mentions in one overlap all have n on top of their ratio."),
    ]


def _lea(result: Result, metric: str, direction: Direction, names: Names) -> list[Block]:
    own, other = _SIDES[direction]
    rows = [
        [name, set_text(each.cluster), str(len(each.cluster)), f"{each.found} of {each.links}"]
        for name, each in zip(names.facing(direction)[0], result.lea.working(direction), strict=True)
    ]
    return [
        Paragraph(
            f"Each {own} cluster scores the share of its pairs that {other} also joins, weighted by its size. "
            "A singleton has one link, to itself, which is found only if it is a singleton on both sides."
        ),
        Table(["Cluster", "Mentions", "Weight", "Pairs joined"], rows),
    ]


def _ceaf(result: Result, metric: str, direction: Direction, names: Names) -> list[Block]:
    ceaf: Ceaf = getattr(result, metric)
    alignment = ceaf.working()
    gold, system = names.gold, names.system

    def spelled(pairs: list[Pair]) -> str:
        return listed([f"({gold[row]}, {system[column]})" for row, column in sorted(pairs)], 12)

    similarity = "φ3 = |G ∩ S|" if metric == "ceafm" else "φ4 = 2|G ∩ S| / (|G| + |S|)"
    rows = [
        [name, *(str(alignment.similarities.get((row, column), 0)) for column in range(len(system)))]
        for row, name in enumerate(gold)
    ]
    blocks: list[Block] = [
        Paragraph(
            f"Pair gold and system clusters one to one so that the total of {similarity} is as large as it "
            "can be. A cluster left unaligned earns nothing."
        ),
    ]
    best = alignment.total(alignment.best)
    if tie := alignment.tie():
        blocks.append(
            Paragraph(f"Alignments tie: {spelled(tie)} would also total {best}, for the same score.")
        )
    greedy = alignment.greedy()
    if alignment.total(greedy) < best:
        blocks.append(
            Paragraph(
                f"A greedy choice would lose. Always taking the most similar free pair gives {spelled(greedy)}, "
                f"which blocks other pairs and totals only {alignment.total(greedy)}. The best alignment, "
                f"{spelled(alignment.best)}, totals {best}."
            )
        )
    elif greedy:
        blocks.append(Paragraph("Here, taking the most similar pair first happens to reach the best total."))
    blocks.append(
        Table([similarity[:2], *system], rows, {(row, column + 1) for row, column in alignment.best})
    )
    return blocks


def _blanc(result: Result) -> list[Block]:
    halves = dict(zip(("Coreferent", "Non-coreferent"), result.blanc.halves, strict=True))
    rows = [
        [name, *(fraction_text(half.ratios[direction]) for direction in DIRECTIONS), decimal(half.f1)]
        for name, half in halves.items()
    ]
    used = {name: half for name, half in halves.items() if half.ratios["recall"].denominator}
    blocks: list[Block] = [
        Paragraph(
            "BLANC scores the pairs that are joined and the pairs that are kept apart, then takes the mean "
            "of the two halves. Its F1 is the mean of their F1s, not the F1 of its recall and precision."
        ),
        Table(["Pairs", "Recall", "Precision", "F1"], rows),
    ]
    for index, label in enumerate((r"\text{Recall}", r"\text{Precision}", "F_1")):
        terms = _sum([latex_fraction(half.exact[index]) for half in used.values()])
        blocks.append(
            Formula([rf"{label} = \frac{{{terms}}}{{{len(used)}}}", *latex_result(result.blanc.exact[index])])
        )
    blocks += [
        Paragraph(f"Gold has no {name.lower()} pair, so that half is dropped, as in the reference scorer.")
        for name in halves
        if name not in used
    ]
    if any(cell == "0/0" for row in rows if row[0] in used for cell in row):
        blocks.append(Paragraph(ZERO_OVER_ZERO))
    return blocks


def _conll(result: Result) -> list[Block]:
    terms = " + ".join(latex_fraction(result.exact_f1(name)) for name in CONLL_PARTS)
    return [
        Paragraph(f"The CoNLL score is the mean F1 of {listed([METRICS[name] for name in CONLL_PARTS])}."),
        Formula([rf"\text{{CoNLL}} = \frac{{{terms}}}{{3}}", *latex_result(result.exact_f1("conll"))]),
    ]


def pairs_working(gold: Links, system: Links) -> list[Block]:
    shared = shared_links(gold, system)
    return [
        Paragraph("A link counts only if gold has the same antecedent for the same mention."),
        Formula(
            [
                r"\text{Recall} = \frac{\text{links in both}}{\text{gold links}}",
                rf"= \frac{{{shared}}}{{{len(gold)}}}",
            ]
        ),
        Formula(
            [
                r"\text{Precision} = \frac{\text{links in both}}{\text{system links}}",
                rf"= \frac{{{shared}}}{{{len(system)}}}",
            ]
        ),
    ]
