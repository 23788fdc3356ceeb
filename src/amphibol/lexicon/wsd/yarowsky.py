"""Yarowsky's bootstrapping: a decision list grown from a few seeds over untagged text."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from amphibol.lexicon.wsd.bags import content_words
from amphibol.lexicon.wsd.cooccurrence import Cooccurrence, Groups
from amphibol.lexicon.wsd.lexicon import Lexicon, Meaning
from amphibol.lexicon.wsd.method import BY_DEFAULT, Choice, Method
from amphibol.lexicon.wsd.sentence import Sentence
from amphibol.lexicon.wsd.wordnet_lexicon import CACHE_SIZE

_SMOOTHING, _WINDOW, _MOST_ROUNDS = 0.1, 10, 20


class Rule(NamedTuple):
    """`strength` is the log odds of the sense given the feature. Round 1 learns from the seeds alone."""

    strength: float
    feature: str
    meaning: Meaning
    round: int


class Yarowsky(Method):
    """Learns one decision list for each word, from its uses in `corpus`, when the word is first asked about.

    `seeds` maps sense keys to words that mark them, and defaults to the lexicon's cues. A rule is kept if its
    log odds reach `confidence`; by default that takes two examples and none against.
    """

    def __init__(
        self,
        lexicon: Lexicon | None = None,
        corpus: Iterable[Sentence] = (),
        seeds: Groups | None = None,
        confidence: float = 2.5,
    ) -> None:
        super().__init__(lexicon)
        self._seeds, self._confidence = Cooccurrence(self.lexicon, seeds), confidence
        self._uses_of: dict[str, list[tuple[Sentence, int]]] = defaultdict(list)
        for sentence in corpus:
            for position, word in enumerate(sentence.words):
                if len(meanings := self.candidates(word)) > 1:
                    self._uses_of[meanings[0].key].append((sentence, position))
        self._rules = lru_cache(CACHE_SIZE)(self._bootstrap)

    def decision_list(self, lemma: str, pos: str | None = None) -> list[Rule]:
        """The rules learned for a word, strongest first."""
        meanings = self.lexicon.meanings(lemma, pos)
        return sorted(self._rules(meanings).values(), key=_rank, reverse=True) if meanings else []

    def score(self, sentence: Sentence, position: int, meanings: tuple[Meaning, ...]) -> Sequence[float]:
        rule = _strongest(self._rules(meanings), _features(sentence, position))
        chosen = rule.meaning if rule else self._seeded(sentence, meanings)
        return [(rule.strength if rule else 1.0) if meaning is chosen else 0.0 for meaning in meanings]

    def explain(self, choice: Choice) -> str:
        if rule := _strongest(self._rules(choice.meanings), _features(choice.sentence, choice.position)):
            return f"the strongest rule is {rule.feature} (log odds {rule.strength:.1f}, learned in round {rule.round})"
        if self._seeded(choice.sentence, choice.meanings):
            cues = max(self._seeds.found(choice.sentence, choice.meanings), key=len)
            return f'no rule applies, and "{cues[0]}" is one of its seeds'
        return f"no rule or seed decides, {BY_DEFAULT}"

    def _seeded(self, sentence: Sentence, meanings: tuple[Meaning, ...]) -> Meaning | None:
        """The sense whose seeds the sentence has, if there is exactly one."""
        marked = [each for each, cues in zip(meanings, self._seeds.found(sentence, meanings), strict=True) if cues]
        return marked[0] if len(marked) == 1 else None

    def _bootstrap(self, meanings: tuple[Meaning, ...]) -> dict[str, Rule]:
        uses = self._uses_of.get(meanings[0].key, [])
        features = [_features(*use) for use in uses]
        seeded = labels = [self._seeded(sentence, meanings) for sentence, _ in uses]
        rules: dict[str, Rule] = {}
        for number in range(1, _MOST_ROUNDS + 1):
            rules = self._train(features, labels, rules, number)
            # Only the seeds' labels are fixed: any other is lost if its rule weakens.
            applied = (_strongest(rules, each) for each in features)
            relabelled = [seed or (rule.meaning if rule else None) for seed, rule in zip(seeded, applied, strict=True)]
            if relabelled == labels:
                break
            labels = relabelled
        return rules

    def _train(
        self, features: list[frozenset[str]], labels: list[Meaning | None], earlier: dict[str, Rule], number: int
    ) -> dict[str, Rule]:
        counts: dict[str, Counter[Meaning]] = defaultdict(Counter)
        for each, label in zip(features, labels, strict=True):
            if label:
                for feature in each:
                    counts[feature][label] += 1
        rules = {}
        for feature, seen in counts.items():
            ((meaning, most),) = seen.most_common(1)
            strength = math.log((most + _SMOOTHING) / (seen.total() - most + _SMOOTHING))
            if strength >= self._confidence:
                is_old = feature in earlier and earlier[feature].meaning is meaning
                rules[feature] = Rule(strength, feature, meaning, earlier[feature].round if is_old else number)
        return rules


def _features(sentence: Sentence, position: int) -> frozenset[str]:
    lemmas = [word.lemma for word in sentence.words]
    before, after = lemmas[max(position - _WINDOW, 0) : position], lemmas[position + 1 : position + 1 + _WINDOW]
    places = {"near": before + after, "after": before[-1:], "before": after[:1]}
    return frozenset(
        f'{place} "{lemma}"'
        for place, found in places.items()
        for lemma in found
        if content_words(lemma) and lemma != lemmas[position]
    )


def _rank(rule: Rule) -> tuple[float, int, str]:
    return rule.strength, -rule.round, rule.feature


def _strongest(rules: dict[str, Rule], features: frozenset[str]) -> Rule | None:
    return max((rules[feature] for feature in features if feature in rules), key=_rank, default=None)
