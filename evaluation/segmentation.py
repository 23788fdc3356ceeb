"""Token and sentence-boundary F1 on the raw text of the English Web Treebank.

    python -m evaluation.segmentation [--split test] [--data ../shared/data/ud-ewt]

The input is each paragraph's sentences joined by spaces. A paragraph's last boundary is given, so it does
not count. The treebank splits most hyphenated words and slashed pairs, which amphibol keeps whole on
purpose. Tokens are therefore scored twice: as they are, and with both sides cut at every hyphen and slash.
"""

import argparse
import gzip
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from amphibol.text import Span, split_sentences

_PART = re.compile(r"[-/]|[^-/]+")
_STOP_AT_END = re.compile(r"""[.?!]["')\]]*\Z""")


@dataclass
class Paragraph:
    text: str = ""
    tokens: list[Span] = field(default_factory=list)
    sentence_ends: list[int] = field(default_factory=list)


def read_paragraphs(lines: Iterable[str]) -> Iterator[Paragraph]:
    """Place each word of a CoNLL-U file in the raw text that the file's comments give."""
    paragraph, position = Paragraph(), 0
    for line in lines:
        fields = line.split("\t")
        if line.startswith(("# newpar", "# newdoc")) and paragraph.text:
            yield paragraph
            paragraph = Paragraph()
        elif line.startswith("# text = "):
            position = len(paragraph.text)
            paragraph.text += line.removeprefix("# text = ").strip() + " "
            paragraph.sentence_ends.append(len(paragraph.text) - 1)
        elif fields[0].isdecimal():
            start = paragraph.text.index(fields[1], position)
            position = start + len(fields[1])
            paragraph.tokens.append(Span(start, position))
    yield paragraph


def compare(paragraph: Paragraph) -> Iterator[tuple[str, set[Any], set[Any]]]:
    """Each measure's name, with the treebank's answers and ours."""
    text = paragraph.text
    sentences = split_sentences(text)
    tokens = [Span(token.start, token.end) for sentence in sentences for token in sentence]
    yield "tokens, exact", set(paragraph.tokens), set(tokens)
    yield "tokens, both cut at - and /", _cut(text, paragraph.tokens), _cut(text, tokens)
    gold, found = set(paragraph.sentence_ends[:-1]), {sentence[-1].end for sentence in sentences[:-1]}
    yield "sentence boundaries, all", gold, found
    yield "sentence boundaries after . ? !", _after_stops(text, gold), _after_stops(text, found)


def _cut(text: str, tokens: list[Span]) -> set[tuple[int, int]]:
    return {part.span() for token in tokens for part in _PART.finditer(text, *token)}


def _after_stops(text: str, ends: set[int]) -> set[int]:
    return {end for end in ends if _STOP_AT_END.search(text, max(end - 5, 0), end)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--split", choices=["train", "dev", "test"], default="test")
    parser.add_argument("--data", type=Path, default=Path("../shared/data/ud-ewt"))
    arguments = parser.parse_args()
    path = arguments.data / f"en_ewt-ud-{arguments.split}.conllu.gz"
    if not path.exists():
        parser.error(f"{path} does not exist: name the treebank's folder with --data")

    expected, predicted, matched = Counter[str](), Counter[str](), Counter[str]()
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for paragraph in read_paragraphs(lines):
            for measure, gold, found in compare(paragraph):
                expected[measure] += len(gold)
                predicted[measure] += len(found)
                matched[measure] += len(gold & found)

    print(f"{f'EWT {arguments.split}':34}{'gold':>8}{'precision':>11}{'recall':>8}{'F1':>8}")
    for measure, total in expected.items():
        right, proposed = 100 * matched[measure], predicted[measure]
        f1 = 2 * right / (total + proposed)
        print(f"{measure:34}{total:8}{right / proposed:11.1f}{right / total:8.1f}{f1:8.1f}")


if __name__ == "__main__":
    main()
