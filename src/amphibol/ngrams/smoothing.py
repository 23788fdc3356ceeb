"""From counts to a probability for each n-gram and a back-off weight for each context.

A word that is not listed after a context gets the context's weight times its probability after the shorter context.
Every smoothing here takes that form exactly, so one scorer and one file format serve them all.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from amphibol.errors import SettingError
from amphibol.ngrams.good_turing import discounted
from amphibol.ngrams.trie import Trie
from amphibol.ngrams.vocabulary import START_ID, Floats, Ints

SMOOTHINGS = ("kneser-ney", "good-turing", "add-k", "mle")
_OTHER_NAMES = {"katz": "good-turing", "laplace": "add-k", "maximum-likelihood": "mle"}
_FALLBACK_DISCOUNTS = (0, 0.5, 1, 1.5)

# The probabilities of one order's n-grams, and the weights of their contexts.
_Estimate = tuple[Floats, Floats]


class _Level(NamedTuple):
    """The n-grams of one order, grouped by context. Words form one group, which leaves out the start marker."""

    nodes: slice
    groups: Ints
    contexts: Ints

    def total(self, values: Ints | Floats) -> Floats:
        return np.bincount(self.groups, values).astype(np.float64, copy=False)


def smoothing_named(name: str) -> str:
    if _OTHER_NAMES.get(name, name) not in SMOOTHINGS:
        raise SettingError(f"unknown smoothing {name!r}: choose from {', '.join(SMOOTHINGS)}")
    return _OTHER_NAMES.get(name, name)


def smooth(trie: Trie, counts: Ints, order: int, smoothing: str, k: float) -> tuple[Floats, Floats]:
    """The natural logs of each node's probability and weight."""
    size = trie.sizes[0] - 1
    # The spare last elements stand for the empty context, and for the uniform distribution below the words.
    probabilities, weights = np.zeros(len(counts) + 1), np.ones(len(counts) + 1)
    probabilities[-1] = 1 / size
    suffixes = trie.suffixes()
    # In a whole sentence, only the longest n-grams and those that open it are asked for directly.
    is_direct = _opens_sentence(trie)
    is_direct[sum(trie.sizes[: order - 1]) :] = True
    if smoothing == "kneser-ney":
        counts = np.where(is_direct, counts, np.bincount(suffixes[trie.sizes[0] :], minlength=len(counts)))
    for level in _levels(trie):
        own, lower = counts[level.nodes], probabilities[suffixes[level.nodes]]
        if smoothing == "kneser-ney":
            estimate = _kneser_ney(level, own, lower)
        elif smoothing == "good-turing":
            estimate = _good_turing_words(own) if level.nodes.start == 1 else _katz(level, own, lower, size)
        elif smoothing == "add-k":
            estimate = _add_k(level, own * is_direct[level.nodes], k, size)
        else:
            estimate = _add_k(level, own, 0, size)
        probabilities[level.nodes], weights[level.contexts] = estimate
    with np.errstate(divide="ignore"):
        return np.log(probabilities, out=probabilities)[:-1], np.log(weights, out=weights)[:-1]


def _levels(trie: Trie) -> Iterator[_Level]:
    yield _Level(slice(1, trie.sizes[0]), np.zeros(trie.sizes[0] - 1, np.int64), np.array([-1]))
    for nodes in trie.levels[1:]:
        contexts = trie.contexts(nodes)
        is_first = np.diff(contexts, prepend=-1) > 0
        yield _Level(nodes, np.cumsum(is_first) - 1, contexts[is_first])


def _opens_sentence(trie: Trie) -> NDArray[np.bool_]:
    opens = np.zeros(len(trie.keys), bool)
    opens[START_ID] = True
    for level in trie.levels[1:]:
        opens[level] = opens[trie.contexts(level)]
    return opens


def _add_k(level: _Level, counts: Ints, k: float, size: int) -> _Estimate:
    """Add-k never uses a shorter context, so the orders below it are given no counts and come out uniform."""
    totals = level.total(counts) + k * size
    return (counts + k) / totals[level.groups], k * size / totals


def _kneser_ney(level: _Level, counts: Ints, lower: Floats) -> _Estimate:
    discounts = _discounts(counts).take(counts, mode="clip")
    totals = level.total(counts)
    weights = level.total(discounts) / totals
    return (counts - discounts) / totals[level.groups] + weights[level.groups] * lower, weights


def _discounts(counts: Ints) -> Floats:
    """Chen and Goodman's discounts for counts of 0, 1, 2, and 3 or more."""
    items = np.bincount(np.minimum(counts, 5), minlength=6)[1:5]
    if items.all():
        times = np.arange(1, 4)
        discounts = times - (times + 1) * items[0] / (items[0] + 2 * items[1]) * items[1:] / items[:-1]
        if (discounts > 1e-9).all():
            return np.append(0.0, discounts)
    return np.array(_FALLBACK_DISCOUNTS)


def _good_turing_words(counts: Ints) -> _Estimate:
    """The unknown word gets f(1) / N, unless it has counts of its own."""
    adjusted, total, singletons = discounted(counts), counts.sum(), np.count_nonzero(counts == 1)
    unseen = 0 if counts.all() else singletons / total if 0 < singletons < total else 1 - adjusted.sum() / total
    return np.where(counts > 0, (1 - unseen) * adjusted / adjusted.sum(), unseen), np.ones(1)


def _katz(level: _Level, counts: Ints, lower: Floats, size: int) -> _Estimate:
    # A context that every word has followed has nothing to save for.
    has_unseen = np.bincount(level.groups) < size
    adjusted = np.where(has_unseen[level.groups], discounted(counts), counts)
    totals = level.total(counts)
    saved, room = level.total(counts - adjusted) / totals, 1 - level.total(lower)
    return adjusted / totals[level.groups], np.divide(saved, room, np.ones_like(saved), where=has_unseen)
