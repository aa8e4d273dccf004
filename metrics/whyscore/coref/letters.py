"""The letters for a gold cluster and a system cluster: our G and S, or the papers' K (key) and R (response)."""

import re
from typing import Literal

Letters = Literal["GS", "KR"]
LETTERS: dict[str, Letters] = {"GS": "GS", "KR": "KR"}

_G_OR_S = re.compile(r"(?<![A-Za-z\\])[GS](?![A-Za-z])")


def lettered(formula: str, letters: Letters) -> str:
    r"""A formula or a cluster's name, which was written with G and S.

    >>> print(lettered(r"\Sigma_G |G \cap S| for S2", "KR"))
    \Sigma_K |K \cap R| for R2
    """
    return _G_OR_S.sub(lambda letter: letters["GS".index(letter[0])], formula)
