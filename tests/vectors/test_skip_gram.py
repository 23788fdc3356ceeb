import random

import numpy as np
import pytest

from amphibol.errors import AmphibolError
from amphibol.vectors import train_skip_gram
from amphibol.vectors.descent import Workspace, draw, noise_table, train_block
from amphibol.vectors.numbering import BREAK, number_words

TOPICS = ("cat dog cow hen pig".split(), "red blue green pink grey".split())


def topical(count=600):
    rng = random.Random(0)
    return [rng.choices(rng.choice(TOPICS), k=8) for _ in range(count)]


def run_block(block, vectors, contexts, noise, *, keep=1.0, window=1, negatives=1, rate=1.0):
    block, room = np.array(block, np.int32), 1 + negatives
    scratch = np.empty(room, np.int32), np.empty(room, np.float32), np.empty(vectors.shape[1], np.float32)
    space = Workspace(np.array([7], np.uint64), np.empty_like(block), *scratch)
    keeping = np.full(len(vectors), keep, np.float32)
    return train_block(
        block, vectors, contexts, keeping, noise_table(np.array(noise, float)), window, rate, rate, space
    )


def numeric_gradient(function, values):
    steps = np.eye(values.size).reshape(-1, *values.shape) * 1e-5
    return np.reshape([(function(values + step) - function(values - step)) / 2e-5 for step in steps], values.shape)


def test_the_kernel_steps_along_the_gradient_of_the_objective():
    def objective(vectors, contexts):
        """Words 0 and 1 predict each other, and each pair draws word 2 twice as noise."""
        dots = vectors @ contexts.T
        return -np.log1p(np.exp([-dots[0, 1], -dots[1, 0], *[dots[0, 2], dots[1, 2]] * 2])).sum()

    vectors, contexts = np.random.default_rng(0).normal(0, 0.4, (2, 3, 16)).astype(np.float32).astype(float)
    after = vectors.astype(np.float32), contexts.astype(np.float32)
    assert run_block([0, 1, BREAK], *after, [0, 0, 1], negatives=2, rate=1e-3) == 2
    by_vectors = numeric_gradient(lambda values: objective(values, contexts), vectors)
    by_contexts = numeric_gradient(lambda values: objective(vectors, values), contexts)
    assert (after[0] - vectors) / 1e-3 == pytest.approx(by_vectors, abs=5e-3)
    assert (after[1] - contexts) / 1e-3 == pytest.approx(by_contexts, abs=5e-3)
    assert np.abs(by_vectors).max() > 0.3


def test_pairs_follow_the_window_the_sentences_and_the_subsampling():
    tables = np.zeros((2, 2, 16), np.float32)
    assert run_block([0, 1, 0, BREAK, 1, BREAK, BREAK, 0, 1, BREAK], *tables, [1, 1]) == 6
    # The reach is even from 1 to 5, so a word has 6 neighbours on average.
    long = [0] * 20_000 + [BREAK]
    assert run_block(long, *tables, [1, 1], window=5) == pytest.approx(6 * 20_000, rel=0.02)
    assert run_block(long, *tables, [1, 1], window=5, keep=0.25) == pytest.approx(6 * 5000, rel=0.05)


def test_noise_is_drawn_in_proportion_to_its_weights():
    weights = np.array([50, 1, 0, 20, 9, 20.0])
    table, bits = noise_table(weights), np.random.default_rng(0).integers(1 << 64, size=20_000, dtype=np.uint64)
    assert np.bincount([draw(table, each) for each in bits]) / len(bits) == pytest.approx(weights / 100, abs=0.01)


def test_rare_words_go_and_the_rest_are_numbered_by_frequency():
    words, counts, (block,) = number_words(iter([["a", "x", "b"], [], ["b", "b", "a"]]), 2)
    assert (words, counts.tolist(), block.tolist()) == (("b", "a"), [3, 2], [1, 0, BREAK, BREAK, 0, 0, 1, BREAK])


@pytest.mark.parametrize("threads", [1, 3])
def test_words_of_one_topic_end_up_together(threads):
    shares = []
    vectors = train_skip_gram(topical(9000), dimensions=10, epochs=1, threads=threads, progress=shares.append)
    for topic in TOPICS:
        assert all({near.word for near in vectors.near(word, 4)} == set(topic) - {word} for word in topic)
    assert vectors.matrix.shape == (10, 10)
    assert len(shares) > 2 and shares == sorted(shares) and shares[-1] == 1


def test_a_seed_fixes_the_result():
    first, again, other = (train_skip_gram(topical(), seed=seed).matrix for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


@pytest.mark.parametrize(
    ("sentences", "settings", "cause"),
    [
        ([], {}, "no words"),
        ([["a", "b"]], {}, "lower the minimum count"),
        ([["a"], ["b"]], {"min_count": 1}, "no word has a context"),
        (topical(), {"window": 0}, "window is 0"),
        (topical(), {"dimensions": 10**9}, "the limit is"),
        (topical(), {"learning_rate": float("nan")}, "learning rate"),
        (topical(), {"learning_rate": 1, "subsample": 0, "negatives": 50}, "diverged"),
    ],
)
def test_what_cannot_be_trained_is_refused(sentences, settings, cause):
    with pytest.raises(AmphibolError, match=cause):
        train_skip_gram(sentences, **settings)
