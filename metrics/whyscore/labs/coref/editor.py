"""What the browser needs to draw a board, so that it works out no name, colour or nesting itself."""

from whyscore.coref.viewpoint import gold_name, system_name
from whyscore.explain.coref.nesting import Marked, nested
from whyscore.figures.style import NEUTRAL, PALETTE, colour
from whyscore.formats.partition import write_partition
from whyscore.labs.coref.board import Board
from whyscore.labs.coref.messages import BoardEditor, MarkedMention


def editor_for(board: Board) -> BoardEditor:
    def written(part: Marked[str] | range) -> str | MarkedMention:
        if isinstance(part, range):
            return board.text[part.start : part.stop]
        return {"mention": part.key, "parts": list(map(written, part.parts))}

    numbers = range(1, len(board.mentions) + 1)
    spans = {name: range(*span) for name, span in zip(board.mentions, board.spans, strict=False) if span}
    return {
        "entities": {
            str(number): {
                "name": gold_name(number),
                "colour": colour(number),
                "repeats_colour": number > len(PALETTE),
            }
            for number in [*numbers, *board.numbers]
        },
        "system_names": list(map(system_name, numbers)),
        "neutral": NEUTRAL,
        "passage": {"text": board.text, "parts": list(map(written, nested(spans, range(len(board.text)))))},
        "typed": {"gold": write_partition(board.gold), "system": write_partition(board.system)},
    }
