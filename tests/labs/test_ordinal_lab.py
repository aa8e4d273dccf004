import pytest
from hypothesis import given
from hypothesis import strategies as st

from whyscore.labs.links import read_query, write_query
from whyscore.labs.ordinal.lab import ORDINAL
from whyscore.labs.ordinal.state import OrdinalState


def opened(query, *requests, **ui):
    return ORDINAL.respond({"requests": [{"kind": "link", "query": query}, *requests], "ui": ui})


@pytest.mark.parametrize("example", ORDINAL.examples.values(), ids=ORDINAL.examples)
def test_examples_survive_a_link(example):
    assert OrdinalState.from_fields(read_query(write_query(example.state.fields()))) == example.state


def test_a_version_1_link_opens_whole():
    """Users have stored links like this one. Never edit the link; add one for a new version."""
    query = (
        "?matrix=3,1%7C0,2&gold=2&predicted=1&names=low,%22so+so%22&values=-1,2.5&pinned=9,1&pinned_matrix=4,0%7C1,1"
        "&pinned_values=1,4&reference=5,6&view=one&edit=matrix&graphs=table,ciq&note=N&example=gone"
    )
    assert opened(query)["state"] == {
        "names": ["low", "so so"],
        "sizes": [4, 2],
        "values": [-1, 2.5],
        "gold": 2,
        "predicted": 1,
        "view": "one",
        "pinned": [9, 1],
        "matrix": [[3, 1], [0, 2]],
        "pinned_matrix": [[4, 0], [1, 1]],
        "pinned_values": [1, 4],
        "reference": [5, 6],
        "edit_as": "matrix",
        "belief": None,
        "task": "ordinal-label",
        "graphs": ["table", "ciq"],
        "note": "N",
        "example": "gone",
        "more": False,
        "items": [[1, 1, 1, 2], [2, 2]],
        "pinned_items": [[1, 1, 1, 1], [1, 2]],
    }


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("sizes=1,-2", "Number 2 of “sizes” is “-2”"),
        ("sizes=0,0", "All the sizes would be 0"),
        ("sizes=4", "2 to 24 classes"),
        ("sizes=1,2&gold=3", "classes count from 1 to 2"),
        ("matrix=1,2|3", "2 rows of 2 counts"),
        ("sizes=1,2&values=2,1", "The numbers must rise"),
        ("matrix=1,1|0,1&items=2,2|2", "“items” must list"),
        ("sizes=1,200 300", "Number 2 of “sizes” is “200 300”"),
        ("gold=1", "“sizes” is missing"),
    ],
)
def test_a_mangled_link_names_its_fault(query, message):
    assert message in opened(query)["errors"][0]


def test_removing_a_class_keeps_the_items_that_were_predicted_as_it():
    state = opened("matrix=1,2,3|4,5,6|7,8,9", {"kind": "remove", "at": 1})["state"]
    assert (state["matrix"], state["sizes"]) == ([[1, 5], [7, 17]], [6, 24])


def test_an_undefined_score_says_why():
    view = opened("matrix=2,0|3,0&more=yes")["view"]
    assert (
        "Undefined, because the system answers only one class: Kendall τ-b, Spearman ρ and Pearson r."
        in view["remark"]
    )


def test_a_paper_is_not_credited_with_ones_own_sizes():
    assert opened("example=reviews")["view"]["credit"] == "From Amigó et al. 2020."
    edited = opened("example=reviews&sizes=5,4,3,2,1")["view"]["credit"]
    assert edited == "Edited. The original: From Amigó et al. 2020."


def test_the_captions_are_true():
    polarised = ORDINAL.scene(ORDINAL.examples["polarised"].state)
    assert polarised.pinned_one.between / 402 > 0.5
    assert polarised.one.between / 376 < 0.05
    table = ORDINAL.scene(ORDINAL.examples["empty"].state).one.closeness.table
    assert table[0, 1] == table[0, 2]


@given(
    st.lists(st.sampled_from([0, 0, 1, 7, 10**8]), min_size=9, max_size=9).filter(any),
    st.sampled_from(
        ["view=one&gold=2&predicted=2", "view=one&pinned=0,1,0", "reference=0,0,1", "values=-1,0,1e9"]
    ),
    st.sampled_from(["ciq", "charges", "table", "losses", "floor", "cem", "pearson"]),
)
def test_any_state_can_be_shown(counts, extra, topic):
    matrix = "|".join(",".join(map(str, counts[row : row + 3])) for row in (0, 3, 6))
    reply = opened(f"matrix={matrix}&{extra}", size=[400, 300], large={"topic": topic, "size": [600, 500]})
    assert reply["errors"] == [None]
    assert "nan" not in str(reply).lower()


def test_resizing_a_class_keeps_the_system():
    resize = {"kind": "set", "field": "sizes", "at": 0, "text": "20"}
    assert opened("matrix=7,3|1,1&view=one", resize, {"kind": "view", "view": "system"})["state"][
        "matrix"
    ] == [[14, 6], [1, 1]]


def test_numbers_can_be_typed_from_the_left():
    typed = [
        {"kind": "set", "field": "values", "at": at, "text": text} for at, text in ((1, "10"), (2, "200"))
    ]
    assert opened("matrix=1,0,0|0,1,0|0,0,1", *typed)["state"]["values"] == [1, 10, 200]


def test_a_size_changed_and_changed_back_leaves_the_system_as_it_was():
    def resize(text):
        return {"kind": "set", "field": "sizes", "at": 1, "text": text}

    shrunk = opened("example=equal", {"kind": "view", "view": "one"}, resize("6"))["view"]["query"]
    state = opened(shrunk, resize("60"), {"kind": "view", "view": "system"})["state"]
    assert state["matrix"][1] == [12, 45, 3]


def test_a_class_added_beside_a_pin_moves_no_score():
    before, after = (opened("example=polarised", *requests)["view"] for requests in ([], [{"kind": "add"}]))
    assert {row.pop("moved")["text"] for row in after["scores"]["rows"] if "moved" in row} == {"="}
    assert after["scores"] == before["scores"]
    assert after["scores"]["rows"][1]["cells"][0]["value"] == pytest.approx(0.228987, abs=1e-6)
    state = opened("example=equal", {"kind": "add"})["state"]
    scene = ORDINAL.scene(ORDINAL.from_json(state))
    assert len(state["names"]) == 4
    assert [scene.pinned.cem, scene.result.cem] == pytest.approx([0.711702, 0.759620], abs=1e-6)


@pytest.mark.parametrize(
    ("names", "left", "values"),
    [
        ("1,2,3,4,5", ["1", "3", "4", "5", "6"], [1, 3, 4, 5, 6]),
        ("a,b,c,d,e", [*"acde", "new"], [1, 2, 3, 4, 5]),
    ],
)
def test_a_class_named_by_its_number_goes_on_standing_for_it(names, left, values):
    state = opened(f"sizes=1,2,3,4,5&names={names}", {"kind": "remove", "at": 1}, {"kind": "add"})["state"]
    assert (state["names"], state["values"]) == (left, values)


@pytest.mark.parametrize(
    "names",
    [
        "strongly disagree, disagree, neutral",
        '"strongly disagree" disagree neutral',
        "strongly disagree\tdisagree\tneutral\n",
        "['strongly disagree', 'disagree', 'neutral']",
    ],
)
def test_class_names_as_people_type_them(names):
    expected = ["strongly disagree", "disagree", "neutral"]
    typed = {"kind": "type", "fields": {"sizes": "1, 2, 3", "names": names}}
    assert (
        opened("", typed)["state"]["names"]
        == opened(f"sizes=1,2,3&names={names}")["state"]["names"]
        == expected
    )


def test_faults_in_class_names_speak_of_classes():
    def fault(names):
        return opened("", {"kind": "type", "fields": {"sizes": "1, 2, 3", "names": names}})["errors"][1]

    assert fault("low, low, high") == "Two classes would be called “low”."
    assert fault("very low, high") == "“names” has 2 entries, but there are 3 classes."
    assert opened("sizes=1,2,3&names=a b,c")["state"]["names"] == ["a", "b", "c"]


def test_typing_keeps_ones_own_pin_or_says_why_it_cannot():
    def typed(query, sizes):
        return opened(query, {"kind": "type", "fields": {"sizes": sizes}})["outcomes"][1]

    assert typed("sizes=1,2&pinned=5,5", "3,4")["state"]["pinned"] == [5, 5]
    assert "the pinned A had to go" in typed("sizes=1,2&pinned=5,5", "3,4,5")["notice"]
    assert "part of the example" in typed("example=polarised", "1,2,3,4,5")["notice"]


def test_a_constructed_systems_note_goes_when_another_is_typed():
    constructed = ["sizes=5,6", {"kind": "view", "view": "system"}]
    assert "constructed" in opened(*constructed)["state"]["note"]
    assert opened(*constructed, {"kind": "type", "fields": {"matrix": "9 0\n0 2"}})["state"]["note"] == ""


def test_neighbours_stay_one_apart_after_a_class_is_added_and_another_removed():
    reply = opened("example=reviews", {"kind": "add"}, {"kind": "remove", "at": 2})
    assert (reply["state"]["values"], reply["view"]["editor"]["shows_values"]) == ([1, 2, 3, 4, 5], False)


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("values=1,2,9&names=a,b,c", True),
        ("names=1,2,9", True),
        ("values=1,2,9&names=1,2,9", False),
        ("", False),
    ],
)
def test_numbers_that_cannot_be_guessed_are_on_show_in_every_view(query, shown):
    for view in ("one", "belief"):
        assert (
            opened(f"sizes=1,2,3&belief=1,1,1&view={view}&{query}")["view"]["editor"]["shows_values"] == shown
        )


def test_systems_on_two_golds_or_two_numberings_get_no_verdict():
    assert opened("matrix=2,1|1,2&pinned_matrix=2,1|1,2&pinned_values=1,5")["view"]["verdict"] == ""
    view = opened("matrix=2,1|1,2&pinned_matrix=9,1|1,9")["view"]
    assert view["verdict"] == "" and not any(row["change"] for row in view["scores"]["rows"])
    assert [column["label"] for column in view["scores"]["columns"] if not column["hidden"]] == ["A", "B"]


def test_a_sentence_on_baselines_names_its_metric():
    def said(matrix):
        return opened(f"matrix={matrix}&graphs=floor")["view"]["panels"][0]["reasons"][0]["text"]

    assert said("1,1,1|0,3,1|0,0,2").startswith("This system has a better CEM than every constant answer")
    assert said("18,7,15|10,10,10|15,5,10").startswith(
        "This system does not beat always answering “2” on CEM"
    )


def test_items_keep_their_places_through_links_and_every_edit():
    def items(*requests):
        reply = opened("matrix=1,1,1|0,0,0|1,0,1&items=3,1,2||3,1", *requests)
        assert opened(reply["view"]["query"])["state"] == reply["state"]
        return reply["state"]["items"]

    assert items() == items({"kind": "view", "view": "one"}) == [[3, 1, 2], [], [3, 1]]
    assert items({"kind": "add"}) == [[3, 1, 2], [], [3, 1], [4]]
    assert items({"kind": "remove", "at": 1}) == [[2, 1, 2], [2, 1]]
    assert items({"kind": "count", "gold": 0, "predicted": 0, "text": "2"})[0] == [3, 1, 2, 1]
    assert items({"kind": "type", "fields": {"matrix": "0 2 1\n0 0 0\n1 0 1"}})[0] == [3, 2, 2]


def test_a_matrix_of_another_size_needs_no_other_box_changed():
    boxes = opened("example=uneven")["view"]["editor"]["typed"]
    fields = {"matrix": "5\t1\n2\t6", "names": boxes["names"], "values": boxes["values"]}
    state = opened("example=uneven", {"kind": "type", "fields": fields})["state"]
    assert (state["matrix"], state["names"], state["values"]) == ([[5, 1], [2, 6]], ["1", "2"], [1, 2])
    emptied = {**fields, "matrix": boxes["matrix"], "values": ""}
    assert opened("example=uneven", {"kind": "type", "fields": emptied})["state"]["values"] == [1, 2, 3]


@pytest.mark.parametrize(
    "sizes", ["7 105 193", "7\t105\t193\n", "[7, 105, 193]", "7;105;193", "７　１０５　１９３"]
)
def test_sizes_as_people_type_them(sizes):
    assert opened("", {"kind": "type", "fields": {"sizes": sizes}})["state"]["sizes"] == [7, 105, 193]
