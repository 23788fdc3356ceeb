"""Draws the next word of a sentence."""

import random

import numpy as np

from amphibol.ngrams.vocabulary import END_ID, UNKNOWN_ID, Floats

_BLOCK = 256


def next_word(probabilities: Floats, rng: random.Random, temperature: float, *, may_end: bool) -> int:
    """Gives `<UNK>` only if nothing else can follow. Overwrites `probabilities`."""
    if not may_end:
        probabilities[END_ID] = 0
    probabilities[UNKNOWN_ID] = 0
    best = int(probabilities.argmax())
    if not probabilities[best]:
        return UNKNOWN_ID
    if temperature == 0:
        return best
    if temperature != 1:
        probabilities = (probabilities / probabilities[best]) ** (1 / temperature)
    # Running sums are slow, so it draws a block and then a word in it.
    start = _BLOCK * _drawn(np.add.reduceat(probabilities, np.arange(0, len(probabilities), _BLOCK)), rng)
    return start + _drawn(probabilities[start : start + _BLOCK], rng)


def _drawn(weights: Floats, rng: random.Random) -> int:
    sums = weights.cumsum()
    return int((sums / sums[-1]).searchsorted(rng.random(), side="right"))
