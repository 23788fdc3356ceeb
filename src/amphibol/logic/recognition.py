"""Tells formulas from English, so that a mistyped formula is reported and not parsed as a sentence."""

import re

from amphibol.logic.errors import FormulaError
from amphibol.logic.reading import read
from amphibol.logic.terms import VARIABLE_NAME
from amphibol.logic.tokens import INFIXES, PREFIXES, QUOTED

_BINDER = "|".join(word for word in PREFIXES if word.isalpha() and word != "not")
_SURE_SIGN = re.compile(rf"[\\λ∀∃℩¬∧∨↔]|\w\((?!e?s\))|^\W*(?:{_BINDER})(?: {VARIABLE_NAME.pattern})+\s*\.")
_SIGN = re.compile(r"[→≠&|=^]|->|\w\(")  # English has these too: R&D, valve(s).


def is_formula(text: str) -> bool:
    """A binder or a call makes a formula; else two ordinary words in a row make English; else signs decide.

    >>> [is_formula(text) for text in ("all x.(man(x) -> ", "P or not Q", "All men die.", "AT&T hired some students")]
    [True, True, False, False]
    """
    if _SURE_SIGN.search(text):
        return True
    words = re.sub(QUOTED, '""', text).split()
    if "ww" in "".join("w" if _is_ordinary(word) else " " for word in words):
        return False
    if _SIGN.search(text):
        return True
    try:
        read(text)
    except FormulaError:
        words = re.findall(r"\w+", text)
        return bool(words) and all(map(_is_logical, words))
    return text.isascii() or '"' in text  # A sentence of Chinese reads as one long name.


def _is_logical(word: str) -> bool:
    return word in PREFIXES or word in INFIXES or bool(VARIABLE_NAME.fullmatch(word))


def _is_ordinary(word: str) -> bool:
    return bool(re.fullmatch(r"\w[\w&'’-]*(?:\(e?s\))?[.,;?!]?", word)) and not _is_logical(word.rstrip(".,"))
