"""Chooses "a" or "an" by how a word sounds."""

import re
import unicodedata

from amphibol.lexicon import wordnet

_FIRST_PART = re.compile(r"[0-9][0-9,]*|[A-Z]{2,}(?![a-z]{2})|[A-Za-z][a-z]*")
_VOWEL_NAMED_LETTERS = "aefhilmnorsx"
_VOWEL_SOUND = re.compile(
    r"hour|hono|honest|heir|herbs?$|yt"
    r"|un(?:i[dmn]|iss|irr|ill)(?!irect|imens|odal)"  # "unidentified", but "unidirectional".
    r"|(?!e[uw]|onc?e$|onet|onen|ones|ouija|uni|unanim|unary|u[bcdfgklrstv][aeiouy]|ukr)[aeiou]"
)
# Capitals that start like a word and go on like one are said as one: "NASA", "SCADA", "FIFO".
_PRONOUNCEABLE = re.compile(r"(?:[^aeiou]|s[chklmnptw]|f[lr])[aeiouy]+[^aeiou].*")
_SAID_AS_LETTERS = frozenset(["led", "hiv", "suv", "sos", "mit", "faq", "sop"])


def indefinite_article(word: str) -> str:
    """The article, "a" or "an", that goes before `word`. Leading quotes and markup are skipped.

    >>> [indefinite_article(word) for word in ["hour", "user", "SMS", "NASA", "18", "`int`"]]
    ['an', 'a', 'an', 'a', 'an', 'an']
    """
    unaccented = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
    part = _FIRST_PART.search(unaccented)
    return "an" if part and _starts_with_vowel_sound(part[0]) else "a"


def _starts_with_vowel_sound(part: str) -> bool:
    lower = part.lower()
    if part[0].isdigit():
        digits = part.replace(",", "")
        # Eleven and eighteen: alone, before thousands, or as the hundreds of a year.
        is_teen = len(digits) % 3 == 2 or (len(digits) == 4 and "," not in part.rstrip(","))
        return digits[0] == "8" or (digits[:2] in ("11", "18") and is_teen)
    if _is_spelled_out(part):
        return lower[0] in _VOWEL_NAMED_LETTERS
    return bool(_VOWEL_SOUND.match(lower))


def _is_spelled_out(part: str) -> bool:
    lower = part.lower()
    if len(part) == 1 or lower in _SAID_AS_LETTERS or not re.search("[aeiouy]", lower):
        return True
    if not part.isupper():
        return False
    is_shouted_word = len(part) > 2 and any(sense.lemma.islower() for sense in wordnet().senses(lower))
    return not is_shouted_word and not _PRONOUNCEABLE.fullmatch(lower)
