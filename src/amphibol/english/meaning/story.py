"""What a text has said so far: its stores, the phrases that pronouns can refer to, and what it presupposes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from amphibol.discourse.agreement import Agreement
from amphibol.english.meaning.scope import Formula, Kind, Operator, Property, Store, all_of
from amphibol.english.meaning.symbols import individual
from amphibol.english.meaning.words import Word
from amphibol.logic import Constant


@dataclass(frozen=True, eq=False)
class Phrase:
    """A noun phrase. Its variable is bound by `operator`, unless it is a name or the noun of a relative clause."""

    word: Word
    value: Formula
    agreement: Agreement = field(default_factory=Agreement)
    operator: Operator | None = None
    is_host: bool = False

    def gather(self) -> None:
        """Let a plural stand for one group, and not for each of its members."""
        if self.operator and self.operator.collective:
            self.operator.wrap, self.operator.force = self.operator.collective, ""


class Tense(NamedTuple):
    """`time` is "past", "present" or empty. It `is_general` in a rule, and `is_unfinished` in "was making tea"."""

    time: str
    is_general: bool
    is_unfinished: bool


class Exit(NamedTuple):
    """Where an indefinite goes when a pronoun outside its clause refers to it: just before the `anchor`."""

    anchor: Operator | None
    is_universal: bool = False


class Needs(list[Operator | None]):
    """What binds the outside variables that a stretch of the text uses. None stands for a relative clause's noun."""

    @property
    def operators(self) -> list[Operator]:
        return [operator for operator in self if operator]


class Readers(Protocol):
    """Nouns hold clauses and clauses hold nouns, so each reaches the other through the story."""

    def clause(self, head: Word, story: Story, subject: Phrase | None = None) -> Store: ...
    def noun_phrase(self, head: Word, story: Story, sink: list[Operator]) -> Phrase: ...
    def predicative(self, head: Word, story: Story, sink: list[Operator]) -> Property: ...


@dataclass(eq=False)
class Story:
    """`widest` holds what projects out of every clause, such as definite descriptions. Its order is fixed."""

    read: Readers
    knows_people: bool = False
    """Whether "someone" is restricted to persons, which takes axioms to say who is one."""
    widest: Store = field(default_factory=Store)
    stores: list[Store] = field(default_factory=list)
    open: list[Store] = field(default_factory=list)
    exits: dict[Store, Exit] = field(default_factory=dict)
    phrases: list[Phrase] = field(default_factory=list)
    references: list[Phrase] = field(default_factory=list)
    names: dict[Constant, Phrase] = field(default_factory=dict)
    gaps: dict[Word, Phrase] = field(default_factory=dict)
    hosts: list[Phrase] = field(default_factory=list)
    """The nouns whose relative clauses are open."""
    subject: Phrase | None = None
    conditions: int = 0
    """How many conditions and restrictions of "every" are open. In them, "any" means "some"."""
    counts: int = 0
    """How many numerals and words such as "most" there are."""
    has_loose_pronoun: bool = False
    maybe_together: list[Operator] = field(default_factory=list)
    nonempty: list[Formula] = field(default_factory=list)
    """That there are such things as "every" speaks of."""
    unique: list[Formula] = field(default_factory=list)
    """That there is at most one of what each "the" speaks of."""
    tenses: dict[str, set[Tense]] = field(default_factory=dict)

    @property
    def store(self) -> Store:
        return self.open[-1]

    @contextmanager
    def new_store(self, *, is_clause: bool = False) -> Iterator[Store]:
        store, subject = Store(is_clause=is_clause), self.subject
        self.stores.append(store)
        self.open.append(store)
        yield store
        self.open.pop()
        self.subject = subject

    @contextmanager
    def condition(self, is_one: bool = True) -> Iterator[None]:
        self.conditions += is_one
        yield
        self.conditions -= is_one

    @contextmanager
    def watching(self) -> Iterator[Needs]:
        """The list is filled when the block ends."""
        needs, references, phrases = Needs(), len(self.references), len(self.phrases)
        yield needs
        outer = (each for each in self.references[references:] if each not in self.phrases[phrases:])
        needs += [each.operator for each in outer if not self.is_fixed(each)]

    @property
    def is_downward(self) -> bool:
        kinds = {operator.kind for store in self.open for operator in store.operators}
        return bool(self.conditions or kinds & {Kind.NOT, Kind.DOWNWARD})

    def is_fixed(self, phrase: Phrase) -> bool:
        """Whether it stands for the same thing everywhere in the text."""
        return phrase.operator in self.widest.operators if phrase.operator else not phrase.is_host

    def store_of(self, operator: Operator) -> Store | None:
        return next((store for store in (self.widest, *self.stores) if operator in store.operators), None)

    def mention(self, phrase: Phrase) -> Phrase:
        self.phrases.append(phrase)
        return phrase

    def named(self, word: Word, name: str, agreement: Agreement) -> Phrase:
        """A phrase that stands for a constant."""
        value = individual(name)
        self.names[value] = phrase = Phrase(word, lambda _: value, agreement)
        return self.mention(phrase)

    def refer(self, phrase: Phrase) -> Phrase:
        self.references.append(phrase)
        return phrase

    def presuppose(self, fact: Formula, needs: Needs, sink: list[Operator]) -> None:
        """State a fact outside every operator, or as far out as its variables allow."""
        operator = Operator(Kind.DEFINITE, lambda scope, setting: all_of([fact(setting), scope(setting)]))
        operator.after = needs.operators
        (sink if needs else self.widest.operators).append(operator)
