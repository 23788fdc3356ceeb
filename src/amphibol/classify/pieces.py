"""Cutting much text into pieces and numbering them, without making a string for each."""

import string
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from amphibol.compiled import kernel

Bytes = NDArray[np.uint8]
Numbers = NDArray[np.int64]

_LETTER, _DIGIT, _WIDE, _MARK, _BLANK = range(5)
_KINDS = np.full(256, _LETTER, np.uint8)
_KINDS[list(string.digits.encode())], _KINDS[128:] = _DIGIT, _WIDE
_KINDS[[mark for mark in string.punctuation.encode() if mark not in b"'_"]] = _MARK
_KINDS[list(string.whitespace.encode())] = _BLANK
_SPACE = ord(" ")
_FIRST_SLOTS = 1 << 17


def numbered_pieces(texts: Sequence[str]) -> tuple[list[str], Numbers, Numbers]:
    """The distinct pieces, each piece's number, and its text's. Cuts fall only where a token is sure to end."""
    encoded = [text.encode(errors="surrogatepass") for text in texts]
    data = np.frombuffer(b" ".join([b"", *encoded, b""]), np.uint8)
    text_ends = np.cumsum([len(each) + 1 for each in encoded])
    # Pages that are never written cost nothing.
    numbers, spellings = np.empty(len(data), np.int64), np.empty(2 * len(data), np.uint8)
    totals, slots, used = np.empty(len(texts), np.int64), _FIRST_SLOTS, -1
    while used < 0:
        used = _number(data, text_ends, np.zeros((slots, 2), np.int64), numbers, totals, spellings)
        slots *= 8
    pieces = spellings[:used].tobytes().decode(errors="surrogatepass").split(" ")[:-1]
    return pieces, numbers[: totals[-1]], np.repeat(np.arange(len(texts)), np.diff(totals, prepend=0))


@kernel
def _number(
    data: Bytes, text_ends: Numbers, table: Numbers, numbers: Numbers, totals: Numbers, spellings: Bytes
) -> int:
    """Returns how much of `spellings` is used, or −1 if the hash table is too small.

    A slot holds a piece's number plus 1, and where its spelling starts. A space follows each spelling.
    """
    position = pieces = distinct = used = 0
    for text in range(len(text_ends)):
        while position < text_ends[text]:
            if _KINDS[data[position]] == _BLANK:
                position += 1
                continue
            start, code = position, 0
            while True:
                kind = _KINDS[data[position]]
                if kind >= _MARK:
                    before, after = _KINDS[data[position - 1]], _KINDS[data[position + (kind == _MARK)]]
                    # The point in "3.5" is left for the tokenizer, and so is a mark before a character of many bytes.
                    if kind == _BLANK or not (after == _WIDE or (after == _DIGIT and _DIGIT <= before <= _WIDE)):
                        break
                code = (code ^ data[position]) * 0x100000001B3
                position += 1
            if position == start:
                code, position = int(data[position]), position + 1
            length, slot = position - start, (code ^ (code >> 29)) & (len(table) - 1)
            while table[slot, 0]:
                same, spelling = 0, table[slot, 1]
                while same < length and spellings[spelling + same] == data[start + same]:
                    same += 1
                if same == length and spellings[spelling + length] == _SPACE:
                    break
                slot = (slot + 1) & (len(table) - 1)
            if not table[slot, 0]:
                distinct += 1
                if 2 * distinct > len(table):
                    return -1
                table[slot, 0], table[slot, 1] = distinct, used
                for offset in range(length):
                    spellings[used + offset] = data[start + offset]
                spellings[used + length] = _SPACE
                used += length + 1
            numbers[pieces] = table[slot, 0] - 1
            pieces += 1
        totals[text] = pieces
    return used
