import pytest

from amphibol.grammar.constituency import check_constituency
from amphibol.grammar.tree import Tree

BUS = "(S (NP (PRP I)) (VP (VBD saw) (NP (NP (CD three) (NNS people)) (PP (IN on) (NP (DT the) (NN bus))))) (. .))"
GIRL = """( (S (NP-SBJ (DT The) (NN girl))
    (VP (MD will) (VP (VB eat) (NP (NP (DT the) (NN boy) (POS 's)) (NNS cakes)) (PP (IN at) (NP (NN noon))))) (. .)))"""
DUCKS = """(S (NP (PRP She)) (VP (VBZ thinks) (SBAR (-NONE- 0)
    (S (NP (NNS ducks)) (VP (VBP are) (ADJP (RB very) (JJ good)))))) (. .))"""
JOHN = "(S (NP John) (VP (V hid) (NP the (Nom old (N photos))) (PP in (NP the drawer))))"
CATS = "(S (NP (PRP They)) (VP (VBP are) (NP (NP (NNS cats)) (SBAR (WHNP (WDT that)) (S (VP (VBP purr)))))))"
COMMA = "(S (PP (IN At) (NP (NN noon))) (, ,) (NP (PRP we)) (VP (VBD left)) (. .))"


def sentences(text, words, **options):
    return {trial.test: trial.sentence for trial in check_constituency(Tree.from_text(text), words, **options).trials}


def test_a_noun_phrase_passes_every_test():
    assert sentences(BUS, "three people on the bus", conjunct=Tree.from_text("(NP a dog)")) == {
        "substitution": "I saw them.",
        "fronting": "Three people on the bus, I saw.",
        "it-cleft": "It was three people on the bus that I saw.",
        "pseudo-cleft": "Who I saw was three people on the bus.",
        "question": "I saw who?",
        "fragment answer": "Three people on the bus.",
        "coordination": "I saw three people on the bus and a dog.",
    }


def test_on_the_fails():
    result = check_constituency(Tree.from_text(BUS), range(4, 6))
    assert not result.is_constituent
    assert result.answer == '"on the" is not a constituent: it cuts through the NP "the bus".'
    assert "*On the, I saw three people bus." in str(result)
    assert str(result).count("*") == 7


def test_sisters_that_do_not_fill_their_parent_are_no_constituent():
    assert 'only part of the VP "hid' in check_constituency(Tree.from_text(JOHN), "hid the old photos").answer


@pytest.mark.parametrize(
    ("text", "words", "test", "expected"),
    [
        (BUS, "the bus", "substitution", "I saw three people on it."),
        (BUS, "saw three people on the bus", "substitution", "I did so."),
        (GIRL, "the girl", "substitution", "She will eat the boy's cakes at noon."),
        (GIRL, "the boy 's", "substitution", "The girl will eat his cakes at noon."),
        (GIRL, "at noon", "substitution", "The girl will eat the boy's cakes then."),
        (GIRL, "at noon", "fronting", "At noon, the girl will eat the boy's cakes."),
        (GIRL, range(2, 10), "substitution", "The girl will do so."),
        (GIRL, range(3, 10), "pseudo-cleft", "What the girl will do is eat the boy's cakes at noon."),
        (DUCKS, range(1, 6), "substitution", "She does so."),
        (DUCKS, range(2, 6), "substitution", "She thinks so."),
        (DUCKS, "ducks", "substitution", "She thinks they are very good."),
        (JOHN, "in the drawer", "substitution", "John hid the old photos there"),
        (JOHN, "in the drawer", "it-cleft", "It was in the drawer that John hid the old photos"),
        (JOHN, "old photos", "substitution", "John hid the ones in the drawer"),
        (JOHN, range(1, 8), "question", "John did what?"),
        (CATS, range(1, 5), "substitution", "They are so"),
        (COMMA, "at noon", "it-cleft", "It was at noon that we left."),
    ],
)
def test_sentences(text, words, test, expected):
    assert sentences(text, words)[test] == expected


def test_nothing_moves_out_of_a_noun_phrase():
    assert set(sentences(BUS, "on the bus")) == {"substitution", "coordination"}


def test_a_fronted_phrase_keeps_its_subtree():
    _, fronting, *_ = check_constituency(Tree.from_text(JOHN), "in the drawer").trials
    assert str(fronting.tree) == (
        "(S (PP In (NP the drawer)) (, ,) (NP John) (VP (V hid) (NP the (Nom old (N photos)))))"
    )


@pytest.mark.parametrize("text", [BUS, GIRL, DUCKS, JOHN, COMMA, "(N dog)", "(S (A) a (B (C) b c) (VP (D)))"])
def test_every_run_gets_an_answer(text):
    tree = Tree.from_text(text)
    length = len(tree.words()) - text.count("-NONE-")
    for stop in range(length + 1):
        for start in range(stop):
            assert check_constituency(tree, range(start, stop)).trials


@pytest.mark.parametrize("words", ["the train", "", range(2, 2), range(5, 20)])
def test_words_outside_the_sentence_are_refused(words):
    with pytest.raises(ValueError, match=" is not "):
        check_constituency(Tree.from_text(BUS), words)
