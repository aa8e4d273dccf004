"""What a step asks beyond its choices: a number, its replies to wrong answers, and a walk through its case."""

import re
from dataclasses import dataclass
from fractions import Fraction
from math import isnan
from typing import NamedTuple

from whyscore.core.arrays import Number
from whyscore.core.errors import InputError
from whyscore.core.language import tr
from whyscore.core.wording import quoted
from whyscore.labs.links import check_names
from whyscore.labs.scene import Scene
from whyscore.lessons.faults import FieldFault
from whyscore.lessons.names import key_for
from whyscore.lessons.prose import Prose, Writer
from whyscore.lessons.section import Section, within
from whyscore.practice.cases import case_of, harmful_slips
from whyscore.practice.setting import keywords_of
from whyscore.practice.typed import read_number
from whyscore.practice.verdict import Verdict, diagnose, near_miss
from whyscore.render.numbers import decimal, written
from whyscore.views.steps import Chapter, up_to


class Walk(NamedTuple):
    topic: str
    until: str
    """The score that it ends at."""

    def chapters(self, scene: Scene) -> list[Chapter]:
        return up_to(self.until, scene.steps(self.topic))


@dataclass(frozen=True)
class AskedNumber:
    name: str
    """Among the step's numbers, or empty if the lesson gives the number itself."""
    value: Number
    replies: list[tuple[Fraction, Prose]]

    @property
    def text(self) -> str:
        exact = written(self.value)
        return f"{exact} ({decimal(self.value)})" if "/" in exact else exact

    def marked(self, answer: str, scene: Scene | None) -> tuple[Verdict, Prose | None]:
        """The lesson's own reply to this answer comes before anything that we would say."""
        typed = read_number(answer)
        if typed.fits(self.value):
            return Verdict(True, [], tr("That is right.")), None
        if reply := next((words for wrong, words in self.replies if typed.fits(wrong)), None):
            return Verdict(False, [], ""), reply
        if scene and self._has_slips(scene):
            return diagnose(answer, self.name, **keywords_of(scene)), None
        return Verdict(False, [], near_miss(typed, self.value) or tr("That is not right. Try again.")), None

    def likely_answers(self, scene: Scene | None) -> list[str]:
        """The right one and the foreseen wrong ones, as a student would type them."""
        slips = (
            harmful_slips(case_of(keywords_of(scene)), self.name) if scene and self._has_slips(scene) else []
        )
        values = [self.value, *(wrong for wrong, _ in self.replies), *(slipped.value for slipped in slips)]
        texts = (text for value in values for text in (written(value), decimal(value, 2), decimal(value)))
        return list(
            dict.fromkeys(form for text in texts for form in (text, re.sub(r"(\.\d+?)0+$", r"\1", text)))
        )

    def _has_slips(self, scene: Scene) -> bool:
        return bool(scene.diagnosed()) and self.name in case_of(keywords_of(scene)).targets


def read_number_asked(section: Section, writer: Writer) -> AskedNumber | None:
    if "number" not in section:
        return None
    if "choices" in section:
        raise InputError("Give the field “number” or the field “choices”, not both.")
    text = section.get("number", str).strip()
    with within("field “number”"):
        name = key_for(text, writer.quantities) if text[:1].isalpha() else ""
        value = writer.quantities[name] if name else read_number(text).value
        if isnan(value):
            raise InputError(tr("{name} is undefined in this step's example.", name=quoted(name)))
    replies = []
    for answer, words in _replies(section, writer).items():
        with within("field “replies”"):
            if (wrong := read_number(answer)).fits(value):
                raise FieldFault(
                    f"{quoted(answer)} is the right answer. Its words belong in “why”.",
                    tr(
                        "{answer} is the right answer. Put those words in the explanation.",
                        answer=quoted(answer),
                    ),
                )
        replies.append((wrong.value, words))
    return AskedNumber(name, Fraction(value) if isinstance(value, int) else value, replies)


def read_choice_replies(section: Section, writer: Writer, count: int, answer: int) -> list[Prose]:
    """One for each choice, which is empty unless the step has one."""
    if "number" in section:
        return []
    replies, numbers = _replies(section, writer), [str(each) for each in range(1, count + 1)]
    for key in replies.keys() - (set(numbers) - {str(answer)}):
        raise InputError(f"The field “replies” has {quoted(key)}, which is not the number of a wrong choice.")
    return [replies.get(number) or writer.prose("") for number in numbers]


def _replies(section: Section, writer: Writer) -> dict[str, Prose]:
    replies = section.get("replies", dict)
    with within("field “replies”"):
        if not all(isinstance(words, str) for words in replies.values()):
            raise InputError('Each is a text. Put a decimal or a fraction in quotes: replies."0.5" = "…"')
        return {answer: writer.prose(words) for answer, words in replies.items()}


def read_walk(section: Section, scene: Scene | None) -> Walk | None:
    if not (scene and "walk" in section):
        return None
    name = section.get("walk", str)
    with within("field “walk”"):
        topic = name.partition(".")[0]
        check_names([topic], scene.diagnosed(), "metric in this example")
        scores = [chapter.result.key for chapter in scene.steps(topic)]
        if not scores:
            raise InputError(tr("{name} has no steps, or is undefined in this example.", name=quoted(topic)))
        own = [score for score in scores if score.partition(".")[0] == topic]
        until = own[-1] if name == topic else name
        check_names([until], own, "score to walk to")
    return Walk(topic, until)
