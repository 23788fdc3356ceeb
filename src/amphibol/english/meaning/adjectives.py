"""How a modifier goes with its noun. The word lists are model-written."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from amphibol.english.meaning.words import vocabulary
from amphibol.lexicon import wordnet


class Sort(Enum):
    INTERSECTIVE = auto()
    """A red car is red, and a car."""
    SUBSECTIVE = auto()
    """A small elephant is an elephant, and need not be small. Red wine is wine."""
    NONCOMMITTAL = auto()
    """An alleged thief may or may not be a thief."""
    PRIVATIVE = auto()
    """A fake gun is no gun."""


_PRIVATIVE = vocabulary(
    """bogus counterfeit erstwhile ex fake fictional fictitious forged former imaginary imitation mock mythical
    nonexistent non-existent onetime phony pretend pseudo sham toy would-be"""
)
_NONCOMMITTAL = vocabulary(
    """alleged apparent artificial aspiring assumed deputy expected false future hypothetical likely planned possible
    potential presumed previous probable projected proposed prospective purported putative retired seeming simulated
    so-called supposed suspected synthetic unlikely vice virtual"""
)
_RELATIVE = vocabulary(
    """able avid average awful bad big brilliant capable chief clever close competent deep different enormous excellent
    experienced fast fine first frequent giant gifted good great heavy high huge large last leading light little long
    low main major mere minor narrow next occasional other outstanding poor quick same second short skilful skilled
    skillful slow small strong successful talented tall terrible thick thin third tiny top typical weak wide"""
)
COLOURS = vocabulary("black blue brown green grey gray pink red white yellow")
# With these nouns, a colour or an age is not the plain one.
_COLOURED = vocabulary("beard bread cheek coffee eye face hair meat rice sauce skin soil tea wine")
_RELATIONS = vocabulary("colleague enemy friend job school teacher boss")
_PEOPLE = vocabulary("boy child girl lady man people person woman")
_MATERIALS = vocabulary("bronze chocolate clay glass marble paper plastic rubber silk stone wax wooden")
_OPAQUE = vocabulary(
    """black_box black_hole guinea_pig hot_dog ice_cream prairie_dog rocking_horse sea_horse sea_lion teddy_bear
    stuffed_animal rubber_duck"""
)


@lru_cache(1 << 14)
def sort_of(modifier: str, noun: str, is_noun: bool) -> Sort:
    """
    >>> [sort_of(*pair.split(), False).name for pair in ("red car", "red wine", "former owner")]
    ['INTERSECTIVE', 'SUBSECTIVE', 'PRIVATIVE']
    """
    if modifier in _PRIVATIVE:
        return Sort.PRIVATIVE
    if modifier in _NONCOMMITTAL or f"{modifier}_{noun}" in _OPAQUE or (modifier in _MATERIALS and _is_alive(noun)):
        return Sort.NONCOMMITTAL
    if is_noun or modifier in _RELATIVE or (modifier in COLOURS and noun in _COLOURED):
        return Sort.SUBSECTIVE
    if modifier in ("old", "new") and noun in _RELATIONS:
        return Sort.SUBSECTIVE
    return Sort.SUBSECTIVE if noun not in _PEOPLE and _is_term((modifier, noun)) else Sort.INTERSECTIVE


def _is_alive(noun: str) -> bool:
    """A stone lion is no lion."""
    return any(each.synset.lexname in ("noun.animal", "noun.plant") for each in wordnet().senses(noun, "n")[:1])


def _is_term(words: Sequence[str]) -> bool:
    """Whether WordNet lists the pair as a kind of its noun, as it does "civil engineer"."""
    kinds = {sense.synset for sense in wordnet().senses(words[-1], "n")}
    senses = wordnet().senses("_".join(words), "n")
    # "Black cat" is listed as a kind of marten, and "red rose" may as well be any rose that is red.
    plain = ("noun.animal", "noun.plant") if words[0] in COLOURS else ()
    return any(sense.synset.lexname not in plain and kinds & {*sense.synset.ancestors()} for sense in senses)


@lru_cache(1 << 14)
def adjective_share(form: str, verb: str) -> float:
    """How far a participle such as "tired" has left its verb behind, from 0 to 1."""
    as_adjective = sum(sense.count + 1 for sense in wordnet().senses(form, "a"))
    return as_adjective / (1 + as_adjective + sum(sense.count for sense in wordnet().senses(verb, "v")))
