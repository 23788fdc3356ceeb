"""Hearst patterns: words between two noun phrases that show one to be a kind of the other, or its cause."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from amphibol.grammar.dependency import Dependencies
from amphibol.grammar.tree import Tree
from amphibol.lexicon.noun_phrases import NounPhrases, Term

_Place = Literal["modified", "adjacent", "listed", "subject"]


@dataclass(frozen=True, slots=True)
class Relation:
    """`first` is a kind of `second` if `kind` is "is-a", and brings it about if `kind` is "cause"."""

    kind: str
    first: Term
    second: Term
    pattern: str

    def __str__(self) -> str:
        return f"{self.first.text} {'causes' if self.kind == 'cause' else 'is-a'} {self.second.text}"


class _Pattern(NamedTuple):
    """`left` is how the phrase before the cue is found. The name calls a relation's first term X."""

    kind: str
    name: str
    left: _Place
    cue: re.Pattern[str]


def _pattern(kind: str, name: str, left: _Place, cue: str) -> _Pattern:
    # After a hyphen, as in "drug - induced", a cue is part of a compound.
    return _Pattern(kind, name, left, re.compile(rf"(?<!\S)(?<!- )(?:{cue})(?!\S)"))


_IS = r"(?:is|are|was|were|be|been)(?: also| often| usually| \w+ly)?"
_CAUSES = r"(?:caus|induc|provok)(?:e|es|ed|ing)|trigger(?:s|ed|ing)?"
# Where two cues overlap, the earlier pattern wins.
_PATTERNS = (
    _pattern("is-a", "Y such as X", "modified", "such as"),
    _pattern("is-a", "such Y as X", "adjacent", r"such(?: \S+){1,4}? (?P<cue>as)"),
    _pattern("is-a", "X and other Y", "listed", "(?:and|or|and/or)(?: any| some| many| several| all)? other"),
    _pattern("is-a", "Y including X", "modified", "including(?: ,)?(?: but not limited to)?"),
    _pattern("is-a", "Y, especially X", "modified", "[,(] (?:especially|particularly|notably)"),
    _pattern("is-a", "Y, e.g. X", "modified", r"[,(] (?:e\.g\.?|for example|for instance)"),
    _pattern("is-a", "Y like X", "adjacent", "like"),
    _pattern("cause", "X is the cause of Y", "subject", rf"{_IS}(?: an?| the)?(?: \w+)? causes? of"),
    _pattern("cause", "Y is the result of X", "subject", rf"{_IS} (?:a|the)(?: \w+)? (?:result|consequence) of"),
    _pattern("cause", "Y is due to X", "subject", rf"{_IS} due to"),
    _pattern("cause", "Y caused by X", "subject", r"(?:caused|induced|provoked|triggered|brought about)(?: \w+ly)? by"),
    _pattern("cause", "Y stems from X", "subject", r"(?:stem(?:s|med|ming)?|result\w*|ar[io]s(?:e|es|en|ing)) from"),
    _pattern("cause", "X causes Y", "subject", _CAUSES),
    _pattern("cause", "X leads to Y", "subject", r"(?:lead(?:s|ing)?|led|(?:giv\w+|gave) rise) to"),
    _pattern("cause", "X results in Y", "subject", r"result(?:s|ed|ing)? in|(?:bring\w*|brought) about"),
    _pattern("is-a", "X is a Y", "subject", r"is(?: also)? an?|are(?= (?:kinds|types|sorts|forms) of)"),
)
# Model-written: nouns that stand before "of" and leave the naming of the class to what follows.
_CLASSIFIERS = re.compile("(?:kind|type|sort|form|example|number|range|lot|host|couple)s?|variet(?:y|ies)|class(?:es)?")


def has_cue(words: Sequence[str]) -> bool:
    """Whether a sentence could hold a relation, and so is worth parsing."""
    return any(_cues(words))


def hearst_relations(
    sentence: Tree | Dependencies, lemma: Callable[[str, str], str] = lambda word, tag: word.lower()
) -> list[Relation]:
    """The relations that a sentence states, in the order of their cues. `lemma(word, tag)` gives a term's `head`.

    >>> tree = Tree.from_text("(NP (NP (NNS metals)) (PP (JJ such) (IN as) (NP (NN tin) (CC and) (NN lead))))")
    >>> [str(relation) for relation in hearst_relations(tree)]
    ['tin is-a metals', 'lead is-a metals']
    """
    phrases = NounPhrases(sentence, lemma)
    if phrases.words[-1:] == ("?",):
        return []
    cues = sorted(_cues(phrases.words), key=lambda found: found[1].start)
    return [relation for pattern, cue in cues for relation in _relations(phrases, pattern, cue)]


def _cues(words: Sequence[str]) -> Iterator[tuple[_Pattern, range]]:
    text = " ".join(word.replace(" ", "_").replace("-LRB-", "(") for word in words).lower()
    taken: set[int] = set()
    for pattern in _PATTERNS:
        for match in pattern.cue.finditer(text):
            start, end = match.span(match.lastgroup or 0)
            cue = range(text.count(" ", 0, start), text.count(" ", 0, end) + 1)
            if taken.isdisjoint(cue):
                taken.update(cue)
                yield pattern, cue


def _relations(phrases: NounPhrases, pattern: _Pattern, cue: range) -> Iterator[Relation]:
    right = phrases.starting_at(cue.stop)
    if right is None or phrases.is_negated(cue.start):
        return
    lefts = _before(phrases, pattern, cue, right)
    rights = [right] if pattern.left == "listed" else phrases.list_from(right)
    firsts, seconds = (lefts, rights) if pattern.name.startswith("X") else (rights, lefts)
    if pattern.kind == "is-a":
        seconds = [found for phrase in seconds if (found := _class_named(phrases, phrase))]
    for first in firsts:
        for second in seconds:
            if first != second and not phrases.is_denied(first) and not phrases.is_denied(second):
                as_event = pattern.name == "X causes Y"
                yield Relation(pattern.kind, phrases.term(first), phrases.term(second, as_event), pattern.name)


def _before(phrases: NounPhrases, pattern: _Pattern, cue: range, right: range) -> list[range]:
    """The phrases on the left of the pattern."""
    if pattern.left == "listed":
        return phrases.listed_with(right, cue.start)
    if pattern.left == "subject":
        subject = phrases.subject_above(right, cue.start) if phrases.tags[cue.start].startswith("VB") else None
        return [phrase for phrase in phrases.list_from(subject) if phrase.stop <= cue.start] if subject else []
    modified = phrases.modified_by(right, cue.start)
    adjacent = phrases.ending_at(cue.start)
    if pattern.left == "modified":
        return [found] if (found := modified or adjacent) else []
    if adjacent is None or phrases.tags[cue.start] != "IN":
        return []
    if phrases.words[cue.start].lower() == "as":
        return [adjacent]
    # "Like" has many uses. It must hang from a plural, and in a sentence with no other verb it is likely the verb.
    has_verb = any(tag.startswith("VB") for tag in phrases.tags)
    return [adjacent] if has_verb and modified == adjacent and phrases.tags[adjacent[-1]] == "NNS" else []


def _class_named(phrases: NounPhrases, phrase: range) -> range | None:
    """Look through "a kind of" to the class itself. A name is no class."""
    while _CLASSIFIERS.fullmatch(phrases.words[phrase[-1]].lower()) and (inner := phrases.of_object(phrase)):
        phrase = inner
    return None if phrases.tags[phrase[-1]] == "NNP" else phrase
