import random

import pytest


def _sentences(count, seed):
    """Zipfian words, each of which favours a few followers."""
    rng, ranks = random.Random(seed), range(1, 301)
    weights = [rank**-1.3 for rank in ranks]
    sentences = []
    for _ in range(count):
        drawn = rng.choices(ranks, weights, k=rng.randint(1, 9))
        words = [2 * before + 1 if rng.random() < 0.3 else own for before, own in zip([0, *drawn], drawn, strict=False)]
        sentences.append([f"{'é' * (word % 7)}w{word}" for word in words])
    return sentences


@pytest.fixture(scope="session")
def corpus():
    return _sentences(600, seed=0)


@pytest.fixture(scope="session")
def held_out():
    return [*_sentences(60, seed=1), ["never", "seen", "w7"]]
