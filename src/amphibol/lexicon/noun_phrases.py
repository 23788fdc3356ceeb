"""The noun phrases of a parsed sentence and how they attach, alike for trees and for dependencies.

A phrase is the range of a noun and the modifiers before it, without its determiner.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from amphibol.grammar.dependency import ROOT, Dependencies
from amphibol.grammar.heads import head_indices
from amphibol.grammar.tree import Tree
from amphibol.grammar.treebank import strip_annotation

_MODIFIERS = ("NN", "JJ", "HYPH", "AFX")
_OPENERS = frozenset({"DT", "PDT", "PRP$", "CD", "POS", "``", "JJ", "RB"})
_PAUSES = frozenset({",", ":", "''", "``", "-LRB-"})
_RELATIVES = frozenset({"WDT", "WP"})
_NEGATIONS = frozenset({"not", "n't", "n’t", "never", "neither", "nor", "cannot", "without"})
_QUANTIFIERS = frozenset({"other", "such", "many", "several", "various", "certain", "most", "more", "few", "much"})


@dataclass(frozen=True, slots=True)
class Term:
    """A noun phrase over words `start` to `end - 1`, and its head noun."""

    text: str
    head: str
    start: int
    end: int


class NounPhrases:
    """Questions about the phrases of one sentence. Positions do not count a tree's traces."""

    def __init__(self, sentence: Tree | Dependencies, lemma: Callable[[str, str], str]) -> None:
        if isinstance(sentence, Tree):
            sentence = _dependencies(sentence)
        self.words, self.tags, self._heads = sentence.words, sentence.tags, sentence.heads
        self._lemma = lemma
        self._subjects = {
            head: word
            for word, (head, relation) in enumerate(zip(sentence.heads, sentence.relations, strict=True))
            if relation.startswith(("nsubj", "csubj", "expl")) and self.tags[word] not in _RELATIVES
        }
        self._phrases = list(self._find_phrases())
        self._phrase_at = {word: phrase for phrase in self._phrases for word in phrase}

    def term(self, phrase: range, as_event: bool = False) -> Term:
        """The phrase with its "of" phrases; as an event, also with the verb of "the pump to fail"."""
        start, last = phrase.start, phrase
        while start < phrase[-1] and self.words[start].lower() in _QUANTIFIERS:
            start += 1
        while inner := self.of_object(last):
            last = inner
        end = last.stop + 2 * (as_event and self.tags[last.stop : last.stop + 2] == ("TO", "VB"))
        text = " ".join(self.words[start:end]).replace(" - ", "-").replace(" 's", "'s")
        return Term(text, self._lemma(self.words[phrase[-1]], self.tags[phrase[-1]]), start, end)

    def starting_at(self, word: int) -> range | None:
        """The phrase that starts here, after any pause, determiner or possessor."""
        while word < len(self.words):
            if phrase := self._phrase_at.get(word):
                if self.tags[phrase.stop : phrase.stop + 1] != ("POS",):
                    return phrase
            elif self.tags[word] not in _OPENERS | _PAUSES or self.words[word].lower() in _NEGATIONS:
                break
            word += 1
        return None

    def ending_at(self, word: int) -> range | None:
        """The phrase that ends before this word and any pause."""
        while word and self.tags[word - 1] in _PAUSES:
            word -= 1
        return self._phrase_at.get(word - 1)

    def of_object(self, phrase: range) -> range | None:
        return self.starting_at(phrase.stop + 1) if self.words[phrase.stop : phrase.stop + 1] == ("of",) else None

    def list_from(self, first: range) -> list[range]:
        """A phrase and those that the parser joins to it, up to the one after "and" or "or"."""
        items = [first]
        for phrase in self._phrases:
            if phrase.start > first.start and self._governor(phrase) in items and (joint := self._joint(phrase)):
                items.append(phrase)
                if joint == "CC":
                    break
        return items

    def listed_with(self, last: range, before: int) -> list[range]:
        """The earlier items of the list that ends in `last`."""
        first = self._governor(last)
        if first is None or first.start >= before:
            return []
        return [phrase for phrase in self.list_from(first) if phrase.stop <= before]

    def modified_by(self, phrase: range, before: int) -> range | None:
        """The noun before a position that `phrase` hangs from."""
        above = next((word for word in self._chain(phrase[-1]) if word < before), ROOT)
        return self._phrase_at.get(above)

    def subject_above(self, phrase: range, before: int) -> range | None:
        """The subject of the clause around `phrase`, or the noun that the clause modifies."""
        for word in self._chain(phrase[-1]):
            if (subject := self._subjects.get(word, before)) < before:
                return self._phrase_at.get(subject)
            if word < before and word in self._phrase_at:
                return self._phrase_at[word]
            if word < before and self.is_negated(word):
                break
        return None

    def is_negated(self, word: int) -> bool:
        """Whether "not" or the like is among the auxiliaries and adverbs before a word."""
        for earlier in range(word - 1, -1, -1):
            if self.words[earlier].lower() in _NEGATIONS:
                return self.words[earlier + 1].lower() != "only"
            if not self.tags[earlier].startswith(("VB", "RB", "TO")):
                break
        return False

    def is_denied(self, phrase: range) -> bool:
        return phrase.start > 0 and self.words[phrase.start - 1].lower() in ("no", "neither", "nor")

    def _joint(self, phrase: range) -> str | None:
        """The tag of the comma or conjunction before a phrase, if that is what stands there."""
        word = phrase.start - 1
        while word > 0 and self.tags[word] in _OPENERS:
            word -= 1
        # In "local and national officials", the conjunction joins adjectives.
        if self.words[word].lower() == "but" or self.tags[word - 1 : word + 2 : 2] == ("JJ", "JJ"):
            return None
        return self.tags[word] if self.tags[word] in (",", "CC") else None

    def _governor(self, phrase: range) -> range | None:
        return self._phrase_at.get(next((word for word in self._chain(phrase[-1]) if word not in phrase), ROOT))

    def _chain(self, word: int) -> Iterator[int]:
        """A word and those above it. The bound ends a cycle in a faulty annotation."""
        for _ in self.words:
            if not 0 <= word < len(self.words):
                return
            yield word
            word = self._heads[word]

    def _find_phrases(self) -> Iterator[range]:
        for is_nominal, found in groupby(range(len(self.words)), self._is_nominal):
            run = list(found) if is_nominal else []
            for _, part in groupby(run, partial(self._owner, run)):
                words = list(part)
                if nouns := [word for word in words if self.tags[word].startswith("NN")]:
                    yield range(words[0], nouns[-1] + 1)

    def _is_nominal(self, word: int) -> bool:
        head = self._heads[word]
        if self.words[word].lower() in ("including", "being", "%"):
            return False
        if self.tags[word] in ("VBN", "VBG"):
            if word and self.tags[word - 1] == "HYPH":
                return True
            return word < head <= word + 3 and all(tag.startswith(_MODIFIERS) for tag in self.tags[word + 1 : head + 1])
        return self.tags[word].startswith(_MODIFIERS)

    def _owner(self, run: list[int], word: int) -> int:
        """The same number for the words of one phrase in a run of nouns and modifiers."""
        top = word
        for above in self._chain(word):
            if above not in run:
                # In a flat list, as in a tree's (NP red wine and dark beer), "dark" and "beer" both hang from "wine".
                return above if self.tags[above].startswith("NN") else top
            top = above
        return top


def _dependencies(tree: Tree) -> Dependencies:
    """Heads by the head rules. The one relation marked is the subject: the last nominal before its verb."""
    bare = strip_annotation(tree)
    tagged = bare.tagged() if bare else []
    if bare is None or len(tagged) != len(bare.words()):
        return Dependencies((), (), (), ())
    words, tags = tuple(word for word, _ in tagged), tuple(tag for _, tag in tagged)
    heads = head_indices(bare)
    subjects = {
        head: word
        for word, head in enumerate(heads)
        if word < head
        and tags[head].startswith(("VB", "MD"))
        and tags[word].startswith(("NN", "PRP", "DT", "EX", "CD"))
    }
    relations = tuple("nsubj" if subjects.get(head) == word else "dep" for word, head in enumerate(heads))
    return Dependencies(words, tags, tuple(heads), relations)
