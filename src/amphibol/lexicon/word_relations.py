"""The textbook relations between words, over all their senses."""

from collections.abc import Iterator

from amphibol.lexicon.database import Sense, Synset, WordNet, wordnet
from amphibol.lexicon.pronunciations import Pronunciations
from amphibol.lexicon.relations import check_name

WORD_RELATIONS = ("synonym", "antonym", "hypernym", "hyponym", "holonym", "meronym")
_POINTERS = {
    "hypernym": ("hypernym", "instance_hypernym"),
    "hyponym": ("hyponym", "instance_hyponym"),
    "holonym": ("part_holonym", "member_holonym", "substance_holonym"),
    "meronym": ("part_meronym", "member_meronym", "substance_meronym"),
}


def related_words(lemma: str, relation: str, pos: str | None = None, lexicon: WordNet | None = None) -> tuple[str, ...]:
    """The words one link away from any sense of a lemma, those of its commonest sense first.

    >>> related_words("buy", "antonym")
    ('sell',)
    """
    check_name(relation, WORD_RELATIONS, "relation between words")
    senses = (lexicon or wordnet()).senses(lemma, pos)
    words = (word for sense in senses for word in _linked(sense, relation) if word.lower() != sense.lemma.lower())
    return tuple(dict.fromkeys(words))


def relations_between(
    one: str,
    other: str,
    pos: str | None = None,
    pronunciations: Pronunciations | None = None,
    lexicon: WordNet | None = None,
) -> tuple[str, ...]:
    """What `one` is of `other`, in any of their senses. Hypernyms and wholes count at any distance.

    >>> relations_between("monkey", "mammal")
    ('hyponym',)
    """
    senses = (lexicon or wordnet()).senses
    mine, theirs = ({sense.synset for sense in senses(word, pos)} for word in (one, other))
    opposites = {opposite for sense in senses(one, pos) for opposite in sense.related("antonym")}
    holds = {
        "synonym": not mine.isdisjoint(theirs),
        "antonym": not opposites.isdisjoint(senses(other, pos)),
        "hypernym": any(mine.intersection(synset.ancestors()) for synset in theirs),
        "hyponym": any(theirs.intersection(synset.ancestors()) for synset in mine),
        "holonym": _is_part(theirs, mine),
        "meronym": _is_part(mine, theirs),
        "homophone": pronunciations is not None and other.lower() in pronunciations.homophones(one),
    }
    return tuple(name for name, held in holds.items() if held)


def _linked(sense: Sense, relation: str) -> Iterator[str]:
    if relation == "synonym":
        yield from sense.synset.lemmas
    elif relation == "antonym":
        yield from (opposite.lemma for opposite in sense.related("antonym"))
    else:
        yield from (lemma for synset in _neighbours(sense.synset, relation) for lemma in synset.lemmas)


def _neighbours(synset: Synset, relation: str) -> list[Synset]:
    return [other for pointer in _POINTERS[relation] for other in synset.related(pointer)]


def _is_part(parts: set[Synset], wholes: set[Synset]) -> bool:
    """Parts are inherited: a beak is part of a robin because it is part of a bird."""
    containing = list({whole for part in parts for whole in _neighbours(part, "holonym")})
    # Only "part of" is transitive: a finger of a musician is no member of the orchestra.
    chain = list({whole for part in parts for whole in part.related("part_holonym")})
    for synset in chain:
        chain.extend(whole for whole in synset.related("part_holonym") if whole not in chain)
    kinds = {kind for whole in wholes for kind in (whole, *whole.ancestors())}
    return not kinds.isdisjoint(containing + chain)
