"""A lecturer's own lesson, from the first step to the class's link, with no file touched."""

import tomllib
from pathlib import Path

import pytest

from tests.support.harness import PHONE, User, chip, place
from whyscore.core.language import languages, speaking
from whyscore.labs.coref.lab import COREF
from whyscore.lessons.editor.examples import step_of
from whyscore.lessons.editor.writing import toml_of
from whyscore.lessons.linked import packed

AWKWARD = r"<b>x</b> <img src=//example.org/x> \$5 {{a ~=# [run](javascript:alert(1))"
SHOWN = "<b>x</b> <img src=//example.org/x> $5 {a ~=# [run](javascript:alert(1))"


class Author(User):
    def field(self, name):
        return self.page.locator(f'[data-field="{name}"]')

    def write(self, **fields):
        for name, text in fields.items():
            self.field(name.replace("_", " ")).fill(text)
        return self.settle()

    def pick(self, name, label):
        """The first option that begins so."""
        options = self.field(name).locator("option").all_text_contents()
        self.field(name).select_option(index=[each.startswith(label) for each in options].index(True))
        return self.settle()

    def titles(self):
        return self.page.locator(".parts-of-lesson button").all_inner_texts()[1:]

    def faults(self):
        shown = self.page.locator("[data-fault]:not(:empty)")
        return dict(shown.evaluate_all("all => all.map(each => [each.dataset.fault, each.textContent])"))

    def saved(self):
        with self.page.expect_download() as download:
            self.click("Save as a file")
        return Path(download.value.path()).read_text(encoding="utf-8")

    def link(self):
        return self.page.get_by_role("textbox", name="link").input_value()


@pytest.fixture
def author(user):
    return Author(user.page, user.url)


def with_a_step(author, kind="With a coreference"):
    return author.open("/lessons?edit=new").pick("add", kind)


def test_five_steps_are_built_and_shared_and_a_fresh_browser_on_the_site_solves_them(author, visitor, site):
    author.open("/?gold=a+b+c+d&system=a+b+|+c+d").more().click("Add to my lesson").page.wait_for_selector(
        ".preview"
    )
    author.write(title="One cut", text="MUC recall is ").pick("insert", "MUC recall =")
    assert "MUC recall is 0.667" in author.page.inner_text(".preview .words")
    author.pick("offer", "For MUC, which is higher?").write(notes="Wait for hands.")

    author.click("Copy").write(title="Count", text="").pick("offer", "What is B³ recall here?")
    author.click("Reply to a wrong answer…").page.fill("[name=answer]", "1/4")
    author.page.fill("[name=words]", "That is *one* mention.")
    author.click("Add")

    author.pick("add", "With this step's").write(title="Mend it").click("Add a challenge")
    assert "Get MUC F1 above 0.800." in author.page.inner_text(".preview .words")
    author.pick("goal 1 left", "B³ recall").pick("goal 1 sign", "is at least")
    author.pick("goal 1 right", "A number that I type").write(goal_1_number="0.6")
    assert author.field("challenge.text").input_value() == "Get B³ recall to 0.6 or more."
    author.write(**{"challenge.text": "Mend B³."}).write(goal_1_number="0.61")
    assert author.field("challenge.text").input_value() == "Mend B³."
    author.drag(chip("system", "c"), chip("system", "a"))
    assert "This solution is recorded" in author.page.inner_text(".preview-lab .toolbar")

    author.pick("add", "Words alone").write(title="Summary", text="- **Links** for MUC\n- mentions for B³")
    author.open("/lessons?lesson=cem&step=1").click("Add to my lesson").write(title="Borrowed")
    author.click("Move earlier")
    assert author.titles() == ["1. One cut", "2. Count", "3. Mend it", "4. Borrowed", "5. Summary"]
    author.click("Share").page.get_by_label("The address of your class").fill(
        f"{site.url}/practice/?topic=b3"
    )
    link = author.link()
    assert link.startswith(f"{site.url}/lessons/?lesson=yours#lesson=1.")

    student = visitor(site.url, first_visit=True).open(link.removeprefix(site.url))
    assert "not one of whyscore's own" in student.page.inner_text(".stranger")
    assert "Precision" in student.guess("Precision").page.inner_text(".choice.right")
    student.click("Next step").page.fill("[data-answer=number]", "0.25")
    assert student.click("Check").page.inner_text(".reply em") == "one"
    student.page.fill("[data-answer=number]", "1/2")
    student.click("Check").click("Next step").reload()
    assert student.page.get_attribute(".challenge", "data-solved") == "false"
    student.drag(chip("system", "a"), chip("system", "d"))
    assert student.page.get_attribute(".challenge", "data-solved") == "true"
    student.click("Next step").click("Reveal").click("Next step")
    assert student.page.locator(".words li").all_inner_texts() == ["Links for MUC", "mentions for B³"]
    listed = student.click("Finish").page.locator("[data-lesson=yours]")
    assert (listed.get_attribute("data-done"), listed.get_attribute("data-solved")) == ("5", "1")
    assert 0 < listed.bounding_box()["y"] < student.page.viewport_size["height"] / 2
    student.page.go_back()
    student.page.wait_for_selector('.step[data-step="5"]')
    assert not any("lesson=1" in path for path, _ in site.sent)


def test_a_deleted_step_comes_back_after_a_try_and_a_reload(author):
    with_a_step(author).write(title="Kept").click("Copy").write(title="Deleted").click("Delete")
    author.click("Try or present").click("Edit").reload()
    assert author.click("Undo").titles() == ["1. Kept", "2. Deleted"]
    assert author.click("Undo").titles() == ["1. Kept", "2. Kept"]


@pytest.mark.parametrize("language", languages())
def test_three_presented_graphs_show_their_whole_reasons(visitor, language):
    with speaking(language):
        state = next(iter(COREF.examples.values())).state
        lesson = {
            "top": {"fields": {"format": 3, "title": "T"}},
            "steps": [{"fields": step_of(COREF, state)}],
        }
    user = visitor(locale=language).open(f"/lessons?lesson=yours#{packed(toml_of(lesson))}")
    user.page.click("[data-key=Present]")
    for mention in state.system[0]:
        user.settle().drag(chip("system", mention), place("system", "new"))
        assert (user.page.locator(".reason").count(), user.layout_faults()) == (3, []), mention
        user.page.click("[data-key=Reset]")


def test_every_fault_shows_at_its_field_and_the_draft_outlasts_a_reload(author):
    with_a_step(author).write(text="{muc.nothing}", why=r"$\nothing$").click("Choices").click(
        "Add a challenge"
    )
    author.write(**{"challenge.text": ""})
    expected = {"text", "why", "question", "choices", "answer", "challenge.text"}
    assert author.faults().keys() == expected and author.faults()["answer"] == "Tick the right choice."
    assert (
        author.reload().faults().keys() == expected and author.field("text").input_value() == "{muc.nothing}"
    )
    assert "First mend the faults" in author.click("Share").alert()
    assert tomllib.loads(author.saved())["step"][0]["why"] == r"$\nothing$"


def test_a_drag_changes_the_example_and_an_answer_that_it_spoils_is_marked(author):
    author.open("/?gold=a+b+c&system=a+b+|+c").more().click("Add to my lesson").page.wait_for_selector(
        ".preview"
    )
    before = author.settle().pick("offer", "For MUC, which is higher?").centre(chip("gold", "a"))
    assert author.drag(chip("system", "c"), chip("system", "a")).centre(chip("gold", "a")) == before
    assert "may no longer be right" in author.faults()["claims"]
    assert author.faults()["claims"] in author.page.inner_text(".preview .spoiled")
    assert author.reload().titles() == ["⚠ 1. Untitled"] and author.clusters("system") == [["a", "b", "c"]]
    author.drag(chip("system", "a"), place("system", "new")).click("Undo")
    assert author.clusters("system") == [["a", "b", "c"]]
    author.write(why="Mine", reply_1="Also mine").pick("offer", "For MUC, which is higher?")
    assert (author.faults(), author.field("why").input_value()) == ({}, "Mine")
    assert author.field("reply 1").input_value() == "Also mine"
    assert author.click("Undo").click("I have checked the answer").faults() == {}
    author.click("Add a challenge").pick("goal 1 sign", "is at least")
    assert "First mend" in author.page.inner_text("b.recording")
    assert author.click("All lessons").click("My lesson").page.locator(".parts-of-lesson").is_visible()


@pytest.mark.parametrize(
    ("sentence", "clicked", "mentions"),
    [
        ("😀 Mary said that she sang.", "yded", "Mary she"),
        ("花子は彼女が歌うと言った。", "子と女と", "花子 彼女"),
    ],
)
def test_an_own_sentence_takes_a_click_for_each_word_and_gold_is_grouped_once(
    author, sentence, clicked, mentions
):
    """A click is on a letter's right edge, where the caret is already at the next word. Another takes it back."""
    author.open("/lessons?edit=new").click("With a coreference example").click("Your sentence…")
    author.page.fill("[name=text]", sentence)
    author.click("Put on the board")
    for at in clicked:
        x, y, width = author.letter_at(at)
        author.page.mouse.click(x + width - 2, y)
        author.settle()
    first, second = mentions.split()
    assert "Now group gold" in author.click("Done").page.inner_text(".to-do")
    assert "Copy gold" in author.drag(chip("gold", second), chip("gold", first)).page.inner_text(".to-do")
    assert author.click("Copy gold").page.locator(".to-do").count() == 0
    assert author.reload().clusters("system") == author.clusters("gold") == [[first, second]]


def test_a_lesson_that_is_tried_is_the_draft_as_it_is_now_and_shares_as_one(author):
    author.open("/lessons?edit=new").page.keyboard.type("Week 1")
    author.pick("add", "With a coreference").write(title="Old").click("Add a challenge").click(
        "Try or present"
    )
    author.click("Edit").write(title="New").page.go_back()
    author.page.wait_for_selector(".stage > .step h3:text-is('New')")
    assert author.settle().page.inner_text(".lesson-title") == "Week 1"
    author.click("Share").page.wait_for_selector("dialog")
    assert "#lesson=1." in author.link() and "may be impossible" in author.page.inner_text("dialog")
    assert author.page.locator(".lesson-editor").count() == 0
    assert author.press("Escape").click("All lessons").page.locator("[data-lesson=yours]").count() == 0


def test_typing_on_after_a_tab_removes_no_choice_and_backspace_removes_an_empty_one(author):
    with_a_step(author).click("Choices").click("Add a choice").write(choice_1="One", choice_2="Two")
    author.field("choice 1").press("Tab")
    author.page.keyboard.type("a b")
    author.field("choice 3").press("Backspace")
    author.field("choice 3").wait_for(state="detached")
    assert author.field("choice 1").input_value() == "One" and author.field("choice 2").count() == 1


def test_editing_a_linked_lesson_opens_its_step_and_makes_one_draft(author):
    steps = '[[step]]\ntitle = "A"\n[[step]]\ntitle = "B"\n'
    link = packed(f'format = 3\ntitle = "Theirs"\n{steps}')
    author.open(f"/lessons?lesson=yours&step=2#{link}").click("Edit")
    assert author.field("title").input_value() == "B"
    assert author.field("draft").locator("option").all_inner_texts() == ["Theirs", "New lesson"]


def test_two_tabs_keep_each_others_edits_even_through_an_undo(author):
    with_a_step(author, "Words alone").write(title="First")
    other = Author(author.page.context.new_page(), author.url).open("/lessons?edit=last&step=1")
    author.write(text="From one tab")
    other.page.wait_for_selector("text=From one tab")
    other.write(why="From the other").pick("add", "Words alone").write(title="Second")
    author.page.wait_for_selector("text=2. Second")
    steps = tomllib.loads(author.click("Undo").saved())["step"]
    assert steps == [{"title": "First", "why": "From the other"}, {"title": "Second"}]
    assert author.click("Delete").titles() == ["1. Second"]
    assert author.click("Undo").titles() == ["1. First", "2. Second"]


def test_a_file_keeps_its_comments_and_replaces_no_draft(author, save):
    text = '# Mine\nformat = 2\ntitle = "Week 3"\n\n# Slowly\n[[step]]\ntitle = "A"  # short\ncolour = 3\n'
    with_a_step(author, "Words alone").page.set_input_files("input[type=file]", save("week.toml", text))
    author.page.wait_for_selector("[data-stray=colour]")
    saved = author.click("Remove this field").write(text="Hello").saved()
    assert saved == text.replace("format = 2", "format = 3").replace("colour = 3", 'text = "Hello"')
    assert author.pick("draft", "My lesson").click("1. Untitled").field("title").input_value() == "Untitled"


def test_a_full_storage_is_told_and_loses_nothing(author):
    with_a_step(author, "Words alone").write(title="Kept")
    author.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    assert "save it as a file" in author.write(text="Only here").alert()
    assert "Only here" in author.saved() and author.reload().titles() == ["1. Kept"]


def test_awkward_text_stays_text_in_the_preview_the_link_and_the_notes(author):
    with_a_step(author, "Words alone").write(text=AWKWARD + " [paper](https://example.org/p)", notes=AWKWARD)
    link = author.click("Share").link()
    for _ in ("the preview", "the link"):
        assert author.page.inner_text(".words .text") == f"{SHOWN} paper"
        assert author.page.locator(".words .text *").evaluate_all("all => all.map(each => each.href)") == [
            "https://example.org/p"
        ]
        author.open(link.removeprefix(author.url)).page.wait_for_selector(".stranger")


def test_in_the_hall_hands_are_counted_and_a_second_window_follows_the_clicker(author):
    with_a_step(author).pick("offer", "For MUC").write(title="Vote", notes=AWKWARD)
    author.pick("add", "Words alone").write(title="After").click("1. Vote").click("Try or present")
    assert "#" not in author.page.url
    with author.page.expect_popup() as opened:
        author.click("Present").click("Notes")
    notes = opened.value
    assert (
        notes.inner_text("[data-notes=notes]") == SHOWN
        and notes.inner_text("[data-notes=next]").strip() == "After"
    )
    assert "still hidden" in notes.inner_text("body")
    author.page.get_by_label("Count hands").check()
    author.page.get_by_label("Hands for A", exact=True).press_sequentially("17")
    author.page.get_by_label("One more hand for C").click(click_count=3)
    notes.keyboard.press("PageDown")
    assert author.settle().page.locator("[data-hands]").all_inner_texts() == ["17", "0", "3"]
    assert author.reload().press("PageDown").press("PageUp").page.locator(
        ".hands small"
    ).all_inner_texts() == ["85%", "0%", "15%"]
    assert author.click("Stop presenting").click("Edit").field("title").input_value() == "Vote"


@pytest.mark.both_hosts
def test_a_link_that_is_cut_short_says_so_and_a_link_has_progress_of_its_own(user):
    steps = '[[step]]\nid = "fewest-links"\ntitle = "A"\ntext = "{}"\n'
    one, other = (packed('format = 3\ntitle = "MUC"\n' + steps.format(words)) for words in ("One", "Other"))
    user.open("/lessons").page.evaluate("localStorage.clear()")
    assert "cut short" in user.open(f"/lessons/?lesson=yours#{one[:-12]}").alert()
    for fragment, words in ((one, "One"), (other, "Other")):
        user.open(f"/lessons/?lesson=yours#{fragment}").page.wait_for_selector(f".text:text-is('{words}')")
    user.page.go_back()
    user.page.wait_for_selector(".text:text-is('One')")
    user.page.get_by_role("button", name="日本語").click()
    user.page.wait_for_selector(".stranger:has-text('リンク')")
    assert user.reload().page.inner_text(".text") == "One"
    user.page.get_by_role("button", name="English").click()
    assert user.settle().click("All lessons").page.get_attribute("[data-lesson=muc]", "data-done") == "0"
    user.page.evaluate("localStorage.clear()")


def test_the_editor_works_on_the_site_in_japanese_on_a_phone(visitor, site):
    user = visitor(site.url, **PHONE)
    author = Author(user.page, user.url).open("/lessons/?edit=new&lang=ja")
    author.field("add").select_option(index=2)
    author.settle().field("offer").select_option(index=1)
    assert author.write(title="").faults() == {"title": "入力してください。"}
    assert author.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


@pytest.mark.both_hosts
def test_homework_is_made_on_the_practice_page(user, whyscore, tmp_path):
    user.open("/practice").click("Homework…").page.check("[data-key='topic cem']")
    user.page.fill("[name=variants]", "999")
    assert "1 to 300 variants" in user.click("Make the homework").alert()
    user.page.fill("[name=variants]", "3")
    user.click("Make the homework")
    whyscore.text("homework", tmp_path, "--topics", "muc,cem", "--variants", 3)
    for name in ("sheets.html", "key.html", "quiz.gift"):
        with user.page.expect_download() as download:
            user.page.click(f"[data-key='{name}']")
        assert Path(download.value.path()).read_bytes() == (tmp_path / name).read_bytes()
