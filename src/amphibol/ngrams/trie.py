"""The set of a model's n-grams, in flat arrays.

Each n-gram is a node. A word's node is its id, and longer n-grams follow, order by order. A node's key packs the node
of its first n - 1 words with its last word. Keys ascend, so the n-grams that share a context lie side by side.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import numpy as np

from amphibol.ngrams.hashing import MISSING, HashIndex
from amphibol.ngrams.vocabulary import Ints

WORD_BITS = 32
WORD_MASK = (1 << WORD_BITS) - 1


def keys_of(contexts: Ints, words: Ints) -> Ints:
    return contexts << WORD_BITS | words


def word_keys(count: int) -> Ints:
    """A word has no context. Its key sorts first, and no look-up asks for it."""
    return np.arange(count) + (MISSING - 1 << WORD_BITS)


class Trie:
    """`sizes` has the number of n-grams of each order."""

    def __init__(self, keys: Ints, sizes: Sequence[int]) -> None:
        self.index = HashIndex(keys, sizes[0])
        self.keys: Ints = self.index.keys[:-1]
        self.sizes = tuple(sizes)
        self.levels = [slice(*ends) for ends in pairwise(accumulate(sizes, initial=0))]

    def contexts(self, nodes: slice | Ints) -> Ints:
        return self.keys[nodes] >> WORD_BITS

    def last_words(self, nodes: slice | Ints) -> Ints:
        return self.keys[nodes] & WORD_MASK

    def rows(self, nodes: Ints, order: int) -> Iterator[Ints]:
        """The words of some n-grams of one order: all their last words, then those before, and so on."""
        for _ in range(order):
            yield self.last_words(nodes)
            nodes = self.contexts(nodes)

    def node(self, ids: Sequence[int]) -> int:
        node = ids[0]
        for word in ids[1:]:
            node = self.index.find(node << WORD_BITS | word)
        return node

    def followers(self, node: int) -> slice:
        """The n-grams that have `node` as their context."""
        return slice(*self.keys.searchsorted([node << WORD_BITS, node + 1 << WORD_BITS]))

    def suffixes(self) -> Ints:
        """Each n-gram without its first word. All exist, if the n-grams were counted in a text."""
        suffixes = np.full(len(self.keys), MISSING)
        for order, level in enumerate(self.levels[1:], 2):
            words = self.last_words(level)
            suffixes[level] = (
                words if order == 2 else self.index.find_all(keys_of(suffixes[self.contexts(level)], words))
            )
        return suffixes
