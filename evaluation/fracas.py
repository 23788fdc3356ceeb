"""`infer` on the FraCaS problems, from raw text. Run as `python -m evaluation.fracas`."""

import argparse
import json
from collections import Counter
from pathlib import Path

from amphibol.english import infer

ANSWERS = ("yes", "no", "unknown")


def row(name: str, outcomes: list[tuple[str, str, bool]]) -> str:
    """Each outcome is the gold answer, ours, and whether every sentence had a formula."""
    right = sum(gold == given for gold, given, _ in outcomes)
    majority = max(Counter(gold for gold, _, _ in outcomes).values())
    proved = [gold == given for gold, given, _ in outcomes if given != "unknown"]
    shares = (100 * count / len(outcomes) for count in (right, majority, sum(each[2] for each in outcomes)))
    return f"| {name} | {len(outcomes)} | {' | '.join(f'{s:.1f}' for s in shares)} | {sum(proved)} of {len(proved)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    lines = (parser.parse_args().data / "fracas/fracas.jsonl").read_text(encoding="utf-8").splitlines()
    sections: dict[str, list[tuple[str, str, bool]]] = {}
    for problem in map(json.loads, lines):
        if problem["answer"] in ANSWERS:
            found = infer(problem["premises"], problem["hypothesis"])
            outcome = (problem["answer"], found.answer, found.hypothesis is not None)
            sections.setdefault(problem["group"], []).append(outcome)
    print("| Section | Problems | Right, % | Majority, % | With formulas, % | Yes or no that is right |")
    print("|---|---|---|---|---|---|")
    for number, (name, outcomes) in enumerate(sections.items(), 1):
        print(row(f"{number} {name}", outcomes))
    print(row("All", [outcome for outcomes in sections.values() for outcome in outcomes]))


if __name__ == "__main__":
    main()
