"""A sentiment lexicon, grown from a few seed words and unlabelled text."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import compress
from types import MappingProxyType
from typing import ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from amphibol.classify.bags import Numbers, Text, listed, word_stream
from amphibol.errors import SettingError
from amphibol.lexicon import wordnet
from amphibol.storage import PathLike, loading_model, save_model
from amphibol.text.files import Progress

Floats = NDArray[np.float64]

POSITIVE_SEEDS = ("good", "awesome", "great")
NEGATIVE_SEEDS = ("bad", "awful", "dreadful")

_FORMAT_VERSION = 1
# These lists are model-written.
_NEGATIONS = frozenset("not n't no never hardly barely without nothing cannot neither nor".split())
_CONTRASTS = frozenset("but however although though yet whereas".split())
_STOPS = frozenset(".?!;")
_PAUSES = _STOPS | _CONTRASTS | {",", ":", "and", "because"}
_NEUTRAL = _NEGATIONS | _PAUSES
_NEUTRAL |= frozenset(
    """a about after all also am an any are as at be been before being both by ca can could did do does even for from
    had has have he her here him his how i if in into is it its just me more most much my of off on one only or other
    our out over quite rather really she should so some such than that the their them then there these they this those
    to too up us very was we were what when where which while who will with wo would you your""".split()
)
_NEGATION_REACH = 4
_NEIGHBOUR_WEIGHT = 0.5
_PRIOR = 2.0
_LEAST_CLAUSES = 2
_LEAST_SCORE = 1.0
_LEAST_CONFIDENCE = 2.0  # In standard deviations.


class _Clauses(NamedTuple):
    """For each word of the texts: its number, its clause, and −1 if it is negated or else 1."""

    symbols: list[str]
    numbers: Numbers
    clauses: Numbers
    signs: Numbers
    owners: Numbers
    links: Numbers
    """How each clause stands to the one before: 1 in agreement, −1 in contrast, 0 if it starts a text."""


def _clauses(texts: list[Text]) -> _Clauses:
    symbols, numbers, owners = word_stream(texts, lower=True)

    def among(words: frozenset[str]) -> NDArray[np.bool_]:
        return np.array([symbol in words for symbol in symbols], bool)[numbers]

    places, first, contrast, stop = (
        np.arange(len(numbers)),
        np.diff(owners, prepend=-1) > 0,
        among(_CONTRASTS),
        among(_STOPS),
    )
    opens = first | contrast | (np.roll(stop, 1) & ~stop)
    last_negation = np.maximum.accumulate(np.where(among(_NEGATIONS), places, -1))
    last_pause = np.maximum.accumulate(np.where(first | among(_PAUSES), places, 0))
    negated = (last_negation >= last_pause) & (places - last_negation <= _NEGATION_REACH)
    links = np.where(first, 0, np.where(contrast, -1, 1))[opens]
    return _Clauses(symbols, numbers, np.cumsum(opens) - 1, np.where(negated, -1, 1), owners, links)


def _orientations(text: _Clauses, polarity: Floats) -> tuple[Floats, Floats]:
    """Each word's PMI with positive clauses less its PMI with negative ones, and how many deviations from chance."""
    votes = polarity[text.numbers] * text.signs
    own = np.bincount(text.clauses, votes)
    beside = np.roll(np.sign(own), 1) * text.links + np.roll(np.sign(own) * text.links, -1)
    # A word does not vouch for itself, and counts once in a clause.
    company = np.sign((own + _NEIGHBOUR_WEIGHT * beside)[text.clauses] - votes) * text.signs
    once = np.unique(text.clauses * len(polarity) + text.numbers, return_index=True)[1]
    good, bad = (np.bincount(text.numbers[once], company[once] == side, len(polarity)) for side in (1, -1))
    chance = (good.sum() + 1) / (good.sum() + bad.sum() + 2)
    scores = np.log2((good / chance + _PRIOR) / (bad / (1 - chance) + _PRIOR))
    seen = good + bad
    confidence = (good - chance * seen) / np.sqrt(np.maximum(seen, 1) * chance * (1 - chance))
    return scores, np.where((seen >= _LEAST_CLAUSES) & (np.abs(scores) >= _LEAST_SCORE), confidence, 0)


@dataclass(frozen=True, eq=False)
class SentimentLexicon:
    """`scores` has each word's polarity from −1 to 1, the most positive first. Only seeds reach the ends."""

    KIND: ClassVar[str] = "sentiment lexicon"

    scores: Mapping[str, float]

    def __post_init__(self) -> None:
        ranked = sorted(((word, float(score)) for word, score in self.scores.items()), key=lambda pair: -pair[1])
        object.__setattr__(self, "scores", MappingProxyType(dict(ranked)))

    @classmethod
    def grow(
        cls,
        texts: Iterable[Text],
        positive: Iterable[str] = POSITIVE_SEEDS,
        negative: Iterable[str] = NEGATIVE_SEEDS,
        *,
        rounds: int = 5,
        step: int = 10,
        all_words: bool = False,
        progress: Progress | None = None,
    ) -> Self:
        """Each round, the `step` surest words of each side join the seeds.

        A word takes the polarity of the known words in its clause and the next ones. "But" and negation reverse it.
        Only adjectives join, unless `all_words`: in a small corpus, most other words lean one way by chance.
        """
        if min(rounds, step) < 1:
            raise SettingError("rounds and step must be 1 or more")
        text, scores = _clauses(listed(texts)), _seed_scores(positive, negative)
        polarity = np.array([scores.get(symbol, 0.0) for symbol in text.symbols])
        for side, name in ((1, "positive"), (-1, "negative")):
            if side not in polarity:
                raise SettingError(f"no {name} seed word occurs in the texts: give seeds that do")
        may_join = np.array([word not in _NEUTRAL and word.isalpha() and len(word) > 1 for word in text.symbols])
        if not all_words:
            may_join[may_join] = list(map(_is_mostly_adjective, compress(text.symbols, may_join)))
        for done in range(rounds):
            leanings, confidence = _orientations(text, polarity)
            confidence[~may_join | (polarity != 0)] = 0
            for side in (1, -1):
                best = np.argsort(-side * confidence, kind="stable")[:step]
                best = best[side * confidence[best] >= _LEAST_CONFIDENCE]
                # From log odds to P(positive) − P(negative).
                polarity[best] = np.tanh(leanings[best] * np.log(2) / 2)
            if progress:
                progress((done + 1) / rounds)
        return cls(scores | {text.symbols[number]: polarity[number] for number in np.flatnonzero(polarity)})

    def decision_function(self, texts: Iterable[Text]) -> Floats:
        """The sum of each text's words' scores, with negated words reversed."""
        found = listed(texts)
        text = _clauses(found)
        polarity = np.array([self.scores.get(symbol, 0.0) for symbol in text.symbols])
        return np.bincount(text.owners, polarity[text.numbers] * text.signs, len(found)).astype(np.float64)

    def predict(self, texts: Iterable[Text]) -> NDArray[np.str_]:
        """Each text as "positive", "negative" or "neutral"."""
        return np.take(["negative", "neutral", "positive"], np.sign(self.decision_function(texts)).astype(int) + 1)

    def save(self, path: PathLike) -> None:
        save_model(path, self.KIND, _FORMAT_VERSION, {"scores": dict(self.scores)}, {})

    @classmethod
    def load(cls, path: PathLike) -> Self:
        with loading_model(path, cls.KIND, _FORMAT_VERSION) as (settings, _):
            return cls(dict(settings["scores"]))


def _is_mostly_adjective(word: str) -> bool:
    as_adjective = sum(1 + sense.count for sense in wordnet().senses(word, "a"))
    return bool(as_adjective) and 2 * as_adjective > sum(1 + sense.count for sense in wordnet().senses(word))


def _seed_scores(positive: Iterable[str], negative: Iterable[str]) -> dict[str, float]:
    if isinstance(positive, str) or isinstance(negative, str):
        raise SettingError("give the seeds as lists of words")
    good, bad = ([word.lower() for word in words] for words in (positive, negative))
    if both := sorted(set(good) & set(bad)):
        raise SettingError(f"{both[0]!r} is both a positive and a negative seed")
    return dict.fromkeys(good, 1.0) | dict.fromkeys(bad, -1.0)
