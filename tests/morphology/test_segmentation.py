"""Morphemes as a dictionary gives them, and stems as the Snowball project does."""

import gzip
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from amphibol.errors import SettingError
from amphibol.morphology import count_morphemes, recognize, segment, stem, stems

VECTORS = Path(__file__).parents[3] / "shared" / "data" / "stemmer"


@pytest.mark.parametrize(
    ("word", "morphemes"),
    [
        ("unhappiness", "un+happy+ness"),
        ("teachers", "teach+er+s"),
        ("runner", "run+er"),
        ("readability", "read+able+ity"),
        ("decision", "decide+ion"),
        ("simply", "simple+ly"),
        ("blackbirds", "black+bird+s"),
        ("unfoxlike", "un+fox+like"),
        ("mice", "mouse+s"),
        ("Won’t", "will+n't"),
        ("re-entered", "re+enter+ed"),
    ],
)
def test_complex_words(word, morphemes):
    assert (str(segment(word)), segment(word).guessed) == (morphemes, False)


@pytest.mark.parametrize("word", "corner mother read uncle carpet early this sing doctor remember question".split())
def test_chance_resemblances_are_not_morphemes(word):
    assert str(segment(word)) == word


def test_free_and_bound():
    assert segment("unkindnesses").morphemes == (
        ("un", "prefix", False),
        ("kind", "root", True),
        ("ness", "suffix", False),
        ("s", "inflection", False),
    )
    assert segment("biology").morphemes == (("bio", "root", False), ("logy", "root", False))


def test_an_unknown_root_is_marked_as_a_guess():
    assert (str(segment("unblorfable")), segment("unblorfable").guessed) == ("un+blorf+able", True)
    assert [recognize(word) for word in ("foxes", "the", "foxs")] == [True, True, False]


def test_ratio():
    count = count_morphemes("The dog's 3 keepers didn’t bark, in the 1990's.")
    assert (count.words, count.free, count.bound, count.ratio) == (7, 7, 5, 12 / 7)
    assert count_morphemes("1 + 2").ratio is None


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text(max_size=12) | st.lists(st.sampled_from("un re ness s ing e fox - ' n't ly".split())).map("".join))
def test_any_string_has_an_answer_without_empty_morphemes(word):
    assert all(morpheme.form for morpheme in segment(word).morphemes)


def test_a_very_long_word_is_left_whole():
    assert len(segment("unre" * 5000).morphemes) == 1


def test_stems():
    assert stems(["Caresses", "ponies", "relational", "dying"], "porter") == ["caress", "poni", "relat", "dy"]
    assert stem("dying") == "die"
    with pytest.raises(SettingError, match="porter"):
        stem("dying", "lancaster")


@pytest.mark.skipif(not VECTORS.exists(), reason="needs ../shared")
@pytest.mark.parametrize(("algorithm", "name"), [("porter", "porter"), ("snowball", "english")])
def test_stems_match_the_published_vectors(algorithm, name):
    words, expected = (
        gzip.decompress((VECTORS / f"{name}-{part}.txt.gz").read_bytes()).decode().splitlines()
        for part in ("voc", "output")
    )
    assert stems(words, algorithm) == expected
