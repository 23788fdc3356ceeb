"""Whether a word before or after a list covers every item or only the nearest."""

from amphibol.ambiguity import moves
from amphibol.ambiguity.candidate import Candidate, Option, edited, later
from amphibol.ambiguity.lists.joined import Joined
from amphibol.ambiguity.rewriting import full_form
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import (
    DETERMINERS,
    NEGATIONS,
    agreeing_verb,
    can_move,
    first_verb,
    has_tense,
    name_of,
    needs_plural,
    needs_singular,
)
from amphibol.ambiguity.word_classes import category, in_general, is_plural
from amphibol.grammar.edits import Edit, Part, insert, replace

_ON_NOUNS = ("nmod", "acl", "acl:relcl")
_ON_VERBS = ("obl", "advcl", "advmod", "obl:unmarked")
_SET_APART: dict[str, Part] = {"and": "and also", "or": "or else"}
# A longer modifier is not repeated word for word.
_LONGEST_REPEATED = 6


def _all_or_one(sentence: Sentence, joined: Joined, nearest: Word) -> tuple[str, str]:
    names = [sentence.quote(head) for head in joined.heads]
    every = f"cover both {names[0]} and {names[1]}" if len(names) == 2 else "cover every item of the list"
    return every, f"only {sentence.quote(nearest)}"


def leading_modifier(sentence: Sentence, joined: Joined) -> Candidate | None:
    """As in "old men and women"."""
    first, others = joined.first, joined.heads[1:]
    modifiers = [
        child
        for child in first.every("amod", "compound", "nummod", "nmod:poss")
        if child.index < first.index and child.tag != "PRP$"
    ]
    if not modifiers or not joined.of_nouns or any(other.child(*DETERMINERS, "case") for other in others):
        return None
    if sentence[first.index + 1].tag not in ("CC", ",") or (
        first.is_name and modifiers[0].is_name and not modifiers[0].child("case")
    ):
        return None
    if sentence[modifiers[0].start - 1].text in ("a", "an") and is_plural(joined.last):
        return None
    modifier = sentence.phrase(modifiers[0])
    repeated = {child.text for other in others for child in other.children}
    if (
        not repeated.isdisjoint({modifiers[0].text, "other", "similar"})
        or modifiers[0].text == "such"
        or all(other.child(modifiers[0].relation) for other in others)
    ):
        return None
    every, only = _all_or_one(sentence, joined, first)
    options = [
        Option("leading-all", joined.last, every, edited(*(insert(item.start, modifier) for item in joined.items[1:]))),
        Option("leading-one", first, only, later(_first_only, sentence, joined, modifier)),
    ]
    focus = range(modifier.start, name_of(joined.last).stop)
    return Candidate(focus, modifiers[0], f"Does {sentence.quote(modifier)}", options)


def _first_only(sentence: Sentence, joined: Joined, modifier: range) -> list[Edit]:
    """Put the described item last; or, if that would take it into a later phrase, give the rest determiners."""
    described, others = range(modifier.start, joined.first.index + 1), joined.items[1:]
    if sentence.phrase(joined.first).stop == name_of(joined.last).stop:
        return [replace(place, item) for place, item in zip([described, *others], [*others, described], strict=True)]
    own = joined.first.child("det")
    determiner = own.text if own and own.index < modifier.start and moves.fits(own, joined.last) else "any"
    return [insert(item.start, determiner) for item in others]


def final_noun(sentence: Sentence, joined: Joined) -> Candidate | None:
    """As in "backup and recovery procedures"."""
    first, last = joined.first, joined.last
    if len(joined.heads) > 2 or first.tag != "NN" or not joined.of_nouns or last.child("det", "nmod:poss"):
        return None
    if first.relation == "compound" and first.head and first.head.index == last.index + 1:
        noun = first.head
    elif sentence[last.index - 1].relation == "compound" and sentence[last.index - 1].head is last:
        noun = last
    else:
        return None
    left, right = name_of(first), range(joined.items[1].start, noun.index + 1)
    # Alone, a singular count noun would need an article.
    if (
        left.stop != joined.conjunction.index
        or first.child("amod")
        or (in_general(first) and not (first.child("det") or noun.child("det")))
    ):
        return None
    apart = edited(replace(range(left.start, right.stop), right, joined.conjunction, left))
    if sentence.phrase(noun).stop > right.stop:  # What follows the noun must stay with it.
        apart = edited(insert(right.start, ",", "separately", ","))
    options = [
        Option(
            "final-shared",
            noun,
            f'mean "{sentence.original(left)} {sentence.original(noun)}"',
            edited(insert(left.stop, noun)),
        ),
        Option("final-apart", first, "stand alone", apart),
    ]
    return Candidate(range(left.start, right.stop), joined.conjunction, f"Does {sentence.quote(left)}", options)


def trailing_modifier(sentence: Sentence, joined: Joined) -> Candidate | None:
    """As in "roads and bridges in the north", "dance and sing as you like"."""
    first, last = joined.first, joined.last
    if not (joined.of_nouns or joined.of_verbs) or any(head.index > last.index for head in first.every("conj")):
        return None
    relations = _ON_VERBS if joined.of_verbs else (*_ON_NOUNS, "obl") if first.child("cop") else _ON_NOUNS
    trailing = [child for head in (last, first) for child in head.every(*relations) if child.index > last.index]
    if joined.of_nouns and first.head and first.head.is_verb:
        # The parser may have given it to the verb.
        trailing += [
            word for word in first.head.every("obl") if word.start == first.stop and category(word) != "noun.time"
        ]
    trailing = list(filter(can_move, trailing))
    if not trailing:
        return None
    head = trailing[0] if joined.of_nouns else trailing[-1]
    modifier = sentence.phrase(head)
    opener = sentence[modifier.start].text
    earlier = [child for child in first.every(*relations) if first.index < child.index < last.index]
    if opener in ("(", "such", "including") or any(
        joined.of_nouns or sentence[child.start].text == opener for child in earlier
    ):
        return None
    if joined.of_nouns:
        if last.child("case") or (opener == "of" and head.head is first.head):
            return None
        if _agreement_settles(joined, head) or not all(sentence[item[-1]].is_noun for item in joined.items[:-1]):
            return None
        wide = later(_after_each, sentence, joined, head)
        narrow = later(_after_last, sentence, joined, modifier)
    elif joined.items[0].stop == first.index + 1 and first.child("obj"):
        return None  # The verbs share an object, and so all that follows it.
    elif head.relation == "obl" and (
        not head.child("case")
        or opener in ("to", "into", "of", "as", "about")
        or sentence[modifier.start - 1].tag == "IN"
    ):
        return None
    else:
        wide = later(_before_all, sentence, joined, modifier)
        narrow = later(moves.with_verb, sentence, last, modifier)
    every, only = _all_or_one(sentence, joined, last)
    family = "trailing" if joined.of_nouns else "verbs"
    options = [Option(f"{family}-all", first, every, wide), Option(f"{family}-one", last, only, narrow)]
    return Candidate(range(joined.whole.start, modifier.stop), head, f"Does {sentence.quote(modifier)}", options)


def _agreement_settles(joined: Joined, clause: Word) -> bool:
    verb = agreeing_verb(clause)
    if verb is None:
        return False
    if needs_singular(verb):
        return joined.conjunction.text == "and"
    return needs_plural(verb) and not is_plural(joined.last)


def _noting(sentence: Sentence, modifier: range, covered: str) -> list[Edit]:
    """Say in a note which items the modifier covers, where moving or repeating it would read worse."""
    return [insert(modifier.stop, "(", "where", sentence.quote(modifier), "applies to", covered, ")")]


def _in_each_case(modifier: range) -> list[Edit]:
    return [insert(modifier.start, ",", "in each case"), insert(modifier.stop, ",")]


def _after_each(sentence: Sentence, joined: Joined, head: Word) -> list[Edit]:
    modifier = sentence.phrase(head)
    if len(joined.items) == 2 and len(modifier) <= _LONGEST_REPEATED and sentence[modifier.start - 1].text != ",":
        return [insert(joined.items[0].stop, modifier)]
    if has_tense(head) or sentence[modifier.start].text in ("of", "to", "like"):
        return _noting(sentence, modifier, "each item")
    return _in_each_case(modifier)


def _after_last(sentence: Sentence, joined: Joined, modifier: range) -> list[Edit]:
    """Put the last item and its modifier first: "bridges in the north and also roads"."""
    first, last, items = joined.first, joined.last, joined.items
    ends_the_list = sentence.phrase(first).stop <= modifier.stop and sentence[modifier.start - 1].text != ","
    if not ends_the_list or joined.has_fixed_order or len(modifier) > 2 * _LONGEST_REPEATED:
        return _noting(sentence, modifier, "the last item alone")
    rest: list[Part] = [items[0]]
    for item in items[1:-1]:
        rest += [joined.conjunction if item is items[-2] else ",", item]
    final, link = range(items[-1].start, modifier.stop), _SET_APART.get(joined.conjunction.text, joined.conjunction)
    shared = moves.shared_determiner(sentence, first, last)
    return [replace(range(items[0].start, final.stop), *shared, final, link, *rest)]


def _before_all(sentence: Sentence, joined: Joined, modifier: range) -> list[Edit]:
    # In front, the modifier would escape a "not".
    is_denied = any(
        word.text in NEGATIONS or word.text == "no" for word in sentence.words[joined.first.start : joined.first.index]
    )
    return (not is_denied and moves.before_clause(sentence, joined.first, modifier)) or _in_each_case(modifier)


def negation(sentence: Sentence, joined: Joined) -> Candidate | None:
    """As in "must not drink and drive"."""
    first, last = joined.first, joined.last
    negative = next((child for child in first.children if child.text in NEGATIONS), None)
    if negative is None or negative.index + 1 != first.index or joined.conjunction.text != "and":
        return None
    if not joined.of_verbs or len(joined.heads) > 2 or last.tag != first.tag or last.start + 1 != last.index:
        return None
    said = [full_form(word) for word in (first_verb(first), negative) if word is not first]
    options = [
        Option("not-either", last, "rule out each action", edited(insert(last.index, *said))),
        Option("not-both", first, "only the two together", edited(insert(first.index, "both"))),
    ]
    return Candidate(joined.whole, negative, f"Does {sentence.quote(negative)}", options)
