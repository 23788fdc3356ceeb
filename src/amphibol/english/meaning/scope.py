"""Formulas with their scope left open: each clause stores its operators, and a plan says in which order they apply.

This is Cooper storage, with functions in place of lambda terms, because what an operator passes down is more than
a variable: a modal changes the world in which every predicate under it is read. `logic.Store` cannot serve, as it
tries every order of quantifiers alone, where English lets only some operators pass others (see `orders`).
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial

from amphibol.english.meaning.symbols import COUNTERPART, FUTURE, IN_WORLD, LATER
from amphibol.english.meaning.words import Word, refusal
from amphibol.errors import UnrepresentableError
from amphibol.logic import TRUE, And, Constant, Term, Variable, conjoin, operands

MOST_ATOMS = 2000
_LETTERS = {"x": "xyz"}


class Kind(Enum):
    """What decides which operators may change places."""

    INDEFINITE = auto()  # a
    SPECIFIC = auto()  # some: never under "not"
    NUMERAL = auto()  # three, many, most; "or" between noun phrases
    DOWNWARD = auto()  # no, few, at most
    UNIVERSAL = auto()  # every, both; "and" between noun phrases
    PLURAL = auto()  # the dogs
    DEFINITE = auto()  # a "the" that depends on a variable, as in "his mother"
    NARROW = auto()  # bare plurals, measures, "any" under "not"
    NOT = auto()
    NECESSITY = auto()
    POSSIBILITY = auto()
    AND = auto()  # between verb phrases
    BECAUSE = auto()
    FIXED = auto()


@dataclass(frozen=True)
class Plan:
    """One reading: an order for each store, and the plurals that act together."""

    orders: Mapping[Store, Sequence[Operator]]
    together: frozenset[Operator] = frozenset()


@dataclass
class Trace:
    """What building one formula has met so far."""

    atoms: int = 0
    above: dict[Operator, frozenset[Operator]] = field(default_factory=dict)


@dataclass(frozen=True)
class Setting:
    """A place in a formula: what is bound there, and in which world. `home` is the world of the clause as a whole."""

    plan: Plan
    trace: Trace = field(default_factory=Trace)
    values: Mapping[Word, Term] = field(default_factory=dict)
    branches: Mapping[Word, int] = field(default_factory=dict)
    applied: frozenset[Operator] = frozenset()
    letters: str = ""
    world: Term | None = None
    home: Term | None = None
    is_future: bool = False

    def fresh(self, letter: str) -> tuple[Setting, Variable]:
        """A variable that is not in use here."""
        choices = _LETTERS.get(letter, letter)
        number, place = divmod(self.letters.count(letter), len(choices))
        return replace(self, letters=self.letters + letter), Variable(f"{choices[place]}{number or ''}")

    def binding(self, word: Word, value: Term) -> Setting:
        return replace(self, values={**self.values, word: value})

    def value(self, word: Word) -> Term:
        """What the word stands for. This is the only way to a noun phrase's variable, so none is ever free."""
        if word not in self.values:
            raise refusal(word, "it is referred to from outside its scope")
        return self.values[word]

    def entering(self, world: Term | None) -> Setting:
        return replace(self, world=world, is_future=False)

    @property
    def _where(self) -> Term | None:
        return (LATER(self.world) if self.world else FUTURE) if self.is_future else self.world

    def atom(self, name: str, *arguments: Term) -> Term:
        """A predicate that may be true in one world and false in another."""
        self.count()
        return Constant(name + IN_WORLD)(*arguments, self._where) if self._where else Constant(name)(*arguments)

    def as_it_is(self, thing: Term) -> Term:
        """The thing in this world, for measuring: what must be five bytes long need not be."""
        return COUNTERPART(thing, self._where) if self._where else thing

    def count(self) -> None:
        self.trace.atoms += 1
        if self.trace.atoms > MOST_ATOMS:
            raise UnrepresentableError(f"cannot represent this text: its formula would have over {MOST_ATOMS} parts")


Formula = Callable[[Setting], Term]
Property = Callable[[Setting, Term], Term]
Wrap = Callable[[Formula, Setting], Term]


@dataclass(eq=False)
class Operator:
    """A quantifier, negation, modal or connective. `wrap` builds it around its scope.

    `words` are those that name it. It must come `after` the operators whose variables it uses. Those `nested` in its
    noun phrase stay there unless they come first. Neighbours with the same `force` can swap with no change of meaning.
    """

    kind: Kind
    wrap: Wrap = lambda scope, setting: scope(setting)
    words: tuple[Word, ...] = ()
    force: str = ""
    after: list[Operator] = field(default_factory=list)
    nested: list[Operator] = field(default_factory=list)
    collective: Wrap | None = None
    members: Property | None = None
    """What "each other" ranges over, if this is its subject."""
    universal: Wrap | None = None
    """The meaning of an indefinite that a pronoun draws out of a condition."""


@dataclass(eq=False)
class Store:
    """The operators of one clause, around its `core`. No quantifier leaves its store: clauses are islands."""

    operators: list[Operator] = field(default_factory=list)
    core: Formula = lambda _: TRUE
    is_clause: bool = False
    """Otherwise it is one of several verb phrases that share a subject."""
    is_future: bool = False

    def __call__(self, setting: Setting) -> Term:
        if self.is_clause:
            setting = replace(setting, home=setting.world, is_future=False)
        setting = replace(setting, is_future=setting.is_future or self.is_future)
        return applied(setting.plan.orders[self], self.core, setting)


def applied(operators: Sequence[Operator], core: Formula, setting: Setting) -> Term:
    """The core under the operators, outermost first, but for those that already apply further out."""
    pending = [operator for operator in operators if operator not in setting.applied]
    if not pending:
        return core(setting)
    first = pending[0]
    setting.count()
    setting.trace.above[first] = setting.applied
    wrap = first.collective if first.collective and first in setting.plan.together else first.wrap
    return wrap(partial(applied, pending[1:], core), replace(setting, applied=setting.applied | {first}))


def all_of(terms: Iterable[Term]) -> Term:
    """A flat conjunction that says nothing twice."""
    return conjoin(dict.fromkeys(part for term in terms for part in operands(term, And) if part is not TRUE))


def jointly(properties: Sequence[Property]) -> Property:
    return lambda setting, thing: all_of(each(setting, thing) for each in properties)


def predicate(name: str) -> Property:
    return lambda setting, thing: setting.atom(name, thing)
