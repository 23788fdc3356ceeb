"""The orders that English allows a clause's operators, the preferred one first. They are produced one at a time."""

from collections.abc import Iterator, Sequence

from amphibol.english.meaning.scope import Kind, Operator, Store

_QUANTIFIERS = frozenset({Kind.INDEFINITE, Kind.SPECIFIC, Kind.NUMERAL, Kind.DOWNWARD, Kind.UNIVERSAL, Kind.PLURAL})
_INDEFINITES = frozenset({Kind.INDEFINITE, Kind.SPECIFIC, Kind.NUMERAL})
# For each kind, the kinds that may outscope it though they are read after it.
_MAY_OUTSCOPE = {
    **dict.fromkeys(_QUANTIFIERS, _QUANTIFIERS),
    Kind.DEFINITE: _QUANTIFIERS,
    Kind.INDEFINITE: _QUANTIFIERS | {Kind.NOT, Kind.NECESSITY, Kind.POSSIBILITY},
    Kind.UNIVERSAL: _QUANTIFIERS | {Kind.NOT, Kind.NECESSITY},
    Kind.NOT: _INDEFINITES | {Kind.UNIVERSAL, Kind.AND},
    Kind.NECESSITY: _INDEFINITES,
    Kind.POSSIBILITY: _INDEFINITES | {Kind.UNIVERSAL},
    Kind.BECAUSE: frozenset({Kind.NOT}),
}


def with_nested(operators: Sequence[Operator]) -> list[Operator]:
    """Each operator, followed by those inside its noun phrase."""
    return [each for operator in operators for each in (operator, *with_nested(operator.nested))]


def preferred_order(operators: Sequence[Operator]) -> list[Operator]:
    """The order of the words, but bare plurals go innermost, and "some" and "the dogs" stay out of negation."""
    ranked = sorted(operators, key=lambda operator: operator.kind is Kind.NARROW)
    for operator in [each for each in ranked if each.kind in (Kind.SPECIFIC, Kind.PLURAL)]:
        place = ranked.index(operator)
        while place and ranked[place - 1].kind in (Kind.NOT, Kind.NECESSITY, Kind.POSSIBILITY):
            place -= 1
        if any(each.kind is Kind.NOT for each in ranked[place : ranked.index(operator)]):
            ranked.remove(operator)
            ranked.insert(place, operator)
    return respecting_variables(ranked)


def respecting_variables(operators: Sequence[Operator]) -> list[Operator]:
    """The same order, except that an operator is drawn forward to bind its variable where another needs it."""
    order: list[Operator] = []
    waiting = set(operators)

    def place(operator: Operator) -> None:
        if operator in waiting:
            waiting.remove(operator)
            for needed in operator.after:
                place(needed)
            order.append(operator)

    for each in operators:
        place(each)
    return order


def orders(operators: Sequence[Operator]) -> Iterator[list[Operator]]:
    """Every allowed order. Of those that differ only by swapping like quantifiers, just one is given."""
    ranked: list[Operator] = []
    for operator in with_nested(preferred_order(operators)):
        host = next((each for each in ranked if operator in each.nested), None)
        # "A student from every city" is one for each city.
        is_raised = host is not None and operator.kind is Kind.UNIVERSAL and host.kind is not Kind.DOWNWARD
        ranked.insert(ranked.index(host) if host and is_raised else len(ranked), operator)
    return _extend([], ranked, {operator: place for place, operator in enumerate(ranked)})


def _extend(placed: list[Operator], left: list[Operator], rank: dict[Operator, int]) -> Iterator[list[Operator]]:
    if not left:
        yield placed
        return
    # "Shall" passes "all" only to make way for its "not": alone, it would change nothing.
    is_passing = bool(placed) and placed[-1].kind is Kind.NECESSITY
    needs_not = is_passing and any(each.kind is Kind.UNIVERSAL and rank[each] < rank[placed[-1]] for each in left)
    for place, operator in enumerate(left):
        if needs_not and operator.kind is not Kind.NOT:
            continue
        inside = with_nested([operator])
        rest = [each for each in left if each not in inside]
        if place and not _may_come_next(operator, [each for each in left[:place] if each not in inside], rest):
            continue
        if not (placed and operator.force and placed[-1].force == operator.force and rank[placed[-1]] > rank[operator]):
            yield from _extend([*placed, operator], rest, rank)


def _may_come_next(operator: Operator, passed: list[Operator], rest: list[Operator]) -> bool:
    # With only its like left, every order would be dropped later, after a long search.
    if passed and operator.force and all(each.force == operator.force for each in rest):
        return False
    is_free = not any(needed in rest for needed in operator.after)
    return is_free and all(operator.kind in _MAY_OUTSCOPE.get(each.kind, ()) for each in passed)


def all_orders(stores: Sequence[Store]) -> Iterator[dict[Store, list[Operator]]]:
    """An order for each store, in every combination. The last store varies fastest, like an odometer."""
    wheels = [orders(store.operators) for store in stores]
    chosen = [next(wheel) for wheel in wheels]
    while True:
        yield dict(zip(stores, chosen, strict=True))
        for place in reversed(range(len(stores))):
            if (order := next(wheels[place], None)) is not None:
                chosen[place] = order
                break
            wheels[place] = orders(stores[place].operators)
            chosen[place] = next(wheels[place])
        else:
            return
