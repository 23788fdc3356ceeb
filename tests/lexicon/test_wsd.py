"""The toolkit's methods, on sentences whose lemmas, tags and dependencies are given."""

import math
from pathlib import Path

import pytest

from amphibol.errors import AmphibolError, FormatError, ModelError
from amphibol.lexicon import wordnet
from amphibol.lexicon.wsd import (
    METHODS,
    REJECTED,
    Cooccurrence,
    ExtendedLesk,
    FrameDistance,
    Lesk,
    Link,
    Meaning,
    MostFrequent,
    OwnLexicon,
    PartOfSpeech,
    Preferences,
    Restrictions,
    SelectionalPreferences,
    Sentence,
    SimplifiedLesk,
    Yarowsky,
    shipped_preferences,
)

CRANES = OwnLexicon.from_toml((Path(__file__).parents[2] / "examples" / "cranes.toml").read_text())
BANKS = OwnLexicon([Meaning("money", "bank"), Meaning("land", "bank")])


def clause(subject, verb, thing=None):
    words = [subject, verb, *([thing] if thing else [])]
    size = len(words)
    return Sentence.of(words, None, ["n", "v", "n"][:size], [1, -1, 1][:size], ["nsubj", "root", "obj"][:size])


def plain(text):
    return Sentence.of(text.split())


def choice_of(method, text, word):
    return method.choose(plain(text), text.split().index(word))


@pytest.mark.parametrize("method", [Restrictions, Preferences, FrameDistance])
def test_the_verb_selects_the_crane_and_the_crook(method):
    choose = method(CRANES).choose
    assert choose(clause("crane", "fly"), 0).sense == "crane1"
    assert choose(clause("builder", "operate", "crane"), 2).sense == "crane2"
    assert choose(clause("policeman", "interrogate", "crook"), 2).sense == "crook2"


def test_a_restriction_rejects_where_a_preference_only_counts():
    operated = Restrictions(CRANES).choose(clause("builder", "operate", "crane"), 2)
    assert list(operated.scores) == [REJECTED, 0]
    assert '"operate" needs machine as its object' in operated.reason
    odd = clause("wing", "interrogate", "crook")
    assert Restrictions(CRANES).choose(odd, 1).sense is None
    assert list(Preferences(CRANES).choose(odd, 2).scores) == [-2, -1]


def test_the_whole_interpretation_counts():
    """The object settles the verb's sense, which settles the subject's."""
    verbs = [
        Meaning("lift1", "lift", "v", expects={"subj": "bird", "obj": "wing"}),
        Meaning("lift2", "lift", "v", expects={"subj": "machine", "obj": "human"}),
    ]
    nouns = [each for word in ("crane", "wing", "builder") for each in CRANES.meanings(word)]
    method = Preferences(OwnLexicon(verbs + nouns, CRANES.frames))
    assert [method.choose(clause("crane", "lift", thing), 0).sense for thing in ("wing", "builder")] == [
        "crane1",
        "crane2",
    ]


def test_the_cranes_wing():
    sentence = Sentence.of(["crane", "'s", "wing"], None, None, [2, 0, -1], ["nmod:poss", "case", "root"])
    choice = FrameDistance(CRANES).choose(sentence, 0)
    assert (choice.sense, list(choice.scores)) == ("crane1", [-0.4, -1.15])
    assert "0.4 (crane1 isa bird has_part wing)" in choice.reason


def test_the_company_agrees_once_the_restriction_is_relaxed():
    sentence = clause("company", "agree", "proposal")
    assert Restrictions(CRANES).choose(sentence, 1).sense is None
    relaxed = FrameDistance(CRANES, threshold=0.5).choose(sentence, 1)
    assert relaxed.sense == "agree"
    assert "0.4 (company isa social_object has_member human) that is relaxed" in relaxed.reason
    assert FrameDistance(CRANES, threshold=0.3).choose(sentence, 1).sense is None
    assert FrameDistance(CRANES, threshold=math.inf).choose(clause("proposal", "agree"), 1).sense is None


def test_a_passive_subject_is_an_object():
    sentence = Sentence.of(["crane", "operate", "builder"], None, None, [1, -1, 1], ["nsubj:pass", "root", "obl:agent"])
    assert sentence.links == (Link(1, "obj", 0), Link(1, "subj", 2))


def test_the_most_frequent_pupil():
    lexicon = OwnLexicon([Meaning("BODY_PART", "pupil", count=50), Meaning("STUDENT", "pupil", count=1000)])
    choice = MostFrequent(lexicon).choose(plain("pupil"), 0)
    assert (choice.sense, choice.reason) == ("STUDENT", "it has 1000 of the word's 1050 tagged uses")


@pytest.mark.parametrize(("tag", "lexname"), [("NN", "noun."), ("VB", "verb.")])
def test_book_by_its_part_of_speech(tag, lexname):
    choice = PartOfSpeech().choose(Sentence.of(["book"], tags=[tag]), 0)
    assert wordnet().sense(choice.sense).synset.lexname.startswith(lexname)
    assert {meaning.pos for meaning in choice.meanings} == {"n", "v"}


def test_the_pen_and_the_sheep():
    lexicon = OwnLexicon(
        [
            Meaning("writing", "pen", definition="a tool that writes in ink"),
            Meaning("enclosure", "pen", definition="fenced land for domestic animals"),
            Meaning("sheep", "sheep", definition="a domestic animal kept for wool"),
        ]
    )
    choice = choice_of(Lesk(lexicon), "the sheep is in the pen", "pen")
    assert (choice.sense, list(choice.scores)) == ("enclosure", [0, 2])
    assert '"domestic", "animals"' in choice.reason
    assert choice_of(SimplifiedLesk(lexicon), "the sheep is in the pen", "pen").sense == "writing"
    assert list(choice_of(Lesk(lexicon), "a pen is a pen", "pen").scores) == [0, 0]


def test_extended_lesk_reads_related_definitions():
    sentence = Sentence.of(["pen", "cattle", "horse"], tags=["n"] * 3)
    assert SimplifiedLesk().choose(sentence, 0).sense == "pen%1:06:00::"
    # A corral is a kind of pen, for cattle.
    assert "livestock" in ExtendedLesk(frequency_weight=0).choose(sentence, 0).meaning.definition


@pytest.mark.parametrize(("noun", "function"), [("fork", "instrument"), ("bone", "part-of")])
def test_with_a_fork_and_with_bones(noun, function):
    own = OwnLexicon(
        [
            Meaning("with/instrument", "with", "p", "instrument"),
            Meaning("with/part-of", "with", "p", "part of"),
            Meaning("fork", "fork", definition="an instrument to eat with"),
            Meaning("bone", "bone", definition="a hard part of a body"),
        ]
    )
    for lexicon in (own, None):
        assert choice_of(Lesk(lexicon), f"I eat a fish with a {noun}", "with").sense == f"with/{function}"


@pytest.mark.parametrize(
    ("text", "sense"),
    [
        ("the bank made loans", "money"),
        ("we swim from the bank", "land"),
        ("on top of the bank", "land"),
        ("top of the bank", "money"),
    ],
)
def test_the_banks_groups(text, sense):
    groups = {"money": ["money", "loan", "in a", "of England"], "land": ["river", "swim", "on top of"]}
    assert choice_of(Cooccurrence(BANKS, groups), text, "bank").sense == sense


def test_yarowsky_spreads_from_the_seeds_in_steps():
    texts = ["river muddy bank", "muddy reeds bank", "loan clerk bank", "clerk vault bank"]
    method = Yarowsky(BANKS, map(plain, texts * 2), {"money": ["loan"], "land": ["river"]})
    rounds = {rule.feature: (rule.meaning.key, rule.round) for rule in method.decision_list("bank")}
    assert (rounds['near "muddy"'], rounds['near "reeds"'], rounds['near "vault"']) == (
        ("land", 1),
        ("land", 2),
        ("money", 2),
    )
    choice = choice_of(method, "reeds hid the bank", "bank")
    assert (choice.sense, max(choice.scores)) == ("land", pytest.approx(math.log(2.1 / 0.1)))
    assert 'near "reeds"' in choice.reason


def test_verb_frames_restrict_wordnets_senses():
    # Of a builder's senses the first is a substance, and only somebody can marry.
    choice = Restrictions().choose(clause("builder", "marry"), 0)
    assert choice.scores[0] == REJECTED
    assert wordnet().sense(choice.sense).synset.lexname == "noun.person"


@pytest.mark.parametrize("method", METHODS.values())
def test_odd_input_is_an_ordinary_answer(method):
    assert method().disambiguate(Sentence.of([])) == []
    unknown, single, alone, empty = method().disambiguate(Sentence.of(["zzyzx", "oxygen", "bank", ""]))
    assert (unknown.sense, empty.sense, single.sense) == (None, None, "oxygen%1:27:00::")
    assert alone.lemma == "bank"
    assert all(choice.reason for choice in (unknown, single, alone, empty))
    cycle = Sentence.of(["bank", "river"], None, ["n", "n"], [1, 0], ["compound", "compound"])
    assert method().choose(cycle, 0).sense.startswith("bank%1")


def test_preferences_generalize_over_classes_and_survive_saving(tmp_path):
    pairs = {"drink": ["milk", "wine", "beer", "tea"], "drive": ["car", "truck", "bus", "van"]}
    clauses = [clause("she", verb, noun) for verb, nouns in pairs.items() for noun in nouns]
    SelectionalPreferences.learn(clauses).save(tmp_path / "table")
    table = SelectionalPreferences.load(tmp_path / "table")
    assert table.association("drink", "v", "obj", "cider") > 0 > table.association("drink", "v", "obj", "jeep")
    assert table.association("drive", "v", "obj", "jeep") > table.association("drive", "v", "obj", "cider")
    assert table.association("sip", "v", "obj", "cider") == table.association("drink", "v", "obj", "zzyzx") == 0
    (tmp_path / "table").write_text("{}")
    with pytest.raises(ModelError, match="not a table"):
        SelectionalPreferences.load(tmp_path / "table")


def test_the_shipped_preferences_know_what_is_eaten():
    association = shipped_preferences().association
    assert association("eat", "v", "obj", "pancake") > 0 > association("eat", "v", "obj", "theorem")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[senses", "not TOML"),
        ("", "has no senses"),
        ("[sense]", "unknown field 'sense'"),
        ("senses = { a = 1 }", "must be a table"),
        ("senses = { a = { count = 'x' } }", "count must be a whole number"),
        ("senses = { a = { pos = 'noun' } }", "pos is 'noun'"),
        ("senses = { a = { expects = { subj = 1 } } }", "subj must be a string"),
        ("senses = { a = { expects = { subject = 'b' } } }", "write 'subj'"),
        ("frames = { a = { likes = 'b' } }", "has no weights"),
        ("weights = { isa = 'x' }", "two weights"),
    ],
)
def test_a_bad_lexicon_is_refused_by_name(text, message):
    with pytest.raises(AmphibolError, match=message):
        OwnLexicon.from_toml(text)


@pytest.mark.parametrize("columns", [{"words": "a bank"}, {"words": ["a"], "tags": []}, {"words": ["a"], "heads": [1]}])
def test_bad_columns_are_refused(columns):
    with pytest.raises(FormatError):
        Sentence.of(**columns)
