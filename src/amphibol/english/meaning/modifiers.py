"""Prepositional phrases, adjectives and adverbs, each as a property of what it describes."""

from amphibol.english.meaning.auxiliaries import HEDGES
from amphibol.english.meaning.comparisons import compared
from amphibol.english.meaning.scope import Operator, Property, Setting, applied, jointly, predicate
from amphibol.english.meaning.story import Story
from amphibol.english.meaning.symbols import OFFSETS, PREPOSITIONS, property_name, relation_name
from amphibol.english.meaning.units import is_time_or_extent
from amphibol.english.meaning.words import OBLIQUES, Word, refusal, spelled, spend_all, vocabulary
from amphibol.logic import Equals, Not, Term

# What is "almost empty" or "too young" need not be empty or young.
_HEDGES = HEDGES | vocabulary(
    "as enough equally half how least less more most never not possibly probably relatively too"
)
_FICTIONS = vocabulary("dream film legend movie myth novel opinion principle story tale theory view")
_EXCEPTING = ("except", "except_for", "but", "other_than")
_NO_MANNER = vocabulary("only neither either nor instead otherwise respectively else rather not no so")


def relation(word: Word, story: Story, sink: list[Operator], prefix: str = "") -> Property:
    """A prepositional phrase, or a bare one of time or extent. A `prefix` makes `proud_of` of `of`."""
    marker = word.marker("case")
    name = spend_all(marker)
    for conjunct in word.every("conj"):
        if spelled(again := conjunct.marker("case")) == spelled(marker):
            spend_all(again)
    if name == "without" or name in _EXCEPTING:
        return _lacking(word, story, is_exception=name != "without")
    if marker and (name not in (*PREPOSITIONS, *OFFSETS) or _is_frame(word, name)):
        raise refusal(marker, "no rule reads it as a relation between two things")
    if not (marker or prefix or is_time_or_extent(word) or word.lemma in ("way", "bit", "lot")):
        raise refusal(word.unspent(), "it has no preposition, and is no time or extent")
    other = story.read.noun_phrase(word, story, sink)
    if name in ("among", "amongst", "between") and other.agreement.number == "plural":
        other.gather()
    name = relation_name(prefix, f"time_{name}" if name in OFFSETS else name or "time_or_extent")
    return lambda setting, thing: setting.atom(name, thing, other.value(setting))


def _is_frame(word: Word, preposition: str) -> bool:
    """What is so "in theory" or "according to Bob" need not be so. One may still act according to a plan."""
    if word.head is None or word.relation == "nmod" or word.child("cop"):
        return False
    is_fronted = word.index < word.head.index
    if preposition == "according_to":
        is_done = word.head.tag in ("VB", "VBN") and any(each.text in ("shall", "must") for each in word.head.children)
        return is_fronted or not is_done
    return preposition == "in" and word.lemma in _FICTIONS and (is_fronted or word.lemma in ("theory", "principle"))


def _lacking(word: Word, story: Story, is_exception: bool) -> Property:
    inside: list[Operator] = []
    with story.condition():
        other = story.read.noun_phrase(word, story, inside).value

    def lacks(setting: Setting, thing: Term) -> Term:
        def has(inner: Setting) -> Term:
            return Equals(thing, other(inner)) if is_exception else inner.atom("with", thing, other(inner))

        return Not(applied(inside, has, setting))

    return lacks


def graded(word: Word) -> list[str]:
    """Spend an adjective or adverb with its adverbs. The names that then hold are given, the fullest first."""
    plain = word.text if word.tag != "JJ" and "_" not in word.lemma else word.lemma
    word.spend()
    degrees = [each for child in word.every("advmod", "compound", "amod") for each in child.unspent()]
    if unfit := [each for each in degrees if each.text == "only" or each.tag.startswith(("W", "VB", "IN"))]:
        raise refusal(unfit, f'no rule reads it as a degree of "{word.written}"')
    if not degrees:
        return [plain]
    is_hedged = any(each.text in _HEDGES or each.relation != "advmod" for each in degrees)
    return [f"{spend_all(degrees)}_{plain}", *([] if is_hedged else [plain])]


def adverb(word: Word) -> Property:
    if word.tag.startswith("W") or word.text in _NO_MANNER:
        raise refusal(word.unspent(), "no rule reads this adverb here")
    return jointly([predicate(property_name(name)) for name in graded(word)])


def quality(word: Word, story: Story, sink: list[Operator]) -> Property:
    """An adjective that holds of a thing outright, with its degree and its prepositional phrases."""
    if comparison := compared(word, story, sink):
        return comparison
    names = graded(word)
    phrases = word.every(*OBLIQUES)
    # One who is "two years old" is not old.
    is_measured = any(each.index < word.index and not each.child("case") and each.child("nummod") for each in phrases)
    plain = [] if is_measured else [predicate(property_name(name)) for name in names]
    return jointly([*plain, *(relation(each, story, sink, names[-1]) for each in phrases)])
