"""From the paths that a user names to documents."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from amphibol.documents import MAX_BYTES, SUFFIXES, Document, read_bytes, read_file
from amphibol.errors import DocumentError

STANDARD_INPUT = "-"


class Source(NamedTuple):
    """A file to read, or a path with the reason why there is nothing to read there."""

    path: str
    problem: str | None = None

    def read(self) -> Document:
        if self.problem:
            raise DocumentError(self.problem)
        if self.path == STANDARD_INPUT:
            # With no suffix to go by, Markdown is the safe reading: it keeps code blocks out.
            return read_bytes(sys.stdin.buffer.read(MAX_BYTES + 1), "input.md")
        return read_file(Path(self.path))


def sources(paths: Iterable[str | os.PathLike[str]]) -> list[Source]:
    """Each named file, and the text and Markdown files under each named folder, once each and in order."""
    found: list[Source] = []
    for path in (os.fspath(each) for each in paths):
        if path != STANDARD_INPUT and os.path.isdir(path):  # noqa: PTH112 - Path.is_dir can raise
            found += list(_walk(path)) or [Source(path, "no text or Markdown files in this folder")]
        else:
            found.append(Source(path))
    return list(dict.fromkeys(found))


def _walk(top: str) -> Iterator[Source]:
    """Hidden files and folders are passed over, and links to folders are not followed."""
    failures: list[OSError] = []
    for folder, folders, names in os.walk(top, onerror=failures.append):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "node_modules")
        for name in sorted(names):
            if not name.startswith(".") and Path(name).suffix.lower() in SUFFIXES:
                yield Source(str(Path(folder, name)))
    yield from (Source(error.filename, str(error.strerror).lower()) for error in failures)
