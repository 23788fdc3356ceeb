import random

import pytest

from amphibol.errors import FormatError, ModelError, SettingError
from amphibol.sequence import neural

SMALL = {"embedding_size": 16, "hidden_size": 16}
TAGGERS = ["FeedForwardTagger", "RecurrentTagger"]
CORPUS = [
    [tuple(pair.split("/")) for pair in line.split()]
    for line in ("the/D work/N ends/V", "they/P work/V", "the/D plan/N works/V well/R", "we/P plan/V it/P")
]


def words_of(sentence):
    return [word for word, _ in sentence]


@pytest.mark.parametrize("activation", ["sigmoid", "tanh", "relu"])
@pytest.mark.parametrize("name", TAGGERS)
def test_the_default_epochs_learn_a_tiny_corpus(name, activation):
    tagger = getattr(neural, name).fit(CORPUS, activation=activation)
    assert tagger.tag_many(map(words_of, CORPUS)) == [[tag for _, tag in sentence] for sentence in CORPUS]


@pytest.mark.parametrize("cell", ["simple", "gru", "lstm"])
def test_only_a_recurrent_tagger_sees_a_distant_word(cell):
    corpus = [
        [("look", tag), *[("x", "X")] * gap, (last, "X")] for gap in (3, 4) for last, tag in (("up", "A"), ("at", "B"))
    ]

    def first_tags(tagger):
        return [tagger.tag(words_of(sentence))[0] for sentence in corpus[:2]]

    assert first_tags(neural.RecurrentTagger.fit(corpus * 5, cell=cell)) == ["A", "B"]
    assert len(set(first_tags(neural.FeedForwardTagger.fit(corpus, epochs=20, **SMALL)))) == 1


def test_unseen_words_are_tagged_by_their_spelling():
    rng = random.Random(0)
    stems = ["".join(rng.choices("bcdfaeo", k=5)) for _ in range(100)]
    corpus = [[pair] for stem in stems for pair in ((f"{stem}ing", "G"), (f"{stem}ly", "R"), (stem.title(), "NAME"))]
    tagger = neural.FeedForwardTagger.fit(corpus, epochs=60, **SMALL)
    assert tagger.tag_many([["zapping"], ["wryly"], ["Zut"]]) == [["G"], ["R"], ["NAME"]]


@pytest.mark.parametrize("name", TAGGERS)
def test_padding_changes_no_score(name, torch):
    tagger = getattr(neural, name).fit(CORPUS, epochs=3, **SMALL)
    sentences = [["they"], [], *map(words_of, CORPUS)]
    for words, scores in zip(sentences, tagger._scores(sentences), strict=True):
        assert torch.allclose(scores, tagger._scores([words])[0], atol=1e-5)
    assert len(tagger.tag(["work"] * 4100)) == 4100


@pytest.mark.parametrize("name", TAGGERS)
def test_the_seed_fixes_the_model_and_the_callers_randomness_is_untouched(name, torch, tmp_path):
    kind, state, shares = getattr(neural, name), torch.get_rng_state(), []
    first = kind.fit(CORPUS, epochs=3, seed=1, progress=shares.append, **SMALL)
    first.save(tmp_path / "model")
    same, other = (kind.fit(CORPUS, epochs=3, seed=seed, **SMALL) for seed in (1, 2))
    found = [each.probabilities(["we", "zip"]) for each in (first, kind.load(tmp_path / "model"), same, other)]
    assert found[0] == found[1] == found[2] != found[3]
    assert sum(found[0][1].values()) == pytest.approx(1)
    assert torch.equal(state, torch.get_rng_state())
    assert shares == pytest.approx([1 / 3, 2 / 3, 1])


def test_bad_input(tmp_path):
    for settings in ({"activation": "gelu"}, {"cell": "x"}, {"epochs": 0}, {"seed": -1}, {"hidden_size": 10**9}):
        with pytest.raises(SettingError, match=next(iter(settings))):
            neural.RecurrentTagger.fit(CORPUS, **settings)
    with pytest.raises(FormatError, match="no tagged words"):
        neural.FeedForwardTagger.fit([])
    neural.FeedForwardTagger.fit(CORPUS, epochs=1, **SMALL).save(tmp_path / "model")
    with pytest.raises(ModelError, match="feed-forward"):
        neural.RecurrentTagger.load(tmp_path / "model")
