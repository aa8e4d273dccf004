"""What the editor offers for a step's example: its numbers, and questions that come with their answers."""

from collections.abc import Iterable, Iterator
from math import isnan
from typing import Any

from whyscore.core.arrays import rise_from
from whyscore.core.language import tr
from whyscore.core.metric import Metric
from whyscore.core.wording import sentences
from whyscore.lessons.conditions import OF_A, START, named
from whyscore.lessons.editor.messages import Menus, Offer, Quantity
from whyscore.lessons.lesson import Setup
from whyscore.render.numbers import decimal, written

_MOST_COMPARED = 4


def menus_for(setup: Setup | None) -> Menus:
    if not setup:
        return {"numbers": [], "targets": [], "scores": [], "walks": [], "questions": []}
    scene, shown = setup.scene(), setup.focus.rows
    rows = scene.summary()["scores"]["rows"]
    topics = {row["topic"] for row in rows}

    def prominence(name: str) -> tuple[bool, ...]:
        """A new challenge is about the first: a metric's main score, from among those on the screen."""
        row, _, part = name.removeprefix(OF_A).partition(".")
        return row not in shown, name.startswith(OF_A), row not in topics, part not in ("", "f1")

    names = sorted(setup.start, key=prominence)

    def entry(name: str) -> Quantity:
        words, value = named(name, scene.described), setup.start[name.removeprefix(START)]
        shown_as = written(value) if value % 1 == 0 else decimal(value)
        return {"value": name, "label": f"{_capital(words)} = {shown_as}", "words": words}

    return {
        "numbers": list(map(entry, names)),
        "targets": [entry(START + name) for name in names if not name.startswith(OF_A)],
        "scores": [{"value": row["id"], "label": row["label"]} for row in rows],
        "walks": [
            {"value": key, "label": title} for key, title in scene.diagnosed().items() if scene.steps(key)
        ],
        "questions": list(_questions(setup)),
    }


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _questions(setup: Setup) -> Iterator[Offer]:
    """Each has claims, so that a later change of the example cannot leave its answer wrong in silence."""
    numbers = {name: value for name, value in setup.start.items() if not isnan(value)}
    mains = {
        name: setup.lab.metrics.get(row)
        for row in setup.focus.rows
        for name in (f"{row}.f1", row)
        if name in numbers
    }
    metrics = dict([(name, metric) for name, metric in mains.items() if metric][:_MOST_COMPARED])
    compared = {name: metric for name, metric in metrics.items() if OF_A + name in numbers}
    yield from _who_prefers(compared, numbers)
    for name, metric in compared.items():
        yield _which_system(name, metric, numbers)
    for offer in _about_one_system(setup, mains, metrics, numbers):
        if any(name.startswith(OF_A) for name in numbers):
            question = tr("For system B: {question}", question=offer["label"])
            offer = {"label": question, "fields": {**offer["fields"], "question": question}}
        yield offer


def _about_one_system(
    setup: Setup, mains: Iterable[str], metrics: dict[str, Metric], numbers: dict[str, Any]
) -> Iterator[Offer]:
    scene = setup.scene()
    if setup.lab.name == "coref":
        if len(metrics) > 1:
            yield from _extreme(metrics, numbers)
        for metric in metrics.values():
            if f"{metric.key}.recall" in numbers:
                yield _recall_or_precision(metric, numbers)
    walks = scene.diagnosed()
    for main in list(mains)[:_MOST_COMPARED]:
        key = main.partition(".")[0]
        for name in filter(numbers.__contains__, dict.fromkeys([f"{key}.recall", f"{key}.precision", main])):
            score = named(name, scene.described)
            question = tr("What is {score} here?", score=score)
            walk = {"walk": name} if key in walks and scene.steps(key) else {}
            why = tr("It is {value}.", value=f"{{{name}}}")
            yield {"label": question, "fields": {"question": question, "number": name, "why": why, **walk}}


def _choosing(question: str, choices: list[str], answer: int, why: str, claims: list[str]) -> Offer:
    fields = {"question": question, "choices": choices, "answer": answer, "why": why, "claims": claims}
    return {"label": question, "fields": fields}


def _comparison(left: str, right: str, numbers: dict[str, Any]) -> tuple[int, str]:
    """The sign of left − right, and the claim that says so."""
    rise = rise_from(numbers[left], numbers[right])
    sign = (rise > 0) - (rise < 0)
    return sign, f"{left} {['==', '>', '<'][sign]} {right}"


def _both_scores(name: str, metric: Metric) -> str:
    return tr("{metric} gives A {a}, and B {b}.", metric=metric.name, a=f"{{{OF_A}{name}}}", b=f"{{{name}}}")


def _which_system(name: str, metric: Metric, numbers: dict[str, Any]) -> Offer:
    sign, claim = _comparison(OF_A + name, name, numbers)
    choices = [tr("System {name}", name="A"), tr("System {name}", name="B"), tr("Neither")]
    why = sentences(_both_scores(name, metric), tr("Lower is better.") if metric.better == "lower" else "")
    question = tr("Which system does {metric} prefer?", metric=metric.name)
    return _choosing(question, choices, {1: 1, -1: 2, 0: 3}[sign * metric.sign], why, [claim])


def _who_prefers(metrics: dict[str, Metric], numbers: dict[str, Any]) -> Iterator[Offer]:
    found = {name: _comparison(OF_A + name, name, numbers) for name in metrics}
    for system, side in (("A", 1), ("B", -1)):
        fans = [at for at, name in enumerate(metrics, 1) if found[name][0] * metrics[name].sign == side]
        if len(fans) == 1 and len(metrics) > 1:
            yield _choosing(
                tr("Which metric prefers {system}?", system=system),
                [metric.name for metric in metrics.values()],
                fans[0],
                sentences(*map(_both_scores, metrics, metrics.values())),
                [claim for _, claim in found.values()],
            )


def _extreme(metrics: dict[str, Metric], numbers: dict[str, Any]) -> Iterator[Offer]:
    why = sentences(
        *(
            tr("{metric} gives {value}.", metric=each.name, value=f"{{{name}}}")
            for name, each in metrics.items()
        )
    )
    for question, side in (
        (tr("Which metric gives the highest F1?"), 1),
        (tr("Which metric gives the lowest F1?"), -1),
    ):
        winner = max(metrics, key=lambda name: side * numbers[name])
        against = [_comparison(winner, name, numbers) for name in metrics if name != winner]
        if all(sign for sign, _ in against):
            names = [metric.name for metric in metrics.values()]
            yield _choosing(
                question, names, list(metrics).index(winner) + 1, why, [claim for _, claim in against]
            )


def _recall_or_precision(metric: Metric, numbers: dict[str, Any]) -> Offer:
    recall, precision = f"{metric.key}.recall", f"{metric.key}.precision"
    sign, claim = _comparison(recall, precision, numbers)
    return _choosing(
        tr("For {metric}, which is higher?", metric=metric.name),
        [tr("Recall"), tr("Precision"), tr("Neither")],
        {1: 1, -1: 2, 0: 3}[sign],
        tr(
            "Recall is {recall}, and precision {precision}.",
            recall=f"{{{recall}}}",
            precision=f"{{{precision}}}",
        ),
        [claim],
    )
