"""Lesk's method: the sense whose definition shares most words with the context."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

from amphibol.lexicon.wsd.bags import bag, quoted, stems
from amphibol.lexicon.wsd.lexicon import Lexicon, Meaning
from amphibol.lexicon.wsd.method import BY_DEFAULT, Choice, Method
from amphibol.lexicon.wsd.sentence import PREPOSITION, Sentence, Word
from amphibol.lexicon.wsd.wordnet_lexicon import CACHE_SIZE

Bag = frozenset[str]


class SimplifiedLesk(Method):
    """Compares each definition with the other words of the sentence, as NLTK's `lesk` does.

    A preposition's definitions are compared with those of its object, and of all that the object is a kind of.
    """

    reads_definitions = True
    _compared_with = "the sentence"

    def __init__(self, lexicon: Lexicon | None = None) -> None:
        super().__init__(lexicon)
        self._signatures = lru_cache(CACHE_SIZE)(self._read_signatures)
        self._context = lru_cache(16)(self._read_context)
        self._lemma_stems = lru_cache(CACHE_SIZE)(stems)

    def score(self, sentence: Sentence, position: int, meanings: tuple[Meaning, ...]) -> Sequence[float]:
        if meanings[0].pos == PREPOSITION:
            return self._score_functions(sentence, position, meanings)
        context = self._context(sentence)
        return [len(signature & context) for signature in self._signatures(meanings)]

    def explain(self, choice: Choice) -> str:
        chosen = choice.scores.index(max(choice.scores))
        meaning, signature = choice.meanings[chosen], self._signatures(choice.meanings)[chosen]
        context, source = self._context(choice.sentence), self._compared_with
        if choice.meanings[0].pos == PREPOSITION and (noun := self._object(choice.sentence, choice.position)):
            context, source = frozenset().union(*self._object_bags(noun)), f'what the lexicon says of "{noun.form}"'
        if shared := signature & context:
            return f"it shares {quoted(shared, self._text(meaning))} with {source}"
        if any(other & context for other in self._signatures(choice.meanings)):
            return f"it shares no word with {source}, but is far commoner than the senses that do"
        return f"no sense shares a word with {source}, {BY_DEFAULT}"

    def _text(self, meaning: Meaning) -> str:
        return meaning.definition

    def _read_signatures(self, meanings: tuple[Meaning, ...]) -> list[Bag]:
        own = stems(meanings[0].lemma)
        return [bag(self._text(meaning)).difference(own) for meaning in meanings]

    def _read_context(self, sentence: Sentence) -> Bag:
        return frozenset(chain.from_iterable(map(self._lemma_stems, [word.lemma for word in sentence.words])))

    def _score_functions(self, sentence: Sentence, position: int, functions: tuple[Meaning, ...]) -> list[float]:
        noun = self._object(sentence, position)
        bags = list(self._object_bags(noun)) if noun else []
        # The object's commoner senses count for more.
        return [
            sum(len(signature & other) / rank**2 for rank, other in enumerate(bags, 1))
            for signature in self._signatures(functions)
        ]

    def _object(self, sentence: Sentence, position: int) -> Word | None:
        word = sentence.words[position]
        if word.relation:
            return sentence.words[word.head] if word.relation == "case" else None
        following = ((other, self.lexicon.candidates(other)) for other in sentence.words[position + 1 :])
        return next((other for other, found in following if found and found[0].pos == "n" and bag(other.lemma)), None)

    def _object_bags(self, noun: Word) -> Iterator[Bag]:
        for meaning in self.lexicon.candidates(noun):
            yield bag(" ".join([meaning.lemma, meaning.definition, *self.lexicon.type_text(meaning)]))


class Lesk(SimplifiedLesk):
    """Compares each definition with the other words, and with the definitions of all their senses."""

    _compared_with = "the other words and their definitions"

    def __init__(self, lexicon: Lexicon | None = None) -> None:
        super().__init__(lexicon)
        self._word_bag = lru_cache(CACHE_SIZE)(self._read_word_bag)

    def _read_word_bag(self, meanings: tuple[Meaning, ...]) -> Bag:
        own = bag(meanings[0].lemma)
        return own.union(*self._signatures(meanings)) if own else own

    def _read_context(self, sentence: Sentence) -> Bag:
        # A definition is in its own word's bag, so what it shares with another word is in two bags.
        once: set[str] = set()
        twice = set(super()._read_context(sentence))
        by_lemma = {found[0].lemma: found for found in map(self.lexicon.candidates, sentence.words) if found}
        for meanings in by_lemma.values():
            words = self._word_bag(meanings)
            twice |= once & words
            once |= words
        return frozenset(twice)


class ExtendedLesk(SimplifiedLesk):
    """Adds each sense's examples and the definitions of related senses, and leans towards common senses.

    `frequency_weight` multiplies a sense's log frequency; at 0 only overlap counts. It was set on SemEval-2007.
    """

    def __init__(self, lexicon: Lexicon | None = None, frequency_weight: float = 0.5) -> None:
        super().__init__(lexicon)
        self.frequency_weight = frequency_weight

    def score(self, sentence: Sentence, position: int, meanings: tuple[Meaning, ...]) -> Sequence[float]:
        if meanings[0].pos == PREPOSITION:
            return super().score(sentence, position, meanings)
        context, signatures = self._context(sentence), self._signatures(meanings)
        overlaps = [signature & context for signature in signatures]
        # A word that several senses share says little, and a long signature overlaps by chance.
        sharers = Counter(stem for overlap in overlaps for stem in overlap)
        return [
            math.fsum(1 / sharers[stem] for stem in overlap) / math.log(len(signature) + 2)
            + self.frequency_weight * math.log(meaning.count + 1 / rank)
            for rank, (meaning, signature, overlap) in enumerate(zip(meanings, signatures, overlaps, strict=True), 1)
        ]

    def _text(self, meaning: Meaning) -> str:
        return " ".join([meaning.definition, *self.lexicon.related_text(meaning)])
