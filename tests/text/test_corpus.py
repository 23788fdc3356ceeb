import gzip
import textwrap
import tracemalloc

import pytest

from amphibol.errors import DocumentError
from amphibol.text import corpus, split_sentences
from amphibol.text.corpus import LONGEST_SENTENCE, read_sentences

PROSE = "Dr. Lee didn't stop the pump in Montreal. It ran on, and the tank overflowed! Who pays? "


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "text.txt").write_bytes(text.encode())
        return [" ".join(words) for words in read_sentences([tmp_path / "text.txt"], **options)]

    return read


def test_tokenized(read):
    assert read("\ufeffA  b.\r\n\r\n c\tD", tokenized=True, lower=True) == ["a b.", "c d"]


def test_wrapped_lines_join_and_headings_do_not(read):
    text = "Pumps\nThe pump shall stop when it is told to by\nDr. Lee. It won't\nrestart.\n\nthe end"
    assert read(text) == [
        "Pumps",
        "The pump shall stop when it is told to by Dr. Lee .",
        "It wo n't restart .",
        "the end",
    ]


def test_lines_without_stops_are_sentences(read):
    assert len(read("the cat sat on the mat and purred at me\n" * 50 + "the end.")) == 51


@pytest.mark.parametrize("chunk", [211, 256, 1000])
@pytest.mark.parametrize("text", [PROSE * 40, (textwrap.fill(PROSE * 2, 50) + "\n\n") * 20])
def test_chunks_leave_no_seams(read, monkeypatch, chunk, text):
    monkeypatch.setattr(corpus, "_CHUNK", chunk)
    assert read(text) == [" ".join(token.word for token in tokens) for tokens in split_sentences(PROSE * 40)]
    assert read(text, tokenized=True) == [" ".join(line.split()) for line in text.splitlines() if line]


@pytest.mark.parametrize("tokenized", [True, False])
def test_an_endless_sentence_is_cut_and_loses_nothing(read, tokenized):
    words = [f"w{number}" for number in range(45_000)]
    sentences = read(" ".join(words), tokenized=tokenized)
    assert [len(sentence.split()) for sentence in sentences] == [LONGEST_SENTENCE] * 4 + [5000]
    assert " ".join(sentences).split() == words


@pytest.mark.parametrize("tokenized", [True, False])
@pytest.mark.parametrize("unit", ["abcdefghij" * 9 + " ", "a" * 91], ids=["words", "no blanks"])
def test_one_enormous_line_takes_bounded_memory(tmp_path, monkeypatch, tokenized, unit):
    monkeypatch.setattr("amphibol.text.files._SAMPLE_BYTES", 1024)
    peaks = []
    for times in 22_000, 66_000:
        (tmp_path / "line").write_text(unit * times)
        tracemalloc.start()
        letters = sum(len(word) for words in read_sentences(tmp_path, tokenized=tokenized) for word in words)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
        assert letters == times * len(unit.strip())
    assert peaks[1] < 1.3 * peaks[0]


def test_folders_and_progress(tmp_path):
    (tmp_path / "sub").mkdir()
    for name in "b.TXT", "a", ".hidden.txt", "image.png":
        (tmp_path / name).write_text(name)
    (tmp_path / "sub" / "c.txt.gz").write_bytes(gzip.compress(b"c"))
    shares = []
    assert list(read_sentences(tmp_path, tokenized=True, progress=shares.append)) == [["a"], ["b.TXT"], ["c"]]
    assert shares == sorted(shares)
    assert shares[-1] == pytest.approx(1)


def test_bad_paths_fail_before_any_reading(tmp_path):
    with pytest.raises(DocumentError, match="no text files"):
        next(read_sentences(tmp_path))
    (tmp_path / "a.txt").write_text("a")
    with pytest.raises(DocumentError, match="missing: no such file"):
        next(read_sentences([tmp_path / "a.txt", tmp_path / "missing"]))
