"""The working of antecedent pairs."""

from whyscore.core.blocks import Block, Formula, Paragraph
from whyscore.coref.antecedents import Links, shared_links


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
