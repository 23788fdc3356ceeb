"""Word senses from raw or tokenized text, by any method. The default is the encoder's sense head."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise, tee
from typing import NamedTuple

import numpy as np

from amphibol.english.model import Model
from amphibol.english.multiwords import head_of, parted_particle, split_units
from amphibol.english.parsing import Parse, parse, parse_words
from amphibol.english.sense_lemmas import possible_lemmas
from amphibol.errors import SettingError
from amphibol.grammar import ROOT
from amphibol.lexicon import wordnet
from amphibol.lexicon.wsd import METHODS, Choice, Lexicon, Meaning, Method, Sentence, Word, Yarowsky
from amphibol.lexicon.wsd.prepositions import FUNCTIONS

SUPERVISED = "supervised"
_JOINT = re.compile(r"(?<=[^_\s])[_ ](?=[^_\s])")
_FAINTEST_LEMMA = 0.002
# What a sense keeps of its probability if its capitals are not the word's.
_WRONG_CAPITALS = 0.1
# Set on SemEval-2007. The head alone is a little too sure of itself.
_TRUST, _TOPIC_WEIGHT = 0.7, 4.0


@dataclass(frozen=True, eq=False)
class ParsedSentence(Sentence):
    """A sentence with the analysis that it came from. `spans` gives each word's place in `parse`."""

    parse: Parse
    spans: tuple[range, ...]


class _Guess(NamedTuple):
    """A word's likeliest lemma, its senses' probabilities and topics, and what it adds to its sentence's topic."""

    lemma: str
    shares: np.ndarray
    topics: np.ndarray
    topic: np.ndarray


class Supervised(Method):
    """The sense head, which weighs the senses of every lemma that the word may have. Scores are probabilities.

    A sense then gains if its gloss is about the same things as those of the sentence's other words.
    `model` analyses any sentence that is not a `ParsedSentence`.
    """

    def __init__(self, model: Model | None = None) -> None:
        super().__init__()
        self._model = model
        self._first_pass = lru_cache(4)(self._read_alone)

    def candidates(self, word: Word) -> tuple[Meaning, ...]:
        return tuple(self._priors(word))

    def score(self, sentence: Sentence, position: int, meanings: tuple[Meaning, ...]) -> Sequence[float]:
        guesses = self._first_pass(sentence)
        own = guesses[position]
        around = sum((other.topic for other in guesses.values() if other.lemma != own.lemma), 0 * own.topic)
        fits = own.topics @ around / (np.linalg.norm(around) + 1e-9)
        weights = own.shares**_TRUST * np.exp(_TOPIC_WEIGHT * fits)
        shares: list[float] = (weights / weights.sum()).tolist()
        return shares

    def _read_alone(self, sentence: Sentence) -> dict[int, _Guess]:
        """What the sense head makes of each word that has senses."""
        is_parsed = isinstance(sentence, ParsedSentence)
        parsed = sentence if is_parsed else next(read_words([[word.form for word in sentence.words]], self._model))
        assert isinstance(parsed, ParsedSentence)
        places = [(part, at) for part in parsed.parse.parts for at in range(len(part.words))]
        guesses = {}
        for position, (word, span) in enumerate(zip(sentence.words, parsed.spans, strict=True)):
            if priors := self._priors(word):
                (part, start), senses = places[span.start], [wordnet().sense(meaning.key) for meaning in priors]
                run = range(start, min(start + len(span), len(part.words)))
                shares = np.multiply(part.sense_probabilities(run, senses), list(priors.values()))
                shares, topics, best = shares / shares.sum(), part.sense_head.topics(senses), senses[shares.argmax()]
                # A rare noun says most about the topic.
                weight = (1 if best.synset.pos == "n" else 0.5) / math.log(3 + sum(sense.count for sense in senses))
                guesses[position] = _Guess(best.lemma.lower(), shares, topics, weight * shares @ topics)
        return guesses

    def explain(self, choice: Choice) -> str:
        (best, _), (second, rival) = sorted(zip(choice.scores, choice.meanings, strict=True), key=lambda p: -p[0])[:2]
        return f'the model gives it {best:.0%} in this context, and {second:.0%} to "{rival.definition}"'

    def _priors(self, word: Word) -> dict[Meaning, float]:
        return {
            meaning: share * (_WRONG_CAPITALS if word.form.islower() > meaning.lemma.islower() else 1)
            for text, pos, share in word.lemmas
            if share >= _FAINTEST_LEMMA
            for meaning in self.lexicon.meanings(text, pos)
            if meaning not in FUNCTIONS
        }


def disambiguate(
    text: str, method: str | Method = SUPERVISED, lexicon: Lexicon | None = None, model: Model | None = None
) -> list[list[Choice]]:
    """For each sentence of one paragraph of raw text, a choice for each word or multiword."""
    return list(choose_senses(map(read_parse, parse(text, model)), method, lexicon))


def choose_senses(
    sentences: Iterable[Sentence], method: str | Method = SUPERVISED, lexicon: Lexicon | None = None
) -> Iterator[list[Choice]]:
    """Apply a method, or the one with this name. "yarowsky" learns from the sentences themselves."""
    if method == SUPERVISED and lexicon:
        raise SettingError("the supervised method knows only WordNet's senses: choose another for your own lexicon")
    if isinstance(method, Method):
        chosen = method
    elif method == SUPERVISED:
        chosen = Supervised()
    elif method not in METHODS:
        raise SettingError(f"there is no method {method!r}. Choose from: {', '.join([SUPERVISED, *METHODS])}.")
    elif METHODS[method] is Yarowsky:
        sentences = list(sentences)
        chosen = Yarowsky(lexicon, sentences)
    else:
        chosen = METHODS[method](lexicon)
    return map(chosen.disambiguate, sentences)


def read_parse(parsed: Parse) -> ParsedSentence:
    """A parsed sentence as the methods read it, with each of WordNet's multiwords as one word."""
    found = parsed.dependencies
    spans = tuple(split_units(found))
    forms = ["_".join(found.words[span.start : span.stop]).replace("_-_", "-").replace("_'", "'") for span in spans]
    return _sentence(parsed, forms, spans, joins_particles=True)


def read_words(sentences: Iterable[Sequence[str]], model: Model | None = None) -> Iterator[ParsedSentence]:
    """Tag and parse sentences of one word or more, in which each multiword is already joined by `_`."""
    to_parse, to_join = tee((words, [_JOINT.split(word) for word in words]) for words in sentences)
    parses = parse_words(([piece for word in pieces for piece in word] for _, pieces in to_parse), model)
    for parsed, (words, pieces) in zip(parses, to_join, strict=True):
        spans = tuple(range(*ends) for ends in pairwise(accumulate(map(len, pieces), initial=0)))
        yield _sentence(parsed, words, spans, joins_particles=False)


def _sentence(parsed: Parse, forms: Sequence[str], spans: tuple[range, ...], joins_particles: bool) -> ParsedSentence:
    found, tags = parsed.dependencies, parsed.tag_probabilities()
    places = {word: place for place, span in enumerate(spans) for word in span} | {ROOT: ROOT}
    words = []
    for form, span in zip(forms, spans, strict=True):
        head, pieces = head_of(found, span), found.words[span.start : span.stop]
        if joins_particles and len(span) == 1 and (particle := parted_particle(found, head)):
            pieces = (*pieces, particle)
        lemmas = possible_lemmas(pieces, head - span.start, tags[head], found.relations[head])
        words.append(Word(form, lemmas, places[found.heads[head]], found.relations[head]))
    return ParsedSentence(tuple(words), parsed, spans)
