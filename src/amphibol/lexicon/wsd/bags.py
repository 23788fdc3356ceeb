"""Text as a bag of stems, so that "animals" in one definition matches "animal" in another."""

import re
from functools import lru_cache

import Stemmer

_WORD = re.compile(r"[^\W_]{2,}")
# Model-written: function words, and the words with which a dictionary frames its definitions.
_STOP_WORDS = frozenset(
    """about after all also am an and another any are as at be because been before being between both but by can
    could did do does each either especially etc for from had has have having he her hers him his how if in into is
    it its may me might more most much must my no nor not of off often on one or other our out over shall she should
    so some somebody someone something such than that the their them then there these they this those through to
    typically under up upon us usually very was we were what when where whether which while who whom whose will
    with without would you your""".split()
)
_STEMMER = Stemmer.Stemmer("english", 0)


@lru_cache(1 << 16)
def stem(word: str) -> str:
    return str(_STEMMER.stemWord(word))


def content_words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text.lower()) if word not in _STOP_WORDS]


def stems(text: str) -> tuple[str, ...]:
    return tuple(map(stem, content_words(text)))


def bag(text: str) -> frozenset[str]:
    return frozenset(stems(text))


def quoted(wanted: frozenset[str], text: str, most: int = 6) -> str:
    """Some of the wanted stems, as `text` writes them."""
    found = {stem(word): f'"{word}"' for word in content_words(text) if stem(word) in wanted}
    return ", ".join(list(found.values())[:most]) + (f" and {len(found) - most} more" if len(found) > most else "")
