import pytest

from amphibol.errors import FormatError
from amphibol.morphology import analyze, english_transducer, lexicon_transducer
from amphibol.morphology.fst import Lookup, paths


def test_three_levels():
    assert Lookup(lexicon_transducer(["fox"]))([*"fox", "+N", "+Pl"]) == [tuple("fox^s#")]
    backwards = Lookup(english_transducer(["fox", "goose"]).invert())
    assert backwards("foxes") == [(*"fox", "+N", "+Pl"), (*"fox", "+V", "+3Sg")]
    assert backwards("geese") == [(*"goose", "+N", "+Pl")]
    assert backwards("foxs") == []


def test_the_whole_machine_agrees_with_analysis_word_by_word():
    pairs = list(paths(english_transducer(["beg", "panic", "try", "happy", "write"])))
    assert {"begging", "panicked", "tries", "happiest", "written"} <= {"".join(word) for _, word in pairs}
    for lexical, word in pairs:
        assert "".join(lexical).replace("+", " +") in analyze("".join(word))


def test_unknown_lemma_is_named():
    with pytest.raises(FormatError, match="blorf"):
        english_transducer(["fox", "blorf"])
