"""The sentences of files and folders of any size, in bounded memory."""

import os
import re
from collections.abc import Generator, Iterable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TextIO

from amphibol.errors import DocumentError
from amphibol.text.files import STANDARD_INPUT, Progress, cause_of, open_text
from amphibol.text.sentences import split_sentences
from amphibol.text.tokens import Token

CorpusPath = str | os.PathLike[str]

LONGEST_SENTENCE = 10_000
"""In words. A longer sentence is cut into pieces of this length."""

_SUFFIXES = ("", ".txt", ".text", ".tok", ".md", ".markdown", ".rst")
# In characters.
_CHUNK, _LONGEST_HELD = 1 << 17, 1 << 20
_BLANKS = " \t\n"
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")
_CLOSERS = "\"'”’)]"
_STOP = re.compile(rf"[.?!][{re.escape(_CLOSERS)}]*+(?:\s|\Z)")
_WRAP_WIDTHS = range(30, 161)
# In lines.
_LINES_PER_STOP, _LONGEST_CLAUSE = 8, 40


def read_sentences(
    paths: CorpusPath | Iterable[CorpusPath],
    *,
    tokenized: bool = False,
    lower: bool = False,
    progress: Progress | None = None,
) -> Iterator[list[str]]:
    """The words of each sentence. No sentence is empty, or longer than `LONGEST_SENTENCE`.

    A path is a file (gzipped or not), a folder of text files, or "-" for standard input. With `tokenized`, each
    line is a sentence and blanks separate its words. `progress` is told the share of all the bytes read so far.
    """
    files = corpus_files(paths)
    sizes = [_size_of(file) for file in files]
    total, done = sum(sizes) or 1, 0
    for file, size in zip(files, sizes, strict=True):
        with open_text(file, progress and partial(_report, progress, done / total, size / total)) as stream:
            yield from _lines(stream, lower) if tokenized else _prose(stream, lower)
        done += size


def corpus_files(paths: CorpusPath | Iterable[CorpusPath]) -> list[str]:
    """Each named file, and the text files under each named folder that are not hidden, in order."""
    files: list[str] = []
    for path in (os.fspath(each) for each in ([paths] if isinstance(paths, str | os.PathLike) else paths)):
        if not _is_folder(path):
            files.append(path)
        elif found := list(filter(_has_text_suffix, _visible_files(path))):
            files += found
        else:
            raise DocumentError(f"{path}: no text files ({', '.join(_SUFFIXES[1:])}) in this folder: name its files")
    return files


def passed_over(paths: Iterable[str]) -> list[str]:
    """The files in the named folders that are not read because of their suffixes."""
    return [file for path in filter(_is_folder, paths) for file in _visible_files(path) if not _has_text_suffix(file)]


def _is_folder(path: str) -> bool:
    return path != STANDARD_INPUT and os.path.isdir(path)  # noqa: PTH112 - Path.is_dir can raise


def _has_text_suffix(file: str) -> bool:
    return Path(file.lower().removesuffix(".gz")).suffix in _SUFFIXES


def _visible_files(top: str) -> Iterator[str]:
    for folder, folders, names in os.walk(top, onerror=_refuse):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            path = Path(folder, name)
            if name[0] != "." and path.is_file():
                yield str(path)


def _refuse(error: OSError) -> None:
    raise DocumentError(f"{error.filename}: {cause_of(error)}") from error


def _size_of(file: str) -> int:
    """Asked of every file first, so that a mistyped name fails before hours of reading."""
    try:
        return 0 if file == STANDARD_INPUT else Path(file).stat().st_size
    except OSError as error:
        raise DocumentError(f"{file}: {cause_of(error)}") from error


def _report(progress: Progress, before: float, weight: float, share: float) -> None:
    progress(min(1, before + weight * share))


def _chunks(stream: TextIO) -> Iterator[str]:
    """Pieces of text that end between words. The last is a blank line, which ends any sentence."""
    rest = ""
    while fresh := stream.read(_CHUNK):
        cut = max(map(fresh.rfind, _BLANKS)) + 1 or len(fresh)
        if len(fresh) < _CHUNK:
            cut = len(fresh)
        yield rest + fresh[:cut]
        rest = fresh[cut:]
    yield rest + "\n\n"


def _pieces(words: list[str]) -> list[list[str]]:
    return [words[start : start + LONGEST_SENTENCE] for start in range(0, len(words), LONGEST_SENTENCE)]


def _lines(stream: TextIO, lower: bool) -> Iterator[list[str]]:
    unfinished: list[str] = []
    for chunk in _chunks(stream):
        *lines, last = (chunk.lower() if lower else chunk).split("\n")
        for words in map(str.split, lines):
            if unfinished or len(words) > LONGEST_SENTENCE:
                yield from _pieces(unfinished + words)
                unfinished = []
            elif words:
                yield words
        *whole, unfinished = _pieces(unfinished + last.split()) or [[]]
        yield from whole
        if sum(map(len, unfinished)) > _LONGEST_HELD:
            yield unfinished
            unfinished = []


def _prose(stream: TextIO, lower: bool) -> Iterator[list[str]]:
    for tokens in _sentences(stream):
        words = [token[0].lower() for token in tokens] if lower else [token[0] for token in tokens]
        yield from _pieces(words) if len(words) > LONGEST_SENTENCE else (words,)


def _sentences(stream: TextIO) -> Iterator[list[Token]]:
    unfinished = ""
    for chunk in _chunks(stream):
        *paragraphs, unfinished = _PARAGRAPH_BREAK.split(unfinished + chunk)
        for paragraph in paragraphs:
            for block in _blocks(paragraph):
                yield from split_sentences(block)
        if len(unfinished) > _CHUNK:
            unfinished = yield from _all_but_the_end(unfinished)


def _all_but_the_end(paragraph: str) -> Generator[list[Token], None, str]:
    """Reads a paragraph too long to hold, and returns the text of its last sentence, which may go on."""
    *blocks, last = _blocks(paragraph)
    for block in blocks:
        yield from split_sentences(block)
    *whole, tokens = split_sentences(last) or [[]]
    yield from whole
    if not tokens:
        return ""
    cut = (len(tokens) - 1) // LONGEST_SENTENCE * LONGEST_SENTENCE
    if len(last) - tokens[cut].start > _LONGEST_HELD:
        cut = len(tokens)
    if cut:
        yield tokens[:cut]
    return last[tokens[cut].start :] if cut < len(tokens) else ""


def _blocks(paragraph: str) -> list[str]:
    """Joins the lines that only wrap a sentence. In a paragraph with hardly any stops, each line stands alone."""
    if "\n" not in paragraph:
        return [paragraph]
    lines = paragraph.splitlines(keepends=True)
    ends_clause = paragraph.rstrip().rstrip(_CLOSERS).endswith(tuple(".?!:;,")) and len(lines) <= _LONGEST_CLAUSE
    if not ends_clause and len(_STOP.findall(paragraph)) * _LINES_PER_STOP < len(lines):
        return lines
    starts = [
        index
        for index, (previous, line) in enumerate(pairwise(lines), 1)
        if len(previous) not in _WRAP_WIDTHS and not line.lstrip()[:1].islower()
    ]
    return ["".join(lines[start:end]) for start, end in pairwise([0, *starts, len(lines)])]
