"""The detectors on the English model's own trees, through `english.discourse`."""

import pytest

from amphibol.english.discourse import resolve
from amphibol.errors import SettingError


def by_rule(text, **options):
    return resolve(text, "hobbs", **options)


@pytest.mark.parametrize(
    ("text", "use"),
    [
        ("It is raining.", "weather"),
        ("It is going to snow.", "weather"),
        ("It was cold outside.", "weather"),
        ("It is noon.", "time"),
        ("It has been three weeks.", "time"),
        ("It is he that is Bob.", "cleft"),
        ("It was in Rome that we met.", "cleft"),
        ("It is clear that the pump failed.", "extraposition"),
        ("It seems that the pump failed.", "extraposition"),
        ("It is recommended that the valve be closed.", "extraposition"),
        ("It is easy to use the tool.", "extraposition"),
        ("Is it possible to stop?", "extraposition"),
        ("It takes an hour to fill the tank.", "extraposition"),
        ("We find it hard to sleep here.", "extraposition"),
        ("When it comes to money, Ann is careful.", "idiom"),
        ("It is easy to use.", None),
        ("It is too big to fit in the box.", None),
        ("It is able to stop the pump.", None),
        ("It is a tool that parses text.", None),
        ("It says that the pump failed.", None),
        ("It is used to stop the pump.", None),
        ("It was cold.", None),
    ],
)
def test_pleonastic_it(text, use):
    found = by_rule(text)
    assert [each.use for each in found.non_referential] == ([use] if use else [])
    assert sum(each.pronoun.text.lower() == "it" for each in found.pronouns) == (not use)


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        ("The pump failed. This worried us.", [["The pump failed"]]),
        ("Ann said that the pump failed. That was a lie.", [["Ann said that the pump failed", "the pump failed"]]),
        ("We ate. The pump failed, and this worried us.", [["The pump failed"]]),
        ("We ate. If the pump fails, this is logged.", [["the pump fails"]]),
        ("This worried us.", [[]]),
        ("We ate. This is my sister.", []),
        ("We ate. This pump failed.", []),
        ("Its speed exceeds that of the pump.", []),
    ],
)
def test_this_and_that(text, clauses):
    assert [[clause.text for clause in each.clauses] for each in by_rule(text).clause_references] == clauses


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Close the valve and wait.", [("Close", "imperative", "you"), ("wait", "coordination", "you")]),
        ("Went to the shops.", [("Went", "diary", "I")]),
        ("Ann closed the door and left.", [("left", "coordination", "Ann")]),
        ("Ann persuaded Bob to go.", [("go", "control", "Bob")]),
        ("Ann promised Bob to go.", [("go", "control", "Ann")]),
        ("After eating lunch, Ann left.", [("eating", "control", "Ann")]),
        ("It is easy to use.", [("use", "arbitrary", None)]),
        ("It is important to rest.", [("rest", "arbitrary", None)]),
        ("The man who left is going to win.", []),
    ],
)
def test_omitted_subjects(text, expected):
    found = by_rule(text).omitted_subjects
    assert [(o.verb.text, o.sort, o.subject.text if o.subject else o.implied) for o in found] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("However, we left.", {"However": "contrast"}),
        ("We also ate and therefore we slept.", {"also": "addition", "and": "addition", "therefore": "result"}),
        ("We have waited since she left.", {"since": "cause time"}),
        ("As a result, we left even though it rained.", {"As a result": "result", "even though": "concession"}),
        ("We stopped in order to eat.", {"in order to": "purpose"}),
        ("We have sold salt and pepper since May.", {}),
        ("Ann asked if the first pump was so loud.", {}),
        ("That is true.", {}),
    ],
)
def test_markers(text, expected):
    assert {each.marker.text: " ".join(each.relations) for each in by_rule(text).markers} == expected


@pytest.mark.parametrize("method", ["hobbs", "trained"])
def test_pronouns_lead_back_to_a_name_with_exact_offsets(method):
    text = "Notes\r\n\r\nMaría bought a\r\nkettle. She liked it. Her sons saw each other."
    found = resolve(text, method)
    assert [(each.pronoun.text, each.antecedents[0].phrase.text) for each in found.pronouns] == [
        ("She", "María"),
        ("it", "a\r\nkettle"),
        ("Her", "María"),
        ("each other", "Her sons"),
    ]
    phrases = [*found.sentences, *(each.phrase for pronoun in found.pronouns for each in pronoun.antecedents)]
    assert all(text[phrase.start : phrase.end] == phrase.text for phrase in phrases)
    assert len(found.sentences) == 4


def test_probabilities_fall_and_sum_to_at_most_one():
    (reference,) = resolve("Ann met Sue and Eva in Rome. She smiled.").pronouns
    shares = [each.probability for each in reference.antecedents]
    assert len(shares) > 1
    assert shares == sorted(shares, reverse=True)
    assert sum(shares) <= 1


def test_the_trace_stops_at_the_antecedent():
    (reference,) = by_rule("The dogs saw Ann. She left.", trace=True).pronouns
    assert [(step.number, step.phrase.text, step.objection) for step in reference.trace if not step.label] == [
        (4, "The dogs", "number"),
        (4, "Ann", None),
    ]


def test_a_coherent_text_scores_above_an_incoherent_one():
    assert by_rule("I bought a car. It is red. The engine is loud.").cohesion >= 0.5
    assert by_rule("I bought a car. Bananas are yellow. Justice matters.").cohesion == 0


@pytest.mark.parametrize("method", ["hobbs", "trained"])
def test_empty_text_and_a_sentence_past_the_limit(method):
    assert resolve(" \n", method).sentences == ()
    found = resolve("Ann came, " + "the big pump failed, " * 40 + "and she left.", method)
    assert len(found.sentences) > 1
    assert [each.pronoun.text for each in found.pronouns] == ["she"]


def test_an_unknown_method_is_refused():
    with pytest.raises(SettingError, match="trained, hobbs"):
        resolve("She left.", "oracle")
