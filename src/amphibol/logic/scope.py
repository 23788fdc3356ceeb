"""Cooper storage: a meaning whose quantifiers have not taken scope, and its scopings, one at a time.

Quantifiers are retrieved outermost first. One whose variable occurs in another's term is nested in it, as in Keller's
stores, and goes either outside that one or into its restriction. So no variable is left free.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from amphibol.errors import FormatError, LimitError
from amphibol.logic.merging import MERGE_TIMEOUT, distinct_readings
from amphibol.logic.parts import conjoin, operands, rewrite
from amphibol.logic.reduction import fresh_variable
from amphibol.logic.terms import And, Application, Constant, Exists, ForAll, Implies, Lambda, Term, Variable

SCOPE = Constant("@scope")
"""`SCOPE(formula)` marks a place below the top where quantifiers may take scope, as under a negation."""
MAX_QUANTIFIERS = 100
_BODY = Constant("@body")


@dataclass(frozen=True)
class Quantifier:
    """A term of type `<<e,t>,t>`, and the variable that stands for it until it takes scope."""

    variable: Variable
    term: Term

    @staticmethod
    def of(variable: Variable, determiner: Term, restriction: Term) -> Quantifier:
        """A determiner with its noun phrase, inside which nested quantifiers may take scope."""
        member = fresh_variable("x", restriction.free_names)
        parts = operands(restriction(member).reduce(), And)
        # The noun stays out of their scope: "a student who took no course" is still a student.
        plain = [part for part in parts if part.free_names <= {member.name}]
        nested = [part for part in parts if not part.free_names <= {member.name}]
        body = conjoin([*plain, SCOPE(conjoin(nested))] if nested else plain)
        # Left unreduced, since a determiner such as "the" repeats its restriction.
        return Quantifier(variable, determiner(Lambda(member, body)))

    @property
    def meaning(self) -> Term:
        """The reduced term, without its marks."""
        return rewrite(self.term, lambda part: part.children[1] if _is_site(part) else part).reduce()

    @cached_property
    def _applied(self) -> Term:
        return self.term(_BODY).reduce()

    @cached_property
    def force(self) -> type[Exists | ForAll] | None:
        """`Exists` if its scope lies only under ∃ and ∧; `ForAll` if only under ∀ and after →."""
        return next((force for force in (Exists, ForAll) if _lies_under(self._applied, _BODY, force)), None)

    @cached_property
    def absorbs_existentials(self) -> bool:
        """Whether an ∃ means the same just outside it as inside its restriction."""
        return self.force is Exists and _lies_under(self._applied, SCOPE, Exists)


@dataclass(frozen=True, slots=True)
class Store:
    """A formula with a variable for each quantifier. The quantifiers' order is the preferred one, widest first.

    >>> every = Quantifier(Variable("s1"), Term.from_text(r"\\Q.all x.(student(x) -> Q(x))"))
    >>> some = Quantifier(Variable("s2"), Term.from_text(r"\\Q.exists y.(course(y) & Q(y))"))
    >>> for reading in Store(Term.from_text("take(s1,s2)"), (every, some)).readings():
    ...     print(reading)
    all x.(student(x) -> exists y.(course(y) & take(x,y)))
    exists y.(course(y) & all x.(student(x) -> take(x,y)))
    """

    core: Term
    quantifiers: tuple[Quantifier, ...] = ()

    def __post_init__(self) -> None:
        if len(self.quantifiers) > MAX_QUANTIFIERS:
            raise LimitError(
                f"{len(self.quantifiers):,} quantifiers are too many to scope: the most is {MAX_QUANTIFIERS}"
            )
        if len({each.variable for each in self.quantifiers}) < len(self.quantifiers):
            raise FormatError("each stored quantifier needs a variable of its own")
        for each in self.quantifiers:
            if each in self.nested_in(each):
                raise FormatError(f"the quantifier for {each.variable} depends on itself, so it has no scoping")

    def nested_in(self, quantifier: Quantifier) -> list[Quantifier]:
        """The quantifiers inside this one's noun phrase, at any depth."""
        return _reached(quantifier.term.free_names, self.quantifiers)

    def scopings(self) -> Iterator[Term]:
        """Lazily, every way to retrieve the quantifiers, equivalent or not."""
        return (term.reduce() for term in _Scoper(prunes=False).at_site(self.core, self.quantifiers, ()))

    def candidates(self) -> Iterator[Term]:
        """The scopings, less those that only swap two ∃ or two ∀. No prover is needed."""
        return (term.reduce() for term in _Scoper(prunes=True).at_site(self.core, self.quantifiers, ()))

    def readings(self, timeout: float = MERGE_TIMEOUT) -> Iterator[Term]:
        """Lazily, the scopings that differ in meaning."""
        return distinct_readings(self.candidates(), timeout)


@dataclass(frozen=True, slots=True)
class _Scoper:
    prunes: bool

    def at_site(self, formula: Term, pending: Sequence[Quantifier], asleep: Sequence[Quantifier]) -> Iterator[Term]:
        """Those `asleep` must not come next: an equivalent scoping has had them further out."""
        outside = _split(formula)[0] if asleep else frozenset()
        for sleeper in asleep:
            if sleeper.variable.name in outside and all(_commute(sleeper, each, pending) for each in pending):
                return  # It has to go here, and nothing can wake it.
        tried = list(asleep)
        for chosen in pending:
            if any(chosen is sleeper for sleeper in asleep):
                continue
            others = [each for each in pending if each is not chosen]
            scoped = chosen.term(Lambda(chosen.variable, SCOPE(formula)))
            shares = _shares(scoped, others)
            if shares is not None:
                still = [each for each in tried if _commute(each, chosen, pending)] if self.prunes else []
                yield from self._below(scoped, shares, still)
                tried.append(chosen)
        if (shares := _shares(formula, pending)) is not None:
            yield from self._below(formula, shares, ())

    def _below(
        self, term: Term, shares: list[tuple[Term, list[Quantifier]]], asleep: Sequence[Quantifier]
    ) -> Iterator[Term]:
        """Every combination of the sites' scopings. `itertools.product` would list each site's first."""
        chosen: list[Term] = []
        choices: list[Iterator[Term]] = []
        while True:
            if len(chosen) == len(shares):
                yield _filled(term, chosen)
            else:
                formula, pending = shares[len(chosen)]
                sleepers = [each for each in asleep if each in pending] if len(chosen) == len(shares) - 1 else []
                choices.append(self.at_site(formula, pending, sleepers))
            choice = None
            while choices and (choice := next(choices[-1], None)) is None:
                choices.pop()
                if len(chosen) < len(shares):
                    return  # A site with no scoping has none whatever the others choose.
            if choice is None:
                return
            chosen[len(choices) - 1 :] = [choice]


def _is_site(term: Term) -> bool:
    return type(term) is Application and isinstance(mark := term.children[0], Constant) and mark.name == SCOPE.name


def _filled(term: Term, formulas: Iterable[Term]) -> Term:
    """The term with these in place of its outermost sites."""
    remaining = iter(formulas)
    return rewrite(term, lambda part: next(remaining) if _is_site(part) else part, lambda part: not _is_site(part))


def _split(term: Term) -> tuple[frozenset[str], list[Term]]:
    """The variables that are free outside every site, and the formulas of the outermost sites."""
    formulas = []

    def emptied(part: Term) -> Term:
        if not _is_site(part):
            return part
        formulas.append(part.children[1])
        return SCOPE

    return rewrite(term, emptied, lambda part: not _is_site(part)).free_names, formulas


def _shares(term: Term, pending: Sequence[Quantifier]) -> list[tuple[Term, list[Quantifier]]] | None:
    """Each site's formula with the quantifiers that must go there. None if one of them fits in no single site."""
    outside, formulas = _split(term)
    if _reached(outside, pending) or (pending and not formulas):
        return None
    needs = [formula.free_names for formula in formulas]
    used = {each.variable.name for each in _reached(frozenset().union(*needs), pending)}
    if unused := {each.variable.name for each in pending} - used:
        needs[-1] |= unused  # A quantifier whose variable occurs nowhere is not to be lost.
    shares = [_reached(names, pending) for names in needs]
    return list(zip(formulas, shares, strict=True)) if sum(map(len, shares)) == len(pending) else None


def _reached(names: Iterable[str], quantifiers: Sequence[Quantifier]) -> list[Quantifier]:
    """The quantifiers of these variables, those of the variables in their terms, and so on."""
    unreached, pending = {each.variable.name: each for each in quantifiers}, list(names)
    while pending:
        if quantifier := unreached.pop(pending.pop(), None):
            pending += quantifier.term.free_names
    return [each for each in quantifiers if each.variable.name not in unreached]


def _commute(earlier: Quantifier, later: Quantifier, pending: Sequence[Quantifier]) -> bool:
    """Whether `later` just outside `earlier` means what a scoping with `earlier` outermost does."""
    if earlier.force is None or earlier.force is not later.force:
        return False
    return earlier.absorbs_existentials or later not in _reached(earlier.term.free_names, pending)


def _lies_under(term: Term, head: Constant, force: type[Exists | ForAll]) -> bool:
    """Whether the one use of `head` is reached through nothing but quantifiers and connectives of this force."""
    if sum(isinstance(part, Constant) and part.name == head.name for part in term.subterms()) != 1:
        return False
    pending = [term]
    while pending:
        term = pending.pop()
        if isinstance(term, Application) and term.function == head:
            return True
        if isinstance(term, force) or (force is Exists and isinstance(term, And)):
            pending += term.children
        elif force is ForAll and isinstance(term, Implies):
            pending.append(term.right)
    return False
