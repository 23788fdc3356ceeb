"""Pronouns become variables. The antecedent is the nearest subject that agrees and can bind, or else any phrase."""

from amphibol.discourse.agreement import PRONOUNS
from amphibol.english.meaning.quantifiers import every
from amphibol.english.meaning.scope import Formula, Kind, Operator, Setting, jointly
from amphibol.english.meaning.story import Exit, Phrase, Story
from amphibol.english.meaning.words import SUBJECTS, Word, refusal, spend_all
from amphibol.logic import Equals, Not, Term

_BASES = {PRONOUNS[form].agreement: form for form in ("i", "we", "you", "he", "she", "it", "they")}


def pronoun(word: Word, story: Story) -> Phrase:
    """One with no antecedent in the text is a constant, such as SHE."""
    word.spend()
    agreement, case = PRONOUNS[word.text]
    if case == "reflexive":
        if story.subject is None:
            raise refusal(word, "its clause has no subject for it to refer to")
        return story.refer(story.subject)
    name = _BASES.get(agreement, "they")
    if agreement.person != 3:
        return story.named(word, "speaker" if name == "i" else name, agreement)
    # "Ann likes her" is not about Ann twice.
    barred = story.subject.word if story.subject and not word.is_owner and word.relation not in SUBJECTS else None
    fitting = [each for each in story.phrases[::-1] if agreement.allows(each.agreement) and each.word is not barred]
    fitting.sort(key=lambda each: (not agreement.matches_number(each.agreement), each.word.relation not in SUBJECTS))
    for phrase in fitting:
        if (exits := _way_out(phrase, story)) is not None:
            for each in exits:
                _draw_out(phrase, each, story)
            return story.refer(phrase)
    story.has_loose_pronoun = True
    if barred and barred.text in PRONOUNS and PRONOUNS[barred.text].agreement == agreement:
        name = f"other_{name}"
    return story.named(word, name, agreement)


def reciprocal(head: Word, story: Story, sink: list[Operator]) -> Phrase:
    """ "Each other" is every other one of those that the subject ranges over."""
    subject, words = story.subject, head.unspent()
    if not (subject and subject.operator and (members := subject.operator.members)):
        raise refusal(words, "its subject does not say who they all are")
    spend_all(words)
    story.refer(subject)

    def wrap(scope: Formula, setting: Setting) -> Term:
        others = jointly([members, lambda _, other: Not(Equals(other, subject.value(setting)))])
        return every(others, lambda inner, other: scope(inner.binding(head, other)), setting)

    sink.append(operator := Operator(Kind.PLURAL, wrap, (head,), after=[subject.operator]))
    return Phrase(head, lambda setting: setting.value(head), operator=operator)


def _way_out(phrase: Phrase, story: Story) -> list[Exit] | None:
    """The exits by which the phrase can come to bind here; None if there is no way."""
    operator = phrase.operator
    if operator is None:
        return [] if not phrase.is_host or phrase in story.hosts else None
    exits: list[Exit] = []
    place: Operator | None = operator
    while place is not None:
        store = story.store_of(place)
        if store is story.widest or store in story.open:
            break
        if store is None or store not in story.exits or not operator.universal or any(e.is_universal for e in exits):
            return None
        above = store.operators[: store.operators.index(place)]
        if any(each.force != "∃" and each.kind is not Kind.DEFINITE for each in above):
            return None
        exits.append(story.exits[store])
        place = exits[-1].anchor
    return exits


def _draw_out(phrase: Phrase, way: Exit, story: Story) -> None:
    """In "if a farmer owns a donkey, he beats it", both indefinites move out and mean "every"."""
    operator = phrase.operator
    assert operator is not None and operator.universal is not None
    source, target = story.store_of(operator), story.store_of(way.anchor) if way.anchor else story.widest
    assert source is not None and target is not None
    source.operators.remove(operator)
    target.operators.insert(target.operators.index(way.anchor) if way.anchor else len(target.operators), operator)
    operator.kind = Kind.FIXED
    if way.is_universal:
        operator.wrap, operator.force = operator.universal, "∀"
