"""One reading, named by the words that it is about. Nothing is enumerated, and no solver is called."""

from dataclasses import replace

from amphibol.english.analysis import Analysis
from amphibol.english.meaning.orders import respecting_variables, with_nested
from amphibol.english.meaning.scope import Kind, Operator, Plan, Trace
from amphibol.english.meaning.story import Story
from amphibol.english.meaning.translation import formula, plans, translate
from amphibol.errors import UnrepresentableError
from amphibol.logic import Term


def formula_with(
    analysis: Analysis,
    *,
    outer: int | None = None,
    inner: int | None = None,
    each: int | None = None,
    together: int | None = None,
) -> Term | None:
    """The reading in which `outer` outscopes `inner`, or a plural is read one by one (`each`) or as a group.

    Each is the index of a noun phrase's head, or of "not", a modal, "and", "or" or "because". Names and definite
    descriptions have the same meaning in any order. None if there is no such reading, or the sentence has no formula.
    """
    try:
        story = translate([analysis.dependencies])
        plan = next(plans(story))
        first, second, plural = (_named(story, word) for word in (outer, inner, together if each is None else each))
        if first and second:
            plan = _outscoping(plan, first, second)
        if each is not None and plural:
            plan = _distributing(plan, plural)
        if together is not None:
            if (group := _named(story, together)) is None or group.collective is None:
                return None
            plan = replace(plan, together=frozenset({group}))
        term = formula(story, plan, trace := Trace())
    except UnrepresentableError:
        return None
    return None if first and second and first not in trace.above.get(second, ()) else term


def _named(story: Story, index: int | None) -> Operator | None:
    """A coordination comes before its first noun, which has the same head."""
    operators = with_nested([operator for store in story.stores for operator in store.operators])
    return next((each for each in operators if any(word.index == index for word in each.words)), None)


def _outscoping(plan: Plan, outer: Operator, inner: Operator) -> Plan:
    for store, chosen in plan.orders.items():
        if {outer, inner} <= {*with_nested(store.operators)}:
            order = list(chosen)
            # A phrase that was left inside another is reached through that one.
            host = next(each for each in order if inner in with_nested([each]))
            if outer not in order or order.index(outer) > order.index(host):
                is_passed = outer.kind is Kind.NOT and host is inner
                moved, rest = (host, outer) if is_passed else (outer, host)
                order = [each for each in order if each is not moved]
                order.insert(order.index(rest) + is_passed, moved)
            order = [each for place, each in enumerate(order) if each not in with_nested(order[:place])]
            return replace(plan, orders={**plan.orders, store: respecting_variables(order)})
    return plan


def _distributing(plan: Plan, plural: Operator) -> Plan:
    """Each has its own of whatever the sentence brings in."""
    for order in plan.orders.values():
        if plural in order:
            before = [each for each in order[: order.index(plural)] if each.kind in (Kind.INDEFINITE, Kind.NUMERAL)]
            return _outscoping(plan, plural, before[0]) if before else plan
    return plan
