"""Readings and entailments on model-written sentences, by construction. Run as `python -m evaluation.constructions`."""

import argparse
import csv
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from amphibol.english import infer, readings
from amphibol.errors import UnrepresentableError
from amphibol.logic import Not, entails

Case = dict[str, str]


def count_readings(case: Case) -> str:
    return str(len(readings(case["sentence"])))


def inferred(case: Case) -> str:
    found = infer(case["premises"], case["hypothesis"])
    if found.hypothesis is None:
        raise UnrepresentableError(found.reason)
    return found.answer


def entailed(case: Case) -> str:
    """From the preferred readings alone, with no axioms."""
    premises, goal = (readings(case[part])[0] for part in ("premises", "hypothesis"))
    return "yes" if entails(premises, goal) else "no" if entails(premises, Not(goal)) else "unknown"


def outcome(case: Case, gold: str, solve: Callable[[Case], str]) -> tuple[str, str]:
    """The column that the case counts in, and what was answered."""
    try:
        given = solve(case)
    except UnrepresentableError as error:
        return "refused", str(error)
    return "right" if given == case[gold] else "unproved" if given == "unknown" else "wrong", given


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list the cases that are not right")
    lists_misses = parser.parse_args().misses
    for name, file, gold, solve in (
        ("Number of readings", "meaning_sentences.tsv", "readings", count_readings),
        ("infer", "meaning_problems.tsv", "answer", inferred),
        ("entails on readings", "meaning_problems.tsv", "answer", entailed),
    ):
        lines = Path(__file__).with_name(file).read_text(encoding="utf-8").splitlines()
        totals: Counter[str] = Counter()
        for case in csv.DictReader(lines, delimiter="\t"):
            column, given = outcome(case, gold, solve)
            totals[column] += 1
            if lists_misses and column != "right":
                print(f"    {column}: {' | '.join(case.values())} -> {given}")
        counts = ", ".join(f"{totals[column]} {column}" for column in ("right", "wrong", "unproved", "refused"))
        print(f"{name}, {totals.total()} cases: {counts}")


if __name__ == "__main__":
    main()
