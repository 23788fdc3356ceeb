"""The evidence for a word's polarity: the words that it is joined to, and the clauses that it is in."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from amphibol.classify.bags import Numbers, Text, word_stream

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

# These lists are model-written.
_NEGATIONS = frozenset("not n't no never hardly barely without nothing cannot neither nor".split())
_CONTRASTS = frozenset("but however although though yet whereas".split())
_STOPS = frozenset(".?!;")
_PAUSES = _STOPS | _CONTRASTS | {",", ":", "and", "because"}
NEUTRAL = _NEGATIONS | _PAUSES
NEUTRAL |= frozenset(
    """a about after all also am an any are as at be been before being both by ca can could did do does even for from
    had has have he her here him his how i if in into is it its just me more most much my of off on one only or other
    our out over quite rather really she should so some such than that the their them then there these they this those
    to too up us very was we were what when where which while who will with wo would you your""".split()
)
_CONJUNCTIONS = frozenset({"and", "but", "yet", ",", "&"})
_DEGREES = frozenset("also always extremely quite rather really so still too very".split())

_NEGATION_REACH = 4
_NEIGHBOUR_WEIGHT = 0.5
_PRIOR = 2.0
# What one conjunction is worth: in clauses, and in standard deviations.
_CONJUNCTION_WEIGHT, _CONJUNCTION_CONFIDENCE = 4.0, 1.5
_LEAST_CLAUSES = 3
_LEAST_SCORE = 1.0


class Clauses(NamedTuple):
    """For each word of the texts: its number, its text, its clause, and −1 if it is negated or else 1."""

    symbols: list[str]
    numbers: Numbers
    owners: Numbers
    clauses: Numbers
    signs: Numbers
    links: Numbers
    """How each clause stands to the one before: 1 in agreement, −1 in contrast, 0 if it starts a text."""


class Pairs(NamedTuple):
    """Conjoined words, each pair both ways round, with 1 if they agree and −1 if they contrast."""

    words: Numbers
    partners: Numbers
    signs: Numbers


def _among(words: frozenset[str], symbols: list[str], numbers: Numbers) -> Flags:
    return np.array([symbol in words for symbol in symbols], bool)[numbers]


def clauses_of(texts: list[Text]) -> Clauses:
    symbols, numbers, owners = word_stream(texts, lower=True)
    contrast, stop, pause, negation = (
        _among(each, symbols, numbers) for each in (_CONTRASTS, _STOPS, _PAUSES, _NEGATIONS)
    )
    places, first = np.arange(len(numbers)), np.diff(owners, prepend=-1) > 0
    opens = first | contrast | (np.roll(stop, 1) & ~stop)
    last_negation = np.maximum.accumulate(np.where(negation, places, -1))
    last_pause = np.maximum.accumulate(np.where(first | pause, places, 0))
    negated = (last_negation >= last_pause) & (places - last_negation <= _NEGATION_REACH)
    links = np.where(first, 0, np.where(contrast, -1, 1))[opens]
    return Clauses(symbols, numbers, owners, np.cumsum(opens) - 1, np.where(negated, -1, 1), links)


def conjoined(text: Clauses, is_candidate: Flags) -> Pairs:
    """As in "clean and very friendly", or "cheap but not fresh"."""
    glue = _among(_CONJUNCTIONS | _DEGREES | _NEGATIONS, text.symbols, text.numbers)
    places = np.flatnonzero(~glue)
    left, right = places[:-1], places[1:]
    joined = _among(_CONJUNCTIONS, text.symbols, text.numbers[left + 1]) & (text.owners[left] == text.owners[right])
    joined &= is_candidate[text.numbers[left]] & is_candidate[text.numbers[right]]
    left, right = left[joined], right[joined]
    signs = text.signs[left] * text.signs[right] * np.where(text.clauses[left] == text.clauses[right], 1, -1)
    return Pairs(text.numbers[np.r_[left, right]], text.numbers[np.r_[right, left]], np.r_[signs, signs])


def _clause_counts(text: Clauses, polarity: Floats) -> list[Floats]:
    """How many positive clauses each word is in, and how many negative ones."""
    own = np.bincount(text.clauses, polarity[text.numbers] * text.signs)
    beside = np.roll(np.sign(own), 1) * text.links + np.roll(np.sign(own) * text.links, -1)
    once = np.unique(text.clauses * len(polarity) + text.numbers, return_index=True)[1]
    company = np.sign(own + _NEIGHBOUR_WEIGHT * beside)[text.clauses[once]] * text.signs[once]
    return _by_side(text.numbers[once], company, len(polarity))


def _by_side(words: Numbers, leanings: Floats | Numbers, size: int) -> list[Floats]:
    return [np.bincount(words, np.maximum(side * leanings, 0), size).astype(np.float64) for side in (1, -1)]


def orientations(text: Clauses, pairs: Pairs, polarity: Floats) -> tuple[Floats, Floats]:
    """Each word's log₂ odds of being positive, and how many standard deviations it is from chance.

    Without conjunctions, the first is the word's smoothed PMI with positive clauses less that with negative ones.
    """
    good, bad = _clause_counts(text, polarity)
    like, unlike = _by_side(pairs.words, polarity[pairs.partners] * pairs.signs, len(polarity))
    chance = (good.sum() + 1) / (good.sum() + bad.sum() + 2)
    scores = np.log2(
        (good / chance + _CONJUNCTION_WEIGHT * like + _PRIOR)
        / (bad / (1 - chance) + _CONJUNCTION_WEIGHT * unlike + _PRIOR)
    )
    seen = good + bad
    # A clause or two of the rarer side would be many deviations from chance, and still mean little.
    confidence = (
        (good - chance * seen) / np.sqrt(np.maximum(seen, 1) * chance * (1 - chance)) * (seen >= _LEAST_CLAUSES)
    )
    confidence += _CONJUNCTION_CONFIDENCE * (like - unlike) / np.sqrt(np.maximum(like + unlike, 1))
    return scores, np.where(np.sign(confidence) * scores >= _LEAST_SCORE, confidence, 0)
