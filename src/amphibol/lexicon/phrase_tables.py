"""Tables of set phrases, such as the idioms.

A row holds a sort, a pattern, the words that settle the phrase from elsewhere in its sentence, and the wordings.
A pattern is a run of steps, and it starts with plain words so that it can be looked up:

    by|until     one of these words
    kick/V       any form of a verb; likewise /N for a noun and /J for an adjective, and /P for a passive verb
    THING        a slot or a class of words, which a wording repeats by name; DATE2 is a second DATE
    <BE  >!of    a test of the word before or after the phrase; "!" reverses it

A wording is in its base form, and SELF in it stands for the whole phrase.
"""

from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

IDIOMS = files("amphibol.lexicon") / "idioms.tsv"


class Row(NamedTuple):
    sort: str
    before: str
    steps: tuple[str, ...]
    after: str
    settled_by: frozenset[str]
    wordings: tuple[str, ...]


def read_rows(table: Traversable) -> Iterator[Row]:
    for line in table.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            sort, pattern, settled_by, *wordings = line.split("\t")
            steps = pattern.split()
            before = steps.pop(0)[1:] if steps[0].startswith("<") else ""
            after = steps.pop()[1:] if steps[-1].startswith(">") else ""
            yield Row(sort, before, tuple(steps), after, frozenset(settled_by.split()), tuple(wordings))
