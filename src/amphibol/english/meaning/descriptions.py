"""A noun with its adjectives, owner, prepositional phrases and relative clauses, as one property."""

from amphibol.discourse.nouns import noun_agreement
from amphibol.english.meaning.adjectives import COLOURS, Sort, sort_of
from amphibol.english.meaning.comparisons import compared
from amphibol.english.meaning.conjunctions import read_conjunction
from amphibol.english.meaning.modifiers import adverb, graded, quality, relation
from amphibol.english.meaning.relatives import noun_clause
from amphibol.english.meaning.scope import Operator, Property, Setting, jointly, predicate
from amphibol.english.meaning.story import Exit, Phrase, Story
from amphibol.english.meaning.symbols import property_name
from amphibol.english.meaning.words import OBLIQUES, Word, refusal, spelled, spend_all, vocabulary
from amphibol.logic import Not, Term

ANYONE = {f"{start}{end}": start for start in ("any", "every", "no", "some") for end in ("one", "body", "thing")}
"""The words that are a determiner and a noun in one."""
PERSON = "person"
_IN_COMPOUNDS = vocabulary("amod cc compound conj flat nmod:unmarked nummod obl:unmarked")
_AMOUNTS = vocabulary("all enough few fewer fewest least less many more most much several such")


def is_anyone(noun: Word) -> bool:
    return noun.text in ANYONE or (noun.text == "one" and any(child.text == "no" for child in noun.children))


def description(noun: Word, story: Story, sink: list[Operator], way: Exit | None = None) -> Property:
    """Quantifiers inside it go to `sink`. An indefinite in a relative clause can leave it by `way`."""
    owner = owned_by(noun, story, sink)
    host = Phrase(noun, lambda setting: setting.value(noun), noun_agreement(noun.text, noun.tag), is_host=True)
    parts = [*_kind(noun, story, sink, host), *owner, *attachments(noun, story, sink, host, way)]
    return lambda setting, thing: jointly(parts)(setting.binding(noun, thing), thing)


def owned_by(noun: Word, story: Story, sink: list[Operator]) -> list[Property]:
    """An owner is one more "of", so that "Italy's capital" is "the capital of Italy"."""
    if (word := noun.child("nmod:poss")) is None:
        return []
    word.spend_child("'s", "'")
    noun.spend_child("own")
    owner = story.read.noun_phrase(word, story, sink).value
    return [lambda setting, thing: setting.atom("of", thing, owner(setting))]


def attachments(noun: Word, story: Story, sink: list[Operator], host: Phrase, way: Exit | None) -> list[Property]:
    """What follows a noun or a name and says more about it."""
    parts = []
    for word in noun.every(*OBLIQUES, "acl", "acl:relcl", "appos", "advmod"):
        if word.relation in OBLIQUES:
            parts.append(relation(word, story, sink))
        elif word.relation == "advmod":
            parts.append(adverb(word))
        elif word.relation == "appos":
            parts.append(story.read.predicative(word, story, sink))
        else:
            parts.append(noun_clause(word, story, host, way))
    return parts


def _kind(noun: Word, story: Story, sink: list[Operator], host: Phrase) -> list[Property]:
    """The noun and the words before it, taken from the noun outwards."""
    if not noun.is_noun and not is_anyone(noun):
        raise refusal(noun.unspent(), "a noun is missing")
    name = whole = noun.spend()
    parts = [predicate(property_name(name))]
    if is_anyone(noun):
        name = whole = "thing" if noun.text.endswith("thing") else PERSON
        parts = [predicate(PERSON)] if name == PERSON and story.knows_people else []
    for word in sorted(noun.every("compound", "amod"), key=lambda word: abs(noun.index - word.index)):
        if word.text in _AMOUNTS:
            raise refusal(word, f'no rule reads it as an amount of "{noun.written}"')
        is_noun = word.relation == "compound"
        is_label = _is_label(word)
        sort = sort_of(word.lemma if is_noun else word.text, noun.lemma, is_noun)
        if sort is Sort.INTERSECTIVE and (is_label or _is_ranked(word)):
            sort = Sort.SUBSECTIVE
        if sort is Sort.INTERSECTIVE or word.index > noun.index or (word.child("conj") and not (is_noun or is_label)):
            whole = f"{word.text}_{whole}"
            parts.append(_plain(word, story, sink, host))
            continue
        if comparison := compared(word, story, sink, name):
            parts.append(comparison)
            continue
        labels = [_compound(word)] if is_noun or is_label else graded(word)
        if sort is Sort.SUBSECTIVE:
            parts += [predicate(property_name(label, name)) for label in labels]
            # A large cat is large for a cat, and a large house cat for a house cat.
            name = f"{labels[-1]}_{name}" if is_noun else name
        else:
            # A former owner of the shop may still own something else.
            is_denied = sort is Sort.PRIVATIVE and not noun.child("nmod") and not _has_owner(noun)
            name = f"{labels[0]}_{whole}"
            parts = [predicate(property_name(name)), *([_denial(parts)] if is_denied else [])]
        whole = f"{labels[0]}_{whole}"
    return parts


def _is_ranked(word: Word) -> bool:
    return word.tag in ("JJR", "JJS") or any(each.text in ("more", "less", "most", "least") for each in word.children)


def _is_label(word: Word) -> bool:
    """ "User defined" and "black and white" each say one thing."""
    others = word.every("conj")
    is_pattern = [spelled(each.marker("cc")) for each in others] == ["and"] and {word.text, others[0].text} <= COLOURS
    has_noun = any(each.index < word.index for each in word.every("compound", "obl:unmarked"))
    return is_pattern or (word.is_verb and has_noun)


def _has_owner(noun: Word) -> bool:
    return any(child.relation == "nmod:poss" for child in noun.children)


def _denial(parts: list[Property]) -> Property:
    return lambda setting, thing: Not(jointly(parts)(setting, thing))


def _compound(word: Word) -> str:
    words = word.unspent()
    if not all(each is word or each.relation in _IN_COMPOUNDS for each in words):
        raise refusal(words, "no rule reads so long a phrase as part of a compound noun")
    return spend_all(words)


def _plain(word: Word, story: Story, sink: list[Operator], host: Phrase) -> Property:
    others = word.every("conj")
    conjunction = read_conjunction(word, others)
    each = [
        noun_clause(one, story, host, None) if one.is_verb else quality(one, story, sink) for one in (word, *others)
    ]

    def holds(setting: Setting, thing: Term) -> Term:
        return conjunction.join([part(setting, thing) for part in each])

    return holds
