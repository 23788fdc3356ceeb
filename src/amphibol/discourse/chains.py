"""Lexical chains, and how tightly a text's sentences hold together."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from amphibol import morphology
from amphibol.discourse.bridging import parts_of
from amphibol.discourse.nouns import CACHE_SIZE, usual_synsets
from amphibol.discourse.syntax import NAMES, NOUNS, Syntax
from amphibol.lexicon import Synset
from amphibol.text import ATOM
from amphibol.text.words import listed

Tie = Literal["first", "repetition", "synonym", "kind", "part", "antonym", "sister"]

# A new word joins a chain only through a word of this many earlier sentences. Repetition has no limit.
_REACH = 3
# These are related to almost anything. So is the noun that stands in for inline code.
_EMPTY = listed(
    """% anybody anyone anything bit case everybody everyone everything example fact kind lot matter nobody nothing
    number one other part point somebody someone something sort stuff thing time today type way"""
) | {ATOM.lower()}
_CONCRETE = listed("noun.animal noun.artifact noun.body noun.food noun.plant noun.substance")
_BROAD = listed("animal food plant")
_MOST_SISTERS = 40


class ChainWord(NamedTuple):
    """A noun by its sentence and position, and how it is tied to its chain."""

    sentence: int
    word: int
    lemma: str
    tie: Tie


@dataclass(frozen=True, slots=True)
class Chain:
    """Two or more related nouns, in the order of the text."""

    words: tuple[ChainWord, ...]

    @property
    def lemmas(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(word.lemma for word in self.words))


class Chainer:
    """Builds chains a sentence at a time, in time that grows with the text's length alone."""

    def __init__(self) -> None:
        self._sentences = 0
        self._chains: list[list[ChainWord]] = []
        self._by_lemma: dict[str, list[ChainWord]] = {}
        # For each key that a noun has left, the last sentence that left it, and that noun's chain.
        self._by_key: dict[str, tuple[int, list[ChainWord]]] = {}

    def add(self, syntax: Syntax) -> None:
        for word, (form, tag) in enumerate(zip(syntax.lower, syntax.tags, strict=True)):
            if tag not in NOUNS or len(form) < 2:
                continue
            lemma = form if tag in NAMES else morphology.lemma(form, tag)
            if lemma not in _EMPTY:
                left, sought = ((), ()) if tag in NAMES else _keys(lemma)
                chain, tie = self._chain_for(lemma, sought)
                chain.append(ChainWord(self._sentences, word, lemma, tie))
                self._by_lemma[lemma] = chain
                self._by_key.update(dict.fromkeys(left, (self._sentences, chain)))
        self._sentences += 1

    def _chain_for(self, lemma: str, sought: Sequence[tuple[str, Tie]]) -> tuple[list[ChainWord], Tie]:
        if lemma in self._by_lemma:
            return self._by_lemma[lemma], "repetition"
        for key, tie in sought:
            if (found := self._by_key.get(key)) and self._sentences - found[0] <= _REACH:
                return found[1], tie
        self._chains.append([])
        return self._chains[-1], "first"

    @property
    def chains(self) -> list[Chain]:
        """The longest first."""
        return [Chain(tuple(words)) for words in sorted(self._chains, key=len, reverse=True) if len(words) > 1]


@lru_cache(CACHE_SIZE)
def _keys(lemma: str) -> tuple[tuple[str, ...], tuple[tuple[str, Tie], ...]]:
    """The keys that a noun leaves, and those that it looks for, closest tie first.

    A noun leaves its own synsets, and marks those above it. So it finds a broader word by that word's synset and a
    narrower one by the mark, and never lists the hundreds of synsets below it.
    """
    synsets = [synset for synset in usual_synsets(lemma)[:2] if synset.lexname != "noun.Tops" or lemma in _BROAD]
    own = [synset.id for synset in synsets]
    kinds = [kind.id for synset in synsets for kind in _broader(synset)]
    parts = [part for part, link in parts_of(lemma).items() if link in ("part", "member")]
    families = [
        f"sister {parent.id}"
        for synset in synsets[:1]
        for parent in synset.parents()
        if synset.lexname in _CONCRETE and len(parent.related_ids("hyponym")) <= _MOST_SISTERS
    ]
    senses = [sense for synset in synsets for sense in synset.senses if sense.lemma == lemma]
    sought: dict[Tie, list[str]] = {
        "synonym": own,
        "kind": [*kinds, *(f"kind {each}" for each in own)],
        "part": [f"part {lemma}", *(f"noun {part}" for part in parts)],
        "antonym": [other for sense in senses for other in sense.related_ids("antonym")],
        "sister": families,
    }
    marked = {"kind": kinds, "part": parts, "noun": [lemma]}
    left = (*own, *families, *(f"{mark} {each}" for mark, ids in marked.items() for each in ids))
    return left, tuple((key, tie) for tie, keys in sought.items() for key in keys)


def _broader(synset: Synset) -> Sequence[Synset]:
    """WordNet puts many technical levels between "dog" and "animal", and few between abstractions."""
    return synset.ancestors()[:4] if synset.lexname in _CONCRETE else synset.parents()


def lexical_chains(sentences: Iterable[Syntax]) -> list[Chain]:
    """Runs of nouns tied by repetition or by WordNet, the longest first."""
    chainer = Chainer()
    for syntax in sentences:
        chainer.add(syntax)
    return chainer.chains


def cohesion(sentences: int, chains: Iterable[Chain], ties: Iterable[tuple[int, int]] = ()) -> float | None:
    """From 0 to 1, how strongly each sentence is tied to earlier ones, on average. None for under two sentences.

    `ties` are further pairs of an earlier and a later sentence, such as a pronoun gives. A tie that reaches back
    `d` sentences weighs `1 / d`, and a sentence whose ties weigh `w` in all scores `1 - 2 ** -w`.
    """
    if sentences < 2:
        return None
    lexical = ((one.sentence, other.sentence) for chain in chains for one, other in pairwise(chain.words))
    weights: dict[int, float] = defaultdict(float)
    for earlier, later in (*lexical, *ties):
        if earlier < later:
            weights[later] += 1 / (later - earlier)
    return sum(1 - 2**-weight for weight in weights.values()) / (sentences - 1)
