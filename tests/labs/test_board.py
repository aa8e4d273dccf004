import pytest

from whyscore import InputError
from whyscore.formats.coref.document import Document
from whyscore.labs.coref.board import Board
from whyscore.labs.coref.excerpt import all_mentions, excerpt, of_entities
from whyscore.labs.coref.lab import COREF
from whyscore.labs.links import read_query, write_query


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


def test_a_pin_of_ones_own_outlasts_any_typing():
    outcome = typed("gold=a b|c&system=a b c&pinned=a|b c", "x b|c", "x b c")
    assert (outcome["state"]["pinned"], outcome["notice"]) == ([["a"], ["b", "c"]], "")


def test_an_examples_pin_goes_with_the_example_and_says_so():
    outcome = typed("example=stray", "a b|c d", "a b c|d")
    assert (outcome["state"]["pinned"], outcome["state"]["example"]) == (None, "")
    assert outcome["start"] == outcome["state"]
    assert "part of the example" in outcome["notice"]


def test_fields_beside_an_example_change_that_example():
    (outcome,) = opened("example=story&phi=3")["outcomes"]
    assert outcome["state"] == outcome["start"] == {**opened("example=story")["state"], "variant": "ceafm"}


def test_a_link_to_an_edited_example_resets_to_the_example():
    (outcome,) = opened("gold=a&system=a&example=tie")["outcomes"]
    assert outcome["start"] == opened("example=tie")["state"]


def test_a_stored_link_whose_arrows_go_in_a_circle_opens_and_says_so():
    assert "go in a circle" in opened("gold_links=a b&system_links=a b|b a")["view"]["remark"]
    assert opened("example=arrows")["view"]["remark"] == ""
