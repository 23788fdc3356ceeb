"""From the paths that a user names to documents."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from amphibol.documents import MAX_BYTES, SUFFIXES, Document, read_bytes, read_file
from amphibol.errors import DocumentError
from amphibol.text.files import STANDARD_INPUT


class Source(NamedTuple):
    """A file to read, or a path with the reason why there is nothing to read there."""

    path: str
    problem: str | None = None

    @property
    def is_shareable(self) -> bool:
        """Whether another process could read it, as it cannot this one's pipes."""
        return self.path != STANDARD_INPUT and os.path.isfile(self.path)  # noqa: PTH113 - Path.is_file can raise

    def read(self, piped_as: str = ".md") -> Document:
        """Standard input has no suffix to go by. Markdown is the safe reading: it keeps code blocks out."""
        if self.problem:
            raise DocumentError(self.problem)
        if self.path != STANDARD_INPUT:
            return read_file(self.path)
        try:
            return read_bytes(sys.stdin.buffer.read(MAX_BYTES + 1), f"input{piped_as}")
        except (AttributeError, OSError) as error:  # Closed, it is None.
            raise DocumentError("standard input cannot be read") from error


def read_or_fail(path: str, piped_as: str = ".md") -> Document:
    """Read the only input of a command, with its name in any error."""
    try:
        return Source(path).read(piped_as)
    except DocumentError as error:
        raise DocumentError(f"{path}: {error}") from error


def sources(paths: Iterable[str | os.PathLike[str]]) -> list[Source]:
    """Each named file, and the text and Markdown files under each named folder, once each and in order."""
    found: list[Source] = []
    for path in (os.fspath(each) for each in paths):
        if path != STANDARD_INPUT and os.path.isdir(path):  # noqa: PTH112 - Path.is_dir can raise
            found += list(_walk(path)) or [Source(path, "no text or Markdown files in this folder")]
        else:
            found.append(Source(path))
    first_named: dict[str, Source] = {}
    for source in found:
        first_named.setdefault(os.path.realpath(source.path), source)
    return list(first_named.values())


def _walk(top: str) -> Iterator[Source]:
    """Hidden files and folders are passed over, and links to folders are not followed."""
    failures: list[OSError] = []
    for folder, folders, names in os.walk(top, onerror=failures.append):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "node_modules")
        for name in sorted(names):
            source = Source(str(Path(folder, name)))
            if not name.startswith(".") and Path(name).suffix.lower() in SUFFIXES:
                yield source if source.is_shareable else source._replace(problem="not a regular file")
    yield from (Source(error.filename, str(error.strerror).lower()) for error in failures)
