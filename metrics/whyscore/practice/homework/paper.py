"""One variant on paper: its sheet, and its part of the key."""

from html import escape

from whyscore.core.language import tr, tr_count
from whyscore.core.wording import separated
from whyscore.labs.links import write_query
from whyscore.practice.homework.marks import wrong_values
from whyscore.practice.homework.variants import Order
from whyscore.practice.setting import Setting
from whyscore.practice.slip import NAMES
from whyscore.render.html import to_html
from whyscore.render.numbers import decimal, with_its_decimal, written
from whyscore.views.formula import formulas
from whyscore.views.steps import Stage, Step


def _stages(setting: Setting) -> list[tuple[str, Stage]]:
    return [(chapter.title, stage) for chapter in setting.chapters for stage in chapter.stages]


def _case(setting: Setting) -> str:
    given = setting.scene.given(setting.topic)
    sides = "".join(
        f"<p><b>{escape(side['title'])}</b> "
        + " ".join(
            f'<span class="cluster">{escape(cluster["name"])} = '
            f"{{{escape(separated(each['name'] for each in cluster['mentions']))}}}</span>"
            for cluster in side["clusters"]
        )
        + "</p>"
        for side in given["sides"]
    )
    return f'<div class="case"><p>{escape(given["text"])}</p>{sides}{given["html"]}</div>'


def _problem(number: int, variant: int, setting: Setting, body: str) -> str:
    """Its heading has the variant too, since pages come apart."""
    worth = tr_count("{count} mark", "{count} marks", len(_stages(setting)))
    which = tr("Variant {number}", number=variant)
    heading = f"<h2>{number}. {escape(setting.title)} <small>{escape(worth)} · {escape(which)}</small></h2>"
    return f'<section data-problem="{variant}.{number}">{heading}{_case(setting)}{body}</section>'


def _about(settings: list[Setting], order: Order) -> str:
    """What ties a sheet to its key."""
    marks = sum(len(_stages(each)) for each in settings)
    return escape(
        tr(
            "Level {level}, set {seed}. Marks in all: {marks}.",
            level=order.level,
            seed=order.seed,
            marks=marks,
        )
    )


def sheet(variant: int, settings: list[Setting], order: Order) -> str:
    def blanks(step: Step) -> str:
        labels = [f"{pick.label}: {' / '.join(pick.options)}" for pick in step.picks]
        if labels:
            return "".join(f'<span class="options">{escape(label)}</span>' for label in labels)
        label = tr("{label} (each)", label=step.label) if step.times > 1 else step.label
        return f'<span class="blank">{escape(label)}</span>'

    def table(setting: Setting) -> str:
        rows = "".join(
            f"<tr><th>{_asked(title, stage, setting)}</th><td>{''.join(map(blanks, stage.steps))}</td></tr>"
            for title, stage in _stages(setting)
        )
        return f'<table class="steps">{rows}</table><div class="room">{escape(tr("Room to work"))}</div>'

    how = tr(
        "Give each answer as a fraction, or to at least two decimal places. Circle an option where there are some."
    )
    heading = (
        f'<p class="name">{escape(tr("Name:"))}</p><h1>{escape(tr("Variant {number}", number=variant))}</h1>'
        f"<p>{_about(settings, order)} {escape(how)}</p>"
    )
    problems = (_problem(number, variant, each, table(each)) for number, each in enumerate(settings, 1))
    return f"<article>{heading}{''.join(problems)}</article>"


def _asked(title: str, stage: Stage, setting: Setting) -> str:
    chapter = f"<small>{escape(title)}</small> " if len(setting.chapters) > 1 else ""
    return chapter + escape(stage.question)


def key(variant: int, settings: list[Setting], order: Order) -> str:
    def answer(setting: Setting, stage: Stage, step: Step) -> str:
        text = step.answer_text
        if stage.kind == "result" and "/" in text:
            text = with_its_decimal(text, step.answer)
        slips = (
            tr("{label}: {why}", label=written(each.value), why=tr(NAMES[each.slip]))
            for each in wrong_values(setting, stage, step)
        )
        wrong = "".join(f'<span class="slip">✕ {escape(each)}</span>' for each in slips)
        why = "" if stage.kind == "result" else f'<span class="reason">{escape(step.why)}</span>'
        return f'<div>{escape(step.label)}: <b data-step="{escape(step.key)}">{escape(text)}</b> {why} {wrong}</div>'

    def table(setting: Setting) -> str:
        rows = "".join(
            f"<tr><th>{_asked(title, stage, setting)}</th>"
            f"<td>{''.join(answer(setting, stage, step) for step in stage.steps)}</td>"
            f"<td>{escape(tr('1 for the result') if stage.kind == 'result' else tr('1 for method'))}</td></tr>"
            for title, stage in _stages(setting)
        )
        where = tr("This problem in whyscore: {address}", address=f"/practice?{write_query(setting.fields)}")
        address = f'<p class="credit">{escape(where)}</p>'
        return f'<table class="steps">{rows}</table>{to_html(formulas(setting.chapters))}{address}'

    problems = (_problem(number, variant, each, table(each)) for number, each in enumerate(settings, 1))
    title = tr("Key to variant {number}", number=variant)
    scores = separated(
        f"{chapter.title} = {decimal(chapter.result.answer)}"
        for each in settings
        for chapter in each.chapters
    )
    summary = f"<p>{_about(settings, order)} <b>{escape(scores)}</b></p>"
    return f'<article class="key"><h1>{escape(title)}</h1>{summary}{"".join(problems)}</article>'
