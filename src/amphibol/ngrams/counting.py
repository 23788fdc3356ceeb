"""Counts n-grams in one pass, in memory that follows the distinct n-grams."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, count

import numpy as np

from amphibol.errors import FormatError
from amphibol.ngrams.trie import WORD_BITS, WORD_MASK, Trie, keys_of, word_keys
from amphibol.ngrams.vocabulary import (
    END_ID,
    MARKERS,
    UNKNOWN_ID,
    UNKNOWN_SPELLINGS,
    Ints,
    Sentences,
    batches,
    marked,
    name_of,
)

_SHORTEST_CHUNK = 1 << 16


class _Tally:
    """The n-grams of one order, sorted by key. Each keeps the number that it got when first seen."""

    def __init__(self) -> None:
        self.keys, self.numbers, self.counts = np.zeros((3, 0), np.int64)

    def add(self, keys: Ints) -> Ints:
        """Counts the keys, and gives the number of each."""
        distinct, inverse, counts = np.unique(keys, return_inverse=True, return_counts=True)
        places = self.keys.searchsorted(distinct)
        is_new = self.keys.take(places, mode="clip") != distinct if len(self.keys) else places == 0
        gaps = places[is_new]
        self.numbers = np.insert(self.numbers, gaps, len(self.keys) + np.arange(len(gaps)))
        self.keys = np.insert(self.keys, gaps, distinct[is_new])
        self.counts = np.insert(self.counts, gaps, 0)
        places += np.cumsum(is_new) - is_new
        self.counts[places] += counts
        return self.numbers[places][inverse]


def count_ngrams(sentences: Sentences, order: int, min_count: int) -> tuple[list[str], Trie, Ints]:
    """The names of the words, the n-grams up to `order`, and how often each occurs."""
    ids = defaultdict(count(len(MARKERS)).__next__, UNKNOWN_SPELLINGS)
    tallies: list[_Tally] = []
    word_counts = np.zeros(0, np.int64)
    for text in _chunks(sentences, ids, tallies):
        earlier, word_counts = word_counts, np.bincount(text, minlength=len(MARKERS))
        word_counts.resize(max(len(word_counts), len(earlier)), refcheck=False)
        word_counts[: len(earlier)] += earlier
        ends, numbers = np.arange(len(text)), text
        for level in range(order - 1):
            goes_on = text[ends] != END_ID
            ends = ends[goes_on] + 1
            if not len(ends):
                break
            if level == len(tallies):
                tallies.append(_Tally())
            numbers = tallies[level].add(keys_of(numbers[goes_on], text[ends]))
    if not word_counts[UNKNOWN_ID:].any():
        raise FormatError("there are no words to train on")
    words = list(ids)[len(UNKNOWN_SPELLINGS) :]
    if strays := [word for word in words if not isinstance(word, str)]:
        raise FormatError(f"each word must be a string, and {strays[0]!r:.40} is not")
    return _assembled(words, word_counts, tallies, min_count)


def _chunks(sentences: Sentences, ids: dict[str, int], tallies: list[_Tally]) -> Iterator[Ints]:
    """Adding a chunk copies the tallies, so chunks grow with them and the whole time stays linear."""
    texts: list[Ints] = []
    size = 0
    for batch in batches(sentences):
        texts.append(marked(map(ids.__getitem__, chain.from_iterable(batch)), batch))
        size += len(texts[-1])
        if size >= max([_SHORTEST_CHUNK, *(len(tally.keys) // 2 for tally in tallies)]):
            yield np.concatenate(texts)
            texts, size = [], 0
    if texts:
        yield np.concatenate(texts)


def _assembled(
    words: list[str], word_counts: Ints, tallies: list[_Tally], min_count: int
) -> tuple[list[str], Trie, Ints]:
    """Turns rare words into `UNKNOWN`, merges the n-grams that become the same, and numbers the nodes."""
    is_kept = word_counts >= min_count
    is_kept[: len(MARKERS)] = True
    names = [*MARKERS, *(name_of(str(word)) for word, kept in zip(words, is_kept[len(MARKERS) :], strict=True) if kept)]
    nodes = new_ids = np.where(is_kept, np.cumsum(is_kept) - 1, UNKNOWN_ID)
    keys, counts = [word_keys(len(names))], [np.bincount(new_ids, word_counts)]
    while tallies:
        tally = tallies.pop(0)
        renamed = keys_of(nodes[tally.keys >> WORD_BITS], new_ids[tally.keys & WORD_MASK])
        distinct, inverse = np.unique(renamed, return_inverse=True)
        nodes = np.empty_like(inverse)
        nodes[tally.numbers] = inverse + sum(map(len, keys))
        keys.append(distinct)
        counts.append(np.bincount(inverse, tally.counts))
    trie = Trie(np.concatenate(keys), [len(level) for level in keys])
    return names, trie, np.concatenate(counts, dtype=np.int64, casting="unsafe")
