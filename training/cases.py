"""Written cases: a kind, whether the sentence is ambiguous, and the sentence with its focus in brackets."""

import re
from pathlib import Path
from typing import NamedTuple

from amphibol.text import Span

DATA = Path(__file__).parent / "data"
DRAFTED, PAIRS, GARDEN_PATHS = DATA / "drafted.tsv", DATA / "pairs.tsv", DATA / "garden_paths.tsv"
REALISTIC = DATA / "realistic.tsv"
# The kind of a sentence that has no doubt of any kind.
CLEAR = "none"
_REPAIR = re.compile(r" ?\{[^}]*\}")


class Case(NamedTuple):
    kind: str
    ambiguous: bool
    text: str
    focus: Span
    atoms: tuple[Span, ...] = ()

    def is_at(self, start: int, end: int) -> bool:
        """Whether a finding is on the right words: it shares at least half of the shorter span."""
        shared = min(end, self.focus.end) - max(start, self.focus.start)
        return shared > 0 and 2 * shared >= min(end - start, self.focus.end - self.focus.start)


def _case(kind: str, ambiguous: str, marked: str) -> Case:
    start, end = marked.find("["), marked.find("]") - 1
    text = marked.replace("[", "", 1).replace("]", "", 1)
    return Case(kind, ambiguous == "1", text, Span(start, end) if start >= 0 else Span(0, len(text)))


def read_rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:]]


def read_cases(path: Path) -> list[Case]:
    return [_case(*row) for row in read_rows(path)]


def garden_path_cases() -> list[Case]:
    """The garden paths and their controls, without the repairs in braces."""
    return [_case("garden-path", misleads, _REPAIR.sub("", text)) for _, misleads, text in read_rows(GARDEN_PATHS)]
