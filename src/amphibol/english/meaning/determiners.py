"""Reads the words that open a noun phrase. It goes by their order, as parsers attach them in many ways."""

from typing import NamedTuple

from amphibol.english.meaning.numerals import Bound, bounds
from amphibol.english.meaning.words import Word, spelled, spend_all

_NAMES = {
    wording: name
    for name, wordings in {
        "a": "a, an, a single, one single",
        "some": "some, a certain, certain, a little, a bit",
        "any": "any, either",
        "every": "every, all, all the, all these, all those, every single, every one, each and every",
        "each": "each, each one",
        "not every": "not every, not all, not all the, not each",
        "no": "no, none, not a, not an, not one, not any, not a single",
        "the": "the, this, that, these, those, the only",
        "both": "both, both the, both these, both those",
        "neither": "neither",
        "most": "most, the majority, a majority, more than half, more than half the, over half",
        "half": "half, half the",
        "many": "many, a lot, lots, plenty, numerous, much",
        "few": "few, not many, not much, very few, only a few, hardly any",
        "several": "several, a few, a number, multiple",
        "only": "only",
    }.items()
    for wording in wordings.split(", ")
}
QUANTIFYING_ADJECTIVES = ("few", "many", "most", "several")
_BEFORE_NUMBER = {"the": "the", "these": "the", "those": "the", "all": "every", "all the": "every"}
_LOWER_BOUNDS = ("a", "some", "several", "many", "half", "most")
"""These mean "at least" already."""
_LONGEST = 9


class Determiner(NamedTuple):
    """`name` is "bare" if there is none, and "count" for a number alone. "The three" has a name and `bounds`."""

    name: str = "bare"
    bounds: tuple[Bound, ...] = ()
    words: tuple[Word, ...] = ()


def _named(words: list[Word]) -> Determiner | None:
    texts = [word.text for word in words]
    if name := _NAMES.get(spelled(words)):
        return Determiner(name, (), tuple(words))
    if texts[:2] == ["at", "least"] and (name := _NAMES.get(spelled(words[2:]))) in _LOWER_BOUNDS:
        return Determiner(name, (), tuple(words))
    if texts == ["a", "couple"]:
        texts = ["two"]
    for cut in range(3):
        name = _BEFORE_NUMBER.get(" ".join(texts[:cut])) if cut else "count"
        if name and (found := bounds(texts[cut:])):
            return Determiner(name, found, tuple(words))
    return None


def read_determiner(noun: Word) -> Determiner:
    """Spend the longest determiner that opens the noun's phrase."""
    is_currency = noun.tag == "$"
    before = [word for word in noun.unspent() if word.index < noun.index or (is_currency and word is not noun)]
    for length in range(min(len(before), _LONGEST), 0, -1):
        words = before[:length]
        if all(word.head is noun or word.head in words for word in words) and (found := _named(words)):
            is_one = all(bound.number == 1 for bound in found.bounds)
            # In "the three day trip", the number counts days.
            if found.name == "count" or noun.is_plural or is_one:
                spend_all(words)
                return found
    return Determiner()


def read_partitive(head: Word) -> tuple[Determiner, Word] | None:
    """Spend "most of" in "most of the dogs", and give the noun, which takes over the other dependents."""
    whole = next((each for each in head.every("nmod") if spelled(each.marker("case")) == "of"), None)
    if whole is None:
        return None
    start = whole.unspent()[0].index
    found = _named([word for word in head.unspent() if word.index < start])
    if found is None or found.name in ("the", "a", "only"):
        return None
    spend_all([*found.words, *whole.marker("case")])
    for other in list(head.children):
        if other is not whole and not other.is_spent and other.relation not in ("conj", "cc"):
            other.attach(whole)
    return found, whole
