from dataclasses import replace

import pytest

from whyscore import InputError
from whyscore.formats.coref.document import Document
from whyscore.labs.coref.board import Board
from whyscore.labs.coref.lab import COREF
from whyscore.labs.links import read_query, write_query
from whyscore.reports.coref.excerpt import all_mentions, excerpt, of_entities


def opened(query):
    return COREF.respond({"requests": [{"kind": "link", "query": query}]})


def test_a_fault_in_pasted_text_names_its_box_and_its_place_as_typed():
    with pytest.raises(InputError, match=r"^Text: the “\[” at character 17 is never closed"):
        COREF.act(Board.from_fields({"text": "x"}), {"kind": "paste", "text": "  [Ann|1]\n\nlost [her key"})


@pytest.mark.parametrize("example", COREF.examples.values(), ids=COREF.examples)
def test_examples_survive_a_link(example):
    assert Board.from_fields(read_query(write_query(example.state.fields()))) == example.state


def test_a_version_1_link_opens_whole():
    """Users have stored links like this one. Never edit the link; add one for a new version."""
    query = (
        "?gold=%22the+cat%22+it%7C%22a%7Cb%22&system=it+%22a%7Cb%22&pinned=it&mentions=it+%22the+cat%22+%22a%7Cb%22+z"
        "&numbers=3,1&singletons=drop&show=precision&phi=3&graphs=b3,muc&note=N&spans=0-2,6-13,-,-"
        "&text=it+is+the+cat&example=gone"
    )
    assert opened(query)["state"] == {
        "mentions": ["it", "the cat", "a|b", "z"],
        "gold": [["the cat", "it"], ["a|b"]],
        "system": [["it", "a|b"]],
        "numbers": [3, 1],
        "pinned": [["it"]],
        "drop_singletons": True,
        "direction": "precision",
        "variant": "ceafm",
        "graphs": ["b3", "muc"],
        "note": "N",
        "text": "it is the cat",
        "spans": [[0, 2], [6, 13], None, None],
        "example": "gone",
        "more": False,
        "beside": "",
        "letters": "GS",
        "heads": {},
        "match": "exact",
        "rank": 1,
        **dict.fromkeys(["gold_links", "system_links", "pinned_links"]),
    }


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("gold=a b", "“system” is missing"),
        ("gold=a&sytem=a", "Did you mean “system”?"),
        ("gold=a&system=", "The system would be empty"),
        ("gold=a&system=a%7", "“system” is cut short"),
        ("gold=%E5%BD&system=a", "“gold” is cut short"),
        ("gold=a&gold=b&system=a", "“gold” is given twice"),
        ("gold=a&system=a&phi=5", "“phi” is “5”, but must be 4 or 3"),
        ("gold=a|b&system=a&numbers=1,1", "its own number"),
        ("gold=a&system=a&text=a&spans=0-9", "outside the text"),
        ("gold=a&system=a&v=2", "link format"),
        ("example=nope", "no example called “nope”"),
        (f"gold={' '.join(map(str, range(81)))}&system=1", "at most 80 mentions"),
    ],
)
def test_a_mangled_link_names_its_fault(query, message):
    reply = opened(query)
    assert message in reply["errors"][0]
    assert reply["state"] == opened("")["state"]


def test_what_a_mail_program_adds_to_a_link_is_ignored():
    assert opened("gold=a&amp;system=a&utm_source=x")["errors"] == [None]


def test_zero_over_zero_is_shown_as_such():
    view = opened("gold=a|b&system=a|b")["view"]
    assert [cell["text"] for cell in view["scores"]["rows"][0]["cells"] if cell] == ["0/0", "0/0", "0.000"]
    assert "0/0 counts as 0" in view["remark"]


def test_the_captions_are_true():
    def gains(key):
        return {
            row["topic"]: row["change"]["gain"] for row in opened(f"example={key}")["view"]["scores"]["rows"]
        }

    assert gains("stray")["muc"] == gains("luo")["muc"] == 0
    assert {-1, 1} <= set(gains("disagree").values())
    result = {key: COREF.scene(example.state).result for key, example in COREF.examples.items()}
    assert result["singletons"].b3.precision == 1
    assert (0, 0) not in result["greedy"].ceafm.working().best
    assert result["tie"].ceafe.working().tie()


def test_an_excerpt_says_so_and_tells_equal_words_apart():
    words = ["it", "saw", "it", "near", "the", "dog"]
    pair = (
        Document("d", "g", [((0, 0), (2, 2)), ((4, 5),)], words),
        Document("d", "s", [((0, 0), (1, 1)), ((4, 5),)], words),
    )
    board = excerpt(pair, of_entities(pair, [0]))
    assert (board.gold, board.system) == ([["it", "it #2"]], [["it", "saw"]])
    assert [board.text[start:end] for start, end in board.spans] == ["it", "saw", "it"]
    assert board.note.startswith("It began as 3 of the 4 mentions in d.")
    assert excerpt(pair, all_mentions(pair)).note == "It began as the whole of d."
    with pytest.raises(InputError, match="Gold has no mention there"):
        excerpt(pair, [(1, 1)])


def typed(query, gold, system):
    requests = [{"kind": "link", "query": query}, {"kind": "type", "gold": gold, "system": system}]
    return COREF.respond({"requests": requests})["outcomes"][1]


def test_a_pin_outlasts_typing_only_while_gold_has_the_same_mentions():
    pinned = "gold=a b|c&system=a b c&pinned=a|b c"
    outcome = typed(pinned, "a|b c", "x a b c")
    assert (outcome["state"]["pinned"], outcome["notice"]) == ([["a"], ["b", "c"]], "")
    for gold in ("x b|c", "a b", "a b|c d"):
        outcome = typed(pinned, gold, gold)
        assert outcome["state"]["pinned"] is None and "for other mentions" in outcome["notice"]


def test_a_pin_keeps_its_places_in_a_text_that_is_marked_anew():
    gold = "it and [it|1] and [it|1]"
    pinned = f"gold_text={gold}&system_text={gold}&pinned_text={gold}"
    state = typed(pinned, gold, "[it|1] and [it|1] and [it|1]")["state"]
    assert state["pinned"] == state["gold"] == [["it #2", "it #3"]]
    assert typed(pinned, "[it|1] and [it|1] and it", gold)["state"]["pinned"] is None


def test_a_word_marked_beside_a_pin_favours_neither_system():
    board = COREF.from_fields({"more": "yes"})
    start = board.text.index("song")
    marked = COREF.act(
        replace(board, pinned=board.system), {"kind": "mark", "start": start, "end": start + 4}
    )
    assert {
        row["change"]["value"] for row in COREF.view(marked, {})["scores"]["rows"] if "change" in row
    } == {0}


def test_a_singleton_that_is_dropped_is_not_called_missing():
    before, after = (
        COREF.from_fields({"gold": "a b c", "system": system, "singletons": "drop"})
        for system in ("a b c", "b c|a")
    )
    view = COREF.view(after, {"size": [400, 300]}, before=before)
    assert "now “a” is dropped from the system as a singleton." in view["panels"][1]["reasons"][0]["text"]
    assert "not in the system" not in str(view["panels"])
    assert "not in the system" in str(opened("gold=a b c&system=b c&singletons=drop")["view"]["panels"])


def test_two_zero_pronouns_can_share_a_place():
    text = "[太郎|1]は[本|2]を買った。[|1][|2]読んだ。"
    reply = COREF.respond({"requests": [{"kind": "paste", "text": text}]})
    board, boxes = COREF.from_json(reply["state"]), reply["view"]["editor"]["typed"]
    assert board.gold == [["太郎", "∅"], ["本", "∅ #2"]]
    assert Board.from_fields(read_query(reply["view"]["query"])) == board
    assert boxes["gold"] == text.replace("[|", "[∅|")
    crossed = COREF.act(board, {"kind": "type", "gold": text, "system": text.replace("[|1][|2]", "[|2][|1]")})
    assert (crossed.system, COREF.scene(crossed).result.muc.f1) == ([["太郎", "∅ #2"], ["本", "∅"]], 0)
    assert COREF.act(board, {"kind": "mark", "start": 9, "end": 9}).mentions[2:] == ["∅", "∅ #2", "∅ #3"]


def test_an_examples_pin_goes_with_the_example_and_says_so():
    outcome = typed("example=stray", "a b|c d", "a b c|d")
    assert (outcome["state"]["pinned"], outcome["state"]["example"]) == (None, "")
    assert outcome["start"] == outcome["state"]
    assert "part of the example" in outcome["notice"]


def test_fields_beside_an_example_change_that_example():
    (outcome,) = opened("example=story&phi=3")["outcomes"]
    assert outcome["state"] == outcome["start"] == {**opened("example=story")["state"], "variant": "ceafm"}


def test_a_link_to_an_edited_example_resets_to_the_link():
    (outcome,) = opened("gold=a&system=a&example=tie")["outcomes"]
    assert outcome["start"]["gold"] == outcome["start"]["system"] == [["a"]]


def test_a_stored_link_whose_arrows_go_in_a_circle_opens_and_says_so():
    assert "go in a circle" in opened("gold_links=a b&system_links=a b|b a")["view"]["remark"]
    assert opened("example=arrows")["view"]["remark"] == ""


def test_mending_the_words_of_ones_own_sentence_keeps_the_systems_answer():
    board = Board.from_fields(
        {"gold_text": "[Ann|1] siad [she|1] saw [Tom|2]", "system_text": "[Ann|1] siad [she|2] saw [Tom|2]"}
    )
    mended = COREF.act(board, {"kind": "paste", "text": "Then [Ann|1] said [she|1] saw [Tom|2]"})
    assert (mended.text, mended.system) == ("Then Ann said she saw Tom", [["Ann"], ["she", "Tom"]])
    assert COREF.act(board, {"kind": "paste", "text": "[she|1] and [Tom|2]"}).system == [["she"], ["Tom"]]
