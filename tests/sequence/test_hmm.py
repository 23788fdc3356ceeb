import math
import os
import subprocess
import sys
from itertools import pairwise, product

import numpy as np
import pytest

from amphibol.errors import FormatError, ModelError, SettingError
from amphibol.sequence import HMM, ImpossibleSequenceError, fit_hmm, random_hmm

FEVER = HMM([0.6, 0.4], [[0.7, 0.3], [0.4, 0.6]], [[0.5, 0.4, 0.1], [0.1, 0.3, 0.6]])
# Each state keeps to itself, and only the second can emit symbol 2.
ISLANDS = HMM([0.5, 0.5], np.eye(2), [[0.9, 0.1, 0.0], [0.1, 0.8, 0.1]])


def paths(hmm, symbols):
    return {
        path: hmm.start[path[0]]
        * math.prod(hmm.transition[move] for move in pairwise(path))
        * math.prod(hmm.emission[pair] for pair in zip(path, symbols, strict=True))
        for path in product(range(len(hmm.start)), repeat=len(symbols))
    }


def with_zeros(seed):
    hmm, rng = random_hmm(3, 4, seed=seed), np.random.default_rng(seed)
    tables = [each * (each > each.max(-1, keepdims=True) * rng.random()) for each in (hmm.transition, hmm.emission)]
    return HMM(hmm.start, *(each / each.sum(1, keepdims=True) for each in tables))


def test_a_worked_example():
    assert math.exp(FEVER.log_likelihood([0, 1, 2])) == pytest.approx(0.03628)
    assert np.exp(FEVER.forward([0, 1, 2])[1]) == pytest.approx([0.0904, 0.0342])
    assert str(FEVER.chart([0, 1, 2], state_names="HF", symbol_names=["fine", "cold", "dizzy"])).splitlines() == [
        "   fine  cold       dizzy",
        "H  *0.3  *0.084 <H  0.00588 <H",
        "F  0.04  0.027 <H   *0.01512 <H",
    ]


@pytest.mark.parametrize("hmm", [random_hmm(3, 4), *map(with_zeros, range(8))])
def test_every_recurrence_against_brute_force(hmm):
    symbols = hmm.sample(6, seed=1)[0]
    weights = paths(hmm, symbols)
    total = sum(weights.values())
    posteriors = [[sum(p for path, p in weights.items() if path[t] == i) / total for i in range(3)] for t in range(6)]
    assert hmm.log_likelihood(symbols) == pytest.approx(math.log(total))
    assert weights[tuple(hmm.viterbi(symbols))] == pytest.approx(max(weights.values()))
    assert hmm.posteriors(symbols) == pytest.approx(np.array(posteriors))
    assert np.exp(hmm.chart(symbols, "posteriors").log_values) == pytest.approx(np.array(posteriors))
    assert np.exp(hmm.forward(symbols) + hmm.backward(symbols)).sum(1) == pytest.approx([total] * 6)


@pytest.mark.parametrize("states", [2, 3, 67])
def test_agreement_with_hmmlearn(states):
    peer = pytest.importorskip("hmmlearn.hmm").CategoricalHMM(states, n_features=9, init_params="", n_iter=3, tol=-1)
    hmm = random_hmm(states, 9, seed=2)
    peer.startprob_, peer.transmat_, peer.emissionprob_ = hmm.start, hmm.transition, hmm.emission
    sequences = [hmm.sample(length, seed=length)[0] for length in (1, 40, 2, 1100, 1200, 7)]
    column, lengths = np.concatenate(sequences)[:, None], list(map(len, sequences))
    assert hmm.log_likelihoods(sequences).sum() == pytest.approx(peer.score(column, lengths))
    assert hmm.viterbi(column[:40]) == peer.predict(column[:40]).tolist()
    assert hmm.posteriors(column[:400]) == pytest.approx(peer.predict_proba(column[:400]))
    fitted = fit_hmm(sequences, hmm, iterations=3, tolerance=0).hmm
    peer.fit(column, lengths)
    assert np.allclose(fitted.start, peer.startprob_)
    assert np.allclose(fitted.transition, peer.transmat_)
    assert np.allclose(fitted.emission, peer.emissionprob_)


def test_a_million_symbols_do_not_underflow():
    coin = HMM([0.5, 0.5], [[0.9, 0.1], [0.2, 0.8]], np.full((2, 4), 0.25))
    symbols = np.arange(1_000_000) % 4
    assert coin.log_likelihood(symbols) == pytest.approx(1e6 * math.log(0.25))
    assert np.allclose(coin.posteriors(symbols)[-1], [2 / 3, 1 / 3])
    assert set(coin.viterbi(symbols)) == {0}


def test_a_path_too_faint_for_a_float_is_not_lost():
    symbols = [0] * 1000 + [2]
    assert ISLANDS.log_likelihood(symbols) == pytest.approx(math.log(0.5) + 1001 * math.log(0.1))
    assert np.allclose(ISLANDS.posteriors(symbols), [0, 1])
    fitted = fit_hmm([symbols, [0]], ISLANDS, iterations=1).hmm
    assert fitted.start == pytest.approx([0.45, 0.55])
    assert fitted.emission[1] == pytest.approx(np.array([1000.1, 0, 1]) / 1001.1)


def test_an_impossible_sequence():
    hmm = HMM([1, 0], np.eye(2), ISLANDS.emission)
    assert hmm.log_likelihoods([[0, 2, 1], [0]]).tolist() == [-math.inf, pytest.approx(math.log(0.9))]
    for method in (hmm.viterbi, hmm.posteriors, lambda symbols: fit_hmm([symbols], hmm)):
        with pytest.raises(ImpossibleSequenceError, match="symbol 2 at index 1"):
            method([0, 2, 1])


@pytest.mark.parametrize(
    "given_as",
    [tuple, iter, bytes, np.uint8, np.float32, lambda row: np.repeat(row, 2)[::2], lambda row: np.array(row)[:, None]],
)
def test_symbols_come_in_any_container(given_as):
    symbols = [0, 1, 2, 2]
    weights = paths(FEVER, symbols)
    assert tuple(FEVER.viterbi(given_as(symbols))) == max(weights, key=weights.get)
    assert FEVER.log_likelihood(given_as(symbols)) == pytest.approx(math.log(sum(weights.values())))
    assert fit_hmm([given_as(symbols), [1]], FEVER).history == fit_hmm([symbols, [1]], FEVER).history


def test_tables_may_be_generators():
    hmm = HMM(iter([0.6, 0.4]), map(tuple, FEVER.transition), (row for row in FEVER.emission))
    assert hmm.viterbi([0, 1, 2]) == [0, 0, 1]


def test_the_kernels_run_on_a_processor_without_vector_extensions(tmp_path):
    program = "from amphibol.sequence import random_hmm; print(random_hmm(9, 4).viterbi([0, 1, 2, 3] * 5))"
    generic = {**os.environ, "NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", program], env=generic, text=True)
    assert printed.strip() == str(random_hmm(9, 4).viterbi([0, 1, 2, 3] * 5))
    assert any(tmp_path.rglob("*viterbi*.nbc"))


def test_an_empty_sequence():
    assert (FEVER.log_likelihood([]), FEVER.viterbi([]), FEVER.posteriors([]).shape) == (0, [], (0, 2))
    assert [path.tolist() for path in FEVER.viterbi_many([[], [2], []])] == [[], [1], []]
    assert fit_hmm([[], [0, 1], []], FEVER).history == fit_hmm([[0, 1]], FEVER).history


@pytest.mark.parametrize(
    "symbols",
    [
        [3],
        [-1],
        [0.5],
        [math.nan],
        [1e30],
        np.array(1),
        iter([0, None]),
        [[0], [1, 0]],
        ["a"],
        "abc",
        [[0, 1], [1, 0]],
        7,
    ],
)
def test_bad_symbols(symbols):
    with pytest.raises(FormatError, match="symbol"):
        FEVER.viterbi(symbols)


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        (([0.5, 0.2], np.eye(2), np.eye(2)), "start sums to 0.7"),
        (([1, 0], [[1, 0], [1, 1]], np.eye(2)), "row 1 of transition"),
        (([1, 0], np.eye(3), np.eye(2)), "2 states need"),
        (([-0.7, -0.7], np.eye(2), np.eye(2)), "not their logs"),
        (([1, 0], np.eye(2), [[1, 0], [1]]), "equal length"),
    ],
)
def test_bad_tables(tables, message):
    with pytest.raises(SettingError, match=message):
        HMM(*tables)


def test_supervised_estimates_are_relative_counts():
    hmm = HMM.estimate([[0, 1, 1], [2, 1]], [[0, 1, 0], [0, 1]], smoothing=0)
    assert hmm.start.tolist() == [1, 0]
    assert hmm.transition.tolist() == [[0, 1], [1, 0]]
    assert np.allclose(hmm.emission, [[1 / 3] * 3, [0, 1, 0]])


@pytest.mark.parametrize("hard", [False, True])
def test_em_never_falls_and_spare_states_give_no_nan(hard):
    fit = fit_hmm([[0, 1] * 20, [0]], 67, hard=hard, iterations=60)
    assert all(later >= earlier - 1e-9 for earlier, later in pairwise(fit.history))
    assert fit.log_likelihood > (-2 if hard else -0.01)
    assert all(np.allclose(table.sum(-1), 1) for table in (fit.hmm.start, fit.hmm.transition, fit.hmm.emission))


def test_restarts_keep_the_best_and_a_seed_repeats():
    sequences = [FEVER.sample(200)[0]]
    one, many, again = (fit_hmm(sequences, 3, hard=True, restarts=count) for count in (1, 10, 10))
    assert one.log_likelihood < many.log_likelihood == again.log_likelihood


def test_a_bias_decides_which_state_is_which():
    truth = HMM([1, 0], [[0.95, 0.05], [0.1, 0.9]], [[0.8, 0.2, 0], [0, 0.3, 0.7]])
    fitted = fit_hmm([truth.sample(5000)[0]], 2, bias=[[1, 1, 0], [0, 1, 1]]).hmm
    assert np.allclose(fitted.emission, truth.emission, atol=0.03)
    assert fitted.emission[0, 2] == 0


def test_saving(tmp_path):
    FEVER.save(path := tmp_path / "fever")
    assert np.array_equal(HMM.load(path).emission, FEVER.emission)
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(ModelError, match="cut short"):
        HMM.load(path)
