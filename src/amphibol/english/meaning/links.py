"""Adverbial clauses: conditions, reasons, times and purposes."""

from collections.abc import Callable

from amphibol.english.meaning.auxiliaries import finite_tag
from amphibol.english.meaning.scope import Formula, Kind, Operator, Setting, Wrap, all_of, predicate
from amphibol.english.meaning.story import Exit, Phrase, Story
from amphibol.english.meaning.symbols import property_name
from amphibol.english.meaning.words import SUBJECTS, Word, refusal, spelled, spend_all
from amphibol.english.meaning.worlds import content, event
from amphibol.logic import Constant, Iff, Implies, Not, Term

_CONCEDING = ("although", "though", "even though", "whereas")
_CONDITIONS: dict[str, Callable[[Term, Term], Term]] = {
    "if": Implies,
    "whenever": Implies,
    "provided": Implies,
    "provided that": Implies,
    "in case": Implies,
    "unless": lambda condition, main: Implies(Not(condition), main),
    "only if": lambda condition, main: Implies(main, condition),
    "only when": lambda condition, main: Implies(main, condition),
    "if and only if": Iff,
    "even if": lambda condition, main: all_of([main, Implies(condition, main)]),
    "without": lambda other, main: all_of([main, Not(other)]),
    **dict.fromkeys(_CONCEDING, lambda other, main: all_of([main, other])),
}
_PURPOSES = ("to", "in order to", "so as to", "so that", "in order that", "for")
# Each link, and whether its clause is then true.
_LINKS = dict.fromkeys(("because", "since", "after", "when", "while", "as", "once", "by", "so", ""), True)
_LINKS |= dict.fromkeys(("before", "until", "till", "as if", "as though", *_PURPOSES), False)
_MAIN, _SIDE = Constant("main_clause"), Constant("side_clause")


def read_link(head: Word, story: Story, subject: Phrase | None) -> tuple[Operator, bool]:
    """The clause as an operator on the main one, and whether it goes outside that one's negation and modals."""
    words = _marker(head)
    marker = spelled(words)
    if marker in ("when", "once", "while") and finite_tag(head) in ("VBZ", "VBP"):
        marker = "if"
    if marker not in _CONDITIONS and (marker not in _LINKS or not (marker or head.tag == "VBG")):
        raise refusal(words or head.unspent(), "no rule links this clause to the main one")
    spend_all(words)
    with story.watching() as needs, story.condition(marker in ("if", "whenever", "unless", "without", "before")):
        clause = story.read.clause(head, story, None if head.child(*SUBJECTS, "expl") else subject)
    wrap = _condition(marker, clause) if marker in _CONDITIONS else _link(marker, clause)
    operator = Operator(Kind.BECAUSE if marker == "because" else Kind.FIXED, wrap, tuple(words), after=needs.operators)
    if _CONDITIONS.get(marker) is Implies:
        story.exits[clause] = Exit(operator, is_universal=True)
    elif marker in _CONCEDING or _LINKS.get(marker):
        story.exits[clause] = Exit(operator)
    return operator, marker in ("because", "since") or (marker in _CONDITIONS and marker != "without")


def _marker(head: Word) -> list[Word]:
    """The conjunction, with any "only" or "even" before it."""
    marks = [word for word in head.every("mark", "advmod") if word.relation == "mark" or word.tag == "WRB"]
    first = min((word.index for word in marks), default=0)
    marks += [word for word in head.every("advmod") if word.index == first - 1]
    return sorted((word for mark in marks for word in mark.unspent()), key=lambda word: word.index)


def _condition(marker: str, clause: Formula) -> Wrap:
    return lambda scope, setting: _CONDITIONS[marker](clause(setting), scope(setting))


def _link(marker: str, clause: Formula) -> Wrap:
    """A state, such as `because_link`, that holds between the contents of the two clauses."""
    name = property_name("purpose" if marker in _PURPOSES else marker.replace(" ", "_") or "while", "link")

    def wrap(scope: Formula, setting: Setting) -> Term:
        link = event([predicate(name), content(scope, link=_MAIN), content(clause, link=_SIDE)])
        return all_of([scope(setting), *([clause(setting)] if _LINKS[marker] else []), link(setting)])

    return wrap
