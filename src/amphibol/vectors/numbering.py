"""A corpus as word numbers, read in one pass and held in four bytes a word."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from amphibol.errors import SettingError

BREAK = -1
"""Stands after each sentence."""

_RARE = -2
_BLOCK_WORDS = 1 << 15


class NumberedCorpus(NamedTuple):
    """`words` come most frequent first. Each block holds whole sentences, without their rare words."""

    words: tuple[str, ...]
    counts: NDArray[np.int64]
    blocks: list[NDArray[np.int32]]


def check_at_least(least: int, **settings: int) -> None:
    for name, value in settings.items():
        if value < least:
            raise SettingError(f"{name} is {value}, and must be {least} or more")


def number_words(sentences: Iterable[Sequence[str]], min_count: int) -> NumberedCorpus:
    check_at_least(1, min_count=min_count)
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    number_of = numbers.__getitem__
    blocks: list[NDArray[np.int32]] = []
    block: list[int] = []
    for sentence in sentences:
        if isinstance(sentence, str):
            raise TypeError("each sentence must be a list of words; amphibol.text.corpus.read_sentences makes them")
        block += map(number_of, sentence)
        block.append(BREAK)
        if len(block) >= _BLOCK_WORDS:
            blocks.append(np.fromiter(block, np.int32, len(block)))
            block = []
    blocks.append(np.fromiter(block, np.int32, len(block)))
    if not numbers:
        raise SettingError("the text has no words to learn from")

    # BREAK indexes the spare last place of each table.
    counts = np.zeros(len(numbers) + 1, np.int64)
    for each in blocks:
        np.add.at(counts, each, 1)
    order = np.argsort(-counts[:BREAK], kind="stable")
    order = order[counts[order] >= min_count]
    if len(order) < 2:
        fix = "lower the minimum count, or give more text" if len(numbers) > 1 else "give more text"
        raise SettingError(f"fewer than two words occur {min_count} or more times: {fix}")
    ranks = np.full(len(counts), _RARE, np.int32)
    ranks[order], ranks[BREAK] = np.arange(len(order)), BREAK
    for index, each in enumerate(blocks):
        ranked = ranks[each]
        blocks[index] = ranked[ranked != _RARE]
    if not any((np.minimum(each[:-1], each[1:]) != BREAK).any() for each in blocks):
        raise SettingError("no sentence has two words of the vocabulary, so no word has a context: give running text")
    spellings = list(numbers)
    return NumberedCorpus(tuple(spellings[number] for number in order.tolist()), counts[order], blocks)
