"""The sentences of a command's input file."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from amphibol.cli.terminal import printable
from amphibol.documents.document import line_spans
from amphibol.lint.sources import read_or_fail
from amphibol.text import ATOM, split_sentences

if TYPE_CHECKING:
    from amphibol.english import Parse


def read_parses(path: str, tokenized: bool, model: str | None) -> Iterator[Parse]:
    from amphibol.english import load_model, parse_words  # Imports Numba and ONNX Runtime.

    if tokenized:
        return parse_words(read_tokenized(path), load_model(model))
    words, shown = read_prose(path)
    return (parsed.respelled(each) for parsed, each in zip(parse_words(words, load_model(model)), shown, strict=True))


def read_prose(path: str) -> tuple[list[list[str]], list[list[str]]]:
    """The sentences as a model reads them, with a stand-in noun for inline code, and as they were written."""
    blocks = read_or_fail(path).blocks
    found = [(block.text, tokens) for block in blocks for tokens in split_sentences(block.text, block.atoms)]
    return (
        [[token.word for token in tokens] for _, tokens in found],
        [[printable(text[start:end] if word == ATOM else word) for word, start, end in each] for text, each in found],
    )


def read_lines(path: str) -> list[tuple[int, str]]:
    """The lines that are not blank, with their numbers."""
    source = read_or_fail(path, ".txt").source
    lines = enumerate((printable(source[start:end]) for start, end in line_spans(source)), 1)
    return [(number, line) for number, line in lines if line.strip()]


def read_tokenized(path: str) -> Iterator[list[str]]:
    """One sentence a line, split at spaces and at no other blank."""
    return ([word for word in line.split(" ") if word.strip()] for _, line in read_lines(path))
