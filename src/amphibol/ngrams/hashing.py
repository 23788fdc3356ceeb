"""A hash table from 64-bit keys to their places in an array, which Python, NumPy and Numba can all search."""

from functools import partial
from typing import Any

import numpy as np

from amphibol.errors import LimitError
from amphibol.ngrams.vocabulary import Ints

MISSING = -1
"""As an index, it picks the spare element at the end of the keys, so look-ups need no branch."""

MULTIPLIER = 0x2545F4914F6CDD1D
MOST_KEYS = 1 << 30


def find(slots: Any, keys: Any, mask: int, key: int) -> int:
    """Linear probing. The bits that it takes from the product are the same whether or not that overflows."""
    slot = key * MULTIPLIER >> 32 & mask
    place: int = slots[slot]
    while place >= 0 and keys[place] != key:
        slot += 1
        place = slots[slot]
    return place


class HashIndex:
    """Finds the place of any of `keys[first:]`."""

    def __init__(self, keys: Ints, first: int = 0) -> None:
        if len(keys) > MOST_KEYS:
            raise LimitError(f"{len(keys):,} n-grams are more than the limit of {MOST_KEYS:,}: lower the order")
        self.keys = np.append(keys, 0)
        places = np.arange(first, len(keys))
        self.mask = (1 << (5 * len(places) // 2).bit_length()) - 1
        ranked = self._homes(keys[first:]) << 31 | places
        ranked.sort()
        # In order of their homes, each key takes its home or else the slot after the key before.
        taken = np.maximum.accumulate((ranked >> 31) - places) + places
        self.slots = np.full(taken.max(initial=self.mask) + 2, MISSING, np.int32)
        self.slots[taken] = ranked & (1 << 31) - 1
        self.find = partial(find, self.slots.data, self.keys.data, self.mask)

    def __reduce__(self) -> tuple[Any, ...]:
        """Lets a model go to another process, which the memory views would not."""
        return HashIndex, (self.keys[:-1], len(self.keys) - 1 - int((self.slots >= 0).sum()))

    def _homes(self, keys: Ints) -> Ints:
        return keys * MULTIPLIER >> 32 & self.mask

    def find_all(self, keys: Ints) -> Ints:
        slots = self._homes(keys)
        places = self.slots.take(slots).astype(np.int64)
        pending = np.flatnonzero((self.keys.take(places) != keys) & (places >= 0))
        step = 0
        while len(pending):
            step += 1
            places[pending] = tried = self.slots.take(slots[pending] + step)
            pending = pending[(self.keys.take(tried) != keys[pending]) & (tried >= 0)]
        return places
