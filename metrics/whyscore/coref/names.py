"""What clusters are called in figures and working: G1, G2 … for gold and S1, S2 … for the system."""

from dataclasses import dataclass

from whyscore.coref.ratio import Direction
from whyscore.coref.result import Result
from whyscore.errors import InputError


@dataclass(frozen=True)
class Names:
    """The number of each scored cluster. A board keeps its numbers when singletons are dropped."""

    gold_numbers: list[int]
    system_numbers: list[int]

    @classmethod
    def in_order(cls, result: Result) -> "Names":
        table = result.overlap
        if table.document_count > 1:
            raise InputError("Figures and working show one document. Score it with coref.score.")
        return cls(*(list(range(1, len(side.clusters) + 1)) for side in (table.own, table.other)))

    @property
    def gold(self) -> list[str]:
        return [f"G{number}" for number in self.gold_numbers]

    @property
    def system(self) -> list[str]:
        return [f"S{number}" for number in self.system_numbers]

    def facing(self, direction: Direction) -> tuple[list[str], list[str]]:
        """The names of the side that is being scored, then of the other."""
        return (self.gold, self.system) if direction == "recall" else (self.system, self.gold)
