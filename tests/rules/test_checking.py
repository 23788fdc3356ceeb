import itertools
import random

import pytest

from amphibol.sequence.rules import Lexicon, RuleTagger, parse_rules


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("DET + {N?V} --> {N}\nDET + {V?N} + 'of' --> {N}", "2:1: never-fires: line 1 (DET + {N?V} --> {N})"),
        ("PREP + {N?V} --> {N}\n'of' + {N?V} --> {V}", "says otherwise"),
        ("{NMU?N} + N --> {NMU}", "1:1: never-fires: no word in the lexicon is NMU. Did you mean NUM?"),
        ("{ADJ?ADV} + PUCT --> {ADJ}", "1:13: never-fires: no word in the lexicon is PUCT. Did you mean PUNC?"),
        ("{THERE?NUM} --> {NUM}", "1:1: never-fires: no word can pass"),
        ("V 'the' + {N?V} --> {N}", "1:1: never-fires: no word can pass"),
        ("N + $START + {N?V} --> {N}", "1:5: never-fires: no word comes before $START"),
        ("{N?V} + $END + N --> {N}", "1:9: never-fires: no word comes after $END"),
        ("(DET or DTE) + {N?V} --> {N}", "part of this test has no effect"),
        ("(!BE or !AUX) + {N?V} --> {N}", "1:1: always-true"),
        ("(DET or PRON) + {N?V} --> {N}\n(N or PRON) + {N?V} --> {V}", "2:1: conflict: line 1"),
        ('AUX + {N?V} --> {V}\n"can work(N)"', '2:1: failed-example: "work" should be N and is V/VB, by line 1'),
    ],
)
def test_each_problem(rules, expected):
    (problem,) = RuleTagger(parse_rules(rules)).check()
    assert expected in str(problem)


@pytest.mark.parametrize(
    "rules",
    [
        "DET + {N?V} + 'of' --> {N}\nDET + {N?V} --> {N}",
        "'of' + {N?V} --> {V}\nPREP + {N?V} --> {N}",
        "DET + {N?V} --> {N}\nAUX + {N?V} --> {V}",
        "V + {N?V} --> {N}\nV? + {N?V} --> {N}",
        "{N?V} + $END --> {N}\n{N?V} + '.' --> {N}",
        "{N?V}&lex!='work' --> {N}\n{N?V} --> {V}",
    ],
)
def test_sound_rules_pass(rules):
    assert RuleTagger(parse_rules(rules)).check() == []


def test_rules_that_look_at_different_words_conflict_only_in_a_text():
    tagger = RuleTagger(parse_rules("DET + {N?V} --> {N}\n{N?V} + ADV --> {V}"))
    assert tagger.check() == []
    (problem,) = tagger.conflicts_in([["the", "work", "here"], ["a", "plan", "too"], ["the", "work"]])
    assert (problem.rule.line, problem.other.line) == (2, 1)
    assert problem.message.endswith('2 times, as in "the [work] here"')


def test_a_rule_said_never_to_fire_fires_on_no_sentence():
    rng, lexicon = random.Random(0), Lexicon.from_text("p N V\nq V N\nr ADJ N\ns DET")
    tests = ["N", "V", "!N", "N?", "DET", "'p'", "(N or ADJ)", "$START", "$END", "!V?", "ADJ&V"]
    sentences = [words for size in (1, 2, 3) for words in itertools.product("pqrs.", repeat=size)]
    reported = 0
    for _ in range(15):
        sides = ([rng.sample(tests, rng.randint(0, 1)) for _ in "lr"] for _ in range(6))
        text = "\n".join(f"{' + '.join([*left, '{N?V}', *right])} --> {rng.choice('NV')}" for left, right in sides)
        tagger = RuleTagger(parse_rules(text), lexicon)
        dead = {problem.rule for problem in tagger.check() if problem.kind == "never-fires"}
        fired = {step.rule for words in sentences for each in tagger.trace(words) for step in each.steps}
        assert not dead & fired
        reported += len(dead)
    assert reported > 15
