"""A CRF's weights, and the score that they give each tag of each word."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from amphibol.compiled import kernel
from amphibol.errors import FormatError
from amphibol.sequence.attributes import Extra, Numbers
from amphibol.sequence.products import Floats
from amphibol.sequence.recurrences import Indices
from amphibol.sequence.trellis import Trellis

Vectors = NDArray[np.float32]
TagNumbers = NDArray[np.uint16]


@dataclass(frozen=True, eq=False)
class Weights:
    """A feature is an attribute with a tag that it was seen with. Attribute `a` has the features from `firsts[a]`.

    `dense` has a row for each dimension of the words' vectors, and `transition[i, j]` scores tag `j` after tag `i`.
    """

    firsts: Indices
    tags: TagNumbers
    sparse: Floats
    dense: Vectors
    transition: Floats

    @cached_property
    def trellis(self) -> Trellis:
        """Its weights are divided by the greatest, so that none overflows."""
        moves, size = self.transition - self.transition.max(), len(self.transition)
        return Trellis(np.ones(size), np.exp(moves), np.zeros(size), moves)

    def scores(self, numbers: Numbers, vectors: Vectors) -> Floats:
        shape = len(numbers), len(self.transition)
        scores = (vectors @ self.dense).astype(np.float64) if len(self.dense) else np.zeros(shape)
        exchange(numbers, self.firsts, self.tags, self.sparse, scores, True)
        return scores


@kernel
def exchange(
    numbers: Numbers, firsts: Indices, tags: TagNumbers, by_feature: Floats, by_word: Floats, to_words: bool
) -> None:
    """Multiplies by the matrix that says which features each word and tag has, or by its transpose, and adds."""
    for t in range(len(numbers)):
        for k in range(numbers.shape[1]):
            if numbers[t, k] >= 0:
                attribute = np.uint64(numbers[t, k])
                features = range(np.uint64(firsts[attribute]), np.uint64(firsts[attribute + np.uint64(1)]))
                if to_words:
                    for f in features:
                        by_word[t, tags[f]] += by_feature[f]
                else:
                    for f in features:
                        by_feature[f] += by_word[t, tags[f]]


def stacked_vectors(sentences: Sequence[Sequence[str]], extras: Sequence[Extra], width: int | None = None) -> Vectors:
    """Every word's vector, in one array. With no `width` given, it is that of the first, or 0 if there are none."""
    if extras and len(extras) != len(sentences):
        raise FormatError(f"there are {len(sentences)} sentences and {len(extras)} extras: give one for each")
    if width is None:
        width = np.shape(extras[0].vectors)[-1] if extras and extras[0].vectors is not None else 0
    stacked, start = np.empty((sum(map(len, sentences)), width), np.float32), 0
    for words, extra in zip(sentences, extras or [Extra()] * len(sentences), strict=True) if width else ():
        if words:
            rows = np.asarray(() if extra.vectors is None else extra.vectors, np.float32)
            if rows.shape != (len(words), width) or not np.isfinite(rows).all():
                raise FormatError(
                    f"a sentence of {len(words)} words needs an Extra with {len(words)} vectors of {width} finite "
                    f"numbers; it has shape {rows.shape}"
                )
            stacked[start : start + len(words)] = rows
            start += len(words)
    return stacked
