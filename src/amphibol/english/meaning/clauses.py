"""A clause becomes a store: its subject, auxiliaries, conjunctions and adverbial clauses, around a predicate."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from amphibol.english.meaning.auxiliaries import finite_tag, is_passive, read_auxiliaries
from amphibol.english.meaning.comparisons import find_magnitude, magnitude
from amphibol.english.meaning.conjunctions import read_conjunction
from amphibol.english.meaning.links import read_link
from amphibol.english.meaning.modifiers import quality
from amphibol.english.meaning.noun_phrases import noun_phrase, predicative
from amphibol.english.meaning.scope import Formula, Kind, Operator, Setting, Store
from amphibol.english.meaning.story import Exit, Phrase, Story
from amphibol.english.meaning.subjects import read_expletive, read_subject
from amphibol.english.meaning.tenses import note_tense
from amphibol.english.meaning.verb_classes import DOUBTING, SAYING
from amphibol.english.meaning.verbs import Frame, read_verb
from amphibol.english.meaning.words import AUXILIARIES, OBLIQUES, SUBJECTS, Word, refusal, spelled
from amphibol.logic import Term


class Readers:
    """See `story.Readers`."""

    noun_phrase = staticmethod(noun_phrase)
    predicative = staticmethod(predicative)

    def clause(self, head: Word, story: Story, subject: Phrase | None = None) -> Store:
        """`subject` is for a clause that has none of its own."""
        with story.new_store(is_clause=True) as store:
            _clause(head, story, subject and story.refer(subject))
        return store


def _clause(head: Word, story: Story, subject: Phrase | None) -> None:
    for word in head.every("advcl"):
        if word.index < head.index and word.child(*SUBJECTS, "expl"):
            story.store.operators.append(read_link(word, story, None)[0])
    if others := _other_clauses(head):
        _join(head, others, story, lambda word: story.read.clause(word, story, subject if word is head else None))
    elif not read_expletive(head, story):
        granted, is_rule = len(story.nonempty), finite_tag(head) == "MD"
        story.subject = read_subject(head, story, subject)
        if is_rule:  # "Trespassers will be prosecuted" is true if there are none.
            del story.nonempty[granted:]
        note_tense(head, story)
        _verb_phrase(head, story, Frame(story.subject, is_passive(head)))


def _other_clauses(head: Word) -> list[Word]:
    """The clauses joined to this one. A verb with no subject goes with the clause before it."""
    found: list[Word] = []
    for word in head.every("conj", "parataxis"):
        # In "Ann left, Bob said", only the saying is asserted.
        is_report = word.lemma in SAYING and not word.child("obj", "ccomp", "xcomp")
        is_reported = head.lemma in SAYING and not head.child("obj", "ccomp", "xcomp")
        if word.relation == "parataxis" and (is_report or is_reported or word.index < head.index):
            continue
        if word.child(*SUBJECTS, "expl"):
            found.append(word)
        elif found:
            word.attach(found[-1])
    return found


def _join(head: Word, others: Sequence[Word], story: Story, read: Callable[[Word], Store]) -> None:
    """The conjunction is an operator, so that "not" can fall on either side of it."""
    conjunction, store = read_conjunction(head, others), story.store
    key = others[0]

    def wrap(scope: Formula, setting: Setting) -> Term:
        chosen = ({**setting.branches, key: number} for number in range(len(others) + 1))
        return conjunction.join([scope(replace(setting, branches=branches)) for branches in chosen])

    operator = Operator(Kind.AND if conjunction.name == "and" else Kind.FIXED, wrap, conjunction.words)
    store.operators.append(operator)
    branches = []
    for word in (head, *others):
        branches.append(read(word))
        if conjunction.name == "and":
            story.exits[branches[-1]] = Exit(operator)
    store.core = lambda setting: branches[setting.branches[key]](setting)


def _verb_phrase(head: Word, story: Story, frame: Frame) -> None:
    store, others = story.store, _other_predicates(head)
    if head.is_verb and (nouns := [word for word in others if word.is_noun and not word.child("cop")]):
        raise refusal(nouns[0].unspent(), f'no rule joins a noun to the verb "{head.written}"')
    last = max(word.index for word in (head, *others))
    links = [word for word in head.every("advcl") if not head.index < word.index < last]
    for word in links:
        word.relation = "link"
    place, inner_place = len(store.operators), None
    if finite := [word for word in others if _has_own_tense(word, head)]:
        _join(head, finite, story, lambda word: _branch(word, story, replace(frame, is_passive=is_passive(word))))
    else:
        read_auxiliaries(head, story)
        # In "decided to leave after eating", a link of "decided" stays outside what was decided.
        inner_place = len(store.operators) if head.child("xcomp") else None
        if others:
            shared = _share(head, others, story, frame)
            _join(head, others, story, lambda word: _branch(word, story, _voiced(word, shared)))
        else:
            _predicate(head, story, frame)
    for word in links:
        operator, is_outer = read_link(word, story, frame.subject)
        own = frame.subject.operator if frame.subject else None
        # In "an alarm sounds if the door opens", no one alarm is meant.
        is_first = place and store.operators[place - 1] is own and own and own.force == "∃"
        if is_outer or word.index < head.index:
            store.operators.insert(place - bool(is_first and is_outer), operator)
        else:
            store.operators.insert(len(store.operators) if inner_place is None else inner_place, operator)


def _other_predicates(head: Word) -> list[Word]:
    """In "is in Rome or Paris" and "is between 2 and 5", the conjunction is inside the predicate."""
    inside = find_magnitude(head)[0]
    if head.child("case") and not head.is_verb:
        inside += [
            each for each in head.every("conj") if each.tag[:2] in ("NN", "PR", "CD") and not each.child("case", "cop")
        ]
    return [word for word in head.every("conj") if word not in inside]


def _has_own_tense(word: Word, head: Word) -> bool:
    helpers = head.every(*AUXILIARIES)
    is_participle = word.tag == "VBD" and head.tag == "VBN"
    # In "is not a doctor but a nurse", the "not" stops at "but".
    if spelled(word.marker("cc")) == "but" and any(each.text in ("not", "never") for each in head.every("advmod")):
        if any(each.tag == "MD" for each in helpers) and not word.child(*AUXILIARIES) and word.tag == "VB":
            raise refusal(word.unspent(), 'no rule carries a modal past "not ... but"')
        return True
    return bool(word.child(*AUXILIARIES) or (helpers and word.tag in ("VBD", "VBP", "VBZ") and not is_participle))


def _voiced(word: Word, frame: Frame) -> Frame:
    is_participle = word.tag in ("VBN", "VBD")
    return replace(frame, is_passive=frame.is_passive and is_participle)


def _share(head: Word, others: Sequence[Word], story: Story, frame: Frame) -> Frame:
    """What hangs from the first verb but follows the last, as in "wrote and sold a book", belongs to them all."""
    if not head.is_verb:
        return frame
    for word in head.every("obj", "obl:agent", "advmod", "xcomp", *OBLIQUES):
        # In "the book that Ann wrote and sold", the object is the gap.
        is_gap = word in story.gaps and not any(other.child("obj", "xcomp", "ccomp", *OBLIQUES) for other in others)
        if word.relation == "obj" and (is_gap or word.index > others[-1].index):
            frame = replace(frame, theme=noun_phrase(word, story, story.store.operators))
        elif word.index > others[-1].index:
            for other in others:
                word.copy().attach(other)
    return frame


def _branch(head: Word, story: Story, frame: Frame) -> Store:
    with story.new_store() as store:
        head.spend_child("to")
        _verb_phrase(head, story, frame)
    return store


def _predicate(head: Word, story: Story, frame: Frame) -> None:
    store, subject = story.store, frame.subject
    is_adjective = head.tag.startswith(("JJ", "RB")) and not head.child("case", "det", "nummod")
    if head.is_verb or head.tag == "MD" or (is_adjective and head.child("xcomp", "ccomp")):
        if rest := read_verb(head, story, frame):
            inner, frame = rest
            inner.spend_child("to")
            if inner.tag.startswith(("JJ", "NN")):
                inner.spend_child("as")
            story.subject = frame.subject
            with story.condition(head.lemma in DOUBTING):
                _verb_phrase(inner, story, replace(frame, is_passive=is_passive(inner)))
        return
    if subject is None:
        raise refusal(head.unspent(), "it has no subject")
    holds = magnitude(head) or (quality if is_adjective else predicative)(head, story, store.operators)
    store.core = lambda setting: holds(setting, subject.value(setting))
