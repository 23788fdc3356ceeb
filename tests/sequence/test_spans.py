import pytest

from amphibol.errors import FormatError
from amphibol.grammar import Tree
from amphibol.sequence import chunks_of, convert_tags, score_tags, spans_of, tags_of

SPANS = [(0, 2, "ORG"), (2, 3, "ORG"), (3, 4, "LOC"), (5, 8, "ORG")]
TAGS = {
    "iob1": "I-ORG I-ORG B-ORG I-LOC O I-ORG I-ORG I-ORG",
    "iob2": "B-ORG I-ORG B-ORG B-LOC O B-ORG I-ORG I-ORG",
    "bioes": "B-ORG E-ORG S-ORG S-LOC O B-ORG I-ORG E-ORG",
}


@pytest.mark.parametrize("scheme", TAGS)
def test_each_scheme(scheme):
    assert spans_of(TAGS[scheme].split()) == SPANS
    assert tags_of(SPANS, 8, scheme) == TAGS[scheme].split() == convert_tags(TAGS["bioes"].split(), scheme)


def test_loose_and_bad_tags():
    assert spans_of(["B", "I", "O", "U-work-of-art", "I-A", "L-A"]) == [(0, 2, ""), (3, 4, "work-of-art"), (4, 6, "A")]
    with pytest.raises(FormatError, match="'NN' is not a span tag"):
        spans_of(["NN"])
    with pytest.raises(FormatError, match="overlaps"):
        tags_of([(0, 2, "A"), (1, 3, "B")], 3)


def test_a_span_needs_both_ends_and_its_label():
    scores = score_tags([TAGS["iob2"].split()], ["B-ORG I-ORG I-ORG B-PER O B-ORG I-ORG I-ORG".split()])
    assert (scores.accuracy, scores.spans, scores.labels["ORG"]) == (0.75, (1, 3, 4), (1, 2, 3))
    assert scores.spans.f1 == pytest.approx(2 / 7)


def test_word_classes_are_not_spans():
    scores = score_tags([["S", "B", "B"]], [["S", "S", "B"]])
    assert (scores.spans, scores.labels["B"].recall, scores.confusions) == (None, 0.5, (("B", "S", 1),))
    with pytest.raises(FormatError, match="one tag for each word"):
        score_tags([["A"]], [["A", "B"]])


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        ("(NP (NP (NNP Ann) (POS 's)) (ADJP (RB very) (JJ old)) (NN car))", ["NP Ann", "NP 's very old car"]),
        ("(VP (MD will) (ADVP (RB soon)) (VP (VB go) (ADVP (RB home))))", ["VP will soon go", "ADVP home"]),
        ("(VP (VP (VB eat)) (CC and) (VP (VB give) (PRT (RP up))) (. .))", ["VP eat", "VP give", "PRT up"]),
        ("(SBAR (IN if) (S (NP (NNS a) (CC or) (NNS b)) (VP (VBP do))))", ["SBAR if", "NP a or b", "VP do"]),
    ],
)
def test_chunks_from_trees(tree, expected):
    tree = Tree.from_text(tree)
    assert [" ".join([label, *tree.words()[start:end]]) for start, end, label in chunks_of(tree)] == expected
