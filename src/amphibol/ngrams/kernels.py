"""Compiled scoring. Words are read from one run of bytes, which is quicker than asking a dict about each."""

from collections.abc import Iterable

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from amphibol.compiled import inner_kernel, kernel
from amphibol.ngrams.backoff import BackoffTable
from amphibol.ngrams.hashing import MULTIPLIER, HashIndex, find
from amphibol.ngrams.trie import WORD_BITS
from amphibol.ngrams.vocabulary import END_ID, START_ID, UNKNOWN_ID, Batch, Floats, Ints, Words

inner_kernel(find)

# UTF-8 has neither byte, so no word can spell these.
_START, _END = b"\xfe", b"\xff"
_BETWEEN_SENTENCES = b"\0%b\0%b\0" % (_END, _START)
_LOW_BITS = 0x0101010101010101
_HIGH_BITS = -0x7F7F7F7F7F7F7F80

_Slots = NDArray[np.int32]


@inner_kernel
def _zero_bytes(octet: int) -> int:
    """Its lowest set bit is the top bit of the first byte that is 0."""
    return (octet - _LOW_BITS) & ~octet & _HIGH_BITS


@kernel
def _fingerprint(octets: Ints, prints: Ints) -> bool:
    """Hashes the words, which end in NUL, and says whether there were just `len(prints)` of them.

    `octets[i]` is the eight bytes from place `i`. Words of under eight bytes never share a fingerprint.
    """
    place = 0
    for index in range(len(prints)):
        if place >= len(octets):
            return False
        state, octet = 0, octets[place]
        while _zero_bytes(octet) == 0:
            state = (state ^ octet) * MULTIPLIER
            state ^= state >> 29 & 0x7FFFFFFFF
            place += 8
            octet = octets[place]
        bits = trailing_zeros(_zero_bytes(octet)) - 7  # type: ignore[call-arg]
        place += (bits >> 3) + 1
        state = (state ^ octet & (1 << bits) - 1) * MULTIPLIER
        prints[index] = state ^ state >> 32 & 0xFFFFFFFF
    return place == len(octets)


# The loops below write to a list's end and advance it only if the item belongs there. With no branch to guess wrong,
# the processor can wait for many reads from memory at once, which is three times as fast.


@kernel
def _find_all(slots: _Slots, keys: Ints, mask: int, wanted: Ints, places: Ints, pending: Ints) -> None:
    for index in range(len(wanted)):
        places[index] = slots[wanted[index] * MULTIPLIER >> 32 & mask]
    collisions = 0
    for index in range(len(wanted)):
        pending[collisions] = index
        collisions += (keys[places[index]] != wanted[index]) & (places[index] >= 0)
    for index in pending[:collisions]:
        places[index] = find(slots, keys, mask, wanted[index])


@kernel
def _score(
    text: Ints,
    depth: int,
    slots: _Slots,
    keys: Ints,
    mask: int,
    log_probabilities: Floats,
    log_weights: Floats,
    scratch: Ints,
    scores: Floats,
) -> None:
    """`BackoffTable.of_text` without its temporaries. `ends` and `nodes` list the n-grams of the order just found."""
    ends, nodes, wanted, pending = scratch[0], scratch[1], scratch[2], scratch[3]
    count = 0
    for end in range(len(text)):
        scores[end] = log_probabilities[text[end]] if text[end] != START_ID else 0
        ends[count], nodes[count] = end, text[end]
        count += text[end] != END_ID
    for _ in range(depth - 1):
        for index in range(count):
            ends[index] += 1
            scores[ends[index]] += log_weights[nodes[index]]
            wanted[index] = nodes[index] << WORD_BITS | text[ends[index]]
        _find_all(slots, keys, mask, wanted[:count], nodes, pending)
        found = 0
        for index in range(count):
            ends[found], nodes[found] = ends[index], nodes[index]
            found += nodes[index] >= 0
        count = 0
        for index in range(found):
            end, node = ends[index], nodes[index]
            scores[end] = log_probabilities[node]
            ends[count], nodes[count] = end, node
            count += text[end] != END_ID


def _fingerprints(pieces: Iterable[bytes], count: int) -> Ints | None:
    data = b"\0".join([*pieces, bytes(7)])
    prints = np.empty(count, np.int64)
    return prints if _fingerprint(np.ndarray(len(data) - 7, "<i8", data, strides=(1,)), prints) else None


class CompiledScorer:
    def __init__(self, words: Words, table: BackoffTable) -> None:
        self._words, self._table = words, table
        ids = {word.encode(errors="surrogatepass"): id_ for word, id_ in words.id_of_word.items() if "\0" not in word}
        ids |= {_START: START_ID, _END: END_ID}
        prints = _fingerprints(ids, len(ids))
        assert prints is not None
        self._index, self._ids = HashIndex(prints), np.array([*ids.values(), UNKNOWN_ID])

    def __call__(self, batch: Batch) -> tuple[Ints, Floats]:
        """The ids of the marked sentences, and the log probability of each."""
        text, table, index = self._text(batch), self._table, self._table.trie.index
        scratch, scores = np.empty((4, len(text)), np.int64), np.empty(len(text))
        numbers = table.log_probabilities, table.log_weights
        _score(text, len(table.trie.sizes), index.slots, index.keys, index.mask, *numbers, scratch, scores)
        return text, scores

    def _text(self, batch: Batch) -> Ints:
        """The dict takes over for a batch that has a NUL, an empty sentence, or a word that is not text."""
        try:
            body = _BETWEEN_SENTENCES.join(map(str.encode, map("\0".join, batch)))
        except (TypeError, UnicodeEncodeError):
            return self._words.ids(batch)
        prints = _fingerprints([_START, body, _END], sum(map(len, batch)) + 2 * len(batch))
        if prints is None:
            return self._words.ids(batch)
        places, index = np.empty_like(prints), self._index
        _find_all(index.slots, index.keys, index.mask, prints, places, np.empty_like(prints))
        return self._ids.take(places)
