import pytest

from amphibol.english import load_model, parse_words
from amphibol.english.spans import evidence
from amphibol.sequence import spans_of
from training import names, spans


def test_a_small_run_learns_its_sentences():
    pytest.importorskip("scipy")
    words = ["Ann", "saw", "New", "York"]
    tagged = [list(zip(words, ["B-PER", "O", "B-LOC", "I-LOC"], strict=True))] * 20
    crf = spans.fit(load_model(), "entities", tagged, "bioes", "bias tag name given")
    assert crf.tag(words, evidence(next(parse_words([words])), "entities")) == ["S-PER", "O", "B-LOC", "E-LOC"]


def test_written_sentences_have_their_brackets_read_as_names():
    assert next(names.written_names())[:3] == [("Rosewood", "B-ORG"), ("Dental", "I-ORG"), ("is", "O")]


def test_a_copy_changes_only_the_names_and_keeps_their_labels_and_lower_case():
    sentence = [("Acme", "B-ORG"), ("left", "O"), ("new", "B-LOC"), ("york", "I-LOC"), (".", "O")]
    (copy,) = names.with_other_names([sentence, [("Hello", "O")]])
    company, place = spans_of([tag for _, tag in copy])
    assert copy != sentence
    assert (company.label, place.label) == ("ORG", "LOC")
    assert [word for word, tag in copy if tag == "O"] == ["left", "."]
    assert all(word == word.lower() for word, _ in copy[place.start : place.end])
