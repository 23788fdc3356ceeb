import nltk
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from amphibol.errors import FormatError
from amphibol.grammar import Grammar, Rule, Terminal

CFG = """
# A comment
%start VP/NP
S -> NP VP|S Conj \\
     S
  VP/NP -> V | 'isn"t' "isn't" '#' '|' '[0.5]' |
NP^<S> -> N-1 'two words'
Gap ->
Ünï -> 'é'
"""
PCFG = "S -> A B [.25] | [0.75]\nA -> [0.333] 'a' | 'b' [0.333] | 'c' [0.333]\nB -> 'b' [1]"


def as_nltk_has_it(grammar):
    def symbol(part):
        return Terminal(part) if isinstance(part, str) else part.symbol()

    return grammar.start().symbol(), tuple(
        Rule(rule.lhs().symbol(), tuple(map(symbol, rule.rhs())), getattr(rule, "prob", lambda: None)())
        for rule in grammar.productions()
    )


@pytest.mark.parametrize(("text", "peer"), [(CFG, nltk.CFG), (PCFG, nltk.PCFG)])
def test_we_and_nltk_read_each_others_text_alike(text, peer):
    grammar = Grammar.from_text(text)
    assert (grammar.start, grammar.rules) == as_nltk_has_it(peer.fromstring(text))
    assert (grammar.start, grammar.rules) == as_nltk_has_it(peer.fromstring(str(grammar)))


@pytest.mark.parametrize(
    "text",
    ["\ufeffS -> A 'b'\r\nA -> 'a'\r\n", "S->A 'b' # why\rA\t→\xa0'a'", "\n\nS -> A \\  \n'b'\n\n A -> 'a' \n  "],
)
def test_text_as_people_type_it(text):
    assert str(Grammar.from_text(text)) == "S -> A 'b'\nA -> 'a'"


def test_treebank_labels_are_written_so_that_both_can_read_them():
    rules = [Rule("", (",", "PRP$", "X"), 1.0), Rule("X", (), 1.0)]
    rules += [Rule(",", (Terminal(","),), 1.0), Rule("PRP$", (Terminal("<unk>"),), 1 - 1e-7), Rule("PRP$", (), 1e-7)]
    text = str(Grammar(rules, labels={"X": None}, guesses_words=True))
    assert len(nltk.PCFG.fromstring(text).productions()) == 5
    assert str(Grammar.from_text(text).parse([",", "her"]).best()[0][0]) == "( (, ,) (PRP$ her))"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("S -> A\nA = 'a'", 'line 2, column 3: expected "->" after A'),
        ("S -> 'a\nA -> 'a'", "line 1, column 6: this quotation mark is never closed"),
        ("S -> ‘a’", "line 1, column 6: words go in straight quotation marks"),
        ("S -> 'a' [half]", "line 1, column 10: a probability is a number"),
        ("S -> 'a' [0.5] 'b' [0.5]", 'line 1, column 20: a second probability for one rule: is a "|" missing'),
        ("S -> 'a' [0.5] | 'b'", "line 1, column 21: this rule has no probability"),
        ("S -> A \\\n  B -> 'b'", 'line 2, column 5: a second "->"'),
        ("S -> 'a'\n  | 'b'", "line 2, column 3: to go on with a rule"),
        ("S -> A , B", "line 1, column 8: ',' cannot be in a nonterminal"),
        ("S[NUM=sg] -> 'a'", "line 1, column 2: .*features"),
        ("'a' -> S", "line 1, column 1: a rule starts with a nonterminal"),
        ("%begin S", "line 1, column 1: the only directive"),
        ("%start T\nS -> 'a'", "start symbol T has no rules"),
        ("# Nothing\n", "no rules"),
        ("S -> A [0.5] | 'a' [0.3]\nA -> 'a' [1.5]", "rules for S sum to 0.8; those for A sum to 1.5, not to 1"),
    ],
)
def test_errors_name_the_place_and_the_cause(text, cause):
    with pytest.raises(FormatError, match=cause.replace("|", r"\|")):
        Grammar.from_text(text)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(["S", "A", " -> ", "S ->", "'a'", "'", "|", "[1]", "[", "\n", "\\", "#", "%", " "])))
def test_any_text_is_read_or_refused_by_name(pieces):
    try:
        grammar = Grammar.from_text("".join(pieces))
    except FormatError:
        return
    assert Grammar.from_text(str(grammar)).rules == grammar.rules
