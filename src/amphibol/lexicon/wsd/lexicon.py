"""What the methods ask of a dictionary, and a dictionary that a user writes."""

from __future__ import annotations

import tomllib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from amphibol.errors import FormatError
from amphibol.lexicon.frames import Frames, FrameSystem
from amphibol.lexicon.wsd.sentence import WORD_CLASSES, Lemma, Word

Types = tuple[str, ...]  # Any one of these frames will do.


@dataclass(frozen=True, eq=False, slots=True)
class Meaning:
    """One sense of a word. `type` is its frame, `expects` the frames that each role takes, `cues` its company."""

    key: str
    lemma: str
    pos: str = "n"
    definition: str = ""
    type: str = ""
    count: int = 0
    expects: Mapping[str, str | Types] = field(default_factory=dict, repr=False)
    cues: Sequence[str] = field(default=(), repr=False)


class Lexicon(ABC):
    """A sense inventory, with the knowledge that each method needs."""

    frames: FrameSystem

    @abstractmethod
    def meanings(self, lemma: str, pos: str | None = None) -> tuple[Meaning, ...]:
        """The senses of a lemma, the default one first; none if it is unknown."""

    @abstractmethod
    def related_text(self, meaning: Meaning) -> Iterable[str]:
        """The names and definitions of the concepts one link away."""

    @abstractmethod
    def type_text(self, meaning: Meaning) -> Iterable[str]:
        """The names and definitions of all that the sense is a kind of."""

    def candidates(self, word: Word) -> tuple[Meaning, ...]:
        """The senses of the word's most probable lemma that has any."""
        return self._first_known(word.lemmas)

    def _first_known(self, lemmas: tuple[Lemma, ...]) -> tuple[Meaning, ...]:
        for text, pos, _ in lemmas:
            if found := self.meanings(text, pos):
                return found
        return ()

    def restriction(self, meaning: Meaning, role: str) -> Types | None:
        """What must fill a role of this sense: None if anything may, and empty if the sense lacks the role."""
        types = meaning.expects.get(role)
        return (types,) if isinstance(types, str) else types

    def preferences(self, meaning: Meaning, role: str) -> list[Types]:
        """What should fill a role of this sense. Each item is one preference."""
        types = self.restriction(meaning, role)
        return [] if types is None else [types]

    def cues(self, meaning: Meaning) -> Sequence[str]:
        """Words and phrases that occur with this sense."""
        return meaning.cues


class OwnLexicon(Lexicon):
    """A user's senses, with the frames that their types and restrictions name."""

    def __init__(self, meanings: Iterable[Meaning], frames: Frames | None = None) -> None:
        self.frames = frames or Frames({})
        self._by_lemma: dict[str, list[Meaning]] = {}
        self._definitions: dict[str, list[str]] = {}
        for meaning in sorted(meanings, key=lambda meaning: -meaning.count):
            if meaning.pos not in WORD_CLASSES:
                raise FormatError(
                    f"sense {meaning.key!r}: pos is {meaning.pos!r}. Choose from: {', '.join(WORD_CLASSES)}."
                )
            if spelled_out := next((role for role in meaning.expects if role in _SHORT_ROLES), None):
                raise FormatError(f"sense {meaning.key!r}: write {_SHORT_ROLES[spelled_out]!r} for {spelled_out!r}")
            self._by_lemma.setdefault(_spelling(meaning.lemma), []).append(meaning)
            self._definitions.setdefault(meaning.type, []).append(meaning.definition)

    @classmethod
    def from_toml(cls, text: str) -> OwnLexicon:
        """Read the tables `senses`, `frames` and `weights`. A sense's lemma and type default to its key."""
        try:
            tables = tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            raise FormatError(f"the lexicon is not TOML: {error}") from error
        _check_fields("the lexicon", tables, dict.fromkeys(("senses", "frames", "weights"), dict))
        frames, meanings = tables.get("frames", {}), []
        for name, slots in frames.items():
            _check_names(f"frame {name!r}", slots)
        for key, fields in tables.get("senses", {}).items():
            _check_fields(f"sense {key!r}", fields, _FIELDS)
            _check_names(f"sense {key!r}", {**fields.get("expects", {}), "cues": fields.get("cues", [])})
            meanings.append(Meaning(key, **{"lemma": key, "type": key, **fields}))
        linked = Frames(frames, tables.get("weights", {}))
        if not meanings:
            raise FormatError("the lexicon has no senses: list them in a table named [senses]")
        return cls(meanings, linked)

    def meanings(self, lemma: str, pos: str | None = None) -> tuple[Meaning, ...]:
        return tuple(each for each in self._by_lemma.get(_spelling(lemma), ()) if pos in (None, each.pos))

    def related_text(self, meaning: Meaning) -> Iterable[str]:
        return self.type_text(meaning)

    def type_text(self, meaning: Meaning) -> Iterable[str]:
        above = sorted(self.frames.types(meaning.type) - {meaning.type})
        return [meaning.type, *above, *(text for frame in above for text in self._definitions.get(frame, ()))]


# Any other unknown role is taken for a preposition.
_SHORT_ROLES = {"subject": "subj", "nsubj": "subj", "object": "obj"}
_FIELDS = {"lemma": str, "pos": str, "definition": str, "type": str, "count": int, "expects": dict, "cues": list}
_TOML_NAMES = {str: "a string", int: "a whole number", dict: "a table", list: "a list"}


def _spelling(lemma: str) -> str:
    return lemma.lower().replace(" ", "_")


def _check_fields(what: str, table: Any, fields: Mapping[str, type]) -> None:
    if not isinstance(table, dict):
        raise FormatError(f"{what} must be a table, not {table!r}")
    for name, value in table.items():
        if name not in fields:
            raise FormatError(f"{what} has an unknown field {name!r}. Choose from: {', '.join(fields)}.")
        if not isinstance(value, fields[name]):
            raise FormatError(f"{what}: {name} must be {_TOML_NAMES[fields[name]]}, not {value!r}")


def _check_names(what: str, table: Any) -> None:
    if not isinstance(table, dict):
        raise FormatError(f"{what} must be a table, not {table!r}")
    for name, value in table.items():
        if not all(isinstance(item, str) for item in (value if isinstance(value, list) else [value])):
            raise FormatError(f"{what}: {name} must be a string or a list of strings, not {value!r}")
