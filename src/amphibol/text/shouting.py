"""Telling text that is written in capitals for emphasis."""

from collections.abc import Sequence


def is_shouted(words: Sequence[str]) -> bool:
    """Whether nearly all of a sentence is in capitals. A unit or a piece of code may keep its own case.

    >>> is_shouted("THE CAR SHALL STOP WITHIN 50 cm".split()), is_shouted("The GPS SHALL stop".split())
    (True, False)
    """
    upper = sum(map(str.isupper, words))
    return upper > 2 and upper >= 4 * sum(word != word.upper() for word in words)
