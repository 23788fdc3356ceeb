"""Prepositional phrases, adjectives and adverbs, each as a property of what it describes."""

from amphibol.english.meaning.scope import Operator, Property, Setting, all_of, applied, jointly, predicate
from amphibol.english.meaning.story import Story
from amphibol.english.meaning.symbols import PREPOSITIONS, property_name, relation_name
from amphibol.english.meaning.words import Word, refusal, spelled, spend_all, vocabulary
from amphibol.logic import Equals, Not, Term

OBLIQUES = ("obl", "obl:unmarked", "obl:tmod", "obl:npmod", "nmod", "nmod:unmarked")
MORE = "more_"
"""Starts the name of a comparison, such as `more_tall(x, y)`."""
# What is "almost empty" or "too young" need not be empty or young.
_HEDGES = vocabulary(
    """allegedly almost apparently as barely enough equally half hardly how least less more most nearly never not
    partially partly possibly potentially probably relatively scarcely seemingly supposedly too virtually"""
)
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
    if marker and name not in PREPOSITIONS:
        raise refusal(marker, "no rule reads it as a relation between two things")
    other = story.read.noun_phrase(word, story, sink).value
    name = relation_name(prefix, name or "time_or_extent")
    return lambda setting, thing: setting.atom(name, thing, other(setting))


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
    if comparison := _comparison(word, story, sink):
        return comparison
    names = graded(word)
    phrases = word.every(*OBLIQUES)
    # One who is "two years old" is not old.
    is_measured = any(each.index < word.index and not each.child("case") and each.child("nummod") for each in phrases)
    plain = [] if is_measured else [predicate(property_name(name)) for name in names]
    return jointly([*plain, *(relation(each, story, sink, names[-1]) for each in phrases)])


def _comparison(word: Word, story: Story, sink: list[Operator]) -> Property | None:
    standard = next((each for each in word.every(*OBLIQUES) if spelled(each.marker("case")) in ("than", "as")), None)
    if standard is None:
        return None
    is_equal = spelled(standard.marker("case")) == "as"
    degree = word.spend_child("as", "so") if is_equal else word.spend_child("more", "less")
    if not degree and (is_equal or word.tag != "JJR"):
        return None
    spend_all(standard.marker("case"))
    name = MORE + relation_name(word.spend())
    other = story.read.noun_phrase(standard, story, sink).value
    is_reversed = is_equal or (degree is not None and degree.text == "less")

    def compares(setting: Setting, thing: Term) -> Term:
        pair = (other(setting), thing) if is_reversed else (thing, other(setting))
        more = setting.atom(name, *pair)
        return Not(more) if is_equal else all_of([more, Not(setting.atom(name, *pair[::-1]))])

    return compares
