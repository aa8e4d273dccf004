"""A lab's state for the slides: figures, working, and a lesson step."""

import json

from whyscore.core.blocks import Block, Heading, Table
from whyscore.explain.latex import to_latex
from whyscore.explain.markdown import to_markdown
from whyscore.figures.style import Canvas
from whyscore.labs.links import Fields
from whyscore.labs.messages import Exports
from whyscore.labs.scene import Scene


def exports(scene: Scene, lab: str, fields: Fields, dark: bool) -> Exports:
    blocks: list[Block] = [*scene.setting(), score_table(scene)]
    for topic in scene.topics():
        blocks += [Heading(scene.title(topic)), *scene.working(topic)]
    return {
        "figures": [
            {
                "id": panel["id"],
                "title": panel["title"],
                "caption": ". ".join(
                    [panel["title"], *(part["text"] for part in panel["footer"] if part.get("strong"))]
                ),
                "figure": scene.figure(panel["id"], Canvas(640, 420, dark)),
            }
            for panel in scene.panels()
        ],
        "latex": to_latex(blocks),
        "markdown": to_markdown(blocks),
        "step": lesson_step(lab, fields),
    }


def score_table(scene: Scene, only: list[str] | None = None) -> Table:
    scores = scene.summary()["scores"]
    rows = [row for row in scores["rows"] if only is None or row["id"] in only]
    pinned = any(row.get("change") for row in rows)
    return Table(
        ["", *scores["columns"], *["Change from A"] * pinned],
        [
            [
                row["label"],
                *(each["text"] if each else "" for each in [*row["cells"], *[row.get("change")] * pinned]),
            ]
            for row in rows
        ],
    )


def lesson_step(lab: str, fields: Fields) -> str:
    # JSON's strings are TOML's too, except that TOML also wants DEL escaped.
    state = "".join(
        f"{name} = {json.dumps(value, ensure_ascii=False)}\n".replace("\x7f", "\\u007F")
        for name, value in fields.items()
        if name != "example"
    )
    return f'[[step]]\ntitle = "Untitled"\ntext = ""\nquestion = ""\nwhy = ""\nlab = "{lab}"\n\n[step.state]\n{state}'
