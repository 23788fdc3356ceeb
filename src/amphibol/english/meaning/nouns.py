"""Splits a common noun phrase into its determiner and its restriction: partitives, measures and shared determiners."""

from typing import NamedTuple

from amphibol.english.meaning.conjunctions import read_conjunction
from amphibol.english.meaning.descriptions import ANYONE, description
from amphibol.english.meaning.determiners import Determiner, read_determiner, read_partitive
from amphibol.english.meaning.modifiers import relation
from amphibol.english.meaning.numerals import Bound
from amphibol.english.meaning.quantifiers import measured
from amphibol.english.meaning.scope import Operator, Property, applied, jointly
from amphibol.english.meaning.story import Exit, Story
from amphibol.english.meaning.symbols import AMONG
from amphibol.english.meaning.units import amount_in, is_unit
from amphibol.english.meaning.words import OBLIQUES, Word, refusal, spelled, spend_all
from amphibol.logic import disjoin


class Opening(NamedTuple):
    """`whole` is how many there are in all, as in "the three pumps". `measure` is the amount, if the noun is a unit."""

    determiner: Determiner
    noun: Word
    whole: tuple[Bound, ...] = ()
    measure: tuple[Bound, ...] = ()
    is_partitive: bool = False
    is_piece: bool = False
    """Whether it ranges over the pieces of one thing, as "most of the cake" and "all of them" do."""


def read_opening(head: Word) -> Opening:
    if head.text in ANYONE:
        is_denied = ANYONE[head.text] == "every" and head.spend_child("not")
        return Opening(Determiner("not every" if is_denied else ANYONE[head.text]), head)
    if partitive := read_partitive(head):
        determiner, noun = partitive
        if not (noun.is_plural or not noun.child("det", "nmod:poss")) or noun.tag in ("PRP", "NNP", "DT", "WDT", "WP"):
            return Opening(determiner, noun, is_partitive=True, is_piece=True)
        inner = read_determiner(noun)
        if inner.name not in ("the", "bare", "count"):
            raise refusal(inner.words, f'it cannot follow "{spelled(determiner.words)} of"')
        return Opening(determiner, noun, _whole(inner), is_partitive=True)
    determiner = read_determiner(head)
    if determiner.name == "count":
        return Opening(determiner, head, measure=determiner.bounds if is_unit(head) else ())
    return Opening(determiner, head, _whole(determiner))


def _whole(determiner: Determiner) -> tuple[Bound, ...]:
    if any(bound.number % 1 for bound in determiner.bounds):
        raise refusal(determiner.words, "things are counted in whole numbers")
    return tuple(Bound(bound.comparison or "=", bound.number) for bound in determiner.bounds)


def restriction(opening: Opening, story: Story, sink: list[Operator], way: Exit | None = None) -> Property:
    noun = opening.noun
    if opening.measure:
        return _amount(opening, story, sink)
    if opening.is_piece:
        inside: list[Operator] = []
        whole = story.read.noun_phrase(noun, story, inside).value
        return lambda setting, piece: applied(inside, lambda inner: AMONG(piece, whole(inner)), setting)
    # "Every man and woman" is about whoever is a man or a woman.
    others = noun.every("conj") if noun.relation != "conj" and opening.determiner.name not in ("a", "bare") else []
    if others and read_conjunction(noun, others).name == "nor":
        raise refusal(others, 'no rule reads "nor" after a determiner')
    kinds = [description(each, story, sink, way) for each in (noun, *others)]
    return lambda setting, thing: disjoin(kind(setting, thing) for kind in kinds)


def _amount(opening: Opening, story: Story, sink: list[Operator]) -> Property:
    """ "Ninety litres of water a minute" is water, with a number for its litres a minute."""
    noun = opening.noun
    unit = [noun.spend()]
    parts: list[Property] = []
    for word in noun.every(*OBLIQUES):
        marker = word.marker("case")
        if spelled(marker) == "per" and len(word.unspent()) == 2:
            unit.append(spend_all(word.unspent()))
        elif spelled(marker) == "of" and word.is_noun and unit[0] in ("percent", "%"):
            raise refusal(word.unspent(), "no rule reads a percentage of things")
        elif spelled(marker) == "of" and word.tag in ("NN", "NNS") and not word.child("det", "nmod:poss", "conj"):
            spend_all(marker)
            parts.append(description(word, story, sink))
        else:
            parts.append(relation(word, story, sink))
    amount = amount_in(*unit)
    return jointly([*parts, lambda _, thing: measured(opening.measure, amount(thing))])
