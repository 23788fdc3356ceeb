"""Texts as one run of numbered symbols, which is what n-grams are counted over."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from amphibol.errors import SettingError

Text = str | Sequence[str]
"""Raw text, or its words."""

Numbers = NDArray[np.int64]

# Features need no offsets and no abbreviations, so this is far simpler, and quicker, than `amphibol.text.tokenize`.
_TOKEN = re.compile(
    r"""\w+?(?=n't\b) | n't\b | (?<=\w)'(?:s|re|ve|ll|d|m)\b | \d+(?:[.,:]\d+)+ | [\w\u0300-\u036f]+ | \S""",
    re.VERBOSE | re.IGNORECASE,
)
_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"", "\xad\u200b\ufeff")
_WORTH_COMPILING = 50_000  # Characters. A few texts should not wait for Numba to load.


class Stream(NamedTuple):
    """`symbols[numbers[i]]` is the i-th symbol of all the texts in a row, and `owners[i]` is its text."""

    symbols: list[str]
    numbers: Numbers
    owners: Numbers


def listed(texts: Iterable[Text]) -> list[Text]:
    """Texts from any iterable, a pandas column included. A lone string or a table is refused."""
    if isinstance(texts, str | bytes) or getattr(texts, "ndim", 1) != 1:
        raise SettingError("give a list of texts, not one string or a table")
    found = list(texts)
    for number, text in enumerate(found, 1):
        if not isinstance(text, str) and not (isinstance(text, list | tuple) and set(map(type, text)) <= {str}):
            raise SettingError(f"text {number} is {text!r:.40}, and must be a string or a list of words")
    return found


def _tokens(piece: str) -> list[str]:
    """The words and marks in a run of text without spaces."""
    if not piece.isascii():
        piece = unicodedata.normalize("NFC", piece).translate(_PLAIN_QUOTES)
    return _TOKEN.findall(piece)


def _pieces(texts: list[str]) -> Stream:
    if sum(map(len, texts)) < _WORTH_COMPILING:
        return stream_of(map(str.split, texts))
    from amphibol.classify.pieces import numbered_pieces  # Imports Numba.

    return Stream(*numbered_pieces(texts))


def stream_of(sequences: Iterable[Sequence[str]]) -> Stream:
    numbering: defaultdict[str, int] = defaultdict(count().__next__)
    numbers: list[int] = []
    lengths = []
    for sequence in sequences:
        numbers += map(numbering.__getitem__, sequence)
        lengths.append(len(sequence))
    owners = np.repeat(np.arange(len(lengths)), lengths)
    return Stream(list(numbering), np.fromiter(numbers, np.int64, len(numbers)), owners)


def word_stream(texts: Sequence[Text], lower: bool) -> Stream:
    """Texts are cut into pieces at blanks, and then each distinct piece is tokenized only once.

    >>> stream = word_stream(["It isn't good.", "Good!"], lower=True)
    >>> [stream.symbols[number] for number in stream.numbers], stream.owners.tolist()
    (['it', 'is', "n't", 'good', '.', 'good', '!'], [0, 0, 0, 0, 0, 1, 1])
    """
    is_raw = [isinstance(text, str) for text in texts]
    if not any(is_raw):
        return stream_of(list(map(str.lower, words)) if lower else words for words in texts)
    if not all(is_raw):
        raise SettingError("the texts must be all strings, or all lists of words")
    pieces = _pieces([str(text).lower() if lower else str(text) for text in texts])
    split = [[piece] if piece.isalpha() and piece.isascii() else _tokens(piece) for piece in pieces.symbols]
    tokens = stream_of([list(chain.from_iterable(split))])
    sizes = np.fromiter(map(len, split), np.int64, len(split))
    repeats = sizes[pieces.numbers]
    # How far each piece's tokens in the table lie from their place in the stream.
    shifts = np.cumsum(sizes)[pieces.numbers] - np.cumsum(repeats)
    origins = np.repeat(np.arange(len(repeats)), repeats)
    return Stream(tokens.symbols, tokens.numbers[shifts[origins] + np.arange(len(origins))], pieces.owners[origins])
