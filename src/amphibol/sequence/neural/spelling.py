"""A word as a fixed number of features: itself, its shape, its first letters and its last."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Self

_PREFIX_LENGTHS, _SUFFIX_LENGTHS = (1, 2, 3), (1, 2, 3, 4)


def _names(word: str) -> list[str]:
    lower = word.lower().replace("’", "'")
    kinds = ("X" if c.isupper() else "x" if c.isalpha() else "d" if c.isdigit() else c for c in word)
    return [
        f"word={lower}",
        f"shape={''.join(kind for kind, _ in groupby(kinds))}",
        *(f"prefix{length}={lower[:length]}" for length in _PREFIX_LENGTHS),
        *(f"suffix{length}={lower[-length:]}" for length in _SUFFIX_LENGTHS),
    ]


class Spellings:
    """Numbers the features of the training words. Any other feature is 0, as is a word that dropout hides."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = tuple(names)
        self._numbers = {name: number for number, name in enumerate(names, 1)}
        self.features = lru_cache(1 << 16)(self._features)

    @classmethod
    def of(cls, words: set[str]) -> Self:
        counts = Counter(name for word in words for name in _names(word))
        # An affix of one word alone would give that word away when dropout hides it.
        return cls(sorted(name for name, count in counts.items() if count > 1 or name.startswith("word=")))

    def __len__(self) -> int:
        return len(self.names) + 1

    def _features(self, word: str) -> tuple[int, ...]:
        return tuple(self._numbers.get(name, 0) for name in _names(word))
