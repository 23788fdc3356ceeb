import pytest

from amphibol.english import load_model, parse_words
from amphibol.english.spans import USUAL_SOURCE, evidence
from amphibol.sequence import spans_of
from training import corpora, names, spans


def test_a_small_run_learns_its_sentences():
    pytest.importorskip("scipy")
    words = ["Ann", "saw", "New", "York"]
    tagged = [list(zip(words, ["B-PER", "O", "B-LOC", "I-LOC"], strict=True))] * 20
    crf = spans.fit(load_model(), "entities", {USUAL_SOURCE: tagged}, "bioes", "bias tag name source")
    assert crf.tag(words, evidence(next(parse_words([words])), "entities")) == ["S-PER", "O", "B-LOC", "E-LOC"]


@pytest.mark.skipif(not corpora.SHARED.exists(), reason="needs ../shared")
def test_gum_mentions_are_cut_down_to_names():
    sentence = next(each for each in names.gum_names() if each[0][0] == "Daniel" and len(each) > 2)
    found = [(sentence[start][0], end - start, label) for start, end, label in spans_of([tag for _, tag in sentence])]
    assert found[0] == ("Daniel", 2, "PER")
