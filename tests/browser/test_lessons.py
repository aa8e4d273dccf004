from pathlib import Path

import pytest

from tests.harness import ROOT, chip, place
from whyscore.lessons.catalogue import bundled


def downloaded(user, name):
    with user.page.expect_download() as download:
        user.page.locator("dialog").get_by_role("button", name=name, exact=True).click()
    return Path(download.value.path()).read_bytes()


@pytest.mark.parametrize("course", dict.fromkeys(lesson.course for lesson in bundled().values()))
def test_a_clicker_walks_every_step_of_a_course(user, course):
    lessons = {key: lesson for key, lesson in bundled().items() if lesson.course == course}
    user.open("/lessons").page.click(f'[data-lesson="{next(iter(lessons))}"]')
    for key, lesson in lessons.items():
        for number, step in enumerate(lesson.steps, 1):
            assert user.settle().page.url.endswith(f"?lesson={key}&step={number}")
            assert user.page.inner_text(".question") == step.question
            assert user.page.locator("[data-score]:visible, .why, .panels svg text:visible").count() == 0
            assert user.press("PageDown").page.inner_text(".why") == step.why
            assert user.page.locator("[data-score]:visible").count() > 0
            assert user.layout_faults() == [], (key, number)
            user.page.keyboard.press("ArrowRight")
    assert user.settle().page.locator("[data-lesson]").count() == len(bundled())


def test_a_challenge_and_the_words_after_a_move(user):
    user.open("/lessons?lesson=muc-blind-spot&step=4").click("No")
    assert user.page.locator(".choice").all_inner_texts() == ["✓ Yes", "✕ No"]
    why = user.page.inner_text(".why")
    user.drag(chip("system", "d"), chip("system", "a"))
    assert user.page.inner_text(".outcome b") == "Not yet: 1 of 2 conditions met."
    assert (user.page.inner_text(".why"), user.page.locator(".since").count()) == (why, 1)
    for _ in range(2):
        user.drag(place("system", 1) + " .handle", chip("system", "a"))
    assert user.page.inner_text(".outcome b") == "✓ Solved"
    assert "system=a+b+c+d+e+f+g+h" in user.page.get_by_role("link", name="Open in the lab").get_attribute(
        "href"
    )
    assert user.click("Reset").page.locator(".since").count() == 0


def test_arrows_can_be_redrawn(user):
    user.open("/lessons?lesson=antecedents&step=3").click("Reveal")
    assert user.score("pairs.recall") == 0
    user.drag(chip("system", "B2"), chip("system", "B1"))
    assert (user.score("pairs.recall"), user.page.inner_text(".outcome b")) == (0.5, "✓ Solved")


def test_a_lecturers_own_file(user, save):
    lesson = ROOT / "tests" / "lessons" / "lesson-format-1.toml"
    faulty = save("bad.toml", lesson.read_text().replace("answer = 1", "answer = 7"))
    user.open("/lessons").page.set_input_files("input[type=file]", faulty)
    assert "bad.toml: step 1: The field “answer”" in user.alert()
    user.page.set_input_files("input[type=file]", lesson)
    user.page.wait_for_selector(".step")
    user.settle().page.reload()
    assert user.settle().click("Reveal").page.inner_text(".why").startswith("<b>1/2</b>")


def test_presenting_enlarges_and_hides(user):
    def type_size():
        return user.page.locator(".ws").evaluate("root => parseFloat(getComputedStyle(root).fontSize)")

    before = user.open("/?example=merged&more=yes") and type_size()
    user.click("Present").drag(chip("system", "a"), place("system", "new"))
    assert type_size() > before
    assert user.page.locator("[data-score]:visible, select:visible").count() == 0
    assert user.press("PageDown").page.locator('[data-score="b3.f1"]').is_visible()
    assert user.layout_faults() == []
    assert user.press("Escape").page.get_by_label("Example").is_visible()


def test_downloads_and_an_offline_handout(user, save):
    user.open("/lessons?lesson=b3&step=2").click("Export")
    assert "3²/5" in downloaded(user, "B³ per mention as SVG").decode()
    assert downloaded(user, "B³ per mention as PNG").startswith(b"\x89PNG")
    assert rb"\dfrac{3^2}{5}" in downloaded(user, "LaTeX")
    assert b"| Mentions |" in downloaded(user, "Markdown")
    user.page.goto(save("handout.html", downloaded(user, "Handout")).as_uri())
    assert user.page.locator("section svg").count() == len(bundled()["b3"].steps)


def test_a_class_on_one_server_shares_no_board(visitor):
    one, other = (visitor(locale="en").open("/?example=merged") for _ in range(2))
    one.drag(chip("system", "a"), place("system", "new"))
    other.drag(chip("system", "g"), place("system", "tray"))
    assert one.open().clusters("system") == [list("bcdefg"), ["a"]]
    assert other.open().clusters("system") == [list("abcdef")]
