import random

import pytest

from amphibol import discourse
from amphibol.discourse import Move, Syntax, anaphors, antecedents, hobbs, hobbs_trace, objection
from amphibol.errors import SettingError
from amphibol.grammar import Tree
from tests.discourse.trees import clause, syntax_of

# The example of Hobbs's own paper.
CASTLE = """(S (NP (NP The/DT castle/NN) (PP in/IN (NP Camelot/NNP)))
  (VP remained/VBD (NP (NP the/DT residence/NN) (PP of/IN (NP the/DT king/NN)))
    (PP until/IN (NP (NP 536/CD) (SBAR (WHADVP when/WRB)
      (S (NP he/PRP) (VP moved/VBD (NP it/PRP) (PP to/IN (NP London/NNP)))))))))"""


def proposed(sentences, pronoun, search=hobbs):
    found = search(sentences, sentences[-1].lower.index(pronoun))
    return [(sentences[number].words[mention.head], step) for number, mention, step in found]


def meant(sentences, pronoun):
    return [word for word, _ in proposed(sentences, pronoun, antecedents)]


def test_the_castle_is_searched_breadth_first():
    expected = [("536", 6), ("castle", 7), ("residence", 7), ("Camelot", 7), ("king", 7)]
    assert proposed([syntax_of(CASTLE)], "it") == expected
    assert meant([syntax_of(CASTLE)], "he")[-1] == "king"


def test_the_trace_has_every_move():
    sentences = [clause("Ann/NNP", "left/VBD"), syntax_of(CASTLE)]
    events = hobbs_trace(sentences, sentences[1].words.index("it"))
    moves = [(event.step, event.label) for event in events if isinstance(event, Move)]
    assert moves == [(1, "NP"), (2, "S"), (5, "NP"), (9, "NP"), (5, "S"), (9, "S"), (4, "S")]


@pytest.mark.parametrize(("preposition", "expected"), [("in", [("driver", 6), ("Smith", 7)]), ("of", [("Smith", 7)])])
def test_step_six_passes_over_a_noun_whose_complement_holds_the_pronoun(preposition, expected):
    rest = f"saw/VBD (NP (NP a/DT driver/NN) (PP {preposition}/IN (NP his/PRP$ truck/NN)))"
    assert proposed([clause("Smith/NNP", rest)], "his") == expected


def test_a_textbook_nominal_blocks_step_six():
    phrase = "(PP in/P (NP his/Det (Nom truck/N)))"
    assert proposed([clause("Bo/PropN", f"saw/V (NP a/Det (Nom (Nom driver/N) {phrase}))")], "his") == [("Bo", 7)]
    assert proposed([clause("Bo/PropN", f"saw/V (NP a/Det (Nom driver/N) {phrase})")], "his")[0] == ("driver", 6)


def test_step_three_needs_a_phrase_in_between():
    assert proposed([clause("(NP John/NNP 's/POS) mother/NN", "saw/VBD (NP him/PRP)")], "him") == [("John", 3)]


def test_step_eight_looks_right_but_not_inside_phrases():
    syntax = syntax_of(
        """(S (SBAR Before/IN (S (NP she/PRP) (VP left/VBD))) (NP (NP Ann/NNP 's/POS) aunt/NN)
        (VP told/VBD (NP Sue/NNP) (SBAR (S (NP Bob/NNP) (VP lied/VBD)))))"""
    )
    assert proposed([syntax], "she") == [("aunt", 8), ("Sue", 8)]
    assert meant([syntax], "she") == ["aunt", "Sue", "Ann"]


def test_earlier_sentences_come_latest_first_and_lazily():
    sentences = [
        clause("Ann/NNP", "met/VBD (NP Bob/NNP)"),
        clause("(NP cats/NNS) (PP of/IN (NP Rome/NNP))", "ate/VBD (NP bread/NN)"),
        clause("She/PRP", "left/VBD"),
    ]
    assert [word for word, _ in proposed(sentences, "she")] == ["cats", "bread", "Rome", "Ann", "Bob"]
    assert next(antecedents([None, *sentences], 0)).sentence == 1
    reasons = [objection(sentences, 0, proposal) for proposal in hobbs(sentences, 0)]
    assert [reasons[0], *reasons[2:]] == ["number", "gender", None, "gender"]


def test_traces_and_function_tags_change_nothing():
    gold = """( (S (NP-SBJ-1 Ann/NNP) (VP tried/VBD
        (S (NP-SBJ (-NONE- *PRO*-1)) (VP to/TO (VP hide/VB (NP herself/PRP)))))))"""
    assert syntax_of(gold).words == ("Ann", "tried", "to", "hide", "herself")
    assert meant([syntax_of(gold)], "herself") == ["Ann"]


def test_they_prefers_a_plural_and_accepts_a_person_or_a_group():
    they = clause("They/PRP", "left/VBD")
    assert meant([clause("A/DT nurse/NN", "called/VBD (NP clerks/NNS)"), they], "they") == ["clerks", "nurse"]
    assert meant([clause("The/DT committee/NN", "read/VBD (NP a/DT letter/NN)"), they], "they") == ["committee"]
    assert meant([clause("John/NNP", "slept/VBD"), they], "they") == []


def test_a_pleonastic_it_is_no_antecedent():
    assert meant([clause("It/PRP", "rained/VBD"), clause("It/PRP", "broke/VBD")], "it") == []


@pytest.mark.parametrize("word", [1, 9, -1])
def test_a_word_that_is_no_pronoun_is_refused(word):
    with pytest.raises(SettingError, match="word"):
        next(antecedents([clause("She/PRP", "left/VBD")], word))


def random_tree(rng, depth):
    leaves = "it/PRP him/PRP her/PRP$ itself/PRP this/DT Ann/NNP dog/NN 's/POS and/CC is/VBZ to/TO of/IN ,/, */-NONE-"
    if not depth or rng.random() < 0.25:
        word, tag = rng.choice([*leaves.split(), "if/IN", "so/RB", "as/IN", "that/IN", "the/DT", "easy/JJ"]).split("/")
        return Tree(tag, (word,))
    label = rng.choice("S S NP NP NP VP VP PP SBAR ADJP SQ".split())
    return Tree(label, tuple(random_tree(rng, depth - 1) for _ in range(rng.randint(1, 3))))


def test_any_tree_can_be_read_and_nothing_is_proposed_twice():
    rng, searches = random.Random(0), 0
    for _ in range(1500):
        sentences = [Syntax(random_tree(rng, 4)) for _ in range(2)]
        syntax = sentences[-1]
        assert len({mention.span for mention in syntax.mentions}) == len(syntax.mentions)
        for word in anaphors(syntax):
            for search in (hobbs, antecedents):
                found = [proposal[:2] for proposal in search(sentences, word)]
                assert len(set(found)) == len(found)
                assert (1, syntax.mention_at(word)) not in found
            discourse.pleonastic(syntax, word)
            searches += 1
        for word in range(len(syntax.words)):
            if discourse.points_at_clause(syntax, word):
                assert all(span for _, span in discourse.clauses_meant(sentences, word))
        assert all(marker.unit for marker in discourse.markers(syntax))
        assert all(syntax.tags[each.verb] == "VBZ" for each in discourse.omitted_subjects(syntax))
        discourse.bridges(sentences)
    assert searches > 1000


def test_a_very_deep_tree_needs_no_recursion():
    syntax = syntax_of("(S (NP Ann/NNP) (VP said/VBD " * 1500 + "(S (NP she/PRP) (VP left/VBD))" + "))" * 1500)
    assert len(proposed([syntax], "she")) == 1500
