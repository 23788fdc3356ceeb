"""A verb with its objects and modifiers becomes an event, and one that takes a clause becomes an attitude."""

from dataclasses import dataclass, field
from functools import partial

from amphibol.english.meaning import verb_classes as classes
from amphibol.english.meaning.comparisons import compared_doing
from amphibol.english.meaning.modifiers import adverb, graded, relation
from amphibol.english.meaning.quantifiers import anything, some
from amphibol.english.meaning.scope import Formula, Kind, Operator, Property, Setting, all_of, predicate
from amphibol.english.meaning.story import Phrase, Story
from amphibol.english.meaning.symbols import AGENT, RECIPIENT, THEME, event_name
from amphibol.english.meaning.words import OBLIQUES, Word, refusal, spelled, spend_all
from amphibol.english.meaning.worlds import MODALS, attitude, content, event, modal, negation
from amphibol.logic import Constant, Term

_OUTSIDE_WISH = (Kind.FIXED, Kind.UNIVERSAL)


@dataclass(frozen=True)
class Frame:
    """What a verb gets from above. The `theme` is an object that several verbs share."""

    subject: Phrase | None
    is_passive: bool = False
    theme: Phrase | None = None


@dataclass
class _Event:
    name: str
    roles: dict[Constant, Phrase] = field(default_factory=dict)
    modifiers: list[Property] = field(default_factory=list)

    def properties(self, without: Constant | None = None) -> list[Property]:
        """The roles come in one order, so that a passive gives the formula of its active."""
        filled = [role for role in (AGENT, THEME, RECIPIENT) if role in self.roles and role is not without]
        roles = [partial(_plays, role, self.roles[role].value) for role in filled]
        # "It was broken" says that someone broke it.
        unnamed = [_has_agent] if self.roles and AGENT not in self.roles else []
        return [predicate(event_name(self.name)), *unnamed, *roles, *self.modifiers]


def _plays(role: Constant, value: Formula, setting: Setting, happening: Term) -> Term:
    return role(happening, value(setting))


def _has_agent(setting: Setting, happening: Term) -> Term:
    return some(anything, lambda _, doer: AGENT(happening, doer), setting)


def read_verb(head: Word, story: Story, frame: Frame) -> tuple[Word, Frame] | None:
    """Fill the open store. If the verb leaves its core to an infinitive, that is given, with its frame."""
    store, inner = story.store, head.child("xcomp")
    if inner and not head.child("obj", "iobj") and _is_auxiliary(head, inner, story, frame):
        return inner, Frame(frame.subject)
    if head.lemma == "be" and head.child("obj"):
        raise refusal(head, "no rule reads it with an object")
    is_complete = head.child("obj", "xcomp") or frame.theme or frame.is_passive
    if head.tag == "MD" or (head.lemma in ("be", "do", "have") and not is_complete):
        raise refusal(head, "the words that should follow it are missing")
    start = len(store.operators)
    with story.watching() as needs:
        found = _read_event(head, story, frame)
    held = [*store.operators[start:], *needs.operators]
    held += [phrase.operator for phrase in found.roles.values() if phrase.operator]
    is_upward = found.name in classes.UPWARD
    if inner:
        outcome = classes.outcome(found.name, _has_to(inner))
        store.operators.append(attitude(found.properties(), head, is_upward=is_upward, outcome=outcome))
        store.operators[-1].after = held
        is_own = found.name in ("promise", "serve", "strike") and not frame.is_passive
        return inner, Frame(frame.subject if is_own else found.roles.get(THEME, frame.subject))
    if clause := head.child("ccomp"):
        _that_clause(clause, found, story)
    elif found.name in classes.SEEKING | classes.IMAGINING and THEME in found.roles:
        _sought(head, found, story, held)
    elif found.name == "have" and found.roles.keys() == {AGENT, THEME}:
        store.core = partial(_owning, found)
    else:
        store.core = event(found.properties())
    return None


def _has_to(inner: Word) -> bool:
    return any(word.text == "to" for word in inner.every("mark"))


def _is_auxiliary(head: Word, inner: Word, story: Story, frame: Frame) -> bool:
    """Read "have to", "be able to", "fail to" and their like, which add no event of their own."""
    name, store = head.lemma, story.store
    if head.child(*OBLIQUES, "obl:agent", "advmod") or not _has_to(inner):
        return False
    if name in MODALS and frame.is_passive == (name in classes.PASSIVE_MODALS):
        store.operators.append(modal(name, head))
    elif name in ("fail", "neglect"):
        store.operators.append(negation(head))
    elif name == "unable":
        store.operators += [negation(head), modal("able", head)]
    elif head.text == "going":
        store.is_future = True
    elif name not in ("manage", "happen"):
        return False
    head.spend()
    return True


def _read_event(head: Word, story: Story, frame: Frame) -> _Event:
    sink = story.store.operators
    particles = head.every("compound:prt")
    name = "_".join([head.spend() if head.is_verb else graded(head)[0], *(each.spend() for each in particles)])
    found = _Event(name)
    has_object = bool(head.child("obj") or frame.theme)
    if frame.subject:
        found.roles[(RECIPIENT if has_object else THEME) if frame.is_passive else AGENT] = frame.subject
    if frame.theme:
        found.roles[THEME] = frame.theme
    for word in head.every("obj", "iobj", "obl:agent", "advmod", *OBLIQUES):
        role = _role(word, found, frame.is_passive, has_object)
        if role and role not in found.roles:
            spend_all(word.marker("case") if word.relation.startswith("obl") else ())
            with story.condition(found.name in classes.DOUBTING):
                found.roles[role] = story.read.noun_phrase(word, story, sink)
        elif word.relation == "advmod":
            action = None if has_object or frame.is_passive else predicate(event_name(name))
            found.modifiers.append(compared_doing(word, story, action) or adverb(word))
        elif word.relation not in ("obj", "iobj"):
            found.modifiers.append(relation(word, story, sink))
    theme = found.roles.get(THEME)
    has_partner = any(each.text in ("to", "with", "into") for word in head.children for each in word.children)
    if name in classes.COMBINING and theme and theme.agreement.number == "plural" and not has_partner:
        theme.gather()
    return found


def _role(word: Word, found: _Event, is_passive: bool, has_object: bool) -> Constant | None:
    if word.relation in ("obj", "iobj"):
        return RECIPIENT if word.relation == "iobj" and has_object else THEME
    marker = spelled(word.marker("case"))
    if marker == "by" and is_passive:
        return AGENT
    if not has_object and f"{found.name}_{marker}" in classes.SEEKING | classes.IMAGINING:
        found.name += f"_{marker}"
        return THEME
    return RECIPIENT if marker == "to" and found.name in classes.GIVING else None


def _that_clause(head: Word, found: _Event, story: Story) -> None:
    is_question = head.spend_child("whether", "if") is not None
    found.name += "_whether" * is_question
    head.spend_child("that")
    store = story.store
    with story.watching() as needs, story.condition(is_question or found.name in classes.DOUBTING):
        clause = story.read.clause(head, story)
    store.core = event([*found.properties(), content(clause, is_upward=found.name in classes.UPWARD)])
    if found.name in classes.FACTIVE and not needs and not story.conditions and len(story.open) == 1:
        # What is known is true, even if "not" or "may" comes before "know".
        story.presuppose(clause, needs, store.operators)
    elif found.name in classes.FACTIVE | classes.PROVING:
        thought = store.core
        store.core = lambda setting: all_of([thought(setting), clause(setting)])


def _sought(head: Word, found: _Event, story: Story, held: list[Operator]) -> None:
    """To want a unicorn is to want that one be got, and there need be none."""
    theme, operators = found.roles[THEME], story.store.operators
    wish = attitude(found.properties(without=THEME), head, is_upward=found.name in classes.SEEKING)
    wish.after = [operator for operator in held if operator is not theme.operator]
    is_inside = theme.operator in operators and theme.operator and theme.operator.kind not in _OUTSIDE_WISH
    operators.insert(operators.index(theme.operator) if is_inside and theme.operator else len(operators), wish)
    story.store.core = lambda setting: setting.atom("obtained", theme.value(setting))


def _owning(found: _Event, setting: Setting) -> Term:
    """ "Have" is the "of" of possessives. Only a modifier calls for an event."""
    owned = setting.atom("of", found.roles[THEME].value(setting), found.roles[AGENT].value(setting))
    return all_of([owned, event(found.properties())(setting)]) if found.modifiers else owned
