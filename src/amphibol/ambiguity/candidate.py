"""What a kind proposes: a doubt, and the readings that the grammar allows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, ParamSpec

from amphibol.ambiguity.sentence import Word
from amphibol.grammar.edits import Edit

Arguments = ParamSpec("Arguments")


class Option(NamedTuple):
    """One reading. The judge knows it by `name` and `anchor`, the word that it ties the focus to.

    `gloss` completes the candidate's question. `edits` is called only if the reading is shown.
    """

    name: str
    anchor: Word
    gloss: str
    edits: Callable[[], Sequence[Edit]]


class Candidate(NamedTuple):
    """`focus` is the words in doubt and `head` the chief of them: one head is one doubt.

    `asks` opens the question, as in 'Does "on the rig"'.
    """

    focus: range
    head: Word
    asks: str
    options: Sequence[Option]


def later(
    move: Callable[Arguments, Sequence[Edit]], *arguments: Arguments.args, **named: Arguments.kwargs
) -> Callable[[], Sequence[Edit]]:
    """Put off a rewrite until it is shown."""
    return lambda: move(*arguments, **named)


def edited(*edits: Edit) -> Callable[[], Sequence[Edit]]:
    """A rewrite too simple to be worth putting off."""
    return lambda: edits
