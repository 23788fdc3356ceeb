import math

import pytest

from amphibol.errors import FormatError
from amphibol.ngrams import SMOOTHINGS, NgramModel

CLEAN = """\\data\\
ngram 1=5
ngram 2=3
ngram 3=2

\\1-grams:
-99\t<s>\t-0.5
-0.7\t</s>
-0.4\ta\t-0.25
-0.6\tb\xa0c\t-0.125
-1.5\t<unk>

\\2-grams:
-0.3\t<s> a\t-0.1
-0.2\ta b\xa0c\t0.05
-0.9\ta a

\\3-grams:
-0.11\t<s> a b\xa0c
-0.12\ta b\xa0c </s>

\\end\\
"""
B = "b\xa0c"


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "lm.arpa").write_bytes(text.encode(encoding))
        return NgramModel.load(tmp_path / "lm.arpa")

    return read


def log10s(model, sentences):
    return [model.log_probability(words) / math.log(10) for words in sentences]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8"),
        (CLEAN.replace("\n", "\r\n"), "utf-8-sig"),
        (CLEAN, "utf-16"),
        (CLEAN, "cp1252"),
        ("Made by another tool\nngram counts follow\n\n" + CLEAN + "notes", "utf-8"),
        (CLEAN.replace("\t", "   ").replace("\n", " \n").replace("=", " =   "), "utf-8"),
        (CLEAN.replace("\n\n", "\n").rstrip(), "utf-8"),
        (CLEAN.replace("<unk>", "<UNK>").replace("-99", "-inf").replace("-0.7", "-7E-1"), "utf-8"),
        (CLEAN.replace("-99", "0").replace("</s>\n", "</s>\t0\n"), "utf-8"),
        (CLEAN.replace("3=2", "3=2\nngram 4=0").replace("\\end", "\\4-grams:\n\\end"), "utf-8"),
        (CLEAN.replace("2=3", "2=5").replace("a a\n", "a a\n-1 </s> <s> -2\n-1 <s> <s> -3\n"), "utf-8"),
    ],
)
def test_files_as_other_tools_write_them(read, text, encoding):
    model, sentences = read(text, encoding), [["a", B], ["a", "a", "new"], [B]]
    expected = [-0.3 - 0.11 - 0.12, -0.3 - (0.1 + 0.9) - (0.25 + 1.5) - 0.7, -(0.5 + 0.6) - (0.125 + 0.7)]
    for _ in "before", "after":
        assert log10s(model, sentences) == pytest.approx(expected)
        assert model.score(sentences).log_probability == pytest.approx(sum(expected) * math.log(10))
        model.compile()
    assert (model.order, set(model.vocabulary)) == (3, {"</s>", "<UNK>", "a", B})


def test_a_pruned_context(read):
    model = read(CLEAN.replace("2=3", "2=2").replace(f"-0.2\ta {B}\t0.05\n", ""))
    assert math.log10(model.probability("</s>", ["a", B])) == pytest.approx(-0.12)
    assert math.log10(model.probability(B, ["a"])) == pytest.approx(-0.25 - 0.6)


def test_a_closed_vocabulary(read):
    model = read(CLEAN.replace("1=5", "1=4").replace("-1.5\t<unk>\n", ""))
    assert math.log10(model.probability("new")) == pytest.approx(-100)


def test_markers_in_capitals(read):
    model = read(CLEAN.replace("s>", "S>"))
    assert log10s(model, [["a", B]]) == pytest.approx([-0.53])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "lm.arpa: an empty file"),
        ("Some prose.", "lm.arpa: neither"),
        (CLEAN[: CLEAN.index("a a") + 1], "lm.arpa:16: the file is cut short"),
        (CLEAN.replace("\\end\\\n", ""), ":21: the file is cut short"),
        ("\\data\\\n", ":1: the file is cut short"),
        (CLEAN.replace("2=3", "2=4"), ":18: the header promises 4 2-grams, but 3"),
        (CLEAN.replace("ngram 3=2\n", ""), ":17: expected .end"),
        (CLEAN.replace("a a", "a z"), ":16: the word 'z' is not among"),
        (CLEAN.replace("a a", "a"), ":16: expected a log probability, 2 words"),
        (CLEAN.replace("-0.9", "-0,9"), ":16: expected a log probability"),
        (CLEAN.replace("-0.9", "0.9"), ":16: a log probability must"),
        (CLEAN.replace("-0.25", "nan"), ":9: a back-off weight"),
        (CLEAN.replace("a a", "<s> a"), ":16: this n-gram is listed twice"),
    ],
)
def test_errors_name_the_line(read, text, message):
    with pytest.raises(FormatError, match=message):
        read(text)


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
@pytest.mark.parametrize(("order", "name"), [(1, "lm.arpa"), (3, "lm.arpa.gz"), (20, "lm.arpa")])
def test_round_trip(corpus, held_out, tmp_path, smoothing, order, name):
    corpus = [*corpus, ["<s>", "</s>", "\\end\\", "-1.5", "%s"]]
    model = NgramModel.fit(corpus, order, smoothing)
    model.save(tmp_path / name)
    again, sentences = NgramModel.load(tmp_path / name), corpus[-50:] + held_out * (smoothing != "mle")
    assert log10s(again, sentences) == pytest.approx(log10s(model, sentences))
    assert sum(again.distribution(corpus[0]).values()) == pytest.approx(1)


def test_a_word_that_arpa_cannot_hold_costs_no_file(tmp_path):
    (tmp_path / "lm.arpa").write_text("old")
    with pytest.raises(FormatError, match="'New York'"):
        NgramModel.fit([["New York"]]).save(tmp_path / "lm.arpa")
    assert (tmp_path / "lm.arpa").read_text() == "old"


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
@pytest.mark.parametrize("order", [2, 3, 5])
@pytest.mark.parametrize("min_count", [1, 2])
def test_kenlm_agrees(corpus, held_out, tmp_path, smoothing, order, min_count):
    kenlm = pytest.importorskip("kenlm")
    model = NgramModel.fit(corpus, order, smoothing, min_count=min_count)
    model.save(tmp_path / "lm.arpa")
    peer, sentences = kenlm.Model(str(tmp_path / "lm.arpa")), corpus[:50] + held_out * (smoothing != "mle")
    assert log10s(model, sentences) == pytest.approx([peer.score(" ".join(words)) for words in sentences], abs=1e-4)
