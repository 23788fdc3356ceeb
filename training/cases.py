"""Written cases: a kind, whether the sentence is ambiguous, and the sentence with its focus in brackets."""

from pathlib import Path
from typing import NamedTuple

from amphibol.text import Span

DATA = Path(__file__).parent / "data"
DRAFTED, PAIRS = DATA / "drafted.tsv", DATA / "pairs.tsv"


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


def read_cases(path: Path) -> list[Case]:
    cases = []
    for line in path.read_text(encoding="utf-8").splitlines()[1:]:
        kind, ambiguous, marked = line.split("\t")
        start, end = marked.find("["), marked.find("]") - 1
        text = marked.replace("[", "", 1).replace("]", "", 1)
        cases.append(Case(kind, ambiguous == "1", text, Span(start, end) if start >= 0 else Span(0, len(text))))
    return cases
