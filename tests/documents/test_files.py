import codecs
import random
from pathlib import Path

import pytest

from amphibol.documents import MAX_BYTES, read_bytes, read_file
from amphibol.errors import DocumentError


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "text",
    ["", "é", "5 €", "a\xadb", "It wasn’t “ready”.\r\n", "\x1b[1mIt’s\x1b[0m\f", "# coding: latin-1 ’"],
)
def test_decoding(text: str, encoding: str) -> None:
    assert read_bytes(text.encode(encoding), "a.txt").source == text


def test_big_endian_utf_16() -> None:
    assert read_bytes(codecs.BOM_UTF16_BE + "It’s".encode("utf-16-be"), "a").source == "It’s"


def test_a_late_byte_decides_the_encoding() -> None:
    text = "word " * 5000 + "it’s"
    assert read_bytes(text.encode("cp1252"), "a").source == text


@pytest.mark.parametrize(("name", "text"), [("A.MD", "So late"), ("a.log", "So *late*"), ("-", "So *late*")])
def test_the_suffix_picks_the_reader(name: str, text: str) -> None:
    assert read_bytes(b"So *late*", name).blocks[0].text == text


@pytest.mark.parametrize(
    ("data", "name", "message"),
    [
        (b"\x00\x01\x02abc", "a.txt", "^a binary file, not text$"),
        (random.Random(0).randbytes(2000), "a.md", "^a binary file, not text$"),
        (b"caf\x81 \x8d", "a.txt", "save it as UTF-8"),
        (b"", "a.DOCX", "Word files cannot be read"),
        (b"<p>Text</p>", "a.html", "HTML files cannot be read"),
        (b"%PDF-1.4\n1 0 obj", "-", "PDF files cannot be read"),
    ],
    ids=["short binary", "random bytes", "other encoding", "Word", "HTML", "unnamed PDF"],
)
def test_refusals(data: bytes, name: str, message: str) -> None:
    with pytest.raises(DocumentError, match=message):
        read_bytes(data, name)


def test_files(tmp_path: Path) -> None:
    path = tmp_path / "a.md"
    with pytest.raises(DocumentError, match=r"^no such file$"):
        read_file(path)
    with pytest.raises(DocumentError, match=r"^a folder, not a file$"):
        read_file(tmp_path)
    path.touch()
    assert read_file(path).blocks == ()
    with path.open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(DocumentError, match="limit of 20 MB"):
        read_file(path)
