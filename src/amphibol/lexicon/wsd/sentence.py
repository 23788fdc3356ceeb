"""What every method reads: words with their possible lemmas, and who depends on whom."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import repeat
from typing import NamedTuple

from amphibol.errors import FormatError

PREPOSITION = "p"
NO_CLASS = "x"
WORD_CLASSES = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb", PREPOSITION: "preposition"}
_CLASS_OF_TAG = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r", "IN": PREPOSITION}
_ROLES = {"nsubj": "subj", "nsubj:pass": "obj", "obj": "obj", "iobj": "iobj", "obl:agent": "subj"}
_NOUN_RELATIONS = frozenset({"nmod", "compound", "conj", "appos"})
MODIFIED, BESIDE = "noun", "beside"


def word_class(tag: str) -> str:
    """One of `WORD_CLASSES`, or `NO_CLASS`, for a Penn tag or for a class itself."""
    return tag if tag in WORD_CLASSES else _CLASS_OF_TAG.get(tag[:2], NO_CLASS)


class Lemma(NamedTuple):
    """One way to look a word up. A `pos` of None allows any class. A capital marks a name."""

    text: str
    pos: str | None = None
    probability: float = 1.0


@dataclass(frozen=True, eq=False, slots=True)
class Word:
    """`lemmas` come most probable first. `head` counts from 0, and `relation` is a Universal Dependency."""

    form: str
    lemmas: tuple[Lemma, ...]
    head: int = -1
    relation: str = ""
    lemma: str = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "lemma", (self.lemmas[0].text if self.lemmas else self.form).lower())


@lru_cache(1 << 15)
def _word(form: str, lemma: str, tag: str | None, head: int, relation: str) -> Word:
    return Word(form, (Lemma(lemma, word_class(tag) if tag else None),), head, relation)


class Link(NamedTuple):
    """Word `filler` plays `role` for word `owner`.

    A role is "subj", "obj", "iobj", a preposition, "noun" for what an adjective describes, or "beside" for a
    noun that is joined to another without a preposition.
    """

    owner: int
    role: str
    filler: int


@dataclass(frozen=True, eq=False)
class Sentence:
    words: tuple[Word, ...]

    @staticmethod
    def of(
        words: Sequence[str],
        lemmas: Sequence[str] | None = None,
        tags: Sequence[str] | None = None,
        heads: Sequence[int] | None = None,
        relations: Sequence[str] | None = None,
    ) -> Sentence:
        """A sentence from whichever columns are known. Tags are Penn's, or "n", "v", "a", "r" and "p"."""
        for column in (words, lemmas, tags, heads, relations):
            if column is not None and (isinstance(column, str) or len(column) != len(words)):
                raise FormatError(f"each column must be a list with one item for each word, not {column!r}")
        if heads and not -1 <= min(heads) <= max(heads) < len(words):
            raise FormatError(f"heads count from 0 to {len(words) - 1}, with -1 for the root, not {list(heads)}")
        columns = lemmas or map(str.lower, words), tags or repeat(None), heads or repeat(-1), relations or repeat("")
        return Sentence(tuple(map(_word, words, *columns)))

    @cached_property
    def links(self) -> tuple[Link, ...]:
        """The pairs of words whose meanings must fit together. A passive's subject is its verb's object."""
        return tuple(self._links())

    def _links(self) -> Iterator[Link]:
        markers = {word.head: word.lemma for word in self.words if word.relation == "case"}
        copular = {word.head for word in self.words if word.relation == "cop"}
        for at, word in enumerate(self.words):
            head, relation = word.head, word.relation
            if head < 0:
                continue
            if relation == "amod":
                yield Link(at, MODIFIED, head)
            elif relation in _ROLES:
                yield Link(head, MODIFIED if head in copular else _ROLES[relation], at)
            elif relation in ("obl", "nmod") and at in markers:
                yield Link(head, markers[at], at)
            elif relation.partition(":")[0] in _NOUN_RELATIONS and relation != "compound:prt":
                yield Link(head, BESIDE, at)
