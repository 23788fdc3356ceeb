"""Homophones and homographs, from a pronouncing dictionary in the format of CMUdict."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from amphibol.errors import FormatError

# A headword may itself start with # or ;, as "#HASH-MARK" and ";SEMI-COLON" do.
_COMMENT = re.compile(r"^\s*(?:;;;|##|#\s|#$).*|\s#.*")
_ENTRY = re.compile(r"(\S+?)(?:\(\d+\))?((?:\s+[A-Z]{1,3}[012]?)+)")
_UNSTRESSED_VOWEL = re.compile("[A-Z]+[02]")


class Pronunciations:
    """Words and how they are said. Look-ups ignore case, and an unknown word gives `()`.

    >>> Pronunciations.from_text("son S AH1 N\\nsun S AH1 N").homophones("Son")
    ('sun',)
    """

    def __init__(self, entries: Iterable[tuple[str, str]]) -> None:
        """`entries` pairs each word with its phones, which spaces separate."""
        self._by_word: defaultdict[str, list[str]] = defaultdict(list)
        self._by_sound: defaultdict[str, list[str]] = defaultdict(list)
        for word, phones in dict.fromkeys((word.lower(), phones) for word, phones in entries):
            self._by_word[word].append(phones)
            self._by_sound[_sound(phones)].append(word)

    @staticmethod
    def from_text(text: str) -> Pronunciations:
        """Read lines such as `LEAD(1)  L IY1 D`."""
        entries = []
        for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
            if content := _COMMENT.sub("", line).strip():
                if not (entry := _ENTRY.fullmatch(content)):
                    raise FormatError(
                        f"line {number}: {content[:40]!r} is not a word and its phones, as in SUN S AH1 N"
                    )
                entries.append((entry[1], " ".join(entry[2].split())))
        if not entries:
            raise FormatError("no pronunciations: a line has a word and its phones, as in SUN S AH1 N")
        return Pronunciations(entries)

    @staticmethod
    def from_file(path: str | PathLike[str]) -> Pronunciations:
        """Read a file such as `cmudict.dict`, or `cmudict-0.7b`, which is in Latin-1."""
        from charset_normalizer import from_bytes  # This package is imported at build time, without it.

        try:
            data = Path(path).expanduser().read_bytes()
            match = from_bytes(data, steps=1, chunk_size=1, threshold=100, cp_isolation=["utf_8", "utf_16", "latin_1"])
            return Pronunciations.from_text(str(match.best() or ""))
        except OSError as error:
            raise FormatError(f"{path} cannot be read: {error.strerror}") from error
        except FormatError as error:
            raise FormatError(f"{path}: {error}") from error

    def of(self, word: str) -> tuple[str, ...]:
        """Each way to say the word, in the dictionary's order."""
        return tuple(self._by_word.get(word.lower(), ()))

    def homophones(self, word: str) -> tuple[str, ...]:
        """The other words that can be said as this one can, in alphabetical order."""
        alike = {other for phones in self.of(word) for other in self._by_sound[_sound(phones)]}
        return tuple(sorted(alike - {word.lower()}))

    def homographs(self, word: str) -> tuple[str, ...]:
        """One pronunciation for each word that is spelled so, or `()` if the dictionary shows only one.

        A weak form, or a change in an unstressed vowel alone, is a variant of one word.
        """
        distinct: dict[str, str] = {}
        for phones in self.of(word):
            if "1" in phones:
                distinct.setdefault(_UNSTRESSED_VOWEL.sub("-", phones), phones)
        return tuple(distinct.values()) if len(distinct) > 1 else ()


def _sound(phones: str) -> str:
    """Phones with only their main stress: the dictionary marks secondary stress unevenly."""
    return phones.replace("2", "0")
