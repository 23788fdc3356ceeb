"""Writing word2vec and GloVe files."""

import gzip
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path

import numpy as np

from amphibol.errors import SettingError
from amphibol.storage import PathLike, replacing
from amphibol.vectors.space import Floats

OWN_FORMAT = "amphibol"
FILE_FORMATS = (OWN_FORMAT, "word2vec", "word2vec-binary", "glove")

_BY_SUFFIX = {".bin": "word2vec-binary", ".txt": "word2vec", ".vec": "word2vec"}
_BLANK = re.compile(r"[ \t\n\r\v\f]|\A\Z")
# GloVe's own files have words with spaces, but a space must not come first, or last, or before a number.
_BLANK_UNFIT_FOR_GLOVE = re.compile(r"[\t\n\r\v\f]|\A | (?=[-+.]*\d| |\Z)|\A\Z")


def format_for(path: PathLike, named: str | None) -> str:
    """The format that was named, or else the one that the path's suffix implies."""
    if named is not None and named not in FILE_FORMATS:
        raise SettingError(f"unknown file format {named!r}: choose from {', '.join(FILE_FORMATS)}")
    return named or _BY_SUFFIX.get(Path(str(path).lower().removesuffix(".gz")).suffix, OWN_FORMAT)


def write_vectors(path: PathLike, words: Sequence[str], matrix: Floats, file_format: str) -> None:
    """Gzipped if the path ends in `.gz`. A blank that the format cannot hold in a word is written as "_"."""
    is_packed = str(path).lower().endswith(".gz")
    with (
        replacing(path) as file,
        io.BufferedWriter(gzip.GzipFile("", "wb", 1, file, 0)) if is_packed else nullcontext(file) as stream,
    ):
        stream.writelines(_lines(words, matrix, file_format))


def _lines(words: Sequence[str], matrix: Floats, file_format: str) -> Iterator[bytes]:
    if file_format != "glove":
        yield b"%d %d\n" % matrix.shape
    blank = _BLANK_UNFIT_FOR_GLOVE if file_format == "glove" else _BLANK
    # Nine digits give back every 32-bit float exactly.
    numbers = b" ".join([b"%.9g"] * matrix.shape[1])
    for word, row in zip(words, matrix.astype(np.dtype("<f4"), copy=False), strict=True):
        values = row.tobytes() if file_format == "word2vec-binary" else numbers % tuple(row.tolist())
        yield b"%b %b\n" % (blank.sub("_", word).encode(errors="replace"), values)
