"""Any noun phrase: as an argument, or as a predicate after "be"."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from amphibol.discourse.agreement import PRONOUNS, RECIPROCALS, Agreement
from amphibol.english.meaning import quantifiers as q
from amphibol.english.meaning.conjunctions import read_conjunction
from amphibol.english.meaning.descriptions import ANYONE
from amphibol.english.meaning.determiners import QUANTIFYING_ADJECTIVES
from amphibol.english.meaning.modifiers import adverb, relation
from amphibol.english.meaning.names import is_name, name
from amphibol.english.meaning.nouns import read_opening, restriction
from amphibol.english.meaning.pronouns import pronoun, reciprocal
from amphibol.english.meaning.quantified import quantified
from amphibol.english.meaning.scope import Formula, Kind, Operator, Property, Setting, all_of, applied, jointly
from amphibol.english.meaning.story import Phrase, Story
from amphibol.english.meaning.words import OBLIQUES, SUBJECTS, Word, refusal, vocabulary
from amphibol.logic import Equals, Term, disjoin

_REPEATED = vocabulary("a an the some this that these those")
_SEVERAL = vocabulary("both count every few half many most several")
_BEFORE_NOUN = vocabulary("again already always clearly currently now obviously often once sometimes still truly")


def noun_phrase(head: Word, story: Story, sink: list[Operator], is_generic: bool = False) -> Phrase:
    """Its operator, if it has one, goes to `sink`. A bare plural that `is_generic` is about all of its kind."""
    if head in story.gaps:
        head.spend()
        return story.refer(story.gaps[head])
    if head.tag.startswith("W"):
        raise refusal(head.unspent(), "no rule reads a question, or a relative clause without a noun")
    if tuple(word.text for word in head.unspent()) in RECIPROCALS:
        return reciprocal(head, story, sink)
    if head.child("conj") and not _shares_quantifier(head):
        return _coordination(head, story, sink, is_generic)
    is_pronoun = head.text in PRONOUNS and head.tag.startswith("PRP")
    if (is_pronoun or is_name(head) or (head.child("det", "nmod:poss") and not head.is_plural)) and (
        only := _only(head)
    ):
        return _alone(head, only, story, sink)
    if is_pronoun:
        if _stands_for_owned(head):
            raise refusal(head, "the noun that it owns is missing")
        return pronoun(head, story)
    if is_name(head):
        return name(head, story, sink)
    return quantified(head, read_opening(head), story, sink, is_generic)


def _stands_for_owned(head: Word) -> bool:
    return PRONOUNS[head.text].case == "possessive" and not head.is_owner


def _only(head: Word) -> Word | None:
    first = head.unspent()[0]
    if first.text != "only" or first.head is not head:
        return None
    first.spend()
    return first


def _alone(head: Word, only: Word, story: Story, sink: list[Operator]) -> Phrase:
    """ "Only Ann left": she did, and whoever did is she."""
    one = noun_phrase(head, story, sink)

    def wrap(scope: Formula, setting: Setting) -> Term:
        def holds(inner: Setting, thing: Term) -> Term:
            return scope(inner.binding(only, thing))

        value = one.value(setting)
        return all_of([holds(setting, value), q.every(holds, lambda _, thing: Equals(thing, value), setting)])

    sink.append(operator := Operator(Kind.FIXED, wrap, (head, only), after=[one.operator] if one.operator else []))
    return Phrase(head, lambda setting: setting.value(only), one.agreement, operator)


def _shares_quantifier(head: Word) -> bool:
    """Whether one "every" or "three" covers all the nouns. An article or an owner is copied to each instead."""
    openers = [*head.every("det", "det:predet", "nummod", "nmod:poss")]
    openers += [each for each in head.every("amod") if each.text in QUANTIFYING_ADJECTIVES]
    openers = [each for each in openers if each.index < head.index and each.text not in ("both", "either", "neither")]
    others = head.every("conj")
    is_bare = all(each.tag in ("NN", "NNS") and not each.child("det", "nummod", "nmod:poss") for each in others)
    if not openers or not is_bare or any(each.text in ANYONE or is_name(each) for each in others):
        return False
    if not all(each.text in _REPEATED or each.relation == "nmod:poss" for each in openers):
        return True
    for other in others:
        for opener in openers:
            if not (other.is_plural and opener.text in ("a", "an")):
                opener.copy().attach(other)
    return False


def _coordination(head: Word, story: Story, sink: list[Operator], is_generic: bool) -> Phrase:
    others = head.every("conj")
    conjunction = read_conjunction(head, others)
    if story.is_downward and any(word.text == "but" for word in conjunction.words):
        raise refusal(conjunction.words, 'no rule reads "not ... but" between noun phrases')
    key, is_and = replace(head), conjunction.name == "and"
    inner: list[list[Operator]] = [[] for _ in range(len(others) + 1)]
    with story.watching() as needs, story.condition(conjunction.name == "nor"):
        parts = [noun_phrase(word, story, own, is_generic) for word, own in zip((head, *others), inner, strict=True)]

    def each(scope: Formula, setting: Setting) -> Term:
        def of_part(part: Phrase, within: Setting) -> Term:
            return scope(within.binding(key, part.value(within)))

        pairs = zip(parts, inner, strict=True)
        return conjunction.join([applied(own, partial(of_part, part), setting) for part, own in pairs])

    def together(scope: Formula, setting: Setting) -> Term:
        members = partial(_is_one_of, parts)
        group = partial(q.all_together, members, lambda within, whole: scope(within.binding(key, whole)))
        return applied([operator for own in inner for operator in own], group, setting)

    # "Ann and Bob did not leave" says it of each, unless "both" stresses the pair.
    is_plain_subject = head.relation in SUBJECTS and all(word.text != "both" for word in conjunction.words)
    kind = {"and": Kind.PLURAL if is_plain_subject else Kind.UNIVERSAL, "or": Kind.NUMERAL, "nor": Kind.DOWNWARD}
    force = "" if any(inner) else {"and": "∀", "or": "∃"}.get(conjunction.name, "")
    operator = Operator(kind[conjunction.name], each, (head, *conjunction.words), force, needs.operators)
    operator.collective = together if is_and else None
    operator.members = partial(_is_one_of, parts) if force == "∀" else None
    sink.append(operator)
    agreement = Agreement("plural") if is_and else parts[-1].agreement
    return story.mention(Phrase(head, lambda setting: setting.value(key), agreement, operator))


def _is_one_of(parts: Sequence[Phrase], setting: Setting, thing: Term) -> Term:
    return disjoin(Equals(thing, part.value(setting)) for part in parts)


def predicative(head: Word, story: Story, sink: list[Operator]) -> Property:
    """ "A doctor" describes its subject, "the doctor" is the same as it, and "in Rome" relates it to something."""
    if head.spend_child("'s", "'") or (head.text in PRONOUNS and _stands_for_owned(head)):
        head.is_owner = True
        owner = noun_phrase(head, story, sink).value
        return lambda setting, thing: setting.atom("of", thing, owner(setting))
    extras = [adverb(each) for each in head.every("advmod") if each.text in _BEFORE_NOUN]
    if head.child("case"):
        loose = [each for each in head.every(*OBLIQUES) if each.relation.startswith("obl")]
        for each in loose:
            each.relation = "loose"
        return jointly([relation(head, story, sink), *(relation(each, story, sink) for each in loose), *extras])
    if head.tag.startswith(("PRP", "W")) or is_name(head) or head.child("conj"):
        other = noun_phrase(head, story, sink).value
    else:
        opening = read_opening(head)
        name = opening.determiner.name
        is_one_of = name == "count" and opening.is_partitive and head.text == "one"
        is_plural_the = name == "the" and opening.noun.is_plural
        if (name in ("a", "bare") or is_one_of or opening.measure or is_plural_the) and not opening.whole:
            holds = jointly([restriction(opening, story, sink), *extras])
            return (lambda setting, thing: holds(setting, setting.as_it_is(thing))) if opening.measure else holds
        if opening.noun.is_plural and name in _SEVERAL:
            raise refusal(opening.determiner.words, 'no rule counts what follows "be"')
        granted = len(story.unique)
        other = quantified(head, opening, story, sink).value
        # That there is no other is the very point of "Ann is the doctor".
        del story.unique[max(granted, len(story.unique) - 1) :]
    return jointly([lambda setting, thing: Equals(thing, other(setting)), *extras])
