"""A tagging rule, and the tests that it makes of each word."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

START, END = "$START", "$END"

# What is known of a word: the labels of its likeliest reading, those of any reading that it still has
# (see `possible`), and its spellings (see `quoted`).
Facts = frozenset[str]


def possible(label: str) -> str:
    return f"{label}?"


def quoted(word: str) -> str:
    return f"'{word}'"


class Option(NamedTuple):
    """One way to pass a test."""

    required: Facts = frozenset()
    forbidden: Facts = frozenset()


@dataclass(frozen=True, slots=True)
class Slot:
    """One word of a rule's pattern, which must pass one of the `options`.

    A word in braces has a `doubt`, the classes that it must still have, and the rule `drops` some of them.
    """

    options: tuple[Option, ...]
    column: int
    doubt: tuple[str, ...] = ()
    drops: frozenset[str] = frozenset()

    def accepts(self, facts: Facts) -> bool:
        for required, forbidden in self.options:  # noqa: SIM110 (a generator would double the time to tag)
            if required <= facts and forbidden.isdisjoint(facts):
                return True
        return False

    @property
    def keeps(self) -> frozenset[str]:
        return frozenset(self.doubt) - self.drops


class Example(NamedTuple):
    """Words under a rule, and for some of them the class that they should get, or "!" and one they should not."""

    line: int
    words: tuple[str, ...]
    wanted: tuple[str | None, ...]


@dataclass(frozen=True)
class Rule:
    """`text` is the rule as it was written, on `line` of the file named `source`."""

    text: str
    source: str
    line: int
    slots: tuple[Slot, ...] = field(repr=False, compare=False)
    examples: tuple[Example, ...] = field(default=(), repr=False, compare=False)

    def __str__(self) -> str:
        return f"{self.source}:{self.line}: {self.text}"

    @cached_property
    def anchor(self) -> int:
        """The place of its first word in braces."""
        return next(place for place, slot in enumerate(self.slots) if slot.doubt)

    @property
    def target(self) -> Slot:
        return self.slots[self.anchor]
