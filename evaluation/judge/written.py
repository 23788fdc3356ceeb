"""Written sentences with one known doubt or none: the textbook's, and those of `unseen.tsv`.

A case counts if a finding names its kind, as `kind` or in `also`, and shares at least half of the shorter focus.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from amphibol.ambiguity.kinds import KINDS
from amphibol.lint import CHECK_MIN_SCORE, EXPLAIN_MIN_SCORE
from amphibol.text import Span
from evaluation.judge.measures import Scored, area_under_curve, calibration_error, mean
from evaluation.judge.running import Mark, RememberingModel, marks_in
from evaluation.judge.tables import figure, share, table
from training import scope
from training.cases import CLEAR, Case, read_cases
from training.corpora import SHARED

TEXTBOOK = SHARED / "ambiguity" / "textbook.jsonl"
UNSEEN = Path(__file__).parents[1] / "unseen.tsv"
_ABOUT_WORDS = frozenset({"word-sense", "number", "abbreviation", "connective", "preposition-sense"})
_ABOUT_SCOPE = frozenset({*scope.KINDS, "pronoun"})
GROUPS = {
    "all kinds": frozenset(KINDS),
    "structure": KINDS.keys() - _ABOUT_WORDS - _ABOUT_SCOPE,
    "words": _ABOUT_WORDS,
    "scope and pronouns": _ABOUT_SCOPE,
}
_STAGES = {"Proposed": 0, "Shown by `explain`": EXPLAIN_MIN_SCORE, "Flagged by `check`": CHECK_MIN_SCORE}


class Outcome(NamedTuple):
    """A case, and its sentence's findings at each minimum score."""

    case: Case
    marks: dict[float, list[Mark]]

    def scores(self, min_score: float) -> list[float]:
        """Those of the findings that count for the case."""
        case = self.case
        return [mark.score for mark in self.marks[min_score] if case.kind in mark.kinds and case.is_at(*mark.span)]

    def is_found(self, min_score: float) -> bool:
        return bool(self.scores(min_score))


def outcomes_of(
    cases: Sequence[Case], model: RememberingModel, min_scores: Sequence[float] = tuple(_STAGES.values())
) -> list[Outcome]:
    marks = marks_in((case.text for case in cases), model, min_scores)
    return [Outcome(case, marks[case.text]) for case in cases]


def textbook_cases() -> list[Case]:
    """The textbook's ambiguous sentences."""
    cases = []
    for row in map(json.loads, TEXTBOOK.read_text(encoding="utf-8").splitlines()):
        if row["ambiguous"]:
            start = row["text"].index(row["focus"])
            cases.append(Case(row["kind"], True, row["text"], Span(start, start + len(row["focus"]))))
    return cases


def _grouped(outcomes: Sequence[Outcome]) -> Iterator[tuple[str, list[Outcome]]]:
    """Each group of kinds, and then each kind, that has cases."""
    for name, kinds in (GROUPS | {f"`{kind}`": {kind} for kind in sorted(KINDS)}).items():
        if members := [each for each in outcomes if each.case.kind in kinds]:
            yield name, members


def _reach(outcomes: Sequence[Outcome]) -> list[str]:
    return [share(each.is_found(least) for each in outcomes if each.case.ambiguous) for least in _STAGES.values()]


def textbook_report(model: RememberingModel) -> Iterator[str]:
    groups = _grouped(outcomes_of(textbook_cases(), model))
    yield table(("Textbook", *_STAGES), ((name, *_reach(members)) for name, members in groups))


def _unseen_row(name: str, outcomes: Sequence[Outcome]) -> tuple[str, ...]:
    scored = [Scored(max(each.scores(0), default=0), each.case.ambiguous) for each in outcomes]
    return (
        name,
        *_reach(outcomes),
        share(each.is_found(CHECK_MIN_SCORE) for each in outcomes if not each.case.ambiguous),
        figure(mean([each.case.ambiguous for each in outcomes if each.is_found(CHECK_MIN_SCORE)]), ".0%"),
        figure(area_under_curve(scored), ".3f"),
        figure(calibration_error(scored), ".3f"),
    )


def unseen_report(model: RememberingModel) -> Iterator[str]:
    outcomes = outcomes_of(read_cases(UNSEEN), model)
    header = ("Unseen sentences", *_STAGES, "Settled, flagged", "Precision", "AUC", "Calibration error")
    yield table(header, (_unseen_row(*group) for group in _grouped(outcomes)))
    flags: dict[str, list[bool]] = {"ambiguous": [], "settled look-alikes": [], "ordinary and clear": []}
    for case, marks in outcomes:
        sort = "ordinary and clear" if case.kind == CLEAR else "ambiguous" if case.ambiguous else "settled look-alikes"
        flags[sort].append(bool(marks[CHECK_MIN_SCORE]))
    yield table(("Unseen sentences", "With any finding from `check`"), ((sort, share(flags[sort])) for sort in flags))
