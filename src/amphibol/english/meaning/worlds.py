"""Modals and attitudes. What is under one is said of other possible worlds, so it entails nothing about this one."""

from collections.abc import Callable

from amphibol.english.meaning.quantifiers import every, some
from amphibol.english.meaning.scope import Formula, Kind, Operator, Property, Setting, all_of, jointly, predicate
from amphibol.english.meaning.symbols import CONTENT
from amphibol.english.meaning.words import Word
from amphibol.logic import Constant, Exists, ForAll, Iff, Implies, Not, Term

PERMITTED, POSSIBLE, ADVISABLE = "permitted_world", "possible_world", "advisable_world"
_MODALS = {
    (Kind.NECESSITY, PERMITTED): "must shall need have require oblige obligate necessary",
    (Kind.POSSIBILITY, PERMITTED): "may allow permit",
    (Kind.POSSIBILITY, POSSIBLE): "can could able possible",
    (Kind.NECESSITY, ADVISABLE): "should ought suppose",
    (Kind.POSSIBILITY, "conceivable_world"): "might maybe perhaps possibly",
    (Kind.NECESSITY, "probable_world"): "probably likely probable",
    (Kind.NECESSITY, "supposed_world"): "would",
}
MODALS = {word: meaning for meaning, words in _MODALS.items() for word in words.split()}
"""Auxiliaries, adverbs, and the verbs and adjectives that act as modals before a clause."""


def denied(formula: Term) -> Term:
    return formula.body if isinstance(formula, Not) else Not(formula)


def negation(*words: Word) -> Operator:
    return Operator(Kind.NOT, lambda scope, setting: denied(scope(setting)), words)


def modal(name: str, *words: Word) -> Operator:
    kind, worlds = MODALS[name]

    def wrap(scope: Formula, setting: Setting) -> Term:
        def holds(inner: Setting, world: Term) -> Term:
            return scope(inner.entering(world))

        if kind is Kind.POSSIBILITY:
            return some(predicate(worlds), holds, setting, "w")
        # That there is such a world is what makes "must" entail "may", and contradict "must not".
        inner, world = setting.fresh("w")
        return all_of([Exists(world, inner.atom(worlds, world)), every(predicate(worlds), holds, setting, "w")])

    return Operator(kind, wrap, words)


def event(properties: list[Property]) -> Formula:
    """There is an event with these properties."""

    def happens(setting: Setting) -> Term:
        setting, e = setting.fresh("e")
        return Exists(e, jointly(properties)(setting, e))

    return happens


def content(formula: Formula, *, is_upward: bool = False, link: Constant = CONTENT) -> Property:
    """The worlds that a thought or a saying picks out are those where the formula holds.

    If it `is_upward`, they may be fewer: to believe that Ann ran fast is to believe that she ran. To deny it is not.
    """
    connective: Callable[[Term, Term], Term] = Implies if is_upward else Iff

    def has_content(setting: Setting, holder: Term) -> Term:
        setting, world = setting.fresh("w")
        return ForAll(world, connective(link(holder, world), formula(setting.entering(world))))

    return has_content


def attitude(
    properties: list[Property], word: Word, *, is_upward: bool = False, outcome: bool | None = None
) -> Operator:
    """An event whose content is the operator's scope. `outcome` says whether the scope is then true here too."""

    def wrap(scope: Formula, setting: Setting) -> Term:
        happens = event([*properties, content(scope, is_upward=is_upward)])(setting)
        return happens if outcome is None else all_of([happens, scope(setting) if outcome else Not(scope(setting))])

    return Operator(Kind.NECESSITY, wrap, (word,))
