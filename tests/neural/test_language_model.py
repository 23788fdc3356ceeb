import math

import pytest

from amphibol.errors import FormatError, SettingError
from amphibol.sequence import neural

SMALL = {"embedding_size": 16, "hidden_size": 24}
TEXT = [line.split() for line in ("the dog by the old gate barks", "the dogs by the old gate bark")] * 5


def test_it_learns_agreement_across_four_words():
    model = neural.RecurrentLanguageModel.fit(TEXT, embedding_size=48, hidden_size=48)
    assert model.probability("barks", TEXT[0][:-1]) > 0.8 > 0.2 > model.probability("barks", TEXT[1][:-1])
    # The only real choice is one bit in eight predictions.
    assert 2 ** (1 / 8) <= model.perplexity(TEXT) < 1.25
    assert model.generate(prefix=["the", "dogs"], temperature=0) == [TEXT[1]]
    assert model.generate(3, seed=1) == model.generate(3, seed=1)


@pytest.mark.parametrize(("cell", "activation"), [("simple", "sigmoid"), ("gru", "relu"), ("lstm", "tanh")])
def test_scores_follow_the_chain_rule_and_survive_saving(cell, activation, tmp_path, torch):
    state = torch.get_rng_state()
    neural.RecurrentLanguageModel.fit(TEXT, cell=cell, activation=activation, epochs=5, **SMALL).save(tmp_path / "lm")
    model = neural.RecurrentLanguageModel.load(tmp_path / "lm")
    assert sum(model.distribution(["zebra"]).values()) == pytest.approx(1)
    for words, score in model.score_each([["the", "zebra", "barks"], [], TEXT[0]]):
        steps = [math.log(model.probability(word, words[:at])) for at, word in enumerate([*words, "</s>"])]
        assert score.log_probability == pytest.approx(sum(steps), abs=1e-4)
        assert score.unknown_words == words.count("zebra")
    assert torch.equal(state, torch.get_rng_state())


def test_the_state_carries_across_the_pieces_of_a_long_sentence(monkeypatch):
    model = neural.RecurrentLanguageModel.fit(TEXT, epochs=20, **SMALL)
    whole = model.log_probability(TEXT[0])
    monkeypatch.setattr("amphibol.sequence.neural.language_model.WORDS_AT_ONCE", 3)
    assert model.log_probability(TEXT[0]) == pytest.approx(whole, abs=1e-4)


def test_rare_words_and_markers_in_the_text():
    model = neural.RecurrentLanguageModel.fit([["a", "a", "b", "</s>", "</s>", "<unk>"]], min_count=2, epochs=1)
    assert set(model.vocabulary) == {"</s>", "<UNK>", "a", "\\</s>"}


def test_bad_input(tmp_path):
    with pytest.raises(FormatError, match="no words"):
        neural.RecurrentLanguageModel.fit([[]])
    with pytest.raises(FormatError, match="list of words"):
        neural.RecurrentLanguageModel.fit(["the dog barks"])
    model = neural.RecurrentLanguageModel.fit(TEXT, epochs=1, **SMALL)
    with pytest.raises(FormatError, match="no sentences"):
        model.perplexity([])
    with pytest.raises(SettingError, match="ARPA"):
        model.save(tmp_path / "lm.arpa")
