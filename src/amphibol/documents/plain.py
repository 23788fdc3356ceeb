"""Plain text: wrapped paragraphs, lists and headings, without the rules, boxes and drawings around them."""

import re
from collections.abc import Iterator
from itertools import groupby

from amphibol.documents.builder import BlockBuilder, blank_controls
from amphibol.documents.document import Document, Role, line_spans
from amphibol.documents.wrapping import Passage, join_in_place, passages
from amphibol.text import Span
from amphibol.text.words import MODALS

_MARGIN = re.compile(r"\s*+(?:>[> ]*+(?<= )|>++\Z)?")
_SIDES = frozenset("*#|│┃║")
_CELL = re.compile(r"[^|│┃║]+")
_ALPHANUMERIC = re.compile(r"[^\W_]")
_STROKE = re.compile(r"--[->+]|<--|\+-\+|===|\*\*\*|~~~|\.{6}|[\u2500-\u259f]{2}")
_INK = re.compile(r"[-+=*~|/\\<>^.\u2500-\u259f]")
_SENTENCE_END = re.compile(r"[^\W\d_]{2}[.?!](?:\s|\Z)")
_UNDERLINE = re.compile(r"([-=~^*#─━═])\1{2,}+")
_HASHES = re.compile(r"#{1,6} +(?=\S)")
_CODE = re.compile(r"(?<!`)`[^`\s](?:[^`]{0,200}[^`\s])?`")
_LONGEST_HEADING = 12


def read_plain(source: str) -> Document:
    r"""Read text that has no markup but its layout.

    >>> [(block.role, block.text) for block in read_plain("Scope\n=====\nThe pump\nshall stop.").blocks]
    [('heading', 'Scope'), ('paragraph', 'The pump shall stop.')]
    """
    text = blank_controls(source)
    builder = BlockBuilder()
    for passage, role in _passages_and_roles(text):
        position = passage.lines[0].start
        prose = join_in_place(text, passage.lines)
        copied = 0
        for code in _CODE.finditer(prose):
            builder.copy(prose[copied : code.start()], position + copied)
            builder.atom(code[0], position + code.start(), position + code.end())
            copied = code.end()
        builder.copy(prose[copied:], position + copied)
        builder.end_block(role)
    return Document(source, tuple(builder.blocks))


def _passages_and_roles(text: str) -> Iterator[tuple[Passage, Role]]:
    run: list[Span] = []
    for line, role in [*_content_lines(text), (Span(0, 0), None)]:
        if role == "paragraph":
            run.append(line)
            continue
        underlined = run.pop() if len(run) == 1 and _UNDERLINE.fullmatch(text, *line) else None
        if run:
            yield from ((passage, _role(text, passage)) for passage in passages(text, run))
            run = []
        if underlined:
            yield next(passages(text, [underlined])), "heading"
        if role:
            yield Passage([line]), role


def _content_lines(text: str) -> Iterator[tuple[Span, Role | None]]:
    """Each line without its margins, and its role if it is prose. Lines of paragraphs may yet be joined."""
    lines = _outside_fences(text, [_trimmed(text, *line) for line in line_spans(text)])
    for framed, group in groupby(lines, key=lambda line: _is_framed(text[line.start : line.end])):
        if framed:
            yield from _framed_lines(text, list(group))
        else:
            yield from (_classified(text, line) for line in group)


def _outside_fences(text: str, lines: list[Span]) -> list[Span]:
    """Empty the lines between pairs of code fences."""
    fences = [
        index
        for index, (start, end) in enumerate(lines)
        if text.startswith("```", start, end) and "`" not in text[start:end].lstrip("`")
    ]
    for first, last in zip(fences[::2], fences[1::2], strict=False):
        lines[first : last + 1] = [Span(0, 0)] * (last + 1 - first)
    return lines


def _is_framed(line: str) -> bool:
    return len(line) > 2 and line[0] in _SIDES and line[0] == line[-1] and line[1] == " "


def _framed_lines(text: str, lines: list[Span]) -> Iterator[tuple[Span, Role | None]]:
    """A frame holds prose if a sentence ends in it. Otherwise it is part of a drawing."""
    yield Span(0, 0), None
    if _SENTENCE_END.search(text, lines[0].start, lines[-1].end):
        for start, end in lines:
            cells = [_trimmed(text, *cell.span()) for cell in _CELL.finditer(text, start + 1, end - 1)]
            if len(cells) == 1:
                yield _classified(text, cells[0])
            else:
                yield from ((cell, "cell") for cell in cells)
        yield Span(0, 0), None


def _classified(text: str, line: Span) -> tuple[Span, Role | None]:
    content = text[line.start : line.end]
    if not _ALPHANUMERIC.search(content) or _is_drawing(content):
        return line, None
    if hashes := _HASHES.match(content):
        return Span(line.start + hashes.end(), line.end), "heading"
    return line, "paragraph"


def _is_drawing(line: str) -> bool:
    if not _STROKE.search(line) or _SENTENCE_END.search(line):
        return False
    return 2 * len(_INK.findall(line)) >= len(_ALPHANUMERIC.findall(line))


def _trimmed(text: str, start: int, end: int) -> Span:
    line = text[start:end].rstrip()
    return Span(start + len(line) - len(_MARGIN.sub("", line, count=1)), start + len(line))


def _role(text: str, passage: Passage) -> Role:
    start, end = passage.lines[0]
    is_section_number = passage.marker[:1].isdigit() and "." in passage.marker.rstrip(".")
    if passage.marker and not is_section_number:
        return "item"
    return "heading" if len(passage.lines) == 1 and _is_title(text[start:end]) else "paragraph"


def _is_title(line: str) -> bool:
    words = line.split(maxsplit=_LONGEST_HEADING)
    if len(words) > _LONGEST_HEADING or line[0].islower() or line[-1] in ".,;:?!":
        return False
    capitalised = all(len(word) <= 3 or not word[0].islower() for word in words) and not words[-1].islower()
    return (capitalised or len(words) <= 2) and MODALS.isdisjoint(map(str.lower, words))
