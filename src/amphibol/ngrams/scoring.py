"""Scores text by whichever route is quickest for its size."""

from collections.abc import Callable, Iterator
from itertools import repeat

import numpy as np

from amphibol.errors import FormatError
from amphibol.ngrams.backoff import BackoffTable
from amphibol.ngrams.information import Score
from amphibol.ngrams.vocabulary import START_ID, UNKNOWN_ID, Batch, Floats, Ints, Sentences, Words, batches

# By then NumPy has lost about as much time as Numba takes to load.
WORDS_BEFORE_COMPILING = 2_000_000
# NumPy's calls cost as much as scoring this many words.
_WORDS_PER_CALL = 500


class Scorer:
    def __init__(self, words: Words, table: BackoffTable) -> None:
        self._words, self._table = words, table
        self._compiled: Callable[[Batch], tuple[Ints, Floats]] | None = None
        self._work = 0

    def compile(self) -> None:
        from amphibol.ngrams.kernels import CompiledScorer  # Imports Numba.

        if not self._compiled:
            self._compiled = CompiledScorer(self._words, self._table)
            self._compiled([["warm"]])

    def __call__(self, batch: Batch) -> tuple[Ints, Floats]:
        """The ids of the marked sentences, and the log probability of each."""
        if self._compiled:
            return self._compiled(batch)
        text = self._words.ids(batch)
        self._work += len(text) + _WORDS_PER_CALL
        if self._work >= WORDS_BEFORE_COMPILING:
            self.compile()
        return text, self._table.of_text(text)

    def total(self, sentences: Sentences) -> Score:
        count = words = unknown = 0
        of_all = of_known = 0.0
        for batch in batches(sentences):
            text, scores = self(batch)
            is_unknown = text == UNKNOWN_ID
            count += len(batch)
            words += len(text) - 2 * len(batch)
            unknown += int(np.count_nonzero(is_unknown))
            of_all += float(scores.sum())
            scores[is_unknown] = 0
            of_known += float(scores.sum())
        if not count:
            raise FormatError("there are no sentences to score")
        return Score(count, words, unknown, of_all, of_known)

    def each(self, sentences: Sentences) -> Iterator[tuple[list[str], Score]]:
        for batch in batches(sentences):
            text, scores = self(batch)
            starts, is_unknown = np.flatnonzero(text == START_ID), text == UNKNOWN_ID
            columns = is_unknown.astype(np.int64), scores, np.where(is_unknown, 0, scores)
            sums = (np.add.reduceat(column, starts).tolist() for column in columns)
            yield from zip(map(list, batch), map(Score, repeat(1), map(len, batch), *sums), strict=True)
