import sys

import pytest

from tests.support.harness import PHONE, ROOT, chip, place, serving
from whyscore.core.language import languages, speaking
from whyscore.labs.coref.lab import COREF
from whyscore.labs.ordinal.lab import ORDINAL
from whyscore.lessons.catalogue import bundled
from whyscore.lessons.editor.examples import step_of
from whyscore.lessons.editor.writing import toml_of

pytestmark = pytest.mark.both_hosts

STARTS = list({lesson.course: key for key, lesson in reversed(bundled().items())}.values())
OWN_LESSON = (ROOT / "tests" / "lessons" / "lesson-format-1.toml").read_text(encoding="utf-8")

CLIPPED = """(upright) => {
    const faults = [];
    const seen = (selector) => [...document.querySelectorAll(selector)]
        .filter((node) => node.checkVisibility({visibilityProperty: true}));
    for (const node of seen(".words *, .editor *, .scores *, .panel, .stage > .toolbar > *")) {
        const { left, right, top, bottom, width } = node.getBoundingClientRect();
        if (width && (left < 0 || right > innerWidth || (!upright && (top < 0 || bottom > innerHeight)))) {
            faults.push(`${node.textContent} is off the screen`);
        }
    }
    for (const node of seen(".chip, .class-name, .passage, .labels, .editor, .table, .math, .panel h3")) {
        if (node.clientWidth && node.scrollWidth > node.clientWidth + 1) faults.push(`${node.textContent} is cut`);
    }
    for (const node of seen(".marker")) {
        if (node.offsetHeight > 2.2 * parseFloat(getComputedStyle(node).fontSize)) faults.push(`${node.textContent} wraps`);
    }
    const labels = seen(".panel svg text").map((node) => node.textContent);
    return [...faults, ...labels.filter((text) => text.endsWith("…"))];
}"""
MARKED_WRONG = """[...document.querySelectorAll(".chip.wrong, .not-in-gold-links")].map(getComputedStyle)
    .filter((style) => style.boxShadow !== "none" || style.strokeDasharray !== "none").length"""


def clipped(user, upright=False):
    """On a phone the page itself may scroll down."""
    faults = [fault for fault in user.layout_faults() if not (upright and fault == "page scrolls")]
    return faults + user.page.evaluate(CLIPPED, upright)


def top_of(user, selector):
    return user.page.locator(f"{selector}:visible").first.bounding_box()["y"]


def open_own(user, path):
    user.open("/lessons").page.set_input_files("input[type=file]", path)
    user.page.wait_for_selector(".step")
    return user.settle()


@pytest.mark.parametrize("upright", [False, True], ids=["presenting", "phone"])
@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("language", languages())
def test_a_clicker_walks_every_step_of_a_course_and_nothing_is_clipped(visitor, language, start, upright):
    with speaking(language):
        lessons = {key: each for key, each in bundled().items() if each.course == bundled()[start].course}
    user = visitor(locale=language, **PHONE if upright else {})
    page = user.open(f"/lessons?lesson={start}").page
    if not upright:
        page.click("[data-key=Present]")
    for key, lesson in lessons.items():
        for number, step in enumerate(lesson.steps, 1):
            assert user.settle().page.url.endswith(f"?lesson={key}&step={number}")
            if step.question:
                assert page.inner_text(".question") == step.question
                assert (
                    page.locator("[data-score]:visible, .why, .panel:not(.example) svg:visible").count() == 0
                )
                assert (clipped(user, upright), page.evaluate(MARKED_WRONG)) == ([], 0), (key, number)
                assert not (upright and step.setup) or top_of(user, ":is(.editor, .example)") < top_of(
                    user, ":is(.choice, .number)"
                )
                assert user.press("PageDown").page.inner_text(".why").startswith(step.why.parts[0].strip())
                assert (
                    not step.setup
                    or page.locator("[data-score]:visible, .pictured .panel:visible").count() > 0
                )
            assert clipped(user, upright) == [], (key, number)
            page.keyboard.press("ArrowRight")
    assert user.settle().page.locator("[data-lesson]").count() == (len(bundled()) if upright else 0)


def test_every_lab_example_fits_when_copied_as_a_step(user, save):
    steps = [
        {"fields": {**step_of(lab, each.state), "question": "Q"}}
        for lab in (COREF, ORDINAL)
        for each in lab.examples.values()
    ]
    lesson = toml_of({"top": {"fields": {"format": 3, "title": "T"}}, "steps": steps})
    open_own(user, save("copied.toml", lesson)).click("Present")
    for step in steps:
        assert clipped(user) == [], step
        assert user.press("PageDown").layout_faults() == [], step
        user.press("PageDown")


def test_the_board_keeps_still_at_the_reveal_and_a_step_has_only_what_it_uses(user):
    page = user.open("/lessons?lesson=muc&step=2").page
    before = page.locator(chip("system", "she")).bounding_box()
    assert user.click("Reveal").page.locator(chip("system", "she")).bounding_box() == before
    assert page.locator('.tray:visible, [data-side="gold"] [data-lift]').count() == 0
    assert page.locator(".headline .measure").all_inner_texts() == ["Recall"]
    user.drag(chip("system", "her"), place("system", "tray")).press("Delete")
    assert page.locator(".tray:visible").inner_text().split() == ["not", "in", "system", "her"]
    assert user.open("/lessons?lesson=rivals").click("Reveal").page.locator(".editor input").count() == 0
    assert page.evaluate(MARKED_WRONG) == 3


def test_presenting_outlasts_both_ends_of_a_course_and_a_reload(user):
    def presenting():
        return user.page.locator(".ws.presenting").count(), user.address()["step"]

    user.open("/lessons?lesson=start").click("Present").press("PageUp")
    assert presenting() == (1, "1")
    assert user.press("PageDown").reload().page.locator(".why").count() == 1
    user.open("/lessons?lesson=training&step=3").press("PageDown")
    assert presenting() == (1, "3")
    assert user.press("Escape").reload() and presenting() == (0, "3")


def test_space_goes_on_in_a_talk(user):
    user.open("/lessons?lesson=muc").click("Present").press("Space").press("Space")
    assert (user.page.locator(".ws.presenting").count(), user.address()["step"]) == (1, "2")


def test_a_guess_brings_its_verdict_into_view_and_outlasts_a_reload(visitor):
    user = visitor(**PHONE).open("/lessons?lesson=scales&step=4").guess("Neither")
    user.page.wait_for_selector(".choice.right:focus")
    assert 0 < top_of(user, ".choice.right") < PHONE["viewport"]["height"]
    assert user.reload().page.inner_text(".choice.wrong") == "✕ Neither"


def test_sixty_steps_have_a_menu(user, save):
    steps = "".join(f'[[step]]\ntitle = "Part {n}"\ntext = "{"Words. " * 150}"\n' for n in range(1, 61))
    open_own(user, save("long.toml", f'format = 2\ntitle = "{"Long " * 30}"\n{steps}'))
    user.page.get_by_label("Step", exact=True).select_option(label="59. Part 59")
    assert (user.settle().page.inner_text(".words h3"), clipped(user)) == ("Part 59", [])
    assert user.press("PageDown").page.inner_text(".words h3") == "Part 60"


def test_a_challenge_and_the_words_after_a_move(user):
    user.open("/lessons?lesson=muc-blind-spot&step=4").guess("No")
    assert user.page.locator(".choice").all_inner_texts() == ["✓ Yes", "✕ No"]
    why = user.page.inner_text(".why")
    user.drag(chip("system", "her"), chip("system", "Ann"))
    assert (
        user.page.inner_text(".outcome b")
        == "Not yet. B³ F1 is 0.857, and must be below 0.720, where it began."
    )
    assert (user.page.inner_text(".why"), user.page.locator(".told .since").count()) == (why, 1)
    for _ in range(2):
        user.drag(place("system", 1) + " .handle", chip("system", "Ann"))
    assert user.page.inner_text(".outcome b") == "✓ Solved"
    link = user.page.get_by_role("link", name="Open in the lab").get_attribute("href")
    assert "system=Ann+Tom+she+herself+He+his+him+her" in link
    assert user.click("Reset").page.locator(".told .since").count() == 0


def test_the_list_remembers_what_was_done_and_solved_unaided(visitor):
    user = visitor().open("/lessons?lesson=start").click("Reveal")
    user.drag(chip("system", "her"), chip("system", "Ann")).click("Next step").click("Reveal")
    assert user.click("Show a solution").reload().page.inner_text(".outcome b").startswith("✓ Solved for you")
    user.page = user.page.context.new_page()
    tally = user.open("/lessons").page.locator('[data-lesson="start"] small')
    assert tally.inner_text() == "5 min · 2 of 3 steps done, 1 of 2 challenges solved"
    user.click("My progress…").click("Forget my progress").click("Forget it")
    assert tally.inner_text() == "5 min · 3 steps"


def test_the_papers_letters_are_remembered(visitor):
    user = visitor().open("/lessons").click("K, R")
    user.open("/lessons?lesson=b3&step=2").click("Reveal")
    assert "K" in user.page.locator(".words math").first.text_content()
    assert user.page.locator(".handle").all_inner_texts() == ["K1", "R1", "R2"]
    assert user.address()["letters"] == "KR"


def test_arrows_can_be_redrawn(user):
    user.open("/lessons?lesson=antecedents&step=3").click("Reveal")
    assert user.score("pairs.recall") == 0
    user.drag(chip("system", "he"), chip("system", "Tom"))
    assert (user.score("pairs.recall"), user.page.inner_text(".outcome b")) == (0.5, "✓ Solved")


def test_a_label_is_dragged_onto_a_class(user):
    user.open("/lessons?lesson=rivals&step=2").click("Reveal")
    user.drag('[data-lift][data-item="1"]', '[data-target="3"]')
    assert user.page.inner_text('[data-lift][data-item="1"]') == "marginal"
    assert (user.score("accuracy"), user.page.inner_text(".outcome b")) == (0.8, "✓ Solved")


def test_a_cell_of_the_map_puts_its_metrics_on_trial(user):
    user.open("/lessons?lesson=scales&step=4").click("Reveal").click(
        "Interval, hit the true label: Regression"
    )
    assert user.labels("trials").count("✕ changes") == 2
    assert user.why("task").startswith("MSE changes under a map that this scale allows.")
    assert user.page.locator(".told .since").count() == 0


def test_one_pull_of_a_belief_is_one_undo_step(user):
    page = user.open("/ordinal?example=belief").page
    assert [user.score(each) for each in ("mode", "median", "nearest", "best")] == [1, 2, 3, 4]
    box = page.get_by_label("Chance of 5").bounding_box()
    page.mouse.move(box["x"] + 0.15 * box["width"], box["y"] + box["height"] / 2)
    page.mouse.down()
    for share in (0.5, 1):
        page.mouse.move(box["x"] + share * box["width"], box["y"] + box["height"] / 2)
        user.settle()
    page.mouse.up()
    assert (user.settle().address()["belief"], user.score("best")) == ("35,20,5,25,100", 5)
    assert user.press("Control+z").page.locator(".chance").all_inner_texts()[-1] == "15%"
    assert page.get_by_label("Chance of 5").input_value() == "15"


def test_a_lecturers_own_file(user, save):
    faulty = save("bad.toml", OWN_LESSON.replace("answer = 1", "answer = 7"))
    user.open("/lessons").page.set_input_files("input[type=file]", faulty)
    assert "bad.toml: step 1: The field “answer”" in user.alert()
    open_own(user, save("good.toml", OWN_LESSON)).reload()
    assert user.click("Reveal").page.inner_text(".why").startswith("<b>1/2</b>")


@pytest.mark.app_only
def test_a_lecturers_folder(visitor, save):
    save("<b>bad.toml", "format = ")
    folder = save("3-week one.toml", OWN_LESSON).parent
    with serving(
        [sys.executable, "-m", "whyscore.cli", "--no-browser", "--lessons", folder, "--port"]
    ) as server:
        user = visitor(server.url).open("/lessons")
        assert "<b>bad.toml: This is not TOML" in user.page.inner_text(".faults")
        assert "<b>bad.toml: This is not TOML" in server.output()
        user.page.click('[data-lesson="week one"]')
        user.settle().click("Step 2").click("Step 1")
        save("3-week one.toml", "")
        user.page.set_viewport_size({"width": 1200, "height": 700})
        assert user.alert().startswith("3-week one.toml is empty")


def test_presenting_a_lab_shows_three_scores_that_can_be_hidden_and_outlasts_a_reload(user):
    scores = user.open("/?example=merged&more=yes").page.locator("[data-score]:visible")
    user.click("Present").drag(chip("system", "a"), place("system", "new")).reload()
    assert (scores.count(), user.page.locator("select:visible").count()) == (3, 0)
    assert user.press("PageUp") and scores.count() == 0
    assert user.press("PageDown") and scores.count() == 3
    assert user.layout_faults() == []
    assert user.press("Escape").page.get_by_label("Example").is_visible()


@pytest.mark.app_only
def test_a_class_on_one_server_shares_no_board(visitor):
    one, other = (visitor().open("/?example=merged") for _ in range(2))
    one.drag(chip("system", "a"), place("system", "new"))
    other.drag(chip("system", "g"), place("system", "tray"))
    assert one.open().clusters("system") == [list("bcdefg"), ["a"]]
    assert other.open().clusters("system") == [list("abcdef")]


def tally_of(user, lesson):
    return user.open("/lessons").page.inner_text(f'[data-lesson="{lesson}"] small').partition(" · ")[2]


def test_a_solution_that_was_shown_never_counts_and_going_back_reveals_nothing_new(visitor):
    user = visitor().open("/lessons?lesson=muc&step=2").click("Reveal").click("Show a solution")
    assert user.click("Undo").click("Redo").page.inner_text(".outcome b").startswith("✓ Solved for you")
    assert user.click("Reset").click("Undo").page.inner_text(".outcome b").startswith("✓ Solved for you")
    user.open("/lessons?lesson=muc&step=3").press("PageUp")
    assert user.page.locator(".why").count() == 1
    user.open("/lessons?lesson=muc").press("PageUp")
    assert (user.address(), user.page.locator(".why").count()) == ({"lesson": "start", "step": "3"}, 0)
    assert tally_of(user, "start") == "3 steps"
    assert tally_of(user, "muc") == "1 of 5 steps done, 0 of 2 challenges solved"
    user.open("/lessons?lesson=muc&step=2").click("Reveal").click("Show a solution").click("Reset")
    user.drag(chip("system", "her"), place("system", "new"))
    assert tally_of(user, "muc") == "1 of 5 steps done, 1 of 2 challenges solved"


@pytest.mark.app_only
def test_progress_of_format_1_opens_and_stays_with_its_steps_when_one_is_inserted(visitor, save):
    def lesson(*titles):
        steps = "".join(f'[[step]]\ntitle = "{title}"\nquestion = "Q"\n' for title in titles)
        return save("own.toml", f'format = 2\ntitle = "T"\n{steps}')

    user = visitor().open("/lessons")
    # Students have stored progress like this. Never edit it.
    user.page.evaluate(
        """() => {
            localStorage["whyscore lessons done"] = '["muc 1","muc 2","yours T 2"]';
            localStorage["whyscore lessons solved"] = '["muc 2"]';
        }"""
    )
    assert tally_of(user, "muc") == "2 of 5 steps done, 1 of 2 challenges solved"
    assert open_own(user, lesson("A", "B")).page.locator("nav .done").all_inner_texts() == ["2"]
    assert open_own(user, lesson("New", "A", "B")).page.locator("nav .done").all_inner_texts() == ["3"]


@pytest.mark.app_only
def test_a_step_inserted_where_a_student_stands_is_not_revealed(visitor, save):
    def opened(*titles):
        steps = "".join(
            f'[[step]]\ntitle = "{title}"\nquestion = "Q"\nwhy = "Since {title}."\n' for title in titles
        )
        open_own(user, save("own.toml", f'format = 2\ntitle = "T"\n{steps}'))

    user = visitor().open("/lessons")
    opened("Old")
    user.click("Reveal").page.get_by_text("Since Old.").wait_for()
    user.open("/lessons")
    opened("New", "Old")
    assert not user.page.get_by_text("Since New.").is_visible()


def test_who_counts_as_whom_is_hidden_until_the_reveal(user):
    def colours():
        chips = user.page.locator('[data-side="system"] [data-cluster] [data-mention]')
        return chips.evaluate_all("all => all.map((chip) => chip.style.background)")

    exact = user.open("/lessons?lesson=matching") and colours()
    for step in (2, 3):
        assert user.open(f"/lessons?lesson=matching&step={step}") and colours() == exact
        assert user.click("Reveal") and colours() != exact


def test_on_a_phone_the_remark_on_a_move_heads_words_and_not_the_board(visitor):
    user = visitor(**PHONE).open("/lessons?lesson=published").click("Reveal")
    user.page.click(chip("system", "6"))
    user.page.click(chip("system", "1"))
    assert top_of(user.settle(), ".editor") < top_of(user, ".told .since") < top_of(user, ".question")


@pytest.mark.parametrize(
    ("state", "goal", "part", "label"),
    [
        ('matrix = "2,1|0,3"', "cem > start.cem", "reference", "Reference size of 1"),
        ('sizes = "2,3"', "mae > 2", "values", "Number for 2"),
    ],
)
def test_a_challenge_has_the_control_that_it_needs(user, save, state, goal, part, label):
    challenge = f'[step.challenge]\ntext = "C"\ngoal = ["{goal}"]\nmay_change = ["{part}"]'
    step = f'[[step]]\ntitle = "S"\nlab = "ordinal"\nstate.{state}\n{challenge}'
    open_own(user, save("own.toml", f'format = 2\ntitle = "T"\n{step}')).page.get_by_label(label).fill("90")
    assert user.press("Enter").page.inner_text(".outcome b") == "✓ Solved"
