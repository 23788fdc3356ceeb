"""Each word's readings, likeliest first: those that are listed or learned, and a guess for any other."""

import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Self

from amphibol.errors import FormatError
from amphibol.morphology import analyses, inflect
from amphibol.morphology.features import POS
from amphibol.sequence.rules.open_classes import GUESSABLE, guess_readings
from amphibol.sequence.rules.readings import CLASS_OF_PENN_TAG, USUAL_TAG, Reading, Readings, reading_of_tag
from amphibol.sequence.rules.sources import numbered_lines, read_source
from amphibol.sequence.tagger import TaggedSentence, training_set
from amphibol.text.files import Progress

Entries = Mapping[str, Readings]

_ITEM = re.compile(r"\S+")
_READING = re.compile(
    r"(?:(?P<word_class>[A-Z][\w-]*)/)?(?P<tag>[A-Z][\w$-]*|-[A-Z]+-|[,.:$#]|``|'')"
    r"(?:\((?P<features>[a-z]+(?:,[a-z]+)*)\))?"
)
# A tag that a word has in fewer of its uses is more likely a slip than a reading.
_RAREST_READING = 0.02
# A word seen fewer times may well have readings that the corpus does not show.
_ENOUGH_USES = 10
_AUXILIARY_LEMMAS = {"has": "have", "had": "have", "'ve": "have", "'m": "be", "'re": "be"}


def folded(word: str) -> str:
    """The spelling by which rules and lexicons know a word."""
    return unicodedata.normalize("NFC", word).lower().replace("’", "'")


def spellings(word: str) -> frozenset[str]:
    """The quoted words that match it: itself, and the lemma of any verb that it is a form of."""
    lower = folded(word)
    lemmas = (analysis.lemma for analysis in analyses(lower) if POS[analysis.features] == "v")
    return frozenset((lower, _AUXILIARY_LEMMAS.get(lower, lower), *lemmas))


def forms(word: str) -> frozenset[str]:
    """The words that a quoted word matches."""
    inflected = (inflect(word, tag) for tag in ("VBP", "VBZ", "VBD", "VBN", "VBG"))
    return frozenset(form for form in (word, *inflected, *_AUXILIARY_LEMMAS) if word in spellings(form))


class Lexicon:
    """`entries` come first. Other words get their English readings, from a closed-class list and WordNet.

    `tagset`, if given, is the only tags that those may have, commonest in rare words first.
    """

    def __init__(self, entries: Entries | None = None, tagset: Sequence[str] = ()) -> None:
        self.entries, self.tagset = dict(entries or {}), tuple(tagset)
        self.readings = lru_cache(1 << 16)(self._readings)

    @classmethod
    def from_text(cls, text: str, name: str = "<lexicon>") -> Self:
        """One word a line, then its classes or tags, as in `plan N V` or `her DET/PRP$ PRON/PRP(accusative)`."""
        return cls(_parse(text, name))

    @classmethod
    def from_file(cls, path: str | os.PathLike[str]) -> Self:
        return cls.from_text(*read_source(path))

    @classmethod
    def learn(cls, sentences: Iterable[TaggedSentence], progress: Progress | None = None) -> Self:
        """Each word's tags in lists of (word, tag) pairs, commonest first."""
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for words, tags in zip(*training_set(sentences), strict=True):
            for place, (word, tag) in enumerate(zip(words, tags, strict=True)):
                # A capital at the start of a sentence says nothing, unless the word is a name.
                counts[word if place or tag in ("NNP", "NNPS", "PROPN") else folded(word)][tag] += 1
        in_rare_words: dict[str, float] = defaultdict(float)
        for seen in counts.values():
            for tag, count in seen.items():
                in_rare_words[tag] += count / seen.total() ** 2
        tagset = sorted(in_rare_words, key=lambda tag: -in_rare_words[tag])
        entries = {}
        for done, (word, seen) in enumerate(counts.items(), 1):
            entries[word] = _learned(word, seen, tagset)
            if progress:
                progress(done / len(counts))
        return cls(entries, tagset)

    def kinds_of_word(self) -> set[Readings]:
        """The readings of each listed word, and all that a guess could give."""
        guessed = _within(self.tagset, GUESSABLE) if self.tagset else GUESSABLE
        return {guessed, *(self.readings(word, True) for word in (*_closed_classes(), *self.entries))}

    def _readings(self, word: str, capital_counts: bool) -> Readings:
        """`capital_counts` is false at the start of a sentence, and in one that is all capitals."""
        lower, is_name = folded(word), capital_counts and word[:1].isupper()
        if word in self.entries and (capital_counts or lower not in self.entries):
            return self.entries[word]
        # A corpus shows which words are names. A list does not repeat each word with a capital.
        if lower in self.entries and not (is_name and self.tagset and lower not in _closed_classes()):
            return self.entries[lower]
        readings = _english(word, is_name)
        return (_within(self.tagset, readings) or (reading_of_tag(self.tagset[0]),)) if self.tagset else readings


def _english(word: str, is_name: bool = False) -> Readings:
    is_acronym = is_name and word in ("US", "IT", "WHO")
    return (not is_acronym and _closed_classes().get(folded(word))) or guess_readings(word, is_name=is_name)


def _within(tagset: Sequence[str], readings: Iterable[Reading]) -> Readings:
    """The readings, each with the commonest tag of its class in place of a tag that the scheme lacks."""
    usual = {reading_of_tag(tag).word_class: tag for tag in reversed(tagset)}
    kept = []
    for reading in readings:
        is_name = reading.tag.startswith("NNP") and "PROPN" in tagset
        if tag := reading.tag if reading.tag in tagset else "PROPN" if is_name else usual.get(reading.word_class):
            kept.append(reading._replace(tag=tag))
    return tuple(dict.fromkeys(kept))


def _learned(word: str, seen: Counter[str], tagset: Sequence[str]) -> Readings:
    closed, readings = _closed_classes().get(folded(word), ()), list[Reading]()
    for tag, count in seen.most_common():
        if count >= _RAREST_READING * seen.total():
            # One Penn tag can cover two classes, as IN covers PREP and CONJ.
            readings += [reading for reading in closed if reading.tag == tag] or [reading_of_tag(tag)]
    if seen.total() < _ENOUGH_USES and word.islower():
        readings += _within(tagset, closed or (guess_readings(word, is_name=False) if analyses(word) else ()))
    return tuple(dict.fromkeys(readings))


@cache
def _closed_classes() -> Entries:
    return _parse(*read_source(Path(__file__).with_name("closed_classes.txt")))


def _parse(text: str, name: str) -> Entries:
    entries: dict[str, Readings] = {}
    for number, line in numbered_lines(text):
        words, *items = _ITEM.finditer(re.sub(r"\s#\s.*", "", line))
        if not items:
            raise FormatError(
                f"{name}:{number}:{words.end() + 1}: {words[0]!r} needs a class after it, as in: plan N V"
            )
        for word in filter(None, words[0].removeprefix("\\").replace("\\#", "#").split("|")):
            readings = [each for item in items for each in _readings_of(word, item, f"{name}:{number}")]
            key = word.replace("’", "'")
            entries[key] = tuple(dict.fromkeys((*entries.get(key, ()), *readings)))
    if not entries:
        raise FormatError(f"{name}: there are no words in it")
    return entries


def _readings_of(word: str, item: re.Match[str], line: str) -> list[Reading]:
    readings = []
    for part in item[0].split("?"):
        if not (match := _READING.fullmatch(part)):
            fix = "write a class or tag in capitals, such as N, NN or PRON/PRP(accusative)"
            raise FormatError(f"{line}:{item.start() + 1}: cannot read {item[0]!r}: {fix}")
        label, features = match["tag"], tuple(filter(None, (match["features"] or "").split(",")))
        if match["word_class"]:
            found = [Reading(match["word_class"], label)]
        elif label in USUAL_TAG and label not in CLASS_OF_PENN_TAG:
            found = [each for each in _english(word) if each.word_class == label] or [Reading(label, USUAL_TAG[label])]
        else:
            found = [reading_of_tag(label)]
        readings += [each._replace(features=features or each.features) for each in found]
    return readings
