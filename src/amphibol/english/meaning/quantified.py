"""A determiner and its noun become an operator."""

from dataclasses import replace
from functools import partial

from amphibol.discourse.nouns import noun_agreement
from amphibol.english.meaning import quantifiers as q
from amphibol.english.meaning.determiners import Determiner
from amphibol.english.meaning.nouns import Opening, restriction
from amphibol.english.meaning.scope import Formula, Kind, Operator, Property, Setting, Wrap, applied
from amphibol.english.meaning.story import Exit, Needs, Phrase, Story
from amphibol.english.meaning.words import Word, refusal
from amphibol.logic import Equals, Term

_MEANINGS: dict[str, tuple[Kind, q.Meaning]] = {
    "a": (Kind.INDEFINITE, q.some),
    "some": (Kind.SPECIFIC, q.some),
    "bare": (Kind.NARROW, q.some),
    "every": (Kind.UNIVERSAL, q.every),
    "each": (Kind.UNIVERSAL, q.every),
    "both": (Kind.UNIVERSAL, q.every),
    "the": (Kind.DEFINITE, q.the),
    "the plural": (Kind.PLURAL, q.every),
    "no": (Kind.DOWNWARD, q.negated(q.some)),
    "neither": (Kind.DOWNWARD, q.negated(q.some)),
    "not every": (Kind.DOWNWARD, q.negated(q.every)),
    "few": (Kind.DOWNWARD, q.negated(q.many)),
    "most": (Kind.NUMERAL, q.most),
    "half": (Kind.NUMERAL, q.half),
    "many": (Kind.NUMERAL, q.many),
    "several": (Kind.NUMERAL, q.several),
    "only": (Kind.FIXED, q.only),
}
_FORCES: dict[q.Meaning, str] = {q.some: "∃", q.every: "∀"}
_UNIVERSAL = ("every", "each", "both", "the plural", "no", "neither", "few")
_COUNTING = ("count", "most", "half", "many", "few", "several")
# These take their noun in the clause's own world: "must read every book" is about the books that there are.
_STRONG = ("every", "each", "both", "neither", "not every", "the", "the plural", "most", "half")


def quantified(head: Word, opening: Opening, story: Story, sink: list[Operator], is_generic: bool = False) -> Phrase:
    """`head` names the phrase, though in "most of the dogs" it is not the noun."""
    determiner = opening.determiner
    name = _name(opening, story, is_generic)
    kind, meaning = _counting(determiner) if name == "count" else _MEANINGS[name]
    story.counts += name in _COUNTING and meaning is not q.some
    operator = Operator(kind, words=(head, opening.noun, *determiner.words), force=_FORCES.get(meaning, ""))
    has_owner, is_universal = opening.noun.child("nmod:poss") is not None, name in _UNIVERSAL
    with story.watching() as needs, story.condition(is_universal or kind is Kind.DOWNWARD):
        plain = restriction(opening, story, operator.nested, Exit(operator, is_universal))
    if opening.noun.is_plural and not has_owner:
        _share_out(operator.nested)
    if name.startswith("the"):
        needs += _raise_nested(operator, has_owner, sink)
    operator.after = needs.operators

    def noun(setting: Setting, thing: Term) -> Term:
        home = None if name.startswith("the") and not needs else setting.home
        setting = setting.entering(home) if name in _STRONG else replace(setting, is_future=False)
        return applied(operator.nested, lambda inner: plain(inner, thing), setting.binding(opening.noun, thing))

    operator.wrap = _binding(head, meaning, noun)
    operator.universal = _binding(head, q.every, noun) if meaning is q.some else None
    if name in ("the plural", "every", "both"):
        operator.collective, operator.members = _binding(head, q.all_together, noun), noun
    elif name in ("count", "some", "bare", "several") and not opening.measure:
        operator.collective = _binding(head, partial(q.some_together, determiner.bounds or q.TWO_OR_MORE), noun)
    _presuppose(name, opening, noun, needs, story, sink)
    (story.widest.operators if name == "the" and not needs else sink).append(operator)
    agreement = noun_agreement(opening.noun.text, opening.noun.tag)
    if opening.is_partitive and head.text in ("one", "each", "neither", "either"):
        agreement = replace(agreement, number="singular", takes_they=True)
    phrase = Phrase(head, lambda setting: setting.value(head), agreement, operator)
    return phrase if opening.measure and opening.noun.is_plural else story.mention(phrase)  # "They" are not two years.


def _name(opening: Opening, story: Story, is_generic: bool) -> str:
    name, noun = opening.determiner.name, opening.noun
    if opening.measure:
        return "bare"
    if name == "any":
        return "bare" if story.is_downward else "every"
    if noun.child("nmod:poss") and name == "bare":
        name = "the"
    if (name == "the" and noun.is_plural) or (name == "bare" and is_generic):
        return "the plural"
    return name


def _counting(determiner: Determiner) -> tuple[Kind, q.Meaning]:
    if any(bound.number % 1 for bound in determiner.bounds):
        raise refusal(determiner.words, "things are counted in whole numbers")
    comparisons = {bound.comparison for bound in determiner.bounds}
    if comparisons <= {"", "≥"} and determiner.bounds[0].number == 1:
        return Kind.NUMERAL, q.some
    return Kind.DOWNWARD if comparisons <= {"≤", "<"} else Kind.NUMERAL, partial(q.counted, determiner.bounds)


def _share_out(nested: list[Operator]) -> None:
    """Each of "the names of the students" is the name of some student, and not of them all."""
    for each in nested:
        if each.kind is Kind.PLURAL and each.force == "∀" and each.members:
            each.wrap, each.kind, each.force = _binding(each.words[0], q.some, each.members), Kind.NARROW, "∃"


def _raise_nested(operator: Operator, has_owner: bool, sink: list[Operator]) -> list[Operator]:
    """ "The capital of every country" and "a boy's mother" are one for each, so the inner phrase goes outside."""
    if not has_owner and all(each.kind not in (Kind.UNIVERSAL, Kind.DOWNWARD) for each in operator.nested):
        return []
    raised, operator.nested = operator.nested, []
    sink += raised
    return raised


def _binding(head: Word, meaning: q.Meaning, noun: Property) -> Wrap:
    def wrap(scope: Formula, setting: Setting) -> Term:
        return meaning(noun, lambda inner, thing: scope(inner.binding(head, thing)), setting)

    return wrap


def _presuppose(name: str, opening: Opening, noun: Property, needs: Needs, story: Story, sink: list[Operator]) -> None:
    """ "The dogs" takes it that there are dogs, and "both dogs" that there are two."""
    size = q.exactly(2) if name in ("both", "neither") else opening.whole
    is_rule = opening.determiner.name == "bare" and all(each.relation != "nmod:poss" for each in opening.noun.children)
    if size:
        story.presuppose(partial(q.counted, size, noun, q.anything), needs, sink)
    elif name == "the plural" and not is_rule:
        story.presuppose(partial(q.some, noun, q.anything), needs, sink)
    elif name in ("every", "each", "the plural") and not needs and not story.conditions and len(story.open) == 1:
        story.nonempty.append(partial(q.some, noun, q.anything))
    elif name == "the" and not needs:
        story.unique.append(partial(q.every, noun, lambda inner, x: q.every(noun, lambda _, y: Equals(x, y), inner)))
