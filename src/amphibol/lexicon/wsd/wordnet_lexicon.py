"""WordNet as the methods' dictionary."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from amphibol.lexicon.database import Sense, Synset, WordNet, wordnet
from amphibol.lexicon.frames import WordNetFrames
from amphibol.lexicon.wsd.bags import content_words
from amphibol.lexicon.wsd.learned import SelectionalPreferences, shipped_preferences
from amphibol.lexicon.wsd.lexicon import Lexicon, Meaning, Types
from amphibol.lexicon.wsd.prepositions import PREPOSITIONS
from amphibol.lexicon.wsd.sentence import NO_CLASS, PREPOSITION, Lemma, Word

CACHE_SIZE = 1 << 15
_NEIGHBOURS = """hypernym instance_hypernym hyponym part_meronym part_holonym member_meronym member_holonym
    substance_meronym attribute similar also_see entailment cause topic_domain""".split()
# WordNet's verb frames by number, as in 9, "Somebody ----s somebody".
_THING_AS_SUBJECT = frozenset({1, 3, 4, 5, 10, 11, 12, 23, 34, 35})
_THING_AS_OBJECT = frozenset({5, 8, 11, 14, 15, 16, 19, 21, 31})
_PERSON_AS_OBJECT = frozenset({9, 10, 17, 18, 20, 24, 25, 30})
_SOMEBODY = ("person", "animal", "social_group", "people")


class WordNetLexicon(Lexicon):
    """Restrictions come from the verb frames, preferences from parsed text, and cues from examples and links."""

    def __init__(self, database: WordNet | None = None, learned: SelectionalPreferences | None = None) -> None:
        self._wordnet = database or wordnet()
        # The shipped table names the shipped WordNet's synsets.
        self._learned = learned or (SelectionalPreferences({}, {}) if database else None)
        self.frames = WordNetFrames(self._wordnet)
        self._somebody = tuple(each.synset.id for word in _SOMEBODY for each in self._wordnet.senses(word, "n")[:1])
        self._meanings = lru_cache(CACHE_SIZE)(self._read_meanings)
        self._candidates = lru_cache(CACHE_SIZE)(self._read_candidates)
        self.sense = lru_cache(CACHE_SIZE)(self._read_sense)

    def meanings(self, lemma: str, pos: str | None = None) -> tuple[Meaning, ...]:
        return self._meanings(lemma, pos)

    def candidates(self, word: Word) -> tuple[Meaning, ...]:
        return self._candidates(word.lemmas, word.form.islower())

    def related_text(self, meaning: Meaning) -> Iterator[str]:
        if meaning.pos != PREPOSITION:
            sense = self.sense(meaning)
            yield from (*sense.synset.lemmas, *sense.synset.examples)
            yield from _descriptions(_neighbours(sense))

    def type_text(self, meaning: Meaning) -> Iterable[str]:
        return () if meaning.pos == PREPOSITION else _descriptions(self.sense(meaning).synset.ancestors())

    def restriction(self, meaning: Meaning, role: str) -> Types | None:
        if meaning.pos != "v" or role not in ("subj", "obj"):
            return None
        frames = self.sense(meaning).frames
        if frames & (_THING_AS_SUBJECT if role == "subj" else _THING_AS_OBJECT):
            return None
        return self._somebody if role == "subj" or frames & _PERSON_AS_OBJECT else ()

    def preferences(self, meaning: Meaning, role: str) -> list[Types]:
        learned = (self._learned or shipped_preferences()).preferred(meaning.lemma, meaning.pos, role)
        return super().preferences(meaning, role) + ([learned] if learned else [])

    def cues(self, meaning: Meaning) -> Sequence[str]:
        if meaning.pos == PREPOSITION:
            return ()
        sense = self.sense(meaning)
        names = (lemma for synset in (sense.synset, *_neighbours(sense)) for lemma in synset.lemmas)
        return [*content_words(sense.synset.gloss), *filter(content_words, names)]

    def _read_candidates(self, lemmas: tuple[Lemma, ...], is_lower: bool) -> tuple[Meaning, ...]:
        """A word in lower case is a name only if it can be nothing else."""
        found = self._first_known(lemmas)
        return (is_lower and tuple(each for each in found if each.lemma.islower())) or found

    def _read_sense(self, meaning: Meaning) -> Sense:
        return self._wordnet.sense(meaning.key)

    def _read_meanings(self, lemma: str, pos: str | None) -> tuple[Meaning, ...]:
        if pos == NO_CLASS:
            return ()
        functions = PREPOSITIONS.meanings(lemma, pos)
        if functions or pos == PREPOSITION:
            return functions
        senses: Sequence[Sense] = self._wordnet.senses(lemma, pos)
        # WordNet lists Stephen Crane before the bird. Capitals say which of the two is meant.
        senses = sorted(senses, key=lambda sense: sense.lemma.islower() != lemma.islower())
        return tuple(map(_meaning, senses))


@cache
def wordnet_lexicon() -> WordNetLexicon:
    """The lexicon that methods use unless they are given another."""
    return WordNetLexicon()


def _meaning(sense: Sense) -> Meaning:
    synset = sense.synset
    return Meaning(sense.key, sense.lemma, synset.pos, synset.definition, synset.id, sense.count)


def _neighbours(sense: Sense) -> Iterator[Synset]:
    for relation in _NEIGHBOURS:
        yield from sense.synset.related(relation)
    for relation in ("derivation", "pertainym"):
        yield from (other.synset for other in sense.related(relation))


def _descriptions(synsets: Iterable[Synset]) -> Iterator[str]:
    return (text for synset in synsets for text in (*synset.lemmas, synset.definition))
