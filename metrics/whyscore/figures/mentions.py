"""Where mentions sit in the MUC and B³ figures: by gold entity, so editing the system moves none."""

from collections.abc import Container
from dataclasses import dataclass, field
from functools import lru_cache

from whyscore.coref.overlap import Cluster, Mention
from whyscore.coref.viewpoint import Viewpoint
from whyscore.figures.sketch import MARGIN, NOTE_PITCH, Box, Pen, Point, Sketch
from whyscore.figures.style import NEUTRAL, ON_COLOUR, Canvas, colour, fitted, text_width

_TOP = 26
_NOTES = 2 * NOTE_PITCH
# (scale, whether each entity starts a new line), from the roomiest down.
_TRIES = (
    (2.2, True),
    (1.7, True),
    (1.3, True),
    (1.15, True),
    (1.0, True),
    (0.85, True),
    (0.85, False),
    (0.72, False),
    (0.62, False),
)


@dataclass
class Placement:
    scale: float
    boxes: dict[Mention, Box] = field(default_factory=dict)
    texts: dict[Mention, str] = field(default_factory=dict)
    fills: dict[Mention, str] = field(default_factory=dict)
    headings: list[tuple[Point, str]] = field(default_factory=list)
    bottom: float = _TOP
    wraps: bool = False

    def under(self, mention: Mention) -> Point:
        box = self.boxes[mention]
        return box.x, box.y + box.height / 2 + 6 * self.scale + 9

    def draw(self, sketch: Sketch, scored: Container[Mention]) -> None:
        """Mentions that are not `scored` in this direction are drawn hollow."""
        canvas = sketch.canvas
        sketch.height = max(canvas.height, self.bottom + _NOTES)
        hollow = Pen("unscored", 3, canvas.muted, 1, "dot", canvas.paper, steady=True)
        for at, heading in self.headings:
            sketch.text(
                at, heading, _heading_size(self.scale), canvas.muted, anchor="start", bold=True, steady=True
            )
        for mention, box in self.boxes.items():
            solid = mention in scored
            sketch.box(
                Pen("mention", 3, fill=self.fills[mention], steady=True) if solid else hollow, box, box.height
            )
            ink = ON_COLOUR if solid else canvas.muted
            sketch.text(
                (box.x, box.y), self.texts[mention], _font(self.scale), ink, hover=str(mention), steady=True
            )


def _font(scale: float) -> float:
    return 6 + 12 * scale


def _pitch(scale: float) -> float:
    return 62 * scale + 6


def _heading_size(scale: float) -> float:
    return 6 + 8 * scale


@lru_cache(maxsize=16)
def place(viewpoint: Viewpoint, canvas: Canvas) -> Placement:
    """Remembered, since every figure of a board asks for the same one."""
    overlap = viewpoint.overlap
    blocks = list(zip(viewpoint.gold, overlap.own.clusters, map(colour, viewpoint.gold_numbers), strict=True))
    if extra := tuple(mention for groups in overlap.swapped.pieces for mention in groups.get(None, ())):
        blocks.append(("no G", tuple(sorted(extra, key=str)), NEUTRAL))
    for scale, line_each in _TRIES:
        placement = _flow(blocks, canvas, scale, line_each)
        # The largest sizes keep a line free, so that a mention which gold lacks does not resize the rest.
        spare = _pitch(scale) if scale > 1.2 and not extra else 0
        if placement.bottom + spare + _NOTES <= canvas.height and not (placement.wraps and scale > 0.9):
            break
    return placement


def _flow(blocks: list[tuple[str, Cluster, str]], canvas: Canvas, scale: float, line_each: bool) -> Placement:
    placement = Placement(scale)
    height, font = 32 * scale, _font(scale)
    gap = max(26 * scale, 17)
    pitch = _pitch(scale)
    right = canvas.width - MARGIN
    x, y = float(MARGIN), _TOP + 12 * scale + height / 2
    for heading, cluster, fill in blocks:
        indent = text_width("no G" if line_each else heading, _heading_size(scale)) + 8
        texts = [fitted(str(mention), font, canvas.width * (0.1 + 0.18 * scale)) for mention in cluster]
        widths = [max(height, text_width(text, font) + 14 * scale) for text in texts]
        if x > MARGIN and (line_each or x + indent + sum(widths) + gap * (len(widths) - 1) > right):
            x, y = MARGIN, y + pitch
        placement.headings.append(((x, y), heading))
        x += indent
        for mention, text, width in zip(cluster, texts, widths, strict=True):
            if x + width > right:
                x, y, placement.wraps = MARGIN + indent, y + pitch, True
            placement.boxes[mention] = Box(x + width / 2, y, width, height)
            placement.texts[mention], placement.fills[mention] = text, fill
            x += width + gap
    placement.bottom = y + height / 2 + 16 * scale + 8
    return placement
