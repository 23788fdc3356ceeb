"""How many of the psycholinguists' garden paths `explain` shows, and how many of their plain twins."""

import argparse
import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import amphibol
from amphibol.lint import CHECK_MIN_SCORE, EXPLAIN_MIN_SCORE
from training.corpora import SHARED

FOLDER = SHARED / "ambiguity"
_MISLEADING = frozenset({"reduced_ambig", "ambig_nocomma", "no-obj_no-comma"})


class Item(NamedTuple):
    """`breaker` is where the word that breaks the first reading starts, or None in a plain twin."""

    suite: str
    number: int
    text: str
    breaker: int | None


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def items() -> Iterator[Item]:
    for row in _rows(FOLDER / "sap" / "items_ClassicGP.csv"):
        suite, number = f"SAP {row['condition'].split('_')[0]}", int(row["item"])
        text, twin = (row[column].replace("\\", "") for column in ("ambiguous", "unambiguous"))
        yield Item(
            suite, number, text, [word.start() for word in re.finditer(r"\S+", text)][int(row["disambPositionAmb"]) - 1]
        )
        yield Item(suite, number, twin, None)
    for path in sorted((FOLDER / "syntaxgym").glob("*.csv")):
        sentences = defaultdict(list)
        for row in _rows(path):
            sentences[int(row["item_number"]), row["condition_name"]].append(row)
        for (number, condition), regions in sentences.items():
            text, breaker = "", None
            for region in regions:
                if region["region_name"] in ("Disambiguator", "Verb") and condition in _MISLEADING:
                    breaker = len(text) + 1
                text = f"{text} {region['content'].strip()}".strip().replace(" ,", ",")
            yield Item(f"SyntaxGym {path.stem}", number, text.rstrip(" .") + ".", breaker)


def is_held_out(item: Item) -> bool:
    """No item is trained on. The errors on the other half were read while the kind was written."""
    return item.number % 4 == 0


def finding_in(item: Item, model: str | None = None) -> amphibol.Finding | None:
    """The garden path that `explain` shows."""
    findings = amphibol.explain(item.text, model=model)
    return max((f for f in findings if "garden-path" in (f.kind, *f.also)), key=lambda f: f.score, default=None)


def _share(flags: list[bool]) -> str:
    return f"{sum(flags)}/{len(flags)} ({sum(flags) / max(len(flags), 1):.0%})"


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--model")
    model = arguments.parse_args().model
    groups = defaultdict(list)
    for item in items():
        found = finding_in(item, model)
        for name in ("Held-out half" if is_held_out(item) else "Development half", item.suite):
            groups[name].append((item, found))
    print("| Items | Shown by `explain` | Breaking word right | Twins shown | Flagged by `check` | Twins flagged |")
    print("|---|---|---|---|---|---|")
    for name, results in sorted(groups.items()):
        paths, twins = ([pair for pair in results if (pair[0].breaker is None) == plain] for plain in (False, True))
        shown, flagged = (
            [_share([bool(found and found.score >= least) for _, found in pairs]) for pairs in (paths, twins)]
            for least in (EXPLAIN_MIN_SCORE, CHECK_MIN_SCORE)
        )
        right = _share(
            [bool(found and found.garden_path and found.garden_path.start == item.breaker) for item, found in paths]
        )
        print(f"| {name} | {shown[0]} | {right} | {shown[1]} | {flagged[0]} | {flagged[1]} |")


if __name__ == "__main__":
    main()
