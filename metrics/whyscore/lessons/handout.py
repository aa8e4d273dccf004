"""A lesson as one HTML file, with no script and nothing to fetch."""

from html import escape

from whyscore.core.blocks import Block, Paragraph, Table
from whyscore.explain.html import to_html
from whyscore.figures.style import Canvas
from whyscore.figures.svg import to_svg
from whyscore.labs.export import score_table
from whyscore.lessons.lesson import Lesson, Step

_STYLE = """
body { max-width: 52em; margin: 2em auto; padding: 0 1em; font: 16px/1.45 system-ui, sans-serif; color: #1f232b }
section { margin-top: 2em; border-top: 2px solid #c3cad4 }
table { margin: 0.8em 0; border-collapse: collapse }
th, td { padding: 0.15em 0.8em; border-bottom: 1px solid #c3cad4; text-align: left }
.figures { display: flex; flex-wrap: wrap; gap: 1em }
figure { flex: 0 1 24em; margin: 0; break-inside: avoid }
figcaption, .question { font-weight: 700 }
.credit { color: #5c6470 }
"""


def handout(lesson: Lesson) -> str:
    steps = "".join(_step(number, step) for number, step in enumerate(lesson.steps, 1))
    title = escape(lesson.title)
    return (
        f'<!doctype html><html><head><meta charset="utf-8"><title>{title}</title><style>{_STYLE}</style></head><body>'
        f'<h1>{title}</h1><p>{escape(lesson.summary)}</p><p class="credit">{escape(lesson.credit)}</p>{steps}</body></html>'
    )


def _step(number: int, step: Step) -> str:
    scene = step.lab.scene(step.state)
    figures = "".join(
        f"<figure><figcaption>{escape(panel['title'])}</figcaption>{to_svg(figure)}</figure>"
        for panel in scene.panels()
        if (figure := scene.figure(panel["id"], Canvas(440, 340)))
    )
    choices = "".join(f"<li>{escape(text)}</li>" for text in step.choices)
    answer = f"{step.choices[step.answer - 1].rstrip('.')}. " if step.answer else ""
    reveal: list[Block] = [Paragraph(answer + step.why), score_table(scene, step.scores)]
    if step.table:
        reveal.append(Table(step.table[0], step.table[1:]))
    challenge = f"<p><b>Challenge.</b> {escape(step.challenge.text)}</p>" if step.challenge else ""
    return (
        f'<section><h2>{number}. {escape(step.title)}</h2><p class="credit">{escape(step.source)}</p>'
        f'{to_html([Paragraph(step.text), *scene.setting()])}<p class="question">{escape(step.question)}</p>'
        f'<ol>{choices}</ol><h3>Answer</h3>{to_html(reveal)}<div class="figures">{figures}</div>{challenge}</section>'
    )
