"""Applying rules. Each word starts with all its readings, and a rule that matches takes some away."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import or_
from typing import NamedTuple

from amphibol.sequence.rules.lexicon import Lexicon, spellings
from amphibol.sequence.rules.readings import Readings
from amphibol.sequence.rules.rule import END, START, Facts, Rule, Slot, possible, quoted
from amphibol.text import is_shouted

# The second pass lets a rule see what was decided to the right of its word.
_PASSES = 2
_CACHE_SIZE = 1 << 16
_WORDLIKE = re.compile(r"\w")

# A rule, and for each of its words in braces, the place and the readings that would be left.
_Match = tuple[Rule, list[tuple[int, Slot, Readings]]]


class Step(NamedTuple):
    """A rule that was applied to a word, what it said of it, and the later rules that it overruled."""

    rule: Rule
    slot: Slot
    overruled: tuple[Rule, ...]


@dataclass(frozen=True, slots=True)
class Decision:
    """What a word was taken for, and why.

    `classes` are all that the lexicon gives it, likeliest first. `rule` chose `word_class` among them, and `tag_rule`
    chose `tag` within that class; each is None if the lexicon's order did. `steps` has every rule that was applied.
    """

    word: str
    tag: str
    word_class: str
    classes: tuple[str, ...]
    rule: Rule | None
    tag_rule: Rule | None
    steps: tuple[Step, ...]


@lru_cache(_CACHE_SIZE)
def facts_of(word: str, readings: Readings) -> Facts:
    possibilities = (possible(label) for reading in readings for label in reading.labels)
    return readings[0].labels.union(possibilities, map(quoted, spellings(word)))


def in_priority(rules: Sequence[Rule]) -> list[Rule]:
    """Rules that name more classes come first. Otherwise they keep the order of the file."""
    return sorted(rules, key=lambda rule: -len(rule.target.doubt))


class Engine:
    def __init__(self, rules: Sequence[Rule], lexicon: Lexicon) -> None:
        self._rules, self._lexicon = in_priority(rules), lexicon
        self._rules_for = lru_cache(_CACHE_SIZE)(self._rules_that_accept)

    def _rules_that_accept(self, facts: Facts) -> list[Rule]:
        return [rule for rule in self._rules if rule.target.accepts(facts)]

    def _matching(self, facts: Sequence[Facts], readings: Sequence[Readings], place: int) -> Iterator[_Match]:
        for rule in self._rules_for(facts[place]):
            start = place - rule.anchor
            window = facts[max(start, 0) : start + len(rule.slots)]
            if len(window) == len(rule.slots) and all(map(Slot.accepts, rule.slots, window)):
                doubts = [(at, slot) for at, slot in enumerate(rule.slots, start) if slot.doubt]
                changes = [(at, slot, _narrowed(readings[at], slot)) for at, slot in doubts]
                if all(left for *_, left in changes):
                    yield rule, changes

    def decide(self, words: Sequence[str], *, finds_rivals: bool = False) -> list[Decision]:
        """`finds_rivals` fills in each step's `overruled`, which takes longer."""
        spoken = [place for place, word in enumerate(words) if _WORDLIKE.search(word)]
        first, last = (spoken[0], spoken[-1]) if spoken else (0, len(words) - 1)
        shouted = is_shouted(words)
        given = [self._lexicon.readings(word, place > first and not shouted) for place, word in enumerate(words)]
        # These lists have a place before the first word and after the last. Opening and closing punctuation is
        # part of the edge, so that "N + $END" matches "freedom ."
        edges = [
            frozenset([START] if place < first else [END] if place > last else ())
            for place in range(-1, len(words) + 1)
        ]
        readings: list[Readings] = [(), *given, ()]
        facts = [edges[0], *map(or_, map(facts_of, words, given), edges[1:]), edges[-1]]
        steps: list[list[Step]] = [[] for _ in words]
        for place in [*range(1, len(words) + 1)] * _PASSES:
            while len(readings[place]) > 1 and (match := next(later := self._matching(facts, readings, place), None)):
                rule, changes = match
                rivals = [other for other, _ in later if contradicts(rule.target, other.target)] if finds_rivals else []
                for at, slot, left in changes:
                    readings[at], facts[at] = left, facts_of(words[at - 1], left) | edges[at]
                    steps[at - 1].append(Step(rule, slot, tuple(rivals) if at == place else ()))
        return [_decision(*each) for each in zip(words, given, readings[1:-1], steps, strict=True)]


def contradicts(first: Slot, second: Slot) -> bool:
    """Whether each takes away all that the other would keep."""
    return first.keeps <= second.drops and second.keeps <= first.drops


def _narrowed(readings: Readings, slot: Slot) -> Readings:
    """What the rule keeps moves up to the place of what it drops. It says nothing of classes that it does not name."""
    first = next(place for place, each in enumerate(readings) if not each.labels.isdisjoint(slot.doubt))
    kept = [each for each in readings[first:] if each.labels.isdisjoint(slot.drops)]
    return (*readings[:first], *sorted(kept, key=lambda each: each.labels.isdisjoint(slot.keeps)))


def _decision(word: str, given: Readings, remaining: Readings, steps: Sequence[Step]) -> Decision:
    word_class, tag, _ = remaining[0]
    classes = tuple(dict.fromkeys(reading.word_class for reading in given))
    # A rule that names the class outranks one that only rules out another.
    for_class = sorted((step for step in steps if word_class in step.slot.keeps), key=lambda step: len(step.slot.keeps))
    rule = for_class[0].rule if for_class else None
    tag_rule = next((step.rule for step in steps if tag != word_class and tag in step.slot.keeps), None)
    return Decision(word, tag, word_class, classes, rule, tag_rule, tuple(steps))
