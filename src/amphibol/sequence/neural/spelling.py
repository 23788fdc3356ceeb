"""A word as a fixed number of features: itself, its shape, its first letters and its last."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Self

from amphibol.sequence.templates import shape

_PREFIX_LENGTHS, _SUFFIX_LENGTHS = (1, 2, 3), (1, 2, 3, 4)


def _names(word: str) -> list[str]:
    lower = word.lower().replace("’", "'")
    return [
        f"word={lower}",
        f"shape={shape(word)}",
        *(f"prefix{length}={lower[:length]}" for length in _PREFIX_LENGTHS),
        *(f"suffix{length}={lower[-length:]}" for length in _SUFFIX_LENGTHS),
    ]


_FEATURES = len(_names(""))


class Spellings:
    """Numbers the features of the training words. Any other has the number of its place, so an unseen word is 0."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = tuple(names)
        self._numbers = {name: number for number, name in enumerate(names, _FEATURES)}
        self.features = lru_cache(1 << 16)(self._features)

    @classmethod
    def of(cls, words: set[str]) -> Self:
        counts = Counter(name for word in words for name in _names(word))
        # An affix of one word alone would give that word away when dropout hides it.
        return cls(sorted(name for name, count in counts.items() if count > 1 or name.startswith("word=")))

    def __len__(self) -> int:
        return _FEATURES + len(self.names)

    def _features(self, word: str) -> tuple[int, ...]:
        return tuple(self._numbers.get(name, place) for place, name in enumerate(_names(word)))
