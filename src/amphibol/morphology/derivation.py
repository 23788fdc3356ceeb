"""How an uninflected word is built from roots and affixes.

A word is cut in two, and each part in turn. Among the cuts the cheapest wins. A word that WordNet lists is cut only
where there is a reason to, so that "corner" stays whole. The costs were tuned on SIGMORPHON 2022's development words.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from amphibol.lexicon import wordnet
from amphibol.morphology.entries import CACHE_SIZE
from amphibol.morphology.kinship import is_akin
from amphibol.morphology.morphemes import (
    FINAL_ROOTS,
    FUNCTION_COMPOUNDS,
    FUNCTION_WORDS,
    INITIAL_ROOTS,
    PREFIXES,
    SUFFIXES,
    TRANSPARENT_PREFIXES,
)
from amphibol.morphology.seams import without_suffix

Role = Literal["root", "prefix", "suffix", "inflection", "clitic"]

_ANY_CLASS = "nvar"
_SHORTEST_ROOT, _SHORTEST_GUESS, _LONGEST_WORD = 3, 4, 50
_LONG_ROOT = 6  # Seldom inside another word by chance.
# Costs. A common root costs 1.
_AFFIX = 0.8
_TRANSPARENT_AFFIX = 0.25
_ONE_LETTER_PREFIX = 1.2
_BOUND_ROOT = 0.5
_RARE = 0.5
_SHORT = 0.2
_RARE_AND_SHORT = 1.0
_WRONG_CLASS = 0.8
_RESPELLING = 0.3
_UNKNOWN = 1.6
_UNKNOWN_LETTER = 0.15


class Morpheme(NamedTuple):
    """A morpheme in its dictionary form. A `free` one can stand alone as a word; the others are bound."""

    form: str
    role: Role
    free: bool = False


class Structure(NamedTuple):
    """`classes` are the parts of speech of the whole, and `guessed` says that a root is unknown."""

    cost: float
    morphemes: tuple[Morpheme, ...]
    classes: str = ""
    guessed: bool = False


class _Cut(NamedTuple):
    """A structure, the words that it was cut into, and whether its affix is seldom there by chance."""

    structure: Structure
    parts: tuple[str, ...]
    transparent: bool


@lru_cache(CACHE_SIZE)
def derive(word: str) -> Structure:
    """The cheapest structure of a lower-case word with no inflection."""
    if word in FUNCTION_WORDS:
        roots = tuple(Morpheme(part, "root", True) for part in FUNCTION_COMPOUNDS.get(word, [word]))
        return Structure(1 + _RARE_AND_SHORT, roots)
    whole = (Morpheme(word, "root", True),)
    if not (senses := wordnet().senses(word)):
        unknown = Structure(_UNKNOWN + _UNKNOWN_LETTER * len(word), whole, _ANY_CLASS, guessed=True)
        return min([unknown, *(cut.structure for cut in _cuts(word))])
    is_rare, is_short = not senses[0].count, len(word) <= _SHORTEST_ROOT
    cost = 1 + _RARE * is_rare + _SHORT * is_short + _RARE_AND_SHORT * (is_rare and is_short)
    cuts = sorted(cut for cut in _cuts(word) if not cut.structure.guessed)
    morphemes = next((cut.structure.morphemes for cut in cuts if _is_warranted(word, cut)), whole)
    return Structure(cost, morphemes, "".join(pos for pos in _ANY_CLASS if wordnet().senses(word, pos)))


def _is_warranted(word: str, cut: _Cut) -> bool:
    if not all(wordnet().senses(part) for part in cut.parts):
        return False
    if cut.transparent:
        return True
    # A rare word means what its parts do, where a common one has often drifted: "remember", "department".
    if not _is_common(word) and all(len(part) >= _LONG_ROOT for part in cut.parts):
        return True
    akin = {part for part in cut.parts if is_akin(word, part)}
    return bool(akin) and all(part in akin or _is_common(part) for part in cut.parts)


def _cuts(word: str) -> Iterator[_Cut]:
    if len(word) > _LONGEST_WORD:
        return
    yield from _suffixed(word)
    for at in range(1, len(word) - _SHORTEST_ROOT + 1):
        first, rest = word[:at], word[at:]
        if first in INITIAL_ROOTS and rest in FINAL_ROOTS:
            roots = (Morpheme(first, "root"), Morpheme(rest, "root"))
            yield _Cut(Structure(1 + _BOUND_ROOT, roots, "n"), (), True)
        elif first in PREFIXES or first in INITIAL_ROOTS:
            yield from _prefixed(first, rest)
        elif rest in FINAL_ROOTS and _can_be_base(first):
            ending = Structure(_BOUND_ROOT, (Morpheme(rest, "root"),), "n")
            yield _Cut(_joined(derive(first), ending, "n"), (first,), False)
        elif _can_compound(first, rest) and not (last := derive(rest)).guessed:
            is_plain = all(len(part) > _SHORTEST_ROOT and _is_common(part) for part in (first, rest))
            yield _Cut(_joined(derive(first), last, last.classes), (first, rest), is_plain)


def _prefixed(first: str, rest: str) -> Iterator[_Cut]:
    if not _can_be_base(rest):
        return
    if first in INITIAL_ROOTS:
        start = Structure(_BOUND_ROOT, (Morpheme(first, "root"),))
    else:
        cost = _TRANSPARENT_AFFIX if first in TRANSPARENT_PREFIXES else _AFFIX if first[1:] else _ONE_LETTER_PREFIX
        start = Structure(cost, (Morpheme(first, "prefix"),))
    base, is_safe = derive(rest), first in TRANSPARENT_PREFIXES or first in INITIAL_ROOTS
    yield _Cut(_joined(start, base, base.classes), (rest,), is_safe and len(rest) > _SHORTEST_ROOT)


def _suffixed(word: str) -> Iterator[_Cut]:
    for stem, form in without_suffix(word):
        is_respelled = stem + form != word
        # Nothing could confirm a change of spelling in an unknown root.
        if len(stem) > len(word) or not _can_be_base(stem) or ((base := derive(stem)).guessed and is_respelled):
            continue
        suffix = SUFFIXES[form]
        fits = any(pos in suffix.takes for pos in base.classes)
        ending = Structure(_TRANSPARENT_AFFIX if suffix.transparent else _AFFIX, (Morpheme(form, "suffix"),))
        joined = _joined(base, ending, suffix.gives, _WRONG_CLASS * (not fits) + _RESPELLING * is_respelled)
        is_safe = suffix.transparent and fits and any(wordnet().senses(word, pos) for pos in suffix.gives)
        yield _Cut(joined, (stem,), is_safe and len(stem) > _SHORTEST_ROOT)


def _joined(first: Structure, second: Structure, classes: str, extra: float = 0) -> Structure:
    morphemes = first.morphemes + second.morphemes
    return Structure(first.cost + second.cost + extra, morphemes, classes, first.guessed or second.guessed)


def _can_be_base(part: str) -> bool:
    return len(part) >= _SHORTEST_GUESS or (len(part) == _SHORTEST_ROOT and bool(wordnet().senses(part)))


def _can_compound(first: str, rest: str) -> bool:
    is_listed = _can_be_base(first) and bool(wordnet().senses(first))
    return is_listed and rest not in SUFFIXES and not _is_name(first) and not _is_name(rest)


def _is_name(word: str) -> bool:
    senses = wordnet().senses(word)
    return bool(senses) and not any(sense.lemma.islower() for sense in senses)


def _is_common(word: str) -> bool:
    return any(sense.count for sense in wordnet().senses(word))
