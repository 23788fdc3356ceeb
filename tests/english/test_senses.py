import pytest

from amphibol.english import Supervised, choose_senses, disambiguate, read_words
from amphibol.errors import SettingError
from amphibol.lexicon import wordnet
from amphibol.lexicon.wsd import OwnLexicon, Sentence
from evaluation.senses import f1, read_set, tally
from training.corpora import SHARED

needs_shared = pytest.mark.skipif(not SHARED.exists(), reason="needs the shared corpora")


def found(text, method="most-frequent"):
    return {choice.word.form: choice for sentence in disambiguate(text, method) for choice in sentence}


@pytest.mark.parametrize(
    ("line", "word", "start"),
    [
        ("The meeting took_place today .", "took_place", "take_place%2"),
        ("Both attorneys_general resigned .", "attorneys_general", "attorney_general%1"),
        ("Interest_Rates rose .", "Interest_Rates", "interest_rate%1"),
        ("She found a saw .", "found", "find%2"),
        ("She found a saw .", "saw", "saw%1"),
        ("They founded a city .", "founded", "found%2"),
        ("Many people came .", "people", "people%1"),
        ("The geese flew .", "geese", "goose%1"),
        ("It was a broken window .", "broken", "broken%3"),
        ("It is an ice-cream van .", "ice-cream", "ice_cream%1"),
        ("Of_course it is .", "Of_course", "of_course%4"),
        ("He left the U.S. in May .", "U.S.", "u.s.%1"),
    ],
)
def test_the_lemma_and_class_of_a_tokenized_word(line, word, start):
    words = line.split()
    (choices,) = choose_senses(read_words([words]), "most-frequent")
    assert [choice.word.form for choice in choices] == words
    assert choices[words.index(word)].sense.startswith(start)


def test_function_words_are_not_looked_up_as_nouns():
    choices = found("I can put it in a box, as he has said.")
    assert [word for word, choice in choices.items() if choice.sense] == ["put", "box", "said"]


def test_multiwords_are_found_in_raw_text():
    choices = found("The trial took place in New York. She picked it up. We can do it.")
    lemmas = [choices[word].lemma for word in ("took_place", "New_York", "picked", "do")]
    assert lemmas == ["take_place", "new_york", "pick_up", "do"]


def test_capitals_separate_a_name_from_a_common_noun():
    choices = found("Crane wrote about a crane. We met Crane.")
    lexnames = [wordnet().sense(choices[word].sense).synset.lexname for word in ("Crane", "crane")]
    assert lexnames == ["noun.person", "noun.artifact"]


def test_the_chapters_sentences_over_wordnet():
    assert found("I saw the crane's wing.", "frames")["crane"].sense == "crane%1:05:00::"
    assert found("The crane flew over the plain.", "preferences")["crane"].sense == "crane%1:05:00::"
    assert found("I ate a fish with a fork.", "lesk")["with"].sense == "with/instrument"
    assert found("I ate a fish with bones.", "lesk")["with"].sense == "with/part-of"


def test_a_wrong_method_is_refused():
    with pytest.raises(SettingError, match="Choose from: supervised"):
        disambiguate("A bank.", "leks")
    with pytest.raises(SettingError, match="only WordNet"):
        disambiguate("A bank.", lexicon=OwnLexicon([]))


def test_the_default_method_reads_the_context():
    money, river = (
        found(text, "supervised")["bank"]
        for text in ("The bank raised its rates.", "We fished from the bank of the river.")
    )
    assert (money.sense, river.sense) == ("bank%1:14:00::", "bank%1:17:01::")
    assert sum(money.scores) == pytest.approx(1)
    assert f"{max(money.scores):.0%}" in money.reason


def test_the_default_method_takes_a_plain_sentence_of_any_length():
    clause = ["the", "bank", "raised", "its", "interest_rates", ";"]
    choices = Supervised().disambiguate(Sentence.of(clause * 30, tags=["x", "n", "v", "x", "n", "x"] * 30))
    assert {choice.sense for choice in choices[1::6]} == {"bank%1:14:00::"}


@needs_shared
def test_the_default_method_beats_the_first_sense_on_the_development_set():
    gold = read_set("semeval2007")
    chosen = list(choose_senses(read_words(each.words for each in gold)))
    # Raganato et al. (2017) give 55.2 for WordNet's first sense.
    assert f1(*tally(gold, chosen)) > 60


@needs_shared
def test_the_right_key_is_nearly_always_a_candidate():
    gold, method = read_set("semeval2007"), Supervised()
    pairs = zip(gold, read_words(each.words for each in gold), strict=True)
    hits = [
        keys & {m.key for m in method.candidates(s.words[at])} for each, s in pairs for at, keys in each.keys.items()
    ]
    assert sum(map(bool, hits)) / len(hits) > 0.98
