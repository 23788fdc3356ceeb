import pytest

from amphibol.discourse import Chain, ChainWord, bridges, cohesion, lexical_chains
from tests.discourse.trees import clause


def about(noun):
    return clause("I/PRP", f"like/VBP (NP my/PRP$ {noun}/NN)")


def links(*sentences):
    return [(sentences[each.sentence].words[each.anchor.head], each.link) for each in bridges(sentences)]


@pytest.mark.parametrize(
    ("whole", "phrase", "link"),
    [
        ("office", "The/DT windows/NNS", "part of the same whole"),
        ("car", "The/DT engine/NN", "part"),
        ("house", "The/DT roof/NN", "part"),
        ("book", "The/DT cover/NN", "part"),
        ("forest", "The/DT trees/NNS", "member"),
        ("banana", "The/DT engine/NN", None),
        ("car", "An/DT engine/NN", None),
        ("car", "(NP The/DT engine/NN) (PP of/IN (NP growth/NN))", None),
    ],
)
def test_bridges(whole, phrase, link):
    assert links(about(whole), clause(phrase, "fell/VBD")) == ([(whole, link)] if link else [])


def test_a_repeated_noun_or_a_distant_whole_makes_no_bridge():
    engine = clause("The/DT engine/NN", "failed/VBD")
    assert links(about("engine"), about("car"), engine) == []
    assert links(about("car"), about("idea"), about("idea"), about("idea"), engine) == []


def test_chains_follow_repetition_and_wordnet():
    nouns = "car dog automobile animal engine justice dog".split()
    chains = lexical_chains(map(about, nouns))
    assert [[(word.lemma, word.tie) for word in chain.words] for chain in chains] == [
        [("car", "first"), ("automobile", "synonym"), ("engine", "part")],
        [("dog", "first"), ("animal", "kind"), ("dog", "repetition")],
    ]


def test_only_repetition_reaches_far():
    nouns = ["car", *["justice"] * 4, "automobile", *["justice"] * 4, "car"]
    assert [chain.lemmas for chain in lexical_chains(map(about, nouns))] == [("justice",), ("car",)]


def test_cohesion_worked_by_hand():
    chain = Chain(tuple(ChainWord(sentence, 0, "dog", "repetition") for sentence in (0, 0, 1, 3)))
    assert cohesion(4, [chain]) == pytest.approx((0.5 + 0 + 1 - 0.5**0.5) / 3)
    assert cohesion(2, [], [(0, 1), (0, 1), (1, 1)]) == 0.75
    assert (cohesion(2, []), cohesion(1, [])) == (0, None)
