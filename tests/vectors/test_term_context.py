import math
import random
from collections import Counter

import numpy as np
import pytest

pytest.importorskip("scipy")

from amphibol.errors import SettingError
from amphibol.vectors import TermContextMatrix, WordVectors, load_vectors

COUNTS = TermContextMatrix(["tea", "car"], ["drink", "drive", "the"], [[6, 0, 2], [1, 3, 4]])


def sentences():
    rng = random.Random(0)
    return [[f"w{rng.randrange(40)}" for _ in range(rng.randrange(9))] for _ in range(200)]


@pytest.mark.parametrize("window", [1, 3, 50])
def test_counts_agree_with_brute_force(window):
    expected = Counter(
        (word, other)
        for words in sentences()
        for here, word in enumerate(words)
        for there, other in enumerate(words)
        if 0 < abs(here - there) <= window
    )
    found = TermContextMatrix.fit(sentences(), window=window, min_count=1)
    assert found.matrix.toarray().tolist() == [[expected[word, other] for other in found.contexts] for word in found]


def test_pmi_worked_by_hand():
    # Of 16 pairs, tea is in 8, drink in 7, and both in 6.
    assert COUNTS.pmi().value("tea", "drink") == pytest.approx(math.log2((6 / 16) / (8 / 16 * 7 / 16)))
    assert COUNTS.pmi().value("car", "drink") == pytest.approx(math.log2(2 / 7))
    assert COUNTS.ppmi().matrix.toarray() == pytest.approx(np.log2([[12 / 7, 1, 1], [1, 2, 4 / 3]]))
    smoothed = 3**0.75 / (7**0.75 + 3**0.75 + 6**0.75)
    assert COUNTS.ppmi(0.75).value("car", "drive") == pytest.approx(math.log2(3 / 8 / smoothed))
    assert COUNTS.similarity("tea", "car") == pytest.approx(14 / math.sqrt(40 * 26))


def test_the_whole_svd_gives_the_matrix_back():
    words, values, contexts = COUNTS.svd(100)
    dense = COUNTS.matrix.toarray()
    assert words @ np.diag(values) @ contexts.T == pytest.approx(dense)
    assert values == pytest.approx(np.sqrt(np.linalg.eigvalsh(dense.T @ dense)[:0:-1]))


def test_truncation_keeps_the_largest_singular_values():
    matrix = TermContextMatrix.fit(sentences(), min_count=1).ppmi()
    left, values, _ = np.linalg.svd(matrix.matrix.toarray())
    assert matrix.svd(4).singular_values == pytest.approx(values[:4])
    assert np.abs(matrix.truncated(4, power=0).matrix) == pytest.approx(np.abs(left[:, :4]), abs=1e-5)
    assert matrix.truncated(4, power=1).matrix == pytest.approx(matrix.truncated(4, power=1, seed=1).matrix, abs=1e-5)


def test_sparse_rows_answer_as_dense_ones_do_and_survive_saving(tmp_path):
    matrix = TermContextMatrix.fit(sentences(), min_count=1).ppmi()
    matrix.save(tmp_path / "ppmi.npz")
    loaded, dense = load_vectors(tmp_path / "ppmi.npz"), WordVectors(matrix.words, matrix.matrix.toarray())
    assert dict(loaded.near("w1")) == pytest.approx(dict(dense.near("w1")), abs=1e-5)
    assert dict(loaded.analogy("w1", "w2", "w3")) == pytest.approx(dict(dense.analogy("w1", "w2", "w3")), abs=1e-5)
    assert load_vectors(tmp_path / "ppmi.npz", limit=3).words == matrix.words[:3]
    with pytest.raises(SettingError, match="dense"):
        matrix.save(tmp_path / "ppmi.bin")
