"""From a file's name and bytes to its document."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path, PurePath

from amphibol.documents.document import Document
from amphibol.documents.markdown import read_markdown
from amphibol.documents.plain import read_plain
from amphibol.errors import DocumentError
from amphibol.text.files import cause_of, decode

MAX_BYTES = 20_000_000

_READERS: dict[str, Callable[[str], Document]] = {
    ".markdown": read_markdown,
    ".md": read_markdown,
    ".mdown": read_markdown,
    ".mkd": read_markdown,
    ".text": read_plain,
    ".txt": read_plain,
}
SUFFIXES = frozenset(_READERS)
"""The suffixes, in lower case, of the files to pick up from a folder."""

# Read as plain text, these would have their markup and code checked as prose.
_UNREADABLE_FORMATS = {
    suffix: name
    for name, suffixes in {
        "AsciiDoc": ".adoc .asciidoc",
        "CSV": ".csv .tsv",
        "EPUB": ".epub",
        "Excel": ".xls .xlsm .xlsx",
        "HTML": ".htm .html .xhtml",
        "JSON": ".ipynb .json .jsonl",
        "LaTeX": ".latex .tex",
        "OpenDocument": ".odp .ods .odt",
        "PDF": ".pdf",
        "PowerPoint": ".ppt .pptx",
        "ReqIF": ".reqif .reqifz",
        "reStructuredText": ".rst",
        "RTF": ".rtf",
        "Word": ".doc .docm .docx",
        "XML": ".xml",
    }.items()
    for suffix in suffixes.split()
}
_SIGNATURES = {b"%PDF-": ".pdf", b"{\\rtf": ".rtf"}


def read_file(path: str | PathLike[str]) -> Document:
    """Read a file in the format that its suffix names. A `DocumentError` gives the cause but not the path."""
    return read_bytes(_contents(path), Path(path).name)


def read_text(path: str | PathLike[str]) -> str:
    """The text of a file that is not prose, such as a grammar."""
    return _decode(_contents(path))


def _contents(path: str | PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise DocumentError(cause_of(error)) from error


def read_bytes(data: bytes, name: str) -> Document:
    """Read data in the format that the suffix of `name` names. With any other suffix it is plain text."""
    named = PurePath(name).suffix.lower()
    suffix = _SIGNATURES.get(data[:5], named)
    if suffix in _UNREADABLE_FORMATS:
        raise DocumentError(
            f"{_UNREADABLE_FORMATS[suffix]} files cannot be read: save the text as Markdown or plain text"
        )
    return _READERS.get(suffix, read_plain)(_decode(data))


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise DocumentError(f"larger than the limit of {MAX_BYTES // 1_000_000} MB: split it into smaller files")
    return decode(data)
