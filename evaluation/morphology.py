"""Inflection against UniMorph's English verbs, lemmas against the EWT treebank, and look-up times.

Run as `python -m evaluation.morphology`.
"""

import argparse
import gzip
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from time import process_time

from amphibol.lexicon import wordnet
from amphibol.morphology import analyze, generate, inflect, lemma

UNIMORPH_FEATURES = {
    "V;NFIN": ("+V +Base", "VB"),
    "V;3;SG;PRS": ("+V +3Sg", "VBZ"),
    "V;PST": ("+V +Past", "VBD"),
    "V;V.PTCP;PST": ("+V +PastPart", "VBN"),
    "V;V.PTCP;PRS": ("+V +PresPart", "VBG"),
}
INFLECTED_TAGS = {"NNS", "VBP", "VBZ", "VBD", "VBN", "VBG", "JJR", "JJS"}

Cells = dict[tuple[str, str, str], set[str]]


def read_unimorph(path: Path) -> Cells:
    """The spellings of each lemma, features and Penn tag."""
    cells: Cells = defaultdict(set)
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for line in filter(str.strip, file):
            base, form, features = line.rstrip("\n").split("\t")
            cells[base, *UNIMORPH_FEATURES[features]].add(form)
    return cells


def read_inflected_tokens(path: Path) -> Iterator[tuple[str, str, str]]:
    """Word, tag and lemma of each inflected token in a CoNLL-U file."""
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for fields in (line.split("\t") for line in file):
            if len(fields) == 10 and fields[4] in INFLECTED_TAGS:
                yield fields[1], fields[4], fields[2].lower()


def report(name: str, outcomes: Iterable[bool]) -> None:
    results = list(outcomes)
    print(f"{name:<58} {100 * sum(results) / len(results):6.2f}% of {len(results):,}")


def report_time(name: str, function: Callable[[str], object], words: list[str]) -> None:
    for visit in ("first", "repeat"):
        start = process_time()
        for word in words:
            function(word)
        print(f"{f'{name}, {visit} call':<58} {1e6 * (process_time() - start) / len(words):6.1f} µs")


def report_verbs(title: str, cells: Cells, *, guess: bool) -> None:
    rows = [(*cell, form) for cell, forms in cells.items() for form in forms]
    mark = " +Guess" if guess else ""
    print(title)
    if not guess:
        report(
            "  analyze gives the listed reading",
            (f"{base.lower()} {features}" in analyze(form) for base, features, _, form in rows),
        )
    report(
        "  generate gives the listed form",
        (form in generate(f"{base} {features}{mark}") for base, features, _, form in rows),
    )
    report(
        "  inflect's one form is a listed one", (inflect(base, tag) in forms for (base, _, tag), forms in cells.items())
    )
    report("  lemma is the listed one", (lemma(form, tag) == base.lower() for base, _, tag, form in rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    data = parser.parse_args().data

    cells = read_unimorph(data / "unimorph" / "eng.tsv.gz")
    # Timed first, while the caches are empty.
    sample = sorted({form for forms in cells.values() for form in forms})[::40]
    report_time("analyze", analyze, sample)
    report_time("inflect", lambda verb: inflect(verb, "VBG"), sorted({base for base, _, _ in cells})[::10])
    report_time("WordNet senses", wordnet().senses, list(wordnet().lemmas("n"))[::100])

    known = {cell: forms for cell, forms in cells.items() if wordnet().senses(cell[0], "v")}
    unknown = {cell: forms for cell, forms in cells.items() if cell not in known}
    report_verbs("UniMorph verbs in WordNet", known, guess=False)
    report_verbs("UniMorph verbs not in WordNet, guessed", unknown, guess=True)
    tokens = read_inflected_tokens(data / "ud-ewt" / "en_ewt-ud-test.conllu.gz")
    report("EWT test, lemmas of inflected tokens", (lemma(word, tag) == base for word, tag, base in tokens))


if __name__ == "__main__":
    main()
