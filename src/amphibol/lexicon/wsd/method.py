"""The one interface of every method."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from amphibol.lexicon.wsd.lexicon import Lexicon, Meaning
from amphibol.lexicon.wsd.prepositions import FUNCTIONS
from amphibol.lexicon.wsd.sentence import Sentence, Word
from amphibol.lexicon.wsd.wordnet_lexicon import wordnet_lexicon

REJECTED = -math.inf
BY_DEFAULT = "so the first sense stands"


class Choice(NamedTuple):
    """What a method made of one word. `scores` go with `meanings`: the highest wins, and the first on a tie."""

    method: Method
    sentence: Sentence
    position: int
    meanings: tuple[Meaning, ...]
    scores: Sequence[float]

    @property
    def word(self) -> Word:
        return self.sentence.words[self.position]

    @property
    def meaning(self) -> Meaning | None:
        """None for an unknown word, or when the method rejects every sense."""
        scores = self.scores
        return self.meanings[scores.index(best)] if scores and (best := max(scores)) != REJECTED else None

    @property
    def sense(self) -> str | None:
        """The key of `meaning`."""
        meaning = self.meaning
        return meaning.key if meaning else None

    @property
    def lemma(self) -> str:
        meaning = self.meaning
        return meaning.lemma.lower() if meaning else self.word.lemma

    @property
    def reason(self) -> str:
        """Why the method chose as it did, worked out when asked for."""
        if not self.meanings:
            return "the lexicon has no sense for this word"
        if len(self.meanings) == 1 and not self.method.can_reject:
            return "it has one sense"
        return self.method.explain(self)

    def __repr__(self) -> str:
        return f"Choice({self.word.form!r}, {self.sense!r})"


class Method(ABC):
    """A way to choose senses, over WordNet unless given a lexicon. A subclass writes `score` and `explain`."""

    can_reject = False
    reads_definitions = False

    def __init__(self, lexicon: Lexicon | None = None) -> None:
        self.lexicon = lexicon or wordnet_lexicon()

    def choose(self, sentence: Sentence, position: int) -> Choice:
        """Choose the sense of the word at `position`."""
        meanings = self.candidates(sentence.words[position])
        if len(meanings) > 1 or (meanings and self.can_reject):
            return Choice(self, sentence, position, meanings, self.score(sentence, position, meanings))
        return Choice(self, sentence, position, meanings, [1.0] * len(meanings))

    def disambiguate(self, sentence: Sentence) -> list[Choice]:
        """One choice for each word."""
        return [self.choose(sentence, position) for position in range(len(sentence.words))]

    def candidates(self, word: Word) -> tuple[Meaning, ...]:
        """The senses to choose among."""
        meanings = self.lexicon.candidates(word)
        # The shipped prepositions have nothing but definitions to be told apart by.
        return meanings if self.reads_definitions or not meanings or meanings[0] not in FUNCTIONS else ()

    @abstractmethod
    def score(self, sentence: Sentence, position: int, meanings: tuple[Meaning, ...]) -> Sequence[float]:
        """One score for each meaning: higher is better, and `REJECTED` rules it out."""

    @abstractmethod
    def explain(self, choice: Choice) -> str:
        """The evidence for a choice, in words."""
