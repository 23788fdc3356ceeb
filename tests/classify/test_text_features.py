import random

import numpy as np
import pytest

pytest.importorskip("sklearn")

from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer

from amphibol.classify import TextFeatures, bags, pieces
from amphibol.errors import SettingError


def by_name(features, rows):
    names = features.get_feature_names_out()
    return [{names[column]: row[column] for column in np.flatnonzero(row)} for row in rows.toarray()]


def random_texts(seed):
    rng = random.Random(seed)
    return [" ".join(rng.choices("abcdefg" + "xyz"[: 3 * seed], k=rng.randrange(12))) for _ in range(40)]


@pytest.mark.parametrize("min_texts", [1, 3])
@pytest.mark.parametrize(
    ("weighting", "peer", "options"),
    [
        ("count", CountVectorizer, {}),
        ("presence", CountVectorizer, {"binary": True}),
        ("scaled", TfidfVectorizer, {"sublinear_tf": True}),
    ],
)
def test_ngrams_agree_with_scikit_learn(weighting, peer, options, min_texts):
    ours = TextFeatures(ngrams=4, weighting=weighting, min_texts=min_texts)
    theirs = peer(ngram_range=(1, 4), token_pattern=r"\w", min_df=min_texts, **options)
    for step, texts in (("fit_transform", random_texts(0)), ("transform", random_texts(1))):
        found, expected = (by_name(each, getattr(each, step)(texts)) for each in (ours, theirs))
        assert found == [pytest.approx(row) for row in expected]


def test_a_proportion_is_of_the_whole_text():
    features = TextFeatures(weighting="proportion").fit(["a b"])
    assert by_name(features, features.transform(["a a b unseen", ""])) == [{"a": 0.5, "b": 0.25}, {}]


def test_tags_come_from_the_tagger():
    def tagger(sentences):
        return [["UP" if word.istitle() else "low" for word in words] for words in sentences]

    features = TextFeatures(ngrams=0, pos_ngrams=2, weighting="count", tagger=tagger)
    assert by_name(features, features.fit_transform(["Ann ran home", ""])) == [
        {"POS:UP": 1, "POS:low": 2, "POS:UP low": 1, "POS:low low": 1},
        {},
    ]


def words_of(texts):
    stream = bags.word_stream(texts, lower=False)
    return [stream.symbols[number] for number in stream.numbers], stream.owners.tolist()


def test_typography_does_not_change_the_words():
    assert words_of(["Cafe\u0301 isn’t\xa0“so\xadso”, 3.5"])[0] == ["Café", "is", "n't", '"', "soso", '"', ",", "3.5"]


def test_the_compiled_cutter_gives_the_same_words(monkeypatch):
    rng = random.Random(0)
    parts = [*"ab12.,:'-=_ \n\0\x1c\xa0\xad’é٣\u0338\ud800", "n't", "'s"]
    texts = ["".join(rng.choices(parts, k=rng.randrange(12))) for _ in range(3000)]
    expected = words_of(texts)
    monkeypatch.setattr(bags, "_WORTH_COMPILING", 0)
    monkeypatch.setattr(pieces, "_FIRST_SLOTS", 4)
    assert words_of(texts) == expected


@pytest.mark.parametrize(
    ("settings", "texts", "cause"),
    [
        ({}, [], "no texts"),
        ({}, ["", " "], "every text is empty"),
        ({}, "one string", "not one string"),
        ({}, ["a", float("nan")], "text 2 is nan"),
        ({"min_texts": 2, "ngrams": 2}, ["a", "b"], "no word occurs in 2 texts"),
        ({"ngrams": (1, 2)}, ["a"], "whole number"),
        ({"weighting": "tfidf"}, ["a"], "choose from presence"),
        ({"pos_ngrams": 1}, ["a"], "need a tagger"),
        ({"pos_ngrams": 1, "tagger": lambda sentences: [[]]}, ["a"], "one tag for each word"),
    ],
)
def test_mistakes(settings, texts, cause):
    with pytest.raises(SettingError, match=cause):
        TextFeatures(**settings).fit(texts)
