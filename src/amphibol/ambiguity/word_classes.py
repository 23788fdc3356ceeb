"""What WordNet says that a word can do."""

from functools import lru_cache

from amphibol.ambiguity.sentence import Word
from amphibol.lexicon import wordnet
from amphibol.morphology import inflect, lemma, penn_tags

# WordNet's numbered sentence frames.
INTRANSITIVE = frozenset({1, 2, 4, 22, 23})
TRANSITIVE = frozenset({8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 31})
TWO_OBJECTS = frozenset({14})
OBJECT_AND_INFINITIVE = frozenset({24, 25})
CLAUSE = frozenset({26, 29})

_PERSONAL_PRONOUNS = frozenset(
    "i me you he him she her we us they them who someone somebody anyone anybody everyone everybody".split()
)
_PLURAL_WORDS = frozenset("we us you they them these those both many several few people".split())
_COUNTED = frozenset(
    f"noun.{name}" for name in "animal artifact body communication group location object person plant".split()
)
# Nouns that have no plural, though WordNet files them with things that do.
_MASS = frozenset(
    """advice baggage cargo clothing code content data documentation e-mail email equipment evidence feedback
    firmware freight furniture government hardware health help information infrastructure language luggage
    machinery mail media memory music news personnel police public software space staff storage text traffic
    transport web""".split()
)
_CACHED = 1 << 14


@lru_cache(_CACHED)
def _frames(verb: str) -> frozenset[int]:
    return frozenset().union(*(sense.frames for sense in wordnet().senses(verb, "v")))


def takes(verb: str, frames: frozenset[int]) -> bool:
    """Whether any sense of this verb lemma fits one of the frames."""
    return not frames.isdisjoint(_frames(verb))


def is_transitive(verb: str) -> bool:
    """Verbs that WordNet lacks are mostly technical, and those take objects."""
    return takes(verb, TRANSITIVE) or not _frames(verb)


@lru_cache(_CACHED)
def categories(word: str, pos: str = "n") -> tuple[str, ...]:
    """The broad class of each sense of a lemma, commonest first, such as `noun.person`."""
    return tuple(sense.synset.lexname for sense in wordnet().senses(word, pos))


def category(noun: Word) -> str:
    """The broad class of the noun's commonest sense, or an empty string."""
    return next(iter(categories(noun.lemma)), "")


def is_person(word: Word) -> bool:
    if word.tag == "NNP" and not word.child("det") and "noun.person" in categories(word.text):
        return True
    return word.text in _PERSONAL_PRONOUNS or word.text == "people" or category(word) == "noun.person"


def is_agent(word: Word) -> bool:
    """Whether the word names something that can act, or be told and given things."""
    near = categories(word.lemma)[:2] if word.is_noun else ()
    return word.is_name or is_person(word) or not {"noun.person", "noun.animal", "noun.group"}.isdisjoint(near)


def is_plural(word: Word) -> bool:
    return word.tag in ("NNS", "NNPS") or word.text in _PLURAL_WORDS


def in_general(noun: Word) -> str | None:
    """The plural that a noun needs when it leaves a compound ("car" in "car dealer"), if it needs one."""
    countable = category(noun) in _COUNTED and noun.text not in _MASS and not noun.text.endswith(("ing", "s"))
    return inflect(noun.text, "NNS") if noun.tag == "NN" and countable else None


@lru_cache(_CACHED)
def can_be(text: str, *tags: str) -> bool:
    """Whether the lexicon lets this spelling have one of the Penn tags."""
    return not penn_tags(text).isdisjoint(tags)


def verb_of(word: Word, tag: str) -> str:
    """The lemma that the word would have as a verb of this tag, whatever it was tagged."""
    return lemma(word.text, tag)


@lru_cache(_CACHED)
def comes_from_verb(noun: str) -> bool:
    """Whether the noun names the doing of a verb that takes an object, as "inspection" does."""
    return any(
        source.synset.pos == "v" and not TRANSITIVE.isdisjoint(source.frames)
        for sense in wordnet().senses(noun, "n")[:2]
        if sense.synset.lexname in ("noun.act", "noun.communication", "noun.feeling")
        for source in sense.related("derivation")
    )


@lru_cache(_CACHED)
def is_material(noun: str) -> bool:
    """Whether things are made of what the noun names."""
    return any(
        synset.lexname == "noun.substance" or "fabric" in synset.lemmas
        for sense in wordnet().senses(noun, "n")[:1]
        for synset in (sense.synset, *sense.synset.related("hypernym"))
    )
