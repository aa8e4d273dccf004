"""Figures on a page of ordinary widgets, sized and themed by the browser, each with its downloads."""

from collections.abc import Callable, Mapping

from pages.parts.component import Json, mount
from pages.parts.lab import canvas_for
from whyscore.figures.sketch import Spec
from whyscore.figures.style import Canvas


def show_figures(key: str, figures: Mapping[str, Callable[[Canvas], Spec | None]], height: int) -> None:
    """`figures` maps titles to drawings, shown side by side."""

    def respond(message: Json) -> Json:
        canvas = canvas_for(message, [message["width"] / len(figures) - 14, height])
        return {
            "height": height,
            "figures": [{"title": title, "figure": draw(canvas)} for title, draw in figures.items()],
        }

    mount("gallery", respond, key=key)
