"""A Plotly figure drawn in pixels.

It is built as a plain dict, with one text trace and one shape for each style, because Plotly's validation and its
redraw both cost time for each trace. `svg.py` paints the same dict without Plotly.
"""

from math import atan2, cos, sin
from typing import Any, Literal, NamedTuple

from whyscore.core.language import tr
from whyscore.figures.style import FONT, Canvas, escape_plotly, text_width, wrapped

Point = tuple[float, float]
Spec = dict[str, Any]
Anchor = Literal["start", "middle", "end"]

MARGIN = 10
NOTE_SIZE = 15
NOTE_PITCH = 22
_POSITIONS = {"start": "middle right", "middle": "middle center", "end": "middle left"}
_CLEAR = "rgba(0,0,0,0)"


class Pen(NamedTuple):
    """A style. Shapes are painted in the order of `layer`; `name` says what they mean."""

    name: str
    layer: int
    stroke: str = _CLEAR
    width: float = 0
    dash: str = "solid"
    fill: str = _CLEAR


class Box(NamedTuple):
    """A rectangle, by its centre."""

    x: float
    y: float
    width: float
    height: float

    def grown(self, by: float) -> "Box":
        return Box(self.x, self.y, self.width + 2 * by, self.height + 2 * by)

    def touches(self, other: "Box") -> bool:
        return (
            abs(self.x - other.x) < (self.width + other.width) / 2
            and abs(self.y - other.y) < (self.height + other.height) / 2
        )


class _Label(NamedTuple):
    x: float
    y: float
    text: str
    size: float
    colour: str
    position: str
    weight: int
    hover: str


def along(start: Point, control: Point, end: Point, t: float) -> Point:
    """The point a share `t` of the way along a curve."""
    x, y = (
        (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c
        for a, b, c in zip(start, control, end, strict=True)
    )
    return x, y


def _at(*points: Point) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


class Sketch:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.height: float = canvas.height
        self.meta: Spec = {}
        self._paths: dict[Pen, list[str]] = {}
        self._labels: list[_Label] = []

    def line(self, pen: Pen, *points: Point) -> None:
        self._add(pen, "M" + "L".join(map(_at, points)))

    def curve(self, pen: Pen, start: Point, control: Point, end: Point) -> None:
        self._add(pen, f"M{_at(start)}Q{_at(control, end)}")

    def arrow(self, pen: Pen, start: Point, end: Point, head: float, bend: Point | None = None) -> None:
        bend = bend or start
        self.curve(pen, start, bend, end)
        back = atan2(bend[1] - end[1], bend[0] - end[0])
        barbs = [(end[0] + head * cos(back + turn), end[1] + head * sin(back + turn)) for turn in (-0.5, 0.5)]
        self.line(pen._replace(name="arrowhead", dash="solid"), barbs[0], end, barbs[1])

    def cross(self, pen: Pen, centre: Point, arm: float) -> None:
        x, y = centre
        self.line(pen, (x - arm, y - arm), (x + arm, y + arm))
        self.line(pen, (x - arm, y + arm), (x + arm, y - arm))

    def box(self, pen: Pen, box: Box, radius: float = 0) -> None:
        left, right = box.x - box.width / 2, box.x + box.width / 2
        top, bottom = box.y - box.height / 2, box.y + box.height / 2
        r = min(radius, box.width / 2, box.height / 2)
        k = 0.45 * r  # Plotly's paths have no arcs; this Bézier is as good as a quarter circle.
        self._add(
            pen,
            f"M{_at((left + r, top))}L{_at((right - r, top))}"
            f"C{_at((right - k, top), (right, top + k), (right, top + r))}L{_at((right, bottom - r))}"
            f"C{_at((right, bottom - k), (right - k, bottom), (right - r, bottom))}L{_at((left + r, bottom))}"
            f"C{_at((left + k, bottom), (left, bottom - k), (left, bottom - r))}L{_at((left, top + r))}"
            f"C{_at((left, top + k), (left + k, top), (left + r, top))}Z"
            if r
            else f"M{'L'.join(map(_at, [(left, top), (right, top), (right, bottom), (left, bottom)]))}Z",
        )

    def text(
        self,
        at: Point,
        text: str,
        size: float = NOTE_SIZE,
        colour: str | None = None,
        *,
        anchor: Anchor = "middle",
        bold: bool = False,
        hover: str = "",
    ) -> None:
        x, y = (round(float(value), 1) for value in at)
        ink = colour or self.canvas.ink
        weight = 700 if bold else 400
        self._labels.append(
            _Label(
                x,
                y,
                escape_plotly(text),
                round(float(size), 1),
                ink,
                _POSITIONS[anchor],
                weight,
                escape_plotly(hover),
            )
        )

    def key(self, entries: list[tuple[Pen | None, str]]) -> None:
        """A legend along the top edge."""
        room = self.canvas.width - 2 * MARGIN - sum(12 + (28 if pen else 0) for pen, _ in entries)
        size = min(14, room / text_width("".join(text for _, text in entries), 1))
        x: float = MARGIN
        for pen, text in entries:
            if pen:
                self.line(pen._replace(name="key"), (x, 11), (x + 22, 11))
                x += 28
            self.text((x, 11), text, size, self.canvas.muted, anchor="start")
            x += text_width(text, size) + 12

    def notes(self, top: float, notes: list[str]) -> None:
        """Short remarks in columns, from `top` to the bottom edge. Says how many did not fit."""
        if not notes:
            return
        room = self.canvas.width - 2 * MARGIN
        widest = max(text_width(note, NOTE_SIZE) for note in notes)
        # With room to spare, they grow for the back row.
        grown = max(1, min(1.4, room / widest, (self.height - top) / NOTE_PITCH / (len(notes) + 1)))
        pitch = NOTE_PITCH * grown
        lines = max(int((self.height - top) // pitch), 1)
        most = lines * max(int((room + 16) // (widest + 16)), 1)
        if len(notes) > most:
            notes = [*notes[: most - 1], tr("… {count} more", count=len(notes) - most + 1)]
        top = min(top + pitch / 2, self.height - pitch * min(lines, len(notes)))
        for index, note in enumerate(notes):
            column, line = divmod(index, lines)
            at = (MARGIN + column * (widest + 16), top + (line + 0.5) * pitch)
            self.text(at, note, NOTE_SIZE * min(grown, room / widest), anchor="start")

    def caption(self, text: str) -> None:
        """Small print under the figure, which grows for it."""
        for line in wrapped(text, 13, self.canvas.width - 2 * MARGIN, 6):
            self.text((MARGIN, self.height + 7), line, 13, self.canvas.muted, anchor="start")
            self.height += 17

    def spec(self) -> Spec:
        """The figure as Plotly's JSON."""
        hidden = {"type": "linear", "visible": False, "fixedrange": True}
        shapes = [
            {
                "type": "path",
                "name": pen.name,
                "layer": "below",
                "path": "".join(self._paths[pen]),
                "fillcolor": pen.fill,
                "fillrule": "nonzero",
                "line": {"color": pen.stroke, "width": pen.width, "dash": pen.dash},
            }
            for pen in sorted(self._paths, key=lambda pen: pen.layer)
        ]
        layout = {
            **frame(self.canvas),
            "height": round(self.height),
            "margin": dict.fromkeys("lrtb", 0),
            "xaxis": {**hidden, "range": [0, self.canvas.width]},
            "yaxis": {**hidden, "range": [round(self.height), 0]},
            "showlegend": False,
            "shapes": shapes,
            "meta": self.meta,
        }
        return {"data": [self._trace()], "layout": layout}

    def _trace(self) -> Spec:
        labels = self._labels
        return {
            "type": "scatter",
            "mode": "text",
            "x": [label.x for label in labels],
            "y": [label.y for label in labels],
            "text": [label.text for label in labels],
            "textposition": [label.position for label in labels],
            "textfont": {
                "size": [label.size for label in labels],
                "color": [label.colour for label in labels],
                "weight": [label.weight for label in labels],
            },
            "hoverinfo": "text",
            "hovertext": [label.hover or label.text for label in labels],
        }

    def _add(self, pen: Pen, path: str) -> None:
        self._paths.setdefault(pen, []).append(path)


def frame(canvas: Canvas) -> Spec:
    """The layout that every figure shares."""
    return {
        "width": canvas.width,
        "height": canvas.height,
        "paper_bgcolor": canvas.paper,
        "plot_bgcolor": canvas.paper,
        "font": {"family": FONT, "color": canvas.ink, "size": 14},
    }
