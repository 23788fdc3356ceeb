"""Numbers in words or digits, and what "at least" and its like make of them."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen""".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_VALUES = {word: value for value, word in enumerate(_SMALL)} | {word: 10 * tens for tens, word in enumerate(_TENS, 2)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_DIGITS = re.compile(r"(\d{1,18}|\d{1,3}(,\d{3}){1,5})(\.\d{1,6})?", re.ASCII)
_COMPARISONS = {
    pattern: comparison
    for comparison, patterns in {
        "": "#",
        "=": "exactly #, precisely #, just #, only #, equal to #",
        "≥": "at least #, # or more, no fewer than #, no less than #, not fewer than #, not less than #, "
        "greater than or equal to #",
        ">": "more than #, over #, above #, greater than #, higher than #, larger than #",
        "≤": "at most #, up to #, # or fewer, # or less, no more than #, not more than #, "
        "no greater than #, less than or equal to #",
        "<": "fewer than #, less than #, under #, below #, lower than #, smaller than #",
    }.items()
    for pattern in patterns.split(", ")
}


class Bound(NamedTuple):
    """`comparison` is one of = ≥ > ≤ <, or empty for a bare number."""

    comparison: str
    number: Decimal


def number(words: Sequence[str]) -> Decimal | None:
    """The value of words that are one number and nothing else.

    >>> number("two hundred and twenty-five".split()), number(["1.5", "million"]), number(["two", "three"])
    (Decimal('225'), Decimal('1500000.0'), None)
    """
    total, group, room = Decimal(0), Decimal(0), 100
    pieces = [piece for word in words for piece in word.split("-")]
    for place, piece in enumerate(pieces):
        before_scale = place + 1 < len(pieces) and pieces[place + 1] in _SCALES
        if piece in _SCALES:
            group, room = (group or 1) * Decimal(_SCALES[piece]), 100
            total, group = (total + group, Decimal(0)) if _SCALES[piece] > 100 else (total, group)
        elif not place and (_DIGITS.fullmatch(piece) or (piece == "a" and before_scale)):
            group, room = Decimal(1 if piece == "a" else piece.replace(",", "")), 0
        elif _VALUES.get(piece, room) < room:
            group, room = group + _VALUES[piece], 10 if piece in _TENS else 0
        elif not (piece == "and" and 0 < place < len(pieces) - 1 and pieces[place - 1] in _SCALES):
            return None
    return total + group if pieces else None


def bounds(words: Sequence[str]) -> tuple[Bound, ...]:
    """What a phrase such as "at most ten" or "between 2 and 5" allows; nothing if it is no such phrase."""
    for start in range(min(len(words), 6)):
        for stop in range(len(words), start, -1):
            pattern = " ".join([*words[:start], "#", *words[stop:]])
            if pattern in _COMPARISONS and (value := number(words[start:stop])) is not None:
                return (Bound(_COMPARISONS[pattern], value),)
    if words.count("and") == 1:  # "Over 5 and under 10".
        cut = words.index("and")
        pair = (*bounds(words[:cut]), *bounds(words[cut + 1 :]))
        if len(pair) == 2 and pair[0].comparison in ("≥", ">") and pair[1].comparison in ("≤", "<"):
            return pair
    ends = words[1:] if words and words[0] == "between" else words
    for place, word in enumerate(ends):
        low, high = number(ends[:place]), number(ends[place + 1 :])
        if low is not None and high is not None:
            is_range = word == ("to" if ends is words else "and") or (word == "or" and high == low + 1)
            if is_range and low < high:
                return Bound("≥", low), Bound("≤", high)
    return ()


def written(value: Decimal) -> str:
    """One spelling for each value."""
    return f"{value.normalize():f}"
