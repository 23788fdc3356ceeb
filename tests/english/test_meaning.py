"""Readings of English sentences. The expected formulas and counts follow from the rules of scope."""

import gzip
import subprocess
import sys
from dataclasses import replace
from itertools import islice, permutations
from pathlib import Path

import pytest

from amphibol.english import iter_readings, parse, readings
from amphibol.english.meaning import MOST_READINGS, formula_with
from amphibol.english.meaning.numerals import bounds
from amphibol.english.meaning.translation import formula, plans, translate
from amphibol.errors import UnrepresentableError
from amphibol.grammar.dependency import read_conllu
from amphibol.logic import Term, entails, equivalent

EWT = Path(__file__).parents[3] / "shared/data/ud-ewt"
TAKES = "exists e.(Take(e) & agent(e, x) & theme(e, y))"
TWELVE = (
    "Every teacher gave a student every book in a room on every day with a friend for every reason at a school "
    "near every river under a bridge after every meal before a storm."
)


def test_every_student_took_a_course():
    assert readings("Every student took a course.") == [
        Term.from_text(f"all x.(student(x) -> exists y.(course(y) & {TAKES}))"),
        Term.from_text(f"exists y.(course(y) & all x.(student(x) -> {TAKES}))"),
    ]


def test_russells_the():
    took = TAKES.replace("y)", "COMP550)")
    expected = f"exists x.(student(x) & (all y.(student(y) -> y = x)) & {took})"
    assert readings("The student took COMP550.") == [Term.from_text(expected)]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Ann sleeps.", 1),
        ("Every student must leave.", 1),
        ("A dog bit a man.", 1),
        ("Every boy likes every girl.", 1),
        ("Every student read the book.", 1),
        ("Every man loves his mother.", 1),
        ("Ann and Bob did not leave.", 1),
        ("Some dog did not bark.", 1),
        ("Ann did not see anyone.", 1),
        ("There is a book that every student read.", 1),
        ("A student who read every book passed.", 1),
        ("If every student passes, a teacher smiles.", 1),
        ("A teacher said that every student passed.", 1),
        ("Everyone loves someone.", 2),
        ("No student took a course.", 2),
        ("All tests did not pass.", 2),
        ("All valves shall not be open.", 2),
        ("Ann did not read a book.", 2),
        ("Two students read three books.", 2),
        ("Ann wants to marry a Norwegian.", 2),
        ("The system shall not open A and B.", 2),
        ("She did not leave because it rained.", 2),
        ("The three pumps shall deliver 90 litres.", 2),
        ("Every teacher gave a student a book.", 4),
        # Hobbs and Shieber's five, of six orders: one would leave the company's variable free.
        ("Every representative of a company saw most samples.", 5),
    ],
)
def test_count_of_readings(text, count):
    found = readings(text)
    assert len(found) == count
    assert not any(reading.free_variables for reading in found)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Every student took a course.", "A course was taken by every student."),
        ("Ann did not read a book.", "A book was not read by Ann."),
        ("Ann gave Bob a book.", "A book was given to Bob by Ann."),
        ("In fact, Ann left as well.", "Ann left."),
        ("Ann is taller than Bob is.", "Ann is taller than Bob."),
        ("Ann, close the door.", "Ann must close the door."),
        ("If you leave, please close the door.", "If you leave, close the door."),
        ("Sam may enter as long as he pays.", "Sam may enter provided that he pays."),
        ("The pump stops in case of fire.", "The pump stops if there is a fire."),
        ("The pump shall set the counter to zero.", "The pump shall set the counter to 0."),
        ("At least several dogs barked.", "Several dogs barked."),
        ("Ann doesn’t sleep!", "ann does not sleep"),
        ("Every dog barks.", "EVERY DOG\n  BARKS."),
    ],
)
def test_same_readings(first, second):
    assert set(readings(first)) == set(readings(second))


def test_twelve_quantifiers_come_lazily():
    first = list(islice(iter_readings(TWELVE), 3))
    assert not any(equivalent(*pair) for pair in permutations(first, 2))


def test_the_limit_is_announced():
    with pytest.warns(UserWarning, match=f"first {MOST_READINGS} readings"):
        assert len(readings(TWELVE)) == MOST_READINGS


def test_large_numbers_stay_small():
    (huge,) = readings("Exactly 7,000,000,000 people sleep.")
    assert huge.size < 500


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("at most twenty-five", [("≤", 25)]),
        ("a hundred and one or more", [("≥", 101)]),
        ("between 2 and 1,500", [("≥", 2), ("≤", 1500)]),
        ("two million three thousand", [("", 2_003_000)]),
        ("five two", []),
        ("1,2", []),
    ],
)
def test_numerals(words, expected):
    assert list(bounds(words.split())) == expected


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Ann knows who left.", "who"),
        ("Did Ann leave?", "question"),
        ("Ann has more books than Bob.", "more"),
        ("Almost every dog barks.", "every"),
        ("According to Bob, Ann left.", "According to"),
        ("Ann did not buy a car but a bike.", "but"),
        ("Can you send the file.", "question"),
        ("Analyst Team Participants:", "not a whole clause"),
        ("In theory, the pump works.", "In"),
        ("Restart the pump if necessary.", "what is necessary"),
        ("Ann likes Bob more than Carl.", "subject or with the object"),
        ("The winners are two girls.", "two"),
        ("The big red dog.", "not a whole clause"),
        ("2.5 dogs barked.", "whole numbers"),
        (" \n", "no words"),
        ("word " * 300, "a sentence of over"),
        ("Ann left. " * 60, "sentences"),
    ],
)
def test_what_it_cannot_represent_it_names(text, named):
    with pytest.raises(UnrepresentableError, match=named):
        iter_readings(text)


def chosen(text, **words):
    (analysis,) = parse(text)[0].parts
    return formula_with(analysis, **{role: analysis.words.index(word) for role, word in words.items()})


@pytest.mark.parametrize(
    ("text", "outer", "inner", "wide", "narrow"),
    [
        ("All tests did not pass.", "tests", "not", "No test passed.", "Not all tests passed."),
        ("A guard watches every door.", "guard", "door", None, "Every door is watched by a guard."),
        ("The pump did not open A and B.", "and", "not", "The pump opened neither A nor B.", None),
        ("Ann did not sing and dance.", "and", "not", "Ann did not sing or dance.", None),
        ("Ann must not leave.", "must", "not", None, "Ann does not have to leave."),
        ("A guard from every city slept.", "city", "guard", None, None),
        ("She did not leave because it rained.", "because", "not", None, None),
        ("The system shall not open A and B.", "and", "not", None, None),
    ],
)
def test_formula_with_either_scope(text, outer, inner, wide, narrow):
    one, other = chosen(text, outer=outer, inner=inner), chosen(text, outer=inner, inner=outer)
    assert equivalent(one, other) is False
    for found, paraphrase in ((one, wide), (other, narrow)):
        assert paraphrase is None or equivalent(found, next(iter_readings(paraphrase)))


def test_formula_with_each_and_together():
    text = "The three pumps shall deliver 90 litres."
    assert [chosen(text, each="pumps"), chosen(text, together="pumps")] == readings(text)
    alone = readings("Ann lifted a piano.")[0]
    assert entails(chosen("Ann and Bob lifted a piano.", each="Ann"), alone)
    assert entails(chosen("Ann and Bob lifted a piano.", together="Ann"), alone) is False


def test_formula_with_gives_none_where_there_is_no_such_reading():
    assert chosen("A student who read every book passed.", outer="book", inner="student") is None
    assert chosen("Ann knows who left.") is None


def test_a_chosen_formula_needs_no_solver():
    script = (
        "import sys; from amphibol.english import parse; assert 'amphibol.english.meaning' not in sys.modules;"
        "from amphibol.english.meaning import formula_with;"
        "assert formula_with(parse('Ann left.')[0].parts[0]) and 'z3' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.fixture(scope="module")
def represented():
    """EWT's dev sentences that have a formula. Their gold trees spare the parser."""
    if not EWT.exists():
        pytest.skip("needs ../shared")
    with gzip.open(next(EWT.glob("*dev.conllu.gz")), "rt", encoding="utf-8") as file:
        sentences = list(read_conllu(file))
    found = [(sentence, first_formula(sentence)) for sentence in sentences]
    return [(sentence, term) for sentence, term in found if term]


def first_formula(sentence):
    try:
        story = translate([sentence])
        return formula(story, next(plans(story)))
    except UnrepresentableError:
        return None


def test_real_sentences_give_closed_well_typed_formulas(represented):
    assert len(represented) > 500
    for _, term in represented:
        assert not term.free_variables
        assert str(term.type()) == "t"


def test_no_content_word_is_dropped(represented):
    """Change one noun, verb or adjective to a new word. The formula must then have that word, or be refused."""
    for sentence, _ in represented[::8]:
        for place, tag in enumerate(sentence.tags):
            if tag in ("NN", "NNP", "JJ", "VB", "RB"):
                words = (*sentence.words[:place], "blick", *sentence.words[place + 1 :])
                changed = first_formula(replace(sentence, words=words))
                assert changed is None or "blick" in str(changed).lower(), words
