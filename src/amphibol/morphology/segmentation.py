"""A written word as its morphemes, and the morpheme-to-word ratio of a text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from amphibol.lexicon import wordnet
from amphibol.morphology.derivation import Morpheme, derive
from amphibol.morphology.entries import CACHE_SIZE
from amphibol.morphology.features import POS, SUFFIX
from amphibol.morphology.inflection import Analysis, analyses, possible_analyses
from amphibol.morphology.morphemes import FUNCTION_WORDS, INITIAL_ROOTS, PREFIXES
from amphibol.morphology.penn import lemma

# A word as written, which is not a Penn token: "don't" is one word of two morphemes.
_WORD = re.compile(r"(?<!\w)(?<!\w['’])[^\W\d_]+(?:['’-][^\W\d_]+)*(?!\w)")
_CLITIC = re.compile(r"(.+?)(n't|'(?:s|re|ve|ll|d|m))")
_BETWEEN_PARTS = re.compile(r"[\s_-]+")
_GUESSED_TAGS = {"s": "NNS", "ed": "VBD", "ing": "VBG"}
_NOT_PLURAL = ("us", "sis", "tis")
_UNLIKELY_LEMMA = 0.1


class Segmentation(NamedTuple):
    """The morphemes of a word, in lower case. `guessed` says that a root is not in the lexicon."""

    morphemes: tuple[Morpheme, ...]
    guessed: bool

    def __str__(self) -> str:
        return "+".join(morpheme.form for morpheme in self.morphemes)


class MorphemeCount(NamedTuple):
    """The words of a text, their free and bound morphemes, and how many of the words were `guessed`."""

    words: int
    free: int
    bound: int
    guessed: int

    @property
    def ratio(self) -> float | None:
        """Morphemes per word, or None if there are no words."""
        return (self.free + self.bound) / self.words if self.words else None


@lru_cache(CACHE_SIZE)
def segment(word: str) -> Segmentation:
    """The likeliest morphemes of any word. An irregular form is given its regular suffix.

    >>> str(segment("unhappiness")), str(segment("geese"))
    ('un+happy+ness', 'goose+s')
    """
    plain = unicodedata.normalize("NFC", word).lower().replace("’", "'")
    parts = [part for part in _BETWEEN_PARTS.split(plain) if part]
    pieces = [_before_hyphen(part) for part in parts[:-1]] + [_with_clitics(part) for part in parts[-1:]]
    morphemes = tuple(morpheme for piece in pieces for morpheme in piece.morphemes)
    return Segmentation(morphemes, any(piece.guessed for piece in pieces))


def count_morphemes(text: str) -> MorphemeCount:
    """Count over the words of a text. Numbers and punctuation are not words.

    >>> count_morphemes("The farmer kills the ducklings.").ratio
    1.8
    """
    words = Counter(_WORD.findall(unicodedata.normalize("NFC", text)))
    free = bound = guessed = 0
    for word, times in words.items():
        found = segment(word)
        free += times * sum(morpheme.free for morpheme in found.morphemes)
        bound += times * sum(not morpheme.free for morpheme in found.morphemes)
        guessed += times * found.guessed
    return MorphemeCount(words.total(), free, bound, guessed)


def _before_hyphen(part: str) -> Segmentation:
    if part not in FUNCTION_WORDS and (part in PREFIXES or part in INITIAL_ROOTS):
        return Segmentation((Morpheme(part, "prefix" if part in PREFIXES else "root"),), False)
    return _with_clitics(part)


def _with_clitics(word: str) -> Segmentation:
    clitics: tuple[Morpheme, ...] = ()
    while match := _CLITIC.fullmatch(word):
        word, clitics = match[1], (Morpheme(match[2], "clitic"), *clitics)
        if match[2] == "n't":
            word = lemma(lemma(word, "MD"), "VB")  # As in "won't" and "ain't".
    found = _inflected(word)
    return found._replace(morphemes=found.morphemes + clitics)


def _inflected(word: str) -> Segmentation:
    if word in FUNCTION_WORDS:
        return _with_suffix(word, "")
    if readings := analyses(word):
        reading = max(readings, key=lambda reading: _likelihood(word, reading))
        return _with_suffix(reading.lemma, SUFFIX[reading.features] if reading.lemma != word else "")
    _, base, suffix = min([(derive(word).cost, word, ""), *_guessed_inflections(word)])
    return _with_suffix(base, suffix)


def _guessed_inflections(word: str) -> Iterator[tuple[float, str, str]]:
    """The cost, lemma and suffix of each way that a word outside the lexicon may be inflected."""
    if wordnet().senses(word) or word.endswith(_NOT_PLURAL):
        return
    for guess in possible_analyses(word):
        if guess.lemma == word:
            continue
        suffix, base = SUFFIX[guess.features], derive(guess.lemma)
        if suffix in _GUESSED_TAGS and guess.lemma == lemma(word, _GUESSED_TAGS[suffix]):
            yield base.cost, guess.lemma, suffix
        elif not base.guessed and "^" in guess.intermediate and POS[guess.features] in base.classes:
            yield base.cost + _UNLIKELY_LEMMA, guess.lemma, suffix


def _likelihood(word: str, reading: Analysis) -> tuple[int, bool]:
    senses = wordnet().senses(reading.lemma, POS[reading.features])
    return sum(sense.count for sense in senses), reading.lemma != word


def _with_suffix(base: str, suffix: str) -> Segmentation:
    structure = derive(base)
    inflection = (Morpheme(suffix, "inflection"),) if suffix else ()
    return Segmentation(structure.morphemes + inflection, structure.guessed)
