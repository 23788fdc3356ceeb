"""Inflection against UniMorph, lemmas against EWT, stems against Snowball's, and morphemes against SIGMORPHON's.

Run as `python -m evaluation.morphology`.
"""

import argparse
import gzip
from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from pathlib import Path

from amphibol.lexicon import wordnet
from amphibol.morphology import analyze, generate, inflect, lemma, segment, stems
from amphibol.morphology.stemming import STEMMERS

UNIMORPH_FEATURES = {
    "V;NFIN": ("+V +Base", "VB"),
    "V;3;SG;PRS": ("+V +3Sg", "VBZ"),
    "V;PST": ("+V +Past", "VBD"),
    "V;V.PTCP;PST": ("+V +PastPart", "VBN"),
    "V;V.PTCP;PRS": ("+V +PresPart", "VBG"),
}
INFLECTED_TAGS = {"NNS", "VBP", "VBZ", "VBD", "VBN", "VBG", "JJR", "JJS"}
SEGMENTATION_GROUPS = {"000": "one root", "100": "inflection only", "010": "derivation only", "001": "compound only"}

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


def report_segmentation(path: Path) -> None:
    """Morphemes are matched in order and without case, and summed over all words."""
    with gzip.open(path, "rt", encoding="utf-8") as file:
        rows = [line.rstrip("\n").split("\t") for line in file]
    gold = [morphemes.lower().replace("@@", "").split() for _, morphemes, _ in rows]
    found = [[morpheme.form for morpheme in segment(word).morphemes] for word, _, _ in rows]
    groups = {"all words": range(len(rows))}
    for flags, name in SEGMENTATION_GROUPS.items():
        groups[name] = [at for at, row in enumerate(rows) if row[2] == flags]
    print(f"Segmentation, {path.name}")
    for name, members in groups.items():
        report_morphemes(name, [(gold[at], found[at]) for at in members])
    report_morphemes(
        "baseline: never split", [(each, row[0].lower().split()) for each, row in zip(gold, rows, strict=True)]
    )


def report_morphemes(name: str, pairs: list[tuple[list[str], list[str]]]) -> None:
    right = sum(block.size for pair in pairs for block in SequenceMatcher(None, *pair).get_matching_blocks())
    wanted, given = (sum(map(len, side)) for side in zip(*pairs, strict=True))
    exact = sum(gold == found for gold, found in pairs) / len(pairs)
    print(
        f"  {name:<24} P {100 * right / given:.1f}  R {100 * right / wanted:.1f}  "
        f"F1 {200 * right / (wanted + given):.1f}  whole word {100 * exact:.1f}% of {len(pairs):,}"
    )


def report_stems(folder: Path) -> None:
    for algorithm, name in STEMMERS.items():
        words, expected = (
            gzip.decompress((folder / f"{name}-{part}.txt.gz").read_bytes()).decode().splitlines()
            for part in ("voc", "output")
        )
        report(f"{algorithm} stems", (a == b for a, b in zip(stems(words, algorithm), expected, strict=True)))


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
    parser.add_argument("--split", choices=["dev", "test"], default="test", help="of the segmentation data")
    arguments = parser.parse_args()
    data = arguments.data

    cells = read_unimorph(data / "unimorph" / "eng.tsv.gz")
    known = {cell: forms for cell, forms in cells.items() if wordnet().senses(cell[0], "v")}
    unknown = {cell: forms for cell, forms in cells.items() if cell not in known}
    report_verbs("UniMorph verbs in WordNet", known, guess=False)
    report_verbs("UniMorph verbs not in WordNet, guessed", unknown, guess=True)
    tokens = read_inflected_tokens(data / "ud-ewt" / "en_ewt-ud-test.conllu.gz")
    report("EWT test, lemmas of inflected tokens", (lemma(word, tag) == base for word, tag, base in tokens))
    report_stems(data / "stemmer")
    report_segmentation(data / "morph-segmentation" / f"eng.word.{arguments.split}.tsv.gz")


if __name__ == "__main__":
    main()
