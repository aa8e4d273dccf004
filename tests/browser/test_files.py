import json
import re
from pathlib import Path

from tests.harness import SAMPLE, chip


def upload(user, box, *files):
    user.page.locator("input[type=file]").nth(box).set_input_files(files)


def shows(user, text):
    user.page.get_by_text(text).first.wait_for()
    user.page.wait_for_selector('[data-test-script-state="notRunning"]')
    return user.page.inner_text('[data-testid="stMain"]')


def test_a_real_pair_and_an_error_followed_onto_the_board(user, data):
    user.page.goto(f"{user.url}/files")
    shows(user, "A constructed sample")
    upload(user, 0, data / "wikipedia-systems" / "lee.conll")
    shows(user, "now add a system's file")
    upload(user, 1, data / "wikipedia-systems" / "clark.conll")
    assert "0.6230 [" in shows(user, "resamples of the 100 documents")
    user.page.get_by_role("radio", name="Documents").click()
    user.page.locator(".marked mark.alone").first.wait_for()
    user.page.get_by_role("radio", name="Errors").click()
    shows(user, "fixing that kind alone")
    user.choose("Errors of one kind", "Conflated entities")
    shows(user, "are different entities")
    user.page.get_by_role("link", name="On the board").first.click()
    user.page.wait_for_selector(".passage")
    gold = user.settle().clusters("gold")
    assert any(
        sum(bool(set(cluster) & set(entity)) for entity in gold) > 1 for cluster in user.clusters("system")
    )
    assert "Scores are for the excerpt alone" in user.page.inner_text(".remarks")
    assert "Conflated entities: “" in user.page.inner_text(".remarks")
    user.page.get_by_role("link", name="Your files").click()
    assert "are different entities" in shows(user, "On the board")
    upload(user, 1, data / "wikipedia-systems" / "lee.conll")
    shows(user, "lee.conll has 1,413 mentions")
    user.page.get_by_role("button", name="Clear", exact=True).click()
    shows(user, "A constructed sample")


def test_word_labels_a_failed_upload_and_the_matrix_in_the_lab(user, save):
    user.page.goto(f"{user.url}/files")
    shows(user, "A constructed sample")
    upload(user, 0, save("mine.csv", "gold;pred\nlow;low\nlow;<b>x</b>\n<b>x</b>;<b>x</b>\n"))
    shows(user, "in order, above")
    for label in ("low", "<b>x</b>"):
        user.choose("The labels are words", label).page.keyboard.press("Escape")
    assert "low < <b>x</b>" in shows(user, "the data are too few")
    with user.page.expect_download() as download:
        user.page.get_by_role("button", name="Download JSON").click()
    assert json.loads(Path(download.value.path()).read_text())["metrics"]["accuracy"] == 2 / 3
    upload(user, 1, save("paper.pdf", b"%PDF-1.4"))
    assert "0.6667" in shows(user, "looks like a PDF")
    user.page.get_by_role("radio", name="Confusion matrix").click()
    user.page.get_by_role("link", name="Open in the ordinal lab").click()
    user.page.wait_for_selector(".system")
    assert user.settle().score("accuracy") == 2 / 3


def test_open_files_remembers_each_side_and_the_document(user):
    user.open().more().click("Open files…")
    for box, name in enumerate(["stories.jsonl", "eager.jsonl"]):
        upload(user, box, SAMPLE / name)
    shows(user, "eager.jsonl as the system")
    user.choose("Document", re.compile("^fox ")).page.get_by_text("A fox found a kite").wait_for()
    user.page.get_by_role("button", name="mentions on the board").click()
    user.page.wait_for_selector(chip("gold", "A fox"))
    user.page.get_by_role("dialog").wait_for(state="detached")
    user.settle().click("Open files…").page.get_by_text("Still using stories.jsonl").wait_for()
    upload(user, 1, SAMPLE / "cautious.jsonl")
    shows(user, "cautious.jsonl as the system")
    assert "A fox found a kite" in user.page.get_by_role("dialog").inner_text()
