"""How many known ambiguities are proposed and shown, and how many settled sentences are flagged."""

import argparse
import json
from collections import defaultdict
from pathlib import Path

import amphibol
from amphibol.ambiguity.kinds import KINDS
from amphibol.lint import CHECK_MIN_SCORE, EXPLAIN_MIN_SCORE
from amphibol.text import Span
from training.cases import Case, read_cases
from training.corpora import SHARED
from training.measures import auc

TEXTBOOK = SHARED / "ambiguity" / "textbook.jsonl"
UNSEEN = Path(__file__).parent / "unseen.tsv"
_ABOUT_WORDS = frozenset({"word-sense", "number", "abbreviation", "connective", "preposition-sense"})


def textbook_cases() -> list[Case]:
    """The chapter's ambiguous sentences of the kinds that exist."""
    cases = []
    for row in map(json.loads, TEXTBOOK.read_text(encoding="utf-8").splitlines()):
        if row["kind"] in KINDS and row["ambiguous"]:
            start = row["text"].index(row["focus"])
            cases.append(Case(row["kind"], True, row["text"], Span(start, start + len(row["focus"]))))
    return cases


def textbook_groups() -> dict[str, list[Case]]:
    cases = textbook_cases()
    return {
        "structure": [case for case in cases if case.kind not in _ABOUT_WORDS],
        "words": [case for case in cases if case.kind in _ABOUT_WORDS],
    }


def score_of(case: Case, min_score: float, model: str | None = None) -> float | None:
    """The score of the finding that names the case's kind, as `kind` or in `also`, on the case's words."""
    findings = amphibol.explain(case.text, min_score=min_score, model=model)
    matching = (f.score for f in findings if case.kind in (f.kind, *f.also, "none") and case.is_at(f.start, f.end))
    return max(matching, default=None)


def _share(flags: list[bool]) -> str:
    return f"{sum(flags)}/{len(flags)} ({sum(flags) / len(flags):.0%})"


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--model")
    model = arguments.parse_args().model

    def reach(cases: list[Case], min_score: float) -> str:
        return _share([score_of(case, min_score, model) is not None for case in cases])

    if TEXTBOOK.exists():
        for name, cases in textbook_groups().items():
            print(f"Textbook, {name}, shown by explain: {reach(cases, EXPLAIN_MIN_SCORE)}")
    groups: dict[tuple[str, bool], list[Case]] = defaultdict(list)
    for case in read_cases(UNSEEN):
        groups[case.kind, case.ambiguous].append(case)
        if case.kind != "none":
            groups["all", case.ambiguous].append(case)
    print(f"Unseen clear sentences with any finding from check: {reach(groups['none', False], CHECK_MIN_SCORE)}\n")
    print("| Unseen sentences | Proposed | Shown by `explain` | Flagged by `check` | Settled, flagged | AUC |")
    print("|---|---|---|---|---|---|")
    for kind in ("all", *sorted(KINDS)):
        ambiguous, settled = groups[kind, True], groups[kind, False]
        shares = [reach(ambiguous, least) for least in (0, EXPLAIN_MIN_SCORE, CHECK_MIN_SCORE)]
        area = auc(*([score_of(case, 0, model) or 0 for case in cases] for cases in (ambiguous, settled)))
        print(f"| {kind} | {' | '.join(shares)} | {reach(settled, CHECK_MIN_SCORE)} | {area:.2f} |")


if __name__ == "__main__":
    main()
