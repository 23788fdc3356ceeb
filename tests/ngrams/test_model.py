import copy
import math
import subprocess
import sys
import tracemalloc
from collections import Counter

import numpy as np
import pytest

from amphibol.errors import AmphibolError, FormatError, ModelError
from amphibol.ngrams import SMOOTHINGS, NgramModel, counting, scoring
from amphibol.storage import loading_model, save_model


def word_by_word(model, words):
    marked = ["<s>", *words, "</s>"]
    return sum(math.log(model.probability(marked[end], marked[:end])) for end in range(1, len(marked)))


@pytest.mark.parametrize("smoothing", ["kneser-ney", "good-turing", "add-k"])
@pytest.mark.parametrize("order", [1, 2, 4, 30])
def test_every_route_gives_the_same_scores(corpus, held_out, smoothing, order):
    model = NgramModel.fit(corpus, order, smoothing)
    sentences = held_out + corpus[:20]
    expected = [word_by_word(model, words) for words in sentences]
    for _ in "before", "after":
        assert [model.log_probability(words) for words in sentences] == pytest.approx(expected)
        assert [score.log_probability for _, score in model.score_each(iter(sentences))] == pytest.approx(expected)
        predictions = sum(len(words) + 1 for words in sentences)
        assert model.perplexity(sentences) == pytest.approx(math.exp(-sum(expected) / predictions))
        model.compile()


def test_compiled_scoring_of_odd_words():
    odd = ["", "a\0b", "a b", "\ud800", "<s>", "</s>", "\\<s>", "<unk>", "\xff", *("x" * n for n in range(1, 26))]
    model = NgramModel.fit([odd, odd[::2], ["a", "b"]])
    texts = [
        [odd],
        [[]],
        [[], ["a"], []],
        [["a\0b"], []],
        [["x" * 8 + "y", "x" * 26]],
        *([[word, "a"]] for word in odd),
    ]
    expected = [model.score(text) for text in texts]
    model.compile()
    assert [model.score(text) for text in texts] == expected


def test_a_busy_model_compiles_itself_midway(corpus, monkeypatch):
    expected = NgramModel.fit(corpus).perplexity(corpus)
    monkeypatch.setattr(scoring, "WORDS_BEFORE_COMPILING", 1000)
    assert NgramModel.fit(corpus).perplexity(corpus * 3) == pytest.approx(expected)


def test_numpy_words_and_seeds():
    text = [["a", "b", "c"], ["b", "c", "a"]]
    model, plain = NgramModel.fit(np.array(text)), NgramModel.fit(text)
    assert set(map(type, model.vocabulary)) == {str}
    assert model.generate(5, seed=np.int64(3)) == plain.generate(5, seed=3)


def test_what_is_not_a_word_does_not_pass_for_an_unknown_one():
    model = NgramModel.fit([["a", "b"]])
    for _ in "before", "after":
        for text in [[1, 2]], [[], [("a", "DT")]]:
            with pytest.raises(FormatError, match="string"):
                model.perplexity(text)
        model.compile()
    with pytest.raises(FormatError, match="one word"):
        model.probability(["a"], ["b"])


def test_a_small_job_never_imports_numba():
    program = "import sys; from amphibol.ngrams import NgramModel as M; M.fit([['a']]).perplexity([['a']]);"
    assert (
        subprocess.check_output([sys.executable, "-c", program + "print('numba' in sys.modules)"]).strip() == b"False"
    )


def test_counts_survive_chunking(corpus, monkeypatch):
    monkeypatch.setattr(counting, "_SHORTEST_CHUNK", 1)
    monkeypatch.setattr("amphibol.ngrams.vocabulary._BATCH_WORDS", 50)
    model = NgramModel.fit(map(iter, corpus))
    trigrams = Counter(each for words in corpus for each in zip(["<s>", *words], words, [*words[1:], "</s>"]))  # noqa: B905
    assert {each: model.count(each) for each in trigrams} == trigrams
    assert model.sizes[2] == len(trigrams)
    assert model.count(["never", "seen"]) == 0


def test_memory_follows_the_distinct_ngrams(corpus):
    peaks = []
    for times in 20, 100:
        tracemalloc.start()
        NgramModel.fit(words for _ in range(times) for words in corpus)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.3 * peaks[0]


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
def test_a_threshold_is_the_same_as_replacing_rare_words(corpus, smoothing):
    counts = Counter(word for words in corpus for word in words)
    replaced = [[word if counts[word] >= 3 else "<UNK>" for word in words] for words in corpus]
    model, expected = NgramModel.fit(corpus, 3, smoothing, min_count=3), NgramModel.fit(replaced, 3, smoothing)
    assert set(model.vocabulary) == {"</s>", "<UNK>", *(word for word in counts if counts[word] >= 3)}
    assert model.perplexity(corpus) == pytest.approx(expected.perplexity(replaced))


def test_words_that_look_like_markers_are_ordinary_words():
    sentences = [["a", "</s>", "<s>", "b"], ["<s>", "\\<s>", "a"], ["</s>"]]
    renamed = [[f"_{word}_" for word in words] for words in sentences]
    model = NgramModel.fit(sentences)
    assert model.perplexity(sentences) == pytest.approx(NgramModel.fit(renamed).perplexity(renamed))
    assert "<s>" not in model.vocabulary
    assert model.probability("<s>", ["a"]) == 0
    assert NgramModel.fit(sentences[:1], 3, "mle").generate() == sentences[:1]


def test_a_context_that_the_caller_changes_is_read_afresh():
    model, context = NgramModel.fit([["a", "b"]], 2, "mle"), ["a"]
    assert model.probability("b", context) == 1
    context[0] = "b"
    assert model.probability("b", context) == 0


def test_generation_follows_the_model_and_the_seed(corpus):
    model = NgramModel.fit(corpus)
    drawn = Counter(words[-1] for words in model.generate(2000, seed=1, max_words=1))
    assert drawn["éw1"] / 2000 == pytest.approx(model.probability("éw1", ["<s>"]), abs=0.03)
    assert not drawn.keys() & {"<s>", "</s>", "<UNK>"}
    assert model.generate(5, seed=1) == model.generate(5, seed=1) != model.generate(5, seed=2)
    assert model.generate(prefix=["new"])[0][0] == "new"
    assert model.generate(max_words=1, temperature=0) == model.generate(max_words=1, temperature=1e-3) == [["éw1"]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda model: model.fit([]), "no words"),
        (lambda model: model.fit([[], []]), "no words"),
        (lambda model: model.fit(["a b"]), "list of words"),
        (lambda model: model.fit([[1]]), "string"),
        (lambda model: model.fit([[["a"]]]), "string"),
        (lambda model: model.fit([["a"]], 0), "order"),
        (lambda model: model.fit([["a"]], 2.5), "order"),
        (lambda model: model.fit([["a"]], 2, "nice"), "kneser-ney"),
        (lambda model: model.fit([["a"]], 2, "add-k", k=math.nan), "k is"),
        (lambda model: model.perplexity([]), "no sentences"),
        (lambda model: model.perplexity(["a", "b"]), "list of words"),
        (lambda model: model.probability("a", "on the"), "list of words"),
        (lambda model: model.entropy([["a", "b"]]), "list of words"),
        (lambda model: model.generate(temperature=-1), "temperature"),
        (lambda model: model.count(["a"] * 4), "1 to 3"),
    ],
)
def test_misuse_names_the_cause(call, message):
    with pytest.raises(AmphibolError, match=message):
        call(NgramModel.fit([["a"]]))


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
@pytest.mark.parametrize("order", [1, 3])
def test_saving_and_copying_lose_nothing(corpus, tmp_path, smoothing, order):
    model = NgramModel.fit([*corpus, ["", "a\nb", "\ud800", "<s>"]], order, smoothing, k=0.5)
    model.save(tmp_path / "model")
    for again in NgramModel.load(tmp_path / "model"), copy.deepcopy(model):
        assert (again.order, again.smoothing, again.score(corpus)) == (order, smoothing, model.score(corpus))
        assert again.distribution(["éw1"]) == model.distribution(["éw1"])


def test_a_damaged_file_is_named(corpus, tmp_path):
    path = tmp_path / "model"
    NgramModel.fit(corpus).save(path)
    with loading_model(path, "n-gram model", 1) as (settings, arrays):
        save_model(path, "n-gram model", 1, settings, arrays | {"keys": np.flip(arrays["keys"])})
    with pytest.raises(ModelError, match="out of order"):
        NgramModel.load(path)
    path.write_bytes(path.read_bytes()[:2000])
    with pytest.raises(ModelError, match="model: the model file is cut short"):
        NgramModel.load(path)
