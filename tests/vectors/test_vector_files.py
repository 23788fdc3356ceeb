import gzip
import struct

import numpy as np
import pytest

from amphibol.errors import AmphibolError
from amphibol.vectors import FILE_FORMATS, WordVectors, load_vectors, loading

MATRIX = np.random.default_rng(0).normal(size=(4, 7)).astype(np.float32)
VECTORS = WordVectors(["the", "café", "#", "1984"], MATRIX)
GENSIM_OPTIONS = {"word2vec": {}, "word2vec-binary": {"binary": True}, "glove": {"no_header": True}}
ROWS = struct.pack("<2f", 1, 2), struct.pack("<2f", 3, 4)


@pytest.fixture
def load(tmp_path):
    def from_bytes(data, **options):
        (tmp_path / "given").write_bytes(data)
        return load_vectors(tmp_path / "given", **options)

    return from_bytes


def assert_same(words, matrix):
    assert tuple(words) == VECTORS.words
    assert np.array_equal(matrix, MATRIX)


@pytest.mark.parametrize("name", ["vectors", "vectors.gz"])
@pytest.mark.parametrize("file_format", FILE_FORMATS)
def test_every_format_is_exact_across_chunks(tmp_path, monkeypatch, file_format, name):
    monkeypatch.setattr(loading, "_CHUNK_BYTES", 101)
    VECTORS.save(tmp_path / name, file_format)
    loaded = load_vectors(tmp_path / name)
    assert_same(loaded.words, loaded.matrix)
    assert load_vectors(tmp_path / name, limit=2).words == VECTORS.words[:2]
    assert len(load_vectors(tmp_path / name, limit=99)) == 4


@pytest.mark.parametrize("file_format", GENSIM_OPTIONS)
def test_gensim_reads_ours_and_we_read_its(tmp_path, file_format):
    keyed = pytest.importorskip("gensim.models").KeyedVectors
    VECTORS.save(tmp_path / "ours", file_format)
    theirs = keyed.load_word2vec_format(str(tmp_path / "ours"), **GENSIM_OPTIONS[file_format])
    assert_same(theirs.index_to_key, theirs.vectors)
    options = {"binary": file_format == "word2vec-binary", "write_header": file_format != "glove"}
    theirs.save_word2vec_format(str(tmp_path / "theirs"), **options)
    loaded = load_vectors(tmp_path / "theirs")
    assert_same(loaded.words, loaded.matrix)


@pytest.mark.parametrize(
    "data",
    [
        b"2 2\na 1.000000 2.000000 \nb 3.000000 4.000000 \n",
        b"\xef\xbb\xbf2 2\r\na 1 2\r\n\r\nb 3 4",
        b"a\t1\t2\rb  3e0  +4\r",
        "a 1 2\r\nb 3 4\r\n".encode("utf-16"),
        b"3 2\na 1 2\nb 3 4\na 5 6\n",
        b"2 2\na %b\nb %b\n" % ROWS,
        b"2 2\na %bb %b" % ROWS,
        gzip.compress(b"a 1 2\nb 3 4\n"),
    ],
)
def test_files_as_tools_write_them(load, data):
    assert (load(data).words, load(data).matrix.tolist()) == (("a", "b"), [[1, 2], [3, 4]])


def test_odd_words(load, tmp_path):
    words = (". . .", "at name@domain.com", "apollo 11", "no\xa0break", "\x85", "nan")
    vectors = load("".join(f"{word} 0.5 1.5\n" for word in words).encode())
    assert vectors.words == words
    vectors.save(tmp_path / "out.bin")
    assert load_vectors(tmp_path / "out.bin").words[:3] == ("._._.", "at_name@domain.com", "apollo_11")
    vectors.save(tmp_path / "out", "glove")
    assert load_vectors(tmp_path / "out").words[:2] == words[:2]
    assert load(b"2 2\ncaf\xe9 %b\nb %b\n" % ROWS).words == ("café", "b")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no vectors"),
        (b"3 2\na 1 2\nb 3 4\n", "promises 3 vectors, but the file has 2: it is cut short"),
        (b"1 2\na 1 2\nb 3 4\n", "promises 1 vectors, but the file has 2"),
        (b"2 2\na 1 2\nb 3", "line 3 has 1 numbers, and each vector needs 2: the file may be cut short"),
        (b"a 1 2\n\nb 3 4 5\n", "line 3 has 3 numbers"),
        (b"a 1 2\nb 3 x\n", "line 2: 'x' is not a finite number"),
        (b"a 1 2\nb 1e99 nan\n", "line 2: '1e99' is not a finite number"),
        ((b"2 2\na %b\nb %b" % ROWS)[:-1], "cut short or damaged in vector 2"),
        (b"1 2\na " + struct.pack("<2f", 1, float("nan")), "'a' has a number that is not finite"),
        (b"999999999999 300\na 1\n", "line 2 has 1 numbers"),
        (b"Just some prose.\n", "line 1 is not a word and then numbers"),
        (b"\x80\x04\0\0\0", "not a word2vec or GloVe file"),
        (gzip.compress(b"a 1 2\n")[:-6], "gzip file is cut short"),
        (b"PK\x03\x04abc", "cut short or damaged"),
    ],
)
def test_a_bad_file_names_its_cause(load, data, cause):
    with pytest.raises(AmphibolError, match=f"given: .*{cause}"):
        load(data)
