"""Nouns that measure, or that name a time."""

from functools import lru_cache

from amphibol.english.meaning.symbols import MEASURE, relation_name
from amphibol.english.meaning.words import SUBJECTS, Word
from amphibol.lexicon import wordnet
from amphibol.logic import Constant
from amphibol.text.words import UNITS

_SIGNS = {"$": "dollar", "£": "pound", "€": "euro", "%": "percent", "liter": "litre", "meter": "metre"}
_PERIODS = ("second", "minute", "hour", "day", "week", "month", "year", "decade", "century", "degree", "percent")


def is_unit(noun: Word) -> bool:
    if noun.lemma in ("foot", "yard"):
        return noun.relation not in (*SUBJECTS, "obj")
    return noun.written in UNITS or noun.text in _SIGNS or _names_unit(noun.lemma)


@lru_cache(1 << 12)
def _names_unit(lemma: str) -> bool:
    above = (each for sense in wordnet().senses(lemma, "n")[:1] for each in sense.synset.ancestors())
    return lemma in _PERIODS or any(each.lemmas[0] in ("unit_of_measurement", "time_unit") for each in above)


def is_time_or_extent(noun: Word) -> bool:
    senses = wordnet().senses(noun.lemma, "n")[:3]
    if noun.tag == "NNP" and not noun.child("nummod"):  # Bob and Mark are no coins, and Eve is no evening.
        return any(each.synset.lexname == "noun.time" and each.lemma.istitle() for each in senses)
    return noun.tag == "CD" or is_unit(noun) or any(each.synset.lexname == "noun.time" for each in senses)


def amount_in(unit: str, *rates: str) -> Constant:
    """The function from a thing to its number of these units."""
    return Constant(relation_name(_SIGNS.get(unit, unit), *rates) + MEASURE)
