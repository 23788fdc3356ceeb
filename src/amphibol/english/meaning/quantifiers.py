"""What determiners mean, in first-order logic.

"Most" and "many" compare sets, which first-order logic cannot do. So they speak of groups, which are individuals:
"most dogs bark" says that some group is most of the dogs, and that each of its members barks. This gives them the
monotonicity that they have in English: upward in the scope, and none in the noun.
"""

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import partial
from itertools import combinations

from amphibol.english.meaning.numerals import Bound, written
from amphibol.english.meaning.scope import Property, Setting, all_of, jointly
from amphibol.english.meaning.symbols import AMONG, AT_LEAST, SIZE
from amphibol.logic import TRUE, Constant, Equals, Exists, ForAll, Iff, Implies, Not, Term, Variable, disjoin

Meaning = Callable[[Property, Property, Setting], Term]

SPELLED_OUT = 3
"""Up to this number, each individual has a variable."""
LANDMARKS = (4, 5, 6, 7, 8, 9, 10, 20, 50, 100, 1000)
"""A larger number states which of these it reaches, so that "at least 200" entails "at least 10" with no axioms."""
_REPEATED_SIZE = 30
TWO_OR_MORE = (Bound("≥", Decimal(2)),)
MOST, HALF, MANY, SEVERAL = map(Constant, ("most_of", "half_of", "many_of", "several_in"))


def anything(_setting: Setting, _thing: Term) -> Term:
    return TRUE


def implies(condition: Term, result: Term) -> Term:
    return result if condition is TRUE else Implies(condition, result)


def some(noun: Property, scope: Property, setting: Setting, letter: str = "x") -> Term:
    setting, x = setting.fresh(letter)
    return Exists(x, all_of([noun(setting, x), scope(setting, x)]))


def every(noun: Property, scope: Property, setting: Setting, letter: str = "x") -> Term:
    setting, x = setting.fresh(letter)
    return ForAll(x, implies(noun(setting, x), scope(setting, x)))


def the(noun: Property, scope: Property, setting: Setting) -> Term:
    """Russell's: there is one, there is no other, and the scope is true of it."""

    def is_alone(inner: Setting, x: Term) -> Term:
        return every(noun, lambda _, y: Equals(y, x), inner)

    return some(noun, jointly([is_alone, scope]), setting)


def only(noun: Property, scope: Property, setting: Setting) -> Term:
    return all_of([some(noun, scope, setting), every(scope, noun, setting)])


def negated(meaning: Meaning) -> Meaning:
    return lambda noun, scope, setting: Not(meaning(noun, scope, setting))


def is_among(group: Term) -> Property:
    return lambda _, thing: AMONG(thing, group)


def all_together(noun: Property, scope: Property, setting: Setting) -> Term:
    """The scope is true of the group of all that the noun is true of."""
    setting, group = setting.fresh("g")
    inner, x = setting.fresh("x")
    return Exists(group, all_of([ForAll(x, Iff(AMONG(x, group), noun(inner, x))), scope(setting, group)]))


def some_together(size: Sequence[Bound], noun: Property, scope: Property, setting: Setting) -> Term:
    """The scope is true of a group of this size."""
    setting, group = setting.fresh("g")
    members = is_among(group)
    sized = counted(size, members, anything, setting)
    return Exists(group, all_of([sized, every(members, noun, setting), scope(setting, group)]))


def _witnessed(mark: Callable[[Term], Term], least: int, noun: Property, scope: Property, setting: Setting) -> Term:
    """Some group with this mark has at least so many members, and noun and scope are true of them all."""
    setting, group = setting.fresh("g")
    members = is_among(group)
    parts = [_at_least(least, members, anything, setting), every(members, jointly([noun, scope]), setting)]
    return Exists(group, all_of([mark(group), *parts]))


def _share(relations: Sequence[Constant], noun: Property, scope: Property, setting: Setting) -> Term:
    def has_share(inner: Setting, whole: Term) -> Term:
        least = 2 if MANY in relations else 1
        return _witnessed(lambda part: all_of(each(part, whole) for each in relations), least, noun, scope, inner)

    return all_together(noun, has_share, setting)


def _at_least(number: int, noun: Property, scope: Property, setting: Setting) -> Term:
    if number > SPELLED_OUT:
        sizes = [Constant(str(size)) for size in (number, *LANDMARKS[::-1]) if size <= number]
        return _witnessed(
            lambda group: all_of(AT_LEAST(SIZE(group), size) for size in sizes), SPELLED_OUT, noun, scope, setting
        )
    if number < 2:
        return some(noun, scope, setting) if number == 1 else every(noun, anything, setting)
    variables: list[Variable] = []
    for _ in range(number):
        setting, x = setting.fresh("x")
        variables.append(x)
    parts: list[Term] = [Not(Equals(*pair)) for pair in combinations(variables, 2)]
    setting, y = setting.fresh("x")
    body = jointly([noun, scope])(setting, y)
    if body.size <= _REPEATED_SIZE:
        parts += [body.substitute({y: x}) for x in variables]
    else:  # Numerals inside one another would multiply a large scope.
        parts.append(ForAll(y, Implies(disjoin(Equals(y, x) for x in variables), body)))
    formula = all_of(parts)
    for x in reversed(variables):
        formula = Exists(x, formula)
    return formula


def counted(size: Sequence[Bound], noun: Property, scope: Property, setting: Setting) -> Term:
    """A bare number means at least so many. "Zero" means none."""
    parts = []
    for comparison, value in size:
        number = int(value)
        if comparison in ("", "=", "≥", ">") and (number or comparison not in ("", "=")):
            parts.append(_at_least(number + (comparison == ">"), noun, scope, setting))
        if comparison in ("=", "≤", "<") or not (number or comparison):
            parts.append(Not(_at_least(number + (comparison != "<"), noun, scope, setting)))
    return all_of(parts)


def exactly(number: int) -> tuple[Bound, ...]:
    return (Bound("=", Decimal(number)),)


def measured(size: Sequence[Bound], amount: Term) -> Term:
    """An amount, such as a number of litres, is within its bounds. A bare number is exact."""
    parts: list[Term] = []
    for comparison, value in size:
        number = Constant(written(value))
        if comparison in ("", "=", "≥", "<"):
            parts.append(Not(AT_LEAST(amount, number)) if comparison == "<" else AT_LEAST(amount, number))
        if comparison in ("", "=", "≤", ">"):
            parts.append(Not(AT_LEAST(number, amount)) if comparison == ">" else AT_LEAST(number, amount))
    return all_of(parts)


most: Meaning = partial(_share, [MOST, HALF])
half: Meaning = partial(_share, [HALF])
many: Meaning = partial(_share, [MANY])
several: Meaning = partial(_witnessed, SEVERAL, 2)
