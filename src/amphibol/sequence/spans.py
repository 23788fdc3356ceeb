"""Labelled spans of words, and the tags that mark them: IOB1, IOB2 and BIOES."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from amphibol.errors import FormatError, SettingError

SCHEMES = ("iob2", "iob1", "bioes")
OUTSIDE = "O"

_TAG = re.compile(r"([BIESLU])(?:[-_](.+))?")


class LabelledSpan(NamedTuple):
    """Words `start` to `end - 1`."""

    start: int
    end: int
    label: str


def are_span_tags(tags: Iterable[str]) -> bool:
    """Whether the tags mark spans, and are not just word classes that happen to be named B or S."""
    distinct = set(tags)
    return all(tag == OUTSIDE or _TAG.fullmatch(tag) for tag in distinct) and any(
        tag == OUTSIDE or len(tag) > 1 for tag in distinct
    )


def spans_of(tags: Sequence[str]) -> list[LabelledSpan]:
    """Reads every scheme, and BILOU. As in the CoNLL scorer, an `I-` that continues nothing starts a span.

    >>> spans_of(["B-ORG", "I-ORG", "O", "I-LOC"])
    [LabelledSpan(start=0, end=2, label='ORG'), LabelledSpan(start=3, end=4, label='LOC')]
    """
    spans: list[LabelledSpan] = []
    open_label = None
    for position, tag in enumerate(tags):
        if tag == OUTSIDE:
            open_label = None
            continue
        if not (match := _TAG.fullmatch(tag)):
            raise FormatError(f"{tag!r} is not a span tag: those are O, or B, I, E or S with a label, as in B-ORG")
        mark, label = match[1], match[2] or ""
        start = spans.pop().start if mark in "IEL" and label == open_label else position
        spans.append(LabelledSpan(start, position + 1, label))
        open_label = label if mark in "BI" else None
    return spans


def tags_of(spans: Iterable[tuple[int, int, str]], length: int, scheme: str = "iob2") -> list[str]:
    """IOB2 starts every span with B; IOB1 only one that touches another with its label; BIOES marks ends too.

    >>> tags_of([(0, 2, "ORG"), (3, 4, "LOC")], 4, "bioes")
    ['B-ORG', 'E-ORG', 'O', 'S-LOC']
    """
    if scheme not in SCHEMES:
        raise SettingError(f"there is no scheme named {scheme!r}: choose from {', '.join(SCHEMES)}")
    tags, last_end = [OUTSIDE] * length, 0
    last_label: str | None = None
    for start, end, label in sorted(spans):
        if not last_end <= start < end <= length:
            raise FormatError(f"the span ({start}, {end}) is empty, overlaps another, or is outside {length} words")
        marks = ["I"] * (end - start)
        if scheme != "iob1" or (start, label) == (last_end, last_label):
            marks[0] = "B"
        if scheme == "bioes":
            marks[-1] = "E" if len(marks) > 1 else "S"
        tags[start:end] = [f"{mark}-{label}" if label else mark for mark in marks]
        last_end, last_label = end, label
    return tags


def convert_tags(tags: Sequence[str], scheme: str) -> list[str]:
    """The same spans in another scheme."""
    return tags_of(spans_of(tags), len(tags), scheme)
