"""How many real sentences get a formula, and why the rest do not. Run as `python -m evaluation.meaning`."""

import argparse
import csv
import random
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from amphibol.english import iter_readings
from amphibol.errors import UnrepresentableError
from amphibol.grammar.dependency import read_conllu
from amphibol.text import split_sentences
from amphibol.text.files import open_text

SHORT = 10


def treebank(path: Path) -> Iterator[tuple[str, bool]]:
    """Each sentence, and whether the treebank has it as a short statement with a subject."""
    with open_text(path) as file:
        lines = list(file)
    texts = (line.removeprefix("# text = ").strip() for line in lines if line.startswith("# text = "))
    for text, gold in zip(texts, read_conllu(lines), strict=True):
        root = gold.relations.index("root")
        has_subject = any(
            head == root and "subj" in name for head, name in zip(gold.heads, gold.relations, strict=True)
        )
        yield text, has_subject and gold.words[-1] == "." and len(gold.words) <= SHORT + 1


def requirements(path: Path) -> Iterator[str]:
    with open_text(path) as file:
        for cell in (cell for row in csv.reader(file) for cell in row):
            sentences = (cell[tokens[0].start : tokens[-1].end] for tokens in split_sentences(cell))
            yield from (sentence for sentence in sentences if " shall " in sentence)


def fault(text: str) -> str | None:
    """Why the text has no formula. One that is open or ill typed stops the run."""
    try:
        formula = next(iter_readings(text))
    except UnrepresentableError as error:
        return re.sub(r'"[^"]*"', "_", str(error).rpartition('": ')[2])
    if formula.free_variables or str(formula.type()) != "t":
        raise AssertionError(f"{text} gives {formula}")
    return None


def report(name: str, faults: list[str | None]) -> None:
    print(f"{name}: {100 * faults.count(None) / len(faults):.1f}% of {len(faults):,}")
    for reason, count in Counter(filter(None, faults)).most_common(3):
        print(f"    {100 * count / len(faults):4.1f}% {reason}")


def show(texts: list[str], count: int) -> None:
    shuffled = random.Random(0).sample(texts, len(texts))
    for text in islice((text for text in shuffled if fault(text) is None), count):
        print(f"{text}\n    {next(iter_readings(text)).to_unicode()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=Path("../shared"))
    parser.add_argument("--sample", type=int, help="print this many formulas of requirements, and of EWT dev, to read")
    arguments = parser.parse_args()
    shared = arguments.shared
    found = list(dict.fromkeys(requirements(shared / "ambiguity/documents/nasa-cfe/cFE_FunctionalRequirements.csv")))
    if arguments.sample:
        show(found, arguments.sample)
        show([text for text, _ in treebank(next((shared / "data/ud-ewt").glob("*dev.conllu.gz")))], arguments.sample)
        return
    plain = []
    for name in ("ud-ewt", "gum"):
        (path,) = (each for each in (shared / "data" / name).glob("*test.conllu.gz") if "onto" not in each.name)
        outcomes = [(fault(text), is_plain) for text, is_plain in treebank(path)]
        report(f"{name} test", [outcome for outcome, _ in outcomes])
        plain += [outcome for outcome, is_plain in outcomes if is_plain]
    report(f"Their statements of up to {SHORT} words", plain)
    report("NASA cFE requirements", [fault(text) for text in found])


if __name__ == "__main__":
    main()
