"""Paragraphs from the formats that the product does not read: PDF, HTML and an RFC's paginated text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from html.parser import HTMLParser
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

_MARKER = re.compile(r"\A(?:\d+\.[\d.]* (?=[A-Z])|[•−] )")
# PDFium's mark for a hyphen at the end of a line.
_BROKEN_WORD = str.maketrans({"\x02": "-", "\ufffe": "-"})
_PARAGRAPH_GAP, _ROOM_TO_SPARE = 1.4, 0.25
_PAGE_BREAK = re.compile(r"\s*\[Page \d+\]\s*(?:September 1981\s*RFC 792\s*?\n(?= *\S))?")


class Line(NamedTuple):
    """A line of a PDF page, with its edges in points."""

    text: str
    left: float
    right: float
    bottom: float


def _page_lines(page: object) -> Iterator[Line]:
    from pypdfium2 import raw  # In the dependency group `peers`.

    characters = page.get_textpage()
    text = "".join(chr(raw.FPDFText_GetUnicode(characters, place)) for place in range(characters.count_chars()))
    for line in re.finditer(r"\S(?:[^\r\n]*\S)?", text):
        # The spaces that PDFium guesses fall inside words here.
        kept = (text[place] for place in range(*line.span()) if not raw.FPDFText_IsGenerated(characters, place))
        first, last = (characters.get_charbox(place, loose=True) for place in (line.start(), line.end() - 1))
        yield Line(" ".join("".join(kept).translate(_BROKEN_WORD).split()), first[0], last[2], last[1])


def _without_running_heads(pages: Sequence[Sequence[Line]]) -> list[Line]:
    """A running head or page number stands on most pages, and only its digits change."""
    shapes = [[re.sub(r"[\d ]+", "", line.text) for line in page] for page in pages]
    counts = Counter(shape for page in shapes for shape in set(page[:2]))
    return [
        line
        for page, page_shapes in zip(pages, shapes, strict=True)
        for line, shape in zip(page, page_shapes, strict=True)
        if 2 * counts[shape] <= len(pages)
    ]


def pdf_paragraphs(path: Path, pages: range) -> list[str]:
    """A paragraph opens after a gap or a short line, or with a number or bullet, but never with a small letter."""
    from pypdfium2 import PdfDocument

    with PdfDocument(path) as document:
        lines = _without_running_heads([list(_page_lines(document[number])) for number in pages])
    steps = list(pairwise(lines))
    pitch = median(above.bottom - line.bottom for above, line in steps)
    left, right = min(line.left for line in lines), quantiles((line.right for line in lines), n=10)[-1]
    paragraphs = [_MARKER.sub("", lines[0].text)]
    for above, line in steps:
        follows_gap = above.bottom - line.bottom > _PARAGRAPH_GAP * pitch
        follows_short_line = right - above.right > _ROOM_TO_SPARE * (right - left)
        if not line.text[0].islower() and (follows_gap or follows_short_line or _MARKER.match(line.text)):
            paragraphs.append(_MARKER.sub("", line.text))
        else:
            paragraphs[-1] += f" {line.text}"
    return paragraphs


class _Prose(HTMLParser):
    """The text of an RFC's sections, without code, contents, references, index and addresses."""

    _BLOCKS = frozenset("section div p li dt dd td th br h1 h2 h3 h4 h5 h6 pre".split())
    _LEFT_OUT_TAGS = frozenset("head header nav pre script".split())
    _LEFT_OUT_IDS = frozenset("rfc.meta rfc.toc rfc.references rfc.index rfc.authors".split())

    def __init__(self) -> None:
        super().__init__()
        self.pieces = [""]
        self._left_out: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        named = dict(attrs)
        if tag in self._BLOCKS:
            self.pieces.append("")
        if self._left_out:
            self._left_out += [tag] * (tag == self._left_out[0])
        elif tag in self._LEFT_OUT_TAGS or named.get("id") in self._LEFT_OUT_IDS or "toc" in named.get("class", ""):
            self._left_out = [tag]

    def handle_endtag(self, tag: str) -> None:
        if tag in self._BLOCKS:
            self.pieces.append("")
        if self._left_out[-1:] == [tag]:
            self._left_out.pop()

    def handle_data(self, data: str) -> None:
        if not self._left_out:
            self.pieces[-1] += data


def html_paragraphs(html: str) -> list[str]:
    prose = _Prose()
    prose.feed(html)
    return [" ".join(piece.split()) for piece in prose.pieces if piece.strip()]


def unpaginated(text: str) -> str:
    """RFC 792 without its page heads and feet. A sentence that runs over a page is joined."""
    return _PAGE_BREAK.sub(lambda end: "\n" if text[end.end() :].lstrip()[:1].islower() else "\n\n", text)
