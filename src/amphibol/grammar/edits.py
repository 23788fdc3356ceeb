"""Edits to runs of words, which apply alike to a plain sentence and to its tree."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from amphibol.grammar.tree import Tree


class Indexed(Protocol):
    """A word that knows its position in the sentence."""

    @property
    def index(self) -> int: ...


# New words, a new subtree, or words of the sentence.
Part = str | Tree | range | Indexed


class Edit(NamedTuple):
    """Puts `parts` in place of the words in `run`. Positions always count in the unedited sentence."""

    run: range
    parts: tuple[Part, ...]


def as_run(part: range | Indexed) -> range:
    """The positions of a run, or of one word."""
    return part if isinstance(part, range) else range(part.index, part.index + 1)


def replace(target: range | Indexed, *parts: Part) -> Edit:
    """Put the parts where the target is."""
    return Edit(as_run(target), parts)


def insert(position: int, *parts: Part) -> Edit:
    """Put the parts before the word at `position`."""
    return Edit(range(position, position), parts)


def delete(target: range | Indexed) -> Edit:
    """Take the target out."""
    return replace(target)


def move(target: range | Indexed, position: int, before: Sequence[Part] = (), after: Sequence[Part] = ()) -> list[Edit]:
    """Take the target to `position`, and put it there between the parts `before` and `after`."""
    return [insert(position, *before, target, *after), delete(target)]


def arrange(length: int, edits: Iterable[Edit]) -> Iterator[int | str]:
    """The edited sentence of `length` words: a position for each old word, and the text of each new one.

    >>> list(arrange(4, move(range(2, 4), 0, after=[", yes ,"])))
    [2, 3, ',', 'yes', ',', 0, 1]
    """
    position = 0
    for run, parts in _in_order(edits):
        yield from range(position, run.start)
        for part in parts:
            yield from (
                part.split() if isinstance(part, str) else part.words() if isinstance(part, Tree) else as_run(part)
            )
        position = max(position, run.stop)
    yield from range(position, length)


def _in_order(edits: Iterable[Edit]) -> list[Edit]:
    """Left to right. Insertions at one place keep their order, and precede a replacement that starts there."""
    return sorted(edits, key=lambda edit: (edit.run.start, edit.run.stop))
