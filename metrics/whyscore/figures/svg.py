"""A sketch as plain SVG: for handouts, which have no script, and for the graphs that follow a drag.

Plotly takes tens of milliseconds to redraw a figure, and hundreds for a crowded one.
"""

from html import escape

from whyscore.figures.sketch import Spec

_ANCHORS = {"middle right": "start", "middle center": "middle", "middle left": "end"}
_DASHES = {"solid": "none", "dot": "2,3"}


def to_svg(spec: Spec, left: float | None = None, top: float = 0, zoom: float = 1) -> str:
    """With `left`, it is a group to put at that place in another picture."""
    layout = spec["layout"]
    shapes = [
        f'<path data-shape="{shape["name"]}" d="{shape["path"]}" fill="{shape["fillcolor"]}" '
        f'stroke="{line["color"]}" stroke-width="{line["width"]}" '
        f'stroke-dasharray="{_DASHES.get(line["dash"], line["dash"])}"/>'
        for shape in layout["shapes"]
        for line in [shape["line"]]
    ]
    # A sketch has already escaped its labels, for Plotly.
    labels = [
        f'<text x="{x}" y="{y}" dy="0.35em" text-anchor="{_ANCHORS[position]}" font-size="{size}" fill="{colour}" '
        f'font-weight="{weight}">{text}</text>'
        for trace in spec["data"]
        for x, y, text, position, size, colour, weight in zip(
            *(trace[name] for name in ("x", "y", "text", "textposition")),
            *(trace["textfont"][name] for name in ("size", "color", "weight")),
            strict=True,
        )
    ]
    if left is not None:
        return (
            f'<g transform="translate({left:.1f} {top:.1f}) scale({zoom:.3f})">{"".join(shapes + labels)}</g>'
        )
    return (
        f'<svg viewBox="0 0 {layout["width"]} {layout["height"]}" font-family="{escape(layout["font"]["family"])}">'
        f"{''.join(shapes + labels)}</svg>"
    )
