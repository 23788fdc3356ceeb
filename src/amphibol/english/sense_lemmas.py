"""The WordNet lemmas that a word may stand for, weighed by the tagger's posteriors and by their frequency."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from amphibol.lexicon import wordnet
from amphibol.lexicon.wsd.sentence import NO_CLASS, PREPOSITION, Lemma, word_class
from amphibol.morphology import analyses, lemma
from amphibol.morphology.features import POS

# How the treebanks' tags go with WordNet's classes. The shares were set on SemCor.
_CLASSES_BY_TAGS: dict[str, dict[str, float]] = {
    "NN NNS NNP NNPS FW": {"n": 1, "a": 0.03, "v": 0.005, "r": 0.01},
    "VB VBD VBP VBZ": {"v": 1, "n": 0.005, "a": 0.005, "r": 0.001},
    "VBG VBN": {"v": 1, "a": 0.2, "n": 0.05, "r": 0.001},
    "JJ JJR JJS AFX": {"a": 1, "n": 0.03, "v": 0.01, "r": 0.03},
    "RB RBR RBS RP": {"r": 1, "a": 0.05, "n": 0.01, "v": 0.001},
    "UH": {"r": 1, "a": 0.1},
    "DT PDT": {"a": 1},
    "CD": {"a": 1, "n": 0.2},
}
_CLASSES = {tag: shares for tags, shares in _CLASSES_BY_TAGS.items() for tag in tags.split()}
_BY_RELATION = {("amod", "a"): 20, ("nsubj", "n"): 10, ("obj", "n"): 10, ("obl:unmarked", "r"): 50}
# SemCor tags every name with one of these senses, which inflates their counts.
_FOR_NAMES = frozenset({"person%1:03:00::", "group%1:03:00::", "location%1:03:00::"})
# A multiword is in WordNet whatever the tag of its head, as "of course" is.
_ANY_CLASS = 0.02
# A lemma that the tag does not call for: "found" as a past tense of itself, or "glasses" as its own lemma.
_OTHER_LEMMA, _PLURAL_LEMMA = 0.01, 0.5
# Where WordNet lists a comparative, as it does "more" and "older", that entry is the one meant.
_PLAIN_DEGREE = 0.05
_FREQUENCY_POWER = 0.25
# Below this posterior for the tags above, a word is a function word: "a" is no vitamin, nor "in" an inch.
_LEAST_OPEN, _FAINTEST = 0.1, 0.001
_INFLECTED = {"n": ("NNS",), "v": ("VBZ", "VBD", "VBG"), "a": ("JJR", "JJS"), "r": ("RBR", "RBS")}


class Entry(NamedTuple):
    """A lemma of WordNet's, the base form that it takes the head piece to have, and how often it is tagged."""

    text: str
    pos: str
    base: str
    uses: int


def possible_lemmas(pieces: Sequence[str], head: int, tags: Mapping[str, float], relation: str) -> tuple[Lemma, ...]:
    """Most probable first, for a word or a multiword whose piece `head` has these tags and this relation.

    The last is always the tagger's own reading, with no probability, for a lexicon other than WordNet.
    """
    best = max(tags, key=tags.__getitem__)
    likely = {tag: share for tag, share in tags.items() if share >= _FAINTEST and tag in _CLASSES}
    spelled = [piece.lower() for piece in pieces]
    spelled[head] = lemma(pieces[head], best)
    pos = PREPOSITION if relation == "case" and best == "IN" else word_class(best).replace(PREPOSITION, NO_CLASS)
    if len(pieces) == 1 and (sum(likely.values()) < _LEAST_OPEN or _is_auxiliary(spelled[0], relation)):
        return (Lemma(spelled[0], pos if pos == PREPOSITION else NO_CLASS, 0.0),)
    weights = {}
    for text, found, base, count in entries(tuple(pieces), head):
        fit = sum(share * _fit(pieces[head], tag, base, found) for tag, share in likely.items())
        if weight := fit + _ANY_CLASS * (len(pieces) > 1):
            boost = _BY_RELATION.get((relation, found), 1)
            weights[text, found] = weight * boost * (count + 1) ** _FREQUENCY_POWER
    total, is_name = sum(weights.values()), best.startswith("NNP") and not pieces[head].islower()
    ranked = sorted(weights.items(), key=lambda item: -item[1])
    known = (Lemma(text.capitalize() if is_name else text, found, weight / total) for (text, found), weight in ranked)
    return (*known, Lemma("_".join(spelled), pos, 0.0))


def _is_auxiliary(word: str, relation: str) -> bool:
    return relation == "aux" or (relation == "aux:pass" and word not in ("be", "get"))


def _fit(word: str, tag: str, base: str, pos: str) -> float:
    share = _CLASSES[tag].get(pos, 0.0)
    if pos in ("a", "r") and tag in _INFLECTED["a"] + _INFLECTED["r"]:
        return share * (1 if base == word.lower() else _PLAIN_DEGREE)
    if pos != word_class(tag) or base == lemma(word, tag):
        return share
    return share * (_OTHER_LEMMA if pos == "v" else _PLURAL_LEMMA)


@lru_cache(1 << 15)
def entries(pieces: tuple[str, ...], head: int) -> tuple[Entry, ...]:
    """WordNet's lemmas for these words, in any class."""
    found: dict[tuple[str, str], Entry] = {}
    for pos in _INFLECTED:
        for forms in _uninflected(pieces, pos):
            for text in _spellings("_".join(forms)):
                if senses := wordnet().senses(text, pos):
                    count = sum(sense.count for sense in senses if sense.key not in _FOR_NAMES)
                    found.setdefault((text, pos), Entry(text, pos, forms[head], count))
                    break
    return tuple(found.values())


def _uninflected(pieces: tuple[str, ...], pos: str) -> Iterator[list[str]]:
    """The pieces as written, and then with each in turn as a base form."""
    lower = [piece.lower().replace("’", "'") for piece in pieces]
    yield lower
    for at, piece in enumerate(pieces):
        yield from ([*lower[:at], base, *lower[at + 1 :]] for base in _bases(piece, pos) if base != lower[at])


@lru_cache(1 << 15)
def _bases(word: str, pos: str) -> tuple[str, ...]:
    analysed = (each.lemma for each in analyses(word) if POS[each.features] == pos)
    guessed = (lemma(word, tag) for tag in _INFLECTED[pos])
    return tuple(dict.fromkeys([*analysed, *wordnet().exception_bases(word, pos), *guessed]))


def _spellings(text: str) -> Sequence[str]:
    """WordNet writes each compound one way: open, hyphenated or closed."""
    if text.isalpha():
        return (text,)
    text = text.replace("_-_", "-").replace("_'", "'")
    closed = text.replace("-", "").replace("_", "")
    others = (text.replace("-", "_"), text.replace("_", "-"), closed, text.replace(".", ""), f"{text}.")
    return (text, *others) if any(map(str.isalpha, text)) else (text,)
