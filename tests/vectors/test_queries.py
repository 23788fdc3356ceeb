import numpy as np
import pytest

from amphibol.errors import FormatError, SettingError, UnknownWordError
from amphibol.vectors import (
    Analogy,
    RatedPair,
    WordVectors,
    cosine,
    dense,
    evaluate_analogies,
    evaluate_similarity,
    read_analogies,
    read_rated_pairs,
    spearman,
)
from amphibol.vectors.questions import read_questions
from amphibol.vectors.sketch import Sketch

ROYAL = WordVectors(
    ["man", "woman", "king", "queen", "Paris", "void"],
    [[1, 0, 0], [0, 1, 0], [1, 0, 1], [0, 1, 1], [1, 1, -1], [0, 0, 0]],
)
RANDOM = WordVectors([f"w{number}" for number in range(700)], np.random.default_rng(0).normal(size=(700, 6)))


def test_man_is_to_king_as_woman_is_to_queen():
    assert ROYAL.analogy("man", "king", "woman")[0].word == "queen"
    assert {each.word for each in ROYAL.analogy("man", "king", "woman")} == {"queen", "Paris", "void"}
    assert ROYAL.similarity("king", "queen") == pytest.approx(0.5)


@pytest.mark.parametrize("is_sketched", [False, True])
@pytest.mark.parametrize("count", [1, 10, 127, 128, 5000])
def test_neighbours_agree_with_brute_force(monkeypatch, count, is_sketched):
    if is_sketched:
        monkeypatch.setattr(dense, "_SCANNED_BEFORE_SKETCHING", 0)
        monkeypatch.setattr(dense, "_SCANS_BEFORE_SKETCHING", 0)
    ranked = sorted(RANDOM.words[1:], key=lambda word: -cosine(RANDOM["w0"], RANDOM[word]))[:count]
    assert [each.word for each in RANDOM.near("w0", count)] == ranked
    assert [each.word for each in RANDOM.near_each(["w5", "w0"], count)[1]] == ranked
    assert [each.word for each in RANDOM.near(RANDOM["w0"], count + 1)] == ["w0", *ranked]


def test_a_sketch_keeps_within_its_error():
    units = RANDOM.matrix / np.linalg.norm(RANDOM.matrix, axis=1, keepdims=True)
    sketch = Sketch(units, np.ones(700, np.float32))
    assert 0 < max(np.abs(sketch.cosines(unit) - units @ unit).max() for unit in units) < sketch.error < 0.01


def test_lookups():
    assert "PARIS" in ROYAL and "rome" not in ROYAL
    assert ROYAL["paris"].tolist() == [1, 1, -1]
    assert {each.similarity for each in ROYAL.near("void")} == {0}
    with pytest.raises(UnknownWordError, match="did you mean 'queen'"):
        ROYAL.near("queeen")
    with pytest.raises(SettingError, match="more than one row"):
        WordVectors(["a", "a"], [[1], [2]])


def test_spearman_worked_by_hand():
    assert spearman([1, 2, 3, 4, 5], [10, 30, 20, 50, 40]) == pytest.approx(1 - 6 * 4 / (5 * 24))
    assert spearman([1, 1], [1, 2]) is None
    assert evaluate_similarity(ROYAL, [("a", "b", 1.0)]).spearman is None


def test_scores_agree_with_gensim(tmp_path):
    theirs = pytest.importorskip("gensim.models").KeyedVectors(6)
    theirs.add_vectors(RANDOM.words, RANDOM.matrix)
    rng = np.random.default_rng(1)
    triples = [[f"w{number}" for number in rng.choice(700, 3, replace=False)] for _ in range(200)]
    lines = [" ".join([*words, RANDOM.analogy(*words)[rng.integers(2)].word]).upper() for words in triples]
    (tmp_path / "analogies").write_text("\n".join([": one", *lines[:80], ": two", *lines[80:], "w1 w2 w3 none"]))
    (tmp_path / "pairs").write_text("".join(f"{a}\t{b}\t{rng.integers(5)}\n" for a, b, _ in triples) + "w1\tx\t1\n")
    score = evaluate_analogies(RANDOM, read_analogies(tmp_path / "analogies"), candidates=600)
    accuracy, sections = theirs.evaluate_word_analogies(str(tmp_path / "analogies"), restrict_vocab=600)
    assert 0.3 < score.accuracy == accuracy < 0.8
    assert [each.right for each in score.sections.values()] == [len(each["correct"]) for each in sections[:2]]
    agreement = evaluate_similarity(RANDOM, read_rated_pairs(tmp_path / "pairs"))
    pearson, ranks, _ = theirs.evaluate_word_pairs(str(tmp_path / "pairs"))
    assert (agreement.pearson, agreement.spearman) == pytest.approx((pearson[0], ranks[0]), abs=1e-5)
    assert (agreement.known, agreement.total, score.total) == (200, 201, 201)


@pytest.mark.parametrize(
    "text",
    [
        "# Ratings\nsun\tmoon\t7.5\ncat\tcar\t1\n",
        "Word 1;Word 2;Mean\r\nsun;moon;7,5\r\n;;\r\ncat;car;1\r\n",
        "sun-n moon-n 7.5\ncat-n car-n 1.0",
        "word1,word2,POS,SimLex999\nsun,moon,N,7.5\ncat,car,N,1\n",
    ],
)
def test_rated_pairs_as_they_are_published(tmp_path, text):
    (tmp_path / "pairs").write_text(text)
    assert read_questions(tmp_path / "pairs") == ([RatedPair("sun", "moon", 7.5), RatedPair("cat", "car", 1)], [])


def test_analogy_files(tmp_path):
    (tmp_path / "plain").write_text("a b c d\n")
    assert read_questions(tmp_path / "plain") == ([], [Analogy("a", "b", "c", "d")])
    (tmp_path / "ragged").write_text(": family\na b c d\na b c\n")
    with pytest.raises(FormatError, match="ragged: line 3 has 3 words"):
        read_questions(tmp_path / "ragged")
