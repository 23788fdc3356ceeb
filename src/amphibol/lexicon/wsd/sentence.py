"""What every method reads: words with their possible lemmas, and who depends on whom."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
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


class Word(NamedTuple):
    """`lemmas` come most probable first. `head` counts from 0, and `relation` is a Universal Dependency."""

    form: str
    lemmas: tuple[Lemma, ...]
    head: int = -1
    relation: str = ""

    @property
    def lemma(self) -> str:
        return (self.lemmas[0].text if self.lemmas else self.form).lower()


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
        columns = {"words": words, "lemmas": lemmas, "tags": tags, "heads": heads, "relations": relations}
        for name, column in columns.items():
            if isinstance(column, str) or (column is not None and len(column) != len(words)):
                raise FormatError(f"{name} must be a list with one item for each word")
        if heads and not all(-1 <= head < len(words) for head in heads):
            raise FormatError(f"heads count from 0 to {len(words) - 1}, with -1 for the root, not {list(heads)}")
        return Sentence(
            tuple(
                Word(
                    form,
                    (Lemma(lemmas[at] if lemmas else form.lower(), word_class(tags[at]) if tags else None),),
                    heads[at] if heads else -1,
                    relations[at] if relations else "",
                )
                for at, form in enumerate(words)
            )
        )

    @cached_property
    def links(self) -> tuple[Link, ...]:
        """The pairs of words whose meanings must fit together. A passive's subject is its verb's object."""
        return tuple(self._links())

    def _links(self) -> Iterator[Link]:
        markers = {word.head: word.lemma for word in self.words if word.relation == "case"}
        copular = {word.head for word in self.words if word.relation == "cop"}
        for at, (_, _, head, relation) in enumerate(self.words):
            family = relation.partition(":")[0]
            if head < 0:
                continue
            if relation == "amod":
                yield Link(at, MODIFIED, head)
            elif relation in _ROLES:
                yield Link(head, MODIFIED if head in copular else _ROLES[relation], at)
            elif relation in ("obl", "nmod") and at in markers:
                yield Link(head, markers[at], at)
            elif family in _NOUN_RELATIONS and relation != "compound:prt":
                yield Link(head, BESIDE, at)
