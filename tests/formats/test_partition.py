import pytest
from hypothesis import given
from hypothesis import strategies as st

from whyscore import InputError
from whyscore.formats.partition import read_partition, write_partition


@pytest.mark.parametrize(
    "text",
    [
        "a b|c",
        " a,b ; c |",
        "{a,b} {c}",
        "{{a, b}, {c}}",
        '[["a", "b"], ["c"]]',
        "a b\r\nc",
        "｛a、b｝｛c｝",
        "“a” 'b' | c",
    ],
)
def test_ways_to_write_one_partition(text):
    assert read_partition(text) == [["a", "b"], ["c"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a b | a", "“a” is there twice, at characters 1 and 7"),
        ("{a b} {c", "the “{” at character 7 is never closed"),
        ("a b}", "the “}” at character 4 closes nothing"),
        ('a "b c', "the quote at character 3 is never closed"),
        ('a ""', "the name at character 3 is empty"),
    ],
)
def test_faults_name_their_place(text, message):
    with pytest.raises(InputError) as error:
        read_partition(text, "Gold")
    assert str(error.value).startswith(f"Gold: {message}")


@given(st.lists(st.text("a |,\\\"'{}(;彼<$“”", min_size=1).filter(str.strip), unique=True, min_size=2))
def test_any_name_survives(names):
    clusters = [names[:1], names[1:]]
    assert read_partition(write_partition(clusters)) == clusters


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("John 's dog | the boys ' cat", [["John", "'s", "dog"], ["the", "boys", "'", "cat"]]),
        ("we 're here | they 've gone", [["we", "'re", "here"], ["they", "'ve", "gone"]]),
        ("'John's dog' it | 's' 'a|b'", [["John's dog", "it"], ["s", "a|b"]]),
    ],
)
def test_an_apostrophe_is_no_quote(text, expected):
    assert read_partition(text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("John 's dog | Mary 's cat", "“'s” is there twice.*give each its own name"),
        ("'90s pop | '80s rock", "apostrophe"),
        ("'90s it | the kids' toys", "apostrophe"),
        ("{'Tis, he} {James', dog}", "apostrophe"),
    ],
)
def test_apostrophes_never_merge_clusters_in_silence(text, message):
    with pytest.raises(InputError, match=message):
        read_partition(text)
