"""A model's numbers, and the back-off rule on them: for one word, for a whole text, and for every next word."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from amphibol.ngrams.trie import WORD_BITS, Trie, keys_of
from amphibol.ngrams.vocabulary import END_ID, START_ID, Floats, Ints

# The listed endings of a context, longest first: each as a key without its word, with the log weight gathered on the
# way to it. Then the log weight for a word that follows none of them.
Route = tuple[list[tuple[int, float]], float]


class BackoffTable:
    """Each node's log probability, and the log of its weight as a context."""

    def __init__(self, trie: Trie, log_probabilities: Floats, log_weights: Floats) -> None:
        self.trie = trie
        self.log_probabilities = log_probabilities
        self.log_weights = log_weights
        # Python reads a memory view several times faster than an array.
        self._views: Any = self.log_probabilities.data, self.log_weights.data, trie.index.find

    def __reduce__(self) -> tuple[Any, ...]:
        return BackoffTable, (self.trie, self.log_probabilities, self.log_weights)

    def route(self, context: Sequence[int]) -> Route:
        _, log_weights, find = self._views
        steps, total = [], 0.0
        while context:
            node, context = context[0], context[1:]
            for later in context:
                node = find(node << WORD_BITS | later)
            if node >= 0:
                steps.append((node << WORD_BITS, total))
                total += log_weights[node]
        return steps, total

    def of_word(self, word: int, route: Route) -> float:
        log_probabilities, _, find = self._views
        steps, total = route
        for context, so_far in steps:
            if (node := find(context | word)) >= 0:
                word, total = node, so_far
                break
        listed: float = log_probabilities[word]
        return total + listed

    def of_text(self, text: Ints) -> Floats:
        """The log probability of each id in a run of marked sentences, and 0 for each start marker."""
        scores = np.where(text == START_ID, 0, self.log_probabilities.take(text))
        ends, nodes = np.arange(len(text)), text
        for _ in self.trie.sizes[1:]:
            goes_on = np.flatnonzero(text.take(ends) != END_ID)
            ends, contexts = ends.take(goes_on) + 1, nodes.take(goes_on)
            scores[ends] = scores.take(ends) + self.log_weights.take(contexts)
            nodes = self.trie.index.find_all(keys_of(contexts, text.take(ends)))
            found = np.flatnonzero(nodes >= 0)
            ends, nodes = ends.take(found), nodes.take(found)
            scores[ends] = self.log_probabilities.take(nodes)
        return scores

    def after(self, context: Sequence[int]) -> Floats:
        """The probability of every id."""
        probabilities = self._of_words.copy()
        for start in reversed(range(len(context))):
            if (node := self.trie.node(context[start:])) >= 0:
                followers = self.trie.followers(node)
                probabilities *= np.exp(self.log_weights[node])
                probabilities[self.trie.last_words(followers)] = np.exp(self.log_probabilities[followers])
        probabilities[START_ID] = 0
        return probabilities

    @cached_property
    def _of_words(self) -> Floats:
        return np.exp(self.log_probabilities[self.trie.levels[0]])
