"""Grammars whose rules say how meanings combine."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from amphibol.errors import LimitError
from amphibol.grammar import Grammar, Rule, Terminal, Tree, words_for
from amphibol.logic.attachments import Attachment, read_attachments
from amphibol.logic.merging import MERGE_TIMEOUT, distinct_readings
from amphibol.logic.scope import Quantifier, Store
from amphibol.logic.sources import read_file
from amphibol.logic.terms import Application, Binder, Lambda, Term, Variable

_PROPERTY = Variable("P")


@dataclass(frozen=True, slots=True)
class Analysis:
    """One tree of a sentence, with one choice of attachments."""

    tree: Tree
    store: Store
    steps: tuple[tuple[Tree, Term], ...]
    """Each phrase with its meaning, children before parents."""


class SemanticGrammar:
    """A grammar with a term for each rule.

    >>> grammar = SemanticGrammar.from_text('''
    ...     S -> NP V {NP.sem(V.sem)}
    ...     NP -> 'Ann' {λP.P(ann)}
    ...     V -> 'rules' {λx.∃e.Rules(e) ∧ Ruler(e, x)}''')
    >>> print(*grammar.readings("Ann rules."))
    exists e.(Rules(e) & Ruler(e,ann))
    """

    def __init__(self, rules: Iterable[tuple[Rule, Attachment]], start: str | None = None) -> None:
        rules = list(rules)
        self.syntax = Grammar([rule for rule, _ in rules], start)
        self._attachments: dict[Rule, list[Attachment]] = {}
        for rule, attachment in rules:
            self._attachments.setdefault(Rule(rule.lhs, rule.rhs), []).append(attachment)
        # A stored quantifier may land under any binder of the grammar, which must not capture its variables.
        parts = (part for _, attachment in rules for part in attachment.term.subterms())
        bound = {part.variable.name[0] for part in parts if isinstance(part, Binder)}
        self._letter = next((letter for letter in "suvwtrqponmlkjihgfdcba" if letter not in bound), "s")

    @staticmethod
    def from_text(text: str) -> SemanticGrammar:
        return SemanticGrammar(*read_attachments(text))

    @staticmethod
    def from_file(path: str | os.PathLike[str]) -> SemanticGrammar:
        return read_file(path, SemanticGrammar.from_text)

    def analyses(self, sentence: str | Sequence[str]) -> Iterator[Analysis]:
        """Lazily, the store of each tree, most probable first. There are none if the sentence has no tree."""
        forest = self.syntax.parse(words_for(self.syntax, sentence) if isinstance(sentence, str) else sentence)
        if forest.count() == math.inf:
            raise LimitError("a cycle of rules gives this sentence endless trees")
        for tree in forest:
            phrases = list(tree.subtrees())
            for attachments in product(*(self._attachments[_rule_of(phrase)] for phrase in phrases)):
                yield self._composed(phrases, attachments)

    def readings(self, sentence: str | Sequence[str], timeout: float = MERGE_TIMEOUT) -> Iterator[Term]:
        """Lazily, every scoping of every tree, with equivalent ones merged."""
        return distinct_readings(
            (term for each in self.analyses(sentence) for term in each.store.candidates()), timeout
        )

    def _composed(self, phrases: list[Tree], attachments: Sequence[Attachment]) -> Analysis:
        """`phrases` has parents first, so backwards each comes after its children, the first of them last."""
        done: list[tuple[Term, tuple[Quantifier, ...]]] = []
        steps = []
        number = sum(attachment.stores for attachment in attachments)
        for phrase, attachment in zip(phrases[::-1], attachments[::-1], strict=True):
            children = {place: done.pop() for place, child in enumerate(phrase.children) if isinstance(child, Tree)}
            term = attachment.term.substitute({name: children[place][0] for name, place in attachment.children})
            stored = tuple(each for _, place in attachment.children for each in children[place][1])
            if attachment.stores:
                variable, number = Variable(f"{self._letter}{number}"), number - 1
                stored, term = (
                    (_quantifier(variable, term, bool(stored)), *stored),
                    Lambda(_PROPERTY, _PROPERTY(variable)),
                )
            done.append((term.reduce(), stored))
            steps.append((phrase, done[-1][0]))
        return Analysis(phrases[0], Store(*done[0]), tuple(steps))


def _rule_of(phrase: Tree) -> Rule:
    return Rule(
        phrase.label, tuple(each.label if isinstance(each, Tree) else Terminal(each) for each in phrase.children)
    )


def _quantifier(variable: Variable, term: Term, has_nested: bool) -> Quantifier:
    if isinstance(term, Application):
        determiner, restriction = (part.reduce() for part in term.children)
        if has_nested and _is_property(restriction):
            return Quantifier.of(variable, determiner, restriction)
        return Quantifier(variable, determiner(restriction))
    return Quantifier(variable, term.reduce())


def _is_property(term: Term) -> bool:
    """A lambda over an individual, unlike a noun phrase, which applies its variable."""
    if not isinstance(term, Lambda) or isinstance(term.body, Lambda):
        return False
    return not any(isinstance(part, Application) and part.function == term.variable for part in term.subterms())
