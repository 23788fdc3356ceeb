"""Subjects, and the clauses that have none: "there is", "it is true that", orders and the weather."""

from dataclasses import replace

from amphibol.discourse.agreement import PRONOUNS
from amphibol.english.meaning import verb_classes as classes
from amphibol.english.meaning.auxiliaries import finite_tag, read_auxiliaries
from amphibol.english.meaning.links import read_link
from amphibol.english.meaning.modifiers import adverb, graded, relation
from amphibol.english.meaning.noun_phrases import noun_phrase
from amphibol.english.meaning.quantifiers import anything, every, is_among, some
from amphibol.english.meaning.relatives import noun_clause
from amphibol.english.meaning.scope import Formula, Kind, Operator, Setting, jointly, predicate
from amphibol.english.meaning.story import Phrase, Story
from amphibol.english.meaning.symbols import property_name
from amphibol.english.meaning.units import is_unit
from amphibol.english.meaning.words import AUXILIARIES, OBLIQUES, SUBJECTS, Word, refusal
from amphibol.english.meaning.worlds import MODALS, attitude, modal, negation
from amphibol.logic import Term

_FLOATING = ("all", "both", "each")


def read_subject(head: Word, story: Story, given: Phrase | None) -> Phrase | None:
    """The clause's own subject, or else the one that it is `given` or that its form implies."""
    word, store = head.child(*SUBJECTS, "expl"), story.store
    if word is None:
        return given or _implied(head, story)
    if not head.is_verb and head.tag != "MD" and not head.child("cop", "aux:pass"):
        raise refusal(head.unspent(), "it has no verb")
    if word.text == "it" and head.is_verb and head.lemma.partition("_")[0] in classes.WEATHER:
        word.spend()
        return None
    if word.relation == "expl":
        raise refusal(word, f'no rule reads it before "{head.written}"')
    floating = _floating(word, head)
    is_generic = finite_tag(head) in ("VBP", "VBZ", "MD") and head.tag != "VBG" and not story.conditions
    is_generic &= not head.child("case") and all(each.lemma != "have" for each in head.every("aux"))
    phrase = noun_phrase(word, story, store.operators, is_generic or floating is not None)
    if (operator := phrase.operator) and operator.kind is Kind.INDEFINITE and head.lemma == "exist":
        operator.kind = Kind.NARROW  # "A file does not exist" is about no file.
    if operator and operator.collective and not floating:
        is_joint = _is_joint(head) and phrase.agreement.number == "plural" and operator.words[-1].text != "both"
        if head.spend_child("together", "jointly") or is_joint:
            phrase.gather()
        elif operator.kind is Kind.PLURAL or operator.kind is Kind.NUMERAL:
            story.maybe_together += [operator] if _has_amount(head) else []
    elif floating and not operator and not phrase.is_host:
        return _members(phrase, floating, story)
    return phrase


def _is_joint(head: Word) -> bool:
    if not head.is_verb:
        return head.lemma in classes.GROUPS and not head.is_plural and not head.child("case")
    is_active = not head.child("aux:pass", "obl:agent")
    return is_active and head.lemma in (classes.ENCIRCLING if head.child("obj") else classes.COLLECTIVE)


def _floating(subject: Word, head: Word) -> Word | None:
    """Spend the "each" of "the boys each ate a pizza"."""
    near = [*head.every("advmod", "det", "obl:unmarked"), *subject.every("det", "advmod", "nmod:unmarked", "appos")]
    found = (word for word in near if word.text in _FLOATING and subject.index < word.index and not word.children)
    word = next((word for word in found if word.index < head.index or word.text == "each"), None)
    if word and (head.is_verb or word.head is subject or word.relation == "advmod"):
        word.spend()
        return word
    return None


def _has_amount(head: Word) -> bool:
    """Ninety litres may be the sum of what each gives."""
    return any(is_unit(word) and word.child("nummod") for word in head.every("obj"))


def _members(group: Phrase, word: Word, story: Story) -> Phrase:
    """ "They all" is each of them."""

    def wrap(scope: Formula, setting: Setting) -> Term:
        return every(is_among(group.value(setting)), lambda inner, x: scope(inner.binding(word, x)), setting)

    story.store.operators.append(operator := Operator(Kind.UNIVERSAL, wrap, (group.word, word), "∀"))
    return Phrase(group.word, lambda setting: setting.value(word), group.agreement, operator)


def _implied(head: Word, story: Story) -> Phrase:
    """An order is a duty of its hearer's. The subject of "to vote" is someone or other."""
    if head.relation == "root" and head.tag == "VB" and all(word.lemma == "do" for word in head.every(*AUXILIARIES)):
        story.store.operators.append(modal("must"))
        return story.named(replace(head, text="you"), "you", PRONOUNS["you"].agreement)
    if head.relation not in ("acl", "csubj") or finite_tag(head) not in ("VB", "VBG"):
        raise refusal(head.unspent(), "it is not a whole clause")

    def wrap(scope: Formula, setting: Setting) -> Term:
        return some(anything, lambda inner, x: scope(inner.binding(key, x)), setting)

    key = replace(head)
    story.store.operators.append(operator := Operator(Kind.NARROW, wrap, force="∃"))
    return Phrase(head, lambda setting: setting.value(key), operator=operator)


def read_expletive(head: Word, story: Story) -> bool:
    """Read the whole clause, if it opens with "there is" or says something about another clause."""
    if (there := head.child("expl")) and there.text == "there" and head.lemma in ("be", "exist"):
        _existence(head, there, story)
        return True
    clause = head.child("csubj", "csubj:pass") or (head.child("ccomp") if head.child("expl") else None)
    is_seeming = head.lemma in ("seem", "appear") and not head.child("xcomp")
    if clause is None or not (head.tag.startswith("JJ") or is_seeming) or head.child("conj"):
        return False
    head.spend_child("it")
    read_auxiliaries(head, story)
    name, operators = f"{head.spend()}ing" if is_seeming else graded(head)[0], story.store.operators
    if name in ("false", "impossible"):
        operators.append(negation(head))
    if (plain := name.removeprefix("im")) in MODALS:
        operators.append(modal(plain, head))
    elif name not in ("true", "false"):
        operators.append(attitude([predicate(property_name(name))], head))
    clause.spend_child("that", "to")
    clause.relation = "csubj"
    story.store.core = story.read.clause(clause, story)
    return True


def _existence(head: Word, there: Word, story: Story) -> None:
    """What follows the noun describes it, so that "there is a dog in the park" is "a dog is in the park"."""
    word, store = head.child(*SUBJECTS), story.store
    if word is None:
        raise refusal([there, head], "it does not say what there is")
    there.spend()
    head.spend()
    read_auxiliaries(head, story)
    # "There are few dogs that bark" is "few dogs bark": it compares them with all dogs.
    is_share = any(each.text in ("few", "many") for each in word.every("amod"))
    coda = word.every("acl", "acl:relcl", "nmod")[-1:] if is_share else []
    for each in coda:
        each.attach(head)
    phrase = noun_phrase(word, story, store.operators)
    if phrase.operator and phrase.operator.kind in (Kind.INDEFINITE, Kind.SPECIFIC, Kind.NUMERAL):
        phrase.operator.kind = Kind.NARROW
    parts = [relation(each, story, store.operators) for each in head.every(*OBLIQUES)]
    parts += [noun_clause(each, story, phrase, None) for each in head.every("acl", "acl:relcl")]
    parts += map(adverb, head.every("advmod"))
    store.core = lambda setting: jointly(parts)(setting, phrase.value(setting))
    for each in head.every("advcl"):
        store.operators.insert(0, read_link(each, story, None)[0])
