"""Finding rules that conflict, that can never fire, or whose examples come out wrong.

Each test is run on a sample of words that holds every case which the rules can tell apart. Rules are then compared
by the sets of words that their tests accept.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from itertools import combinations
from typing import Literal

from amphibol.sequence.rules.engine import Engine, contradicts, facts_of, in_priority
from amphibol.sequence.rules.lexicon import Lexicon, forms
from amphibol.sequence.rules.readings import Readings
from amphibol.sequence.rules.rule import END, START, Facts, Rule, Slot

_ANY_WORD = ""
_CONTEXT_SHOWN = 3

# For each distance from the word in braces, the sample words that pass, as the bits of a number.
_Reach = dict[int, int]


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong with `rule`, at `line` and `column`. `other` is the rule that gets in its way, if one does."""

    kind: Literal["never-fires", "conflict", "always-true", "failed-example"]
    rule: Rule
    line: int
    column: int
    message: str
    other: Rule | None = None

    def __str__(self) -> str:
        return f"{self.rule.source}:{self.line}:{self.column}: {self.kind}: {self.message}"


def check_rules(rules: Sequence[Rule], lexicon: Lexicon) -> list[Problem]:
    """What can be found without a text, in the order of the file."""
    sample, problems = _Sample(rules, lexicon), list[Problem]()
    live: list[tuple[Rule, _Reach]] = []
    for rule in in_priority(rules):
        reach = {at - rule.anchor: sample.passing(slot) for at, slot in enumerate(rule.slots)}
        rivals = [pair for pair in live if set(pair[0].target.doubt) == set(rule.target.doubt)]
        if fatal := sample.impossibility(rule) or _shadow(rule, reach, rivals):
            problems.append(fatal)
            continue
        problems += (*sample.oddities(rule), *_conflicts(rule, reach, rivals))
        live.append((rule, reach))
    problems += _failed_examples(rules, Engine(rules, lexicon))
    return sorted(problems, key=lambda problem: (problem.rule.source, problem.line, problem.column))


def conflicts_in(sentences: Iterable[Sequence[str]], engine: Engine) -> list[Problem]:
    """The pairs of rules that match one word of the text and disagree about it, commonest first."""
    counts, shown = Counter[tuple[Rule, Rule]](), dict[tuple[Rule, Rule], str]()
    for words in sentences:
        for at, decision in enumerate(engine.decide(words, finds_rivals=True)):
            for pair in {(loser, step.rule): None for step in decision.steps for loser in step.overruled}:
                counts[pair] += 1
                before, after = words[max(0, at - _CONTEXT_SHOWN) : at], words[at + 1 : at + 1 + _CONTEXT_SHOWN]
                shown.setdefault(pair, " ".join((*before, f"[{words[at]}]", *after)))
    problems = []
    for (loser, winner), count in counts.most_common():
        message = f'{_cited(winner)} overrules it {count:,} time{"s" * (count > 1)}, as in "{shown[loser, winner]}"'
        problems.append(_problem("conflict", loser, loser.slots[0], message, winner))
    return problems


def _problem(
    kind: Literal["never-fires", "conflict", "always-true"],
    rule: Rule,
    slot: Slot,
    message: str,
    other: Rule | None = None,
) -> Problem:
    return Problem(kind, rule, rule.line, slot.column, message, other)


def _cited(rule: Rule) -> str:
    return f"line {rule.line} ({rule.text})"


def _covers(wide: _Reach, narrow: _Reach) -> bool:
    return all(at in narrow and not narrow[at] & ~passing for at, passing in wide.items())


def _shadow(rule: Rule, reach: _Reach, earlier: Sequence[tuple[Rule, _Reach]]) -> Problem | None:
    for other, other_reach in earlier:
        if _covers(other_reach, reach):
            says = "says otherwise" if contradicts(other.target, rule.target) else "decides first"
            message = f"{_cited(other)} matches wherever this rule does, and {says}"
            return _problem("never-fires", rule, rule.slots[0], message, other)
    return None


def _conflicts(rule: Rule, reach: _Reach, earlier: Sequence[tuple[Rule, _Reach]]) -> Iterator[Problem]:
    """Only rules that test the same places count, and an exception before its general rule is no conflict."""
    for other, theirs in earlier:
        overlap = theirs.keys() == reach.keys() and all(theirs[at] & reach[at] for at in reach)
        if overlap and contradicts(other.target, rule.target) and not _covers(reach, theirs):
            message = f"{_cited(other)} can match the same words and says otherwise; it wins by coming first"
            yield _problem("conflict", rule, rule.slots[0], message, other)


def _failed_examples(rules: Sequence[Rule], engine: Engine) -> Iterator[Problem]:
    for rule in rules:
        for line, words, marks in rule.examples:
            for mark, found in zip(marks, engine.decide(words), strict=True):
                if mark and (mark.lstrip("!") in (found.word_class, found.tag)) == mark.startswith("!"):
                    other = found.rule or found.tag_rule
                    why = f"by {_cited(other)}" if other else "as no rule decides it"
                    message = f'"{found.word}" should be {mark} and is {found.word_class}/{found.tag}, {why}'
                    yield Problem("failed-example", rule, line, 1, message, other)


def _facts_in(slot: Slot) -> list[str]:
    return sorted({fact for option in slot.options for fact in option.required | option.forbidden})


def _states(readings: Readings) -> Iterator[Readings]:
    """What rules can leave of the readings: any of them first, alone, with one other, or with all."""
    for first in readings:
        others = tuple(each for each in readings if each != first)
        yield from ((first, *rest) for size in (0, 1, len(others)) for rest in combinations(others, size))


class _Sample:
    def __init__(self, rules: Sequence[Rule], lexicon: Lexicon) -> None:
        named = {fact[1:-1] for rule in rules for slot in rule.slots for fact in _facts_in(slot) if fact[0] == "'"}
        cases = {(_ANY_WORD, readings) for readings in lexicon.kinds_of_word()}
        cases |= {(form, lexicon.readings(form, False)) for word in named for form in forms(word)}
        words = {facts_of(word, state) for word, readings in cases for state in _states(readings)}
        marks = {facts | {edge} for facts in words if "PUNC" in facts for edge in (START, END)}
        self._words: list[Facts] = [frozenset([START]), frozenset([END]), *words, *marks]
        self._known = {fact for facts in self._words for fact in facts}
        self._having = cache(self._with_fact)

    def _with_fact(self, fact: str) -> int:
        return int("".join("01"[fact in facts] for facts in reversed(self._words)), 2)

    @property
    def _all(self) -> int:
        return (1 << len(self._words)) - 1

    def passing(self, slot: Slot) -> int:
        passing = 0
        for required, forbidden in slot.options:
            bits = self._all
            for fact in required | forbidden:
                bits &= self._having(fact) if fact in required else -1
                bits &= ~self._having(fact) if fact in forbidden else -1
            passing |= bits
        return passing

    def _unknown(self, slot: Slot) -> str | None:
        for fact in _facts_in(slot):
            if fact not in self._known:
                labels = sorted(known for known in self._known if known[0] not in "'$" and known[-1] != "?")
                close = get_close_matches(label := fact.removesuffix("?"), labels, n=1, cutoff=0.5)
                return f"no word in the lexicon is {label}" + "".join(f". Did you mean {each}?" for each in close)
        return None

    def impossibility(self, rule: Rule) -> Problem | None:
        for at, slot in enumerate(rule.slots):
            if not (passing := self.passing(slot)):
                return _problem("never-fires", rule, slot, self._unknown(slot) or "no word can pass this test")
            for edge, side, beyond in ((START, "before", rule.slots[:at]), (END, "after", rule.slots[at + 1 :])):
                if not passing & ~self._having(edge) and any(
                    not self.passing(each) & self._having(edge) for each in beyond
                ):
                    return _problem("never-fires", rule, slot, f"no word comes {side} {edge}")
        return None

    def oddities(self, rule: Rule) -> Iterator[Problem]:
        for slot in rule.slots:
            if unknown := self._unknown(slot):
                yield _problem("never-fires", rule, slot, f"part of this test has no effect: {unknown}")
            elif self.passing(slot) == self._all:
                yield _problem("always-true", rule, slot, "every word passes this test: for neither, write !(A or B)")
