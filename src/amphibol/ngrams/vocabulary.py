"""Words and their ids. The markers have ids that no word of a text can take."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, repeat

import numpy as np
from numpy.typing import NDArray

from amphibol.errors import FormatError
from amphibol.text.frequencies import words_in

START, END, UNKNOWN = MARKERS = "<s>", "</s>", "<UNK>"
START_ID, END_ID, UNKNOWN_ID = range(3)
# Corpora and ARPA files that have had their rare words replaced use either.
UNKNOWN_SPELLINGS = {"<unk>": UNKNOWN_ID, UNKNOWN: UNKNOWN_ID}

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Sentences = Iterable[Iterable[str]]
Batch = Sequence[Sequence[str]]

_LIKE_A_BOUNDARY = re.compile(r"\\*</?s>")
_BATCH_WORDS, _BATCH_SENTENCES = 1 << 14, 1 << 10


def name_of(word: str) -> str:
    """What a word of a text is called in a model: one that looks like a sentence marker gains a backslash."""
    return f"\\{word}" if word.endswith("s>") and _LIKE_A_BOUNDARY.fullmatch(word) else word


def word_of(name: str) -> str:
    return name.removeprefix("\\") if name.endswith("s>") and _LIKE_A_BOUNDARY.fullmatch(name) else name


class Vocabulary(tuple[str, ...]):
    """All that a model can predict. It is a tuple, but `in` takes constant time."""

    def __contains__(self, name: object) -> bool:
        return name in self._members

    @cached_property
    def _members(self) -> frozenset[str]:
        return frozenset(self)


class Words:
    """`names` begins with `MARKERS`, and a name's place in it is its id."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.id_of_name = dict(zip(names, range(len(names)), strict=True)) | UNKNOWN_SPELLINGS
        self.id_of_word = self.id_of_name.copy()
        lookalikes = [name for name in names if name.endswith("s>") and _LIKE_A_BOUNDARY.fullmatch(name)]
        for name in lookalikes:
            del self.id_of_word[name]
        self.id_of_word |= {word_of(name): self.id_of_name[name] for name in lookalikes if name not in MARKERS}

    def ids(self, batch: Batch) -> Ints:
        # Numbers or (word, tag) pairs would all pass for unknown words. Checking the first costs nothing.
        if not isinstance(first := next(chain.from_iterable(batch), ""), str):
            raise FormatError(f"each sentence must be a list of words, and each word a string, not {first!r:.40}")
        return marked(map(self.id_of_word.get, chain.from_iterable(batch), repeat(UNKNOWN_ID)), batch)


def marked(ids: Iterator[int], batch: Batch) -> Ints:
    """The ids of a batch's words, with the markers around each sentence."""
    ends = np.cumsum(np.fromiter(map(len, batch), np.int64, len(batch)) + 2) - 1
    text = np.full(ends[-1] + 1, -1)
    text[0] = text[ends[:-1] + 1] = START_ID
    text[ends] = END_ID
    try:
        text[text < 0] = np.fromiter(ids, np.int64, len(text) - 2 * len(batch))
    except TypeError as error:
        raise FormatError(f"each sentence must be a list of words, and each word a string: {error}") from error
    return text


def batches(sentences: Sentences) -> Iterator[Batch]:
    """Runs of sentences, each short enough for its arrays to stay in the processor's cache."""
    if isinstance(sentences, list) and set(map(type, sentences)) <= {list, tuple}:
        for start in range(0, len(sentences), _BATCH_SENTENCES):
            yield sentences[start : start + _BATCH_SENTENCES]
        return
    batch: list[list[str]] = []
    size = 0
    for sentence in sentences:
        batch.append(words_in(sentence))
        size += len(batch[-1]) + 2
        if size >= _BATCH_WORDS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
