"""CSV as spreadsheets save it, and CSV that is safe to open in one."""

import csv
import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from amphibol.errors import FormatError

Row = tuple[int, list[str]]
"""The line that a row starts on, and its cells."""

# A file with one column fits them all, and then a tab is the least likely to be in the text.
_SEPARATORS = "\t,;|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w"\r\n])"?[^\w\r\n]*(?=[\r\n])', re.IGNORECASE)
_TITLE_ROWS = 20
_FORMULA = re.compile(r"[\t\r\n]|\s*[-=+@＝＋－＠]")


class Table(NamedTuple):
    header: list[str]
    rows: list[Row]
    separator: str


def read_table(source: str, is_header: Callable[[list[str]], bool], *, has_header: bool = True) -> Table:
    """The separator is the one that gives a header with the most columns. Titles above the header are skipped.

    If no row passes `is_header`, the first is taken. Without `has_header`, the columns are named by their numbers.
    """
    named = _SEPARATOR_LINE.match(source)
    source = source[named.end() :] if named else source
    limit = csv.field_size_limit(min(sys.maxsize, 2**31 - 1))
    try:
        fits = {mark: _fit(source, mark, is_header) for mark in (named[1] if named else _SEPARATORS)}
        separator = max(fits, key=lambda mark: fits[mark][:-1])
        rows = _all_rows(source, separator)[fits[separator][-1] :]
    finally:
        csv.field_size_limit(limit)
    if not rows:
        raise FormatError("the file is empty")
    (first_line, first), body = rows[0], rows[has_header:]
    width = len(first)
    while has_header and not first[width - 1].strip():
        width -= 1
    for line, cells in body:
        if len(cells) < width or any(map(str.strip, cells[len(first) :])):
            fix = f": put quotes round a text that has {separator!r} in it" if len(cells) > width else ""
            found = "1 column" if len(cells) == 1 else f"{len(cells)} columns"
            raise FormatError(f"line {line} has {found}, and line {first_line} has {width}{fix}")
    header = first[:width] if has_header else [str(number + 1) for number in range(width)]
    return Table([name.strip() for name in header], body, separator)


def _fit(source: str, separator: str, is_header: Callable[[list[str]], bool]) -> tuple[bool, int, int, int]:
    """Whether a header is found; how many rows at the top are as wide as it; its width; and its place."""
    top: list[list[str]] = []
    with suppress(FormatError):
        top += (cells for _, cells in islice(_rows(source, separator, csv.QUOTE_MINIMAL, strict=False), _TITLE_ROWS))
    places = [place for place, cells in enumerate(top) if is_header(cells)]
    place = places[0] if places else 0
    width = len(top[place]) if top else 0
    return bool(places), sum(len(cells) == width > 1 for cells in top[place:]), width, place


def _all_rows(source: str, separator: str) -> list[Row]:
    try:
        return list(_rows(source, separator, csv.QUOTE_MINIMAL, strict=True))
    except FormatError:
        if separator != "\t":
            raise
        # Excel quotes the cells of a tab-separated file, but most other programs do not.
        return list(_rows(source, separator, csv.QUOTE_NONE, strict=True))


def _rows(source: str, separator: str, quoting: int, *, strict: bool) -> Iterator[Row]:
    lines = io.StringIO(source, newline="")
    reader = csv.reader(lines, delimiter=separator, quoting=quoting, strict=strict, skipinitialspace=True)  # type: ignore[arg-type]
    line = 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise FormatError(f'line {line}: a quoted cell is not closed, or has a " that should be doubled') from error


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    """Text is always quoted, and gets an apostrophe in front if a spreadsheet would take it for a formula."""
    output = io.StringIO()
    csv.writer(output, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n").writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    return output.getvalue()
