"""Whether a phrase after a list covers every item or only the last."""

from collections.abc import Iterator

from amphibol.ambiguity import moves
from amphibol.ambiguity.candidate import Candidate, Option, later
from amphibol.ambiguity.extents import core
from amphibol.ambiguity.lists.joined import Joined
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import (
    NEGATIONS,
    SUBJECTS,
    agreeing_verb,
    can_move,
    frontier,
    name_of,
    needs_plural,
    needs_singular,
)
from amphibol.ambiguity.word_classes import category, is_plural
from amphibol.grammar.edits import Edit, Part, insert, replace

_ON_NOUNS = ("nmod", "acl", "acl:relcl")
_ON_VERBS = ("obl", "advcl", "advmod", "obl:unmarked")
# A longer modifier is not repeated word for word.
_LONGEST_REPEATED = 7
_WHEN_OR_WHERE = frozenset("after at before during if in on unless until when within".split())
_BEFORE_FROM = frozenset({"apart", "away", "differently", "independently", "separately"})
_NOT_MODIFYING = frozenset({"(", "such", "including", "than"})


def modifiers(sentence: Sentence, joined: Joined) -> Iterator[Candidate]:
    """As in "roads and bridges in the north", "dance and sing as you like"."""
    if not (joined.of_nouns or joined.of_verbs):
        return
    for head in _after_nouns(sentence, joined) if joined.of_nouns else _after_verbs(sentence, joined):
        modifier = sentence.phrase(head)
        if sentence[modifier.start].text in _NOT_MODIFYING:
            continue
        if joined.of_nouns:
            family = "trailing"
            wide, narrow = later(_after_each, sentence, joined, head), later(_after_last, sentence, joined, head)
        else:
            family = "verbs"
            wide, narrow = later(_before_all, sentence, joined, head), later(_last_verb, sentence, joined, head)
        every, only = joined.all_or_one(sentence, joined.last)
        options = [
            Option(f"{family}-all", joined.first, every, wide),
            Option(f"{family}-one", joined.last, only, narrow),
        ]
        yield Candidate(range(joined.whole.start, modifier.stop), head, f"Does {sentence.quote(modifier)}", options)


def _after_nouns(sentence: Sentence, joined: Joined) -> list[Word]:
    """The phrase after the last noun, and the one after that if the first starts with "of"."""
    first, last = joined.first, joined.last
    relations = (*_ON_NOUNS, "obl") if first.child("cop") else _ON_NOUNS
    if last.child("case") or not all(sentence[item[-1]].is_noun for item in joined.items[:-1]):
        return []
    if any(first.index < child.index < joined.conjunction.index for child in first.every(*relations)):
        return []
    end = _end_of_last(sentence, joined)
    found = [child for head in (last, first) for child in head.every(*relations) if last.index < child.index < end]
    head = next(filter(can_move, found), None) or _describing(sentence, name_of(last).stop)
    if head is None:
        return []
    heads = [head]
    if sentence[sentence.phrase(head).start].text == "of":
        following = _describing(sentence, name_of(head).stop)
        heads = [] if head.head is first.head else [head]
        heads += [following] if following and not following.child("case") else []
    return [head for head in heads if not _agreement_settles(joined, head)]


def _end_of_last(sentence: Sentence, joined: Joined) -> int:
    later_items = (head.start for head in joined.first.every("conj") if head.index > joined.last.index)
    return min(later_items, default=len(sentence))


def _describing(sentence: Sentence, start: int) -> Word | None:
    """The phrase at `start` if it could describe a noun, wherever the parser has put it."""
    head = next((child for word in frontier(sentence, start) for child in word.children if child.start == start), None)
    if head is None or sentence[start].relation == "punct":
        return None
    if head.relation == "obl":
        return head if can_move(head) and category(head) != "noun.time" else None
    is_participle = head.tag in ("VBG", "VBN") and not head.child(*SUBJECTS)
    is_bare = sentence[start].tag not in ("IN", "TO", "WRB") or sentence[start].text == "if"
    is_adjective = (head.tag in ("JJ", "JJR", "RBR") or head.text == "worth") and head.stop > head.index + 1
    fits = head.relation in _ON_NOUNS or (head.relation in ("amod", "advmod", "xcomp") and is_adjective)
    return head if fits or (head.relation == "advcl" and is_participle and is_bare) else None


def _after_verbs(sentence: Sentence, joined: Joined) -> list[Word]:
    """The first and the last adverbial after the last verb."""
    first, last = joined.first, joined.last
    end = _end_of_last(sentence, joined)
    found = [child for head in (last, first) for child in head.every(*_ON_VERBS) if last.index < child.index < end]
    for thing in (*last.every("obj"), *first.every("obj")):  # The parser may have given it to the object.
        found += [
            child
            for child in thing.every("nmod", "acl")
            if last.index < child.index < end and sentence[child.start].text in _WHEN_OR_WHERE
        ]
    found = sorted(filter(can_move, found), key=lambda word: word.index)
    # An earlier verb with a phrase of the same sort does not need this one.
    taken = {sentence[child.start].text for child in first.every(*_ON_VERBS) if first.index < child.index < last.index}
    free = [head for head in found if _is_free(sentence, head, taken)]
    return [head for head in free if head in (free[0], found[-1])]


def _is_free(sentence: Sentence, head: Word, taken: set[str]) -> bool:
    start = sentence.phrase(head).start
    opener = sentence[start].text
    completes = (
        not head.child("case") or opener in ("to", "into", "of", "as", "about") or sentence[start - 1].tag == "IN"
    )
    # "Differently from" is one phrase, even where the parser has made it two.
    is_half = any(sentence[cut - 1].text in _BEFORE_FROM and sentence[cut].text == "from" for cut in (start, head.stop))
    return opener not in taken and not is_half and not (head.relation == "obl" and completes)


def _last_verb(sentence: Sentence, joined: Joined, head: Word) -> list[Edit]:
    return moves.with_verb(sentence, joined.last, core(sentence, head))


def _agreement_settles(joined: Joined, clause: Word) -> bool:
    verb = agreeing_verb(clause)
    if verb is None:
        return False
    if needs_singular(verb):
        return joined.conjunction.text == "and"
    return needs_plural(verb) and not is_plural(joined.last)


def _alone(sentence: Sentence, joined: Joined, head: Word, modifier: range) -> list[Part]:
    """The modifier as it reads apart from its noun: a relative clause needs a pronoun to lean on."""
    is_restrictive = head.relation == "acl:relcl" and sentence[modifier.start - 1].text != ","
    verb = agreeing_verb(head)
    are_many = is_plural(joined.last) and not (verb and needs_singular(verb))
    return [("those" if are_many else "any") * is_restrictive, modifier]


def _in_each_case(modifier: range) -> list[Edit]:
    return [insert(modifier.start, ",", "in each case"), insert(modifier.stop, ",")]


def _after_each(sentence: Sentence, joined: Joined, head: Word) -> list[Edit]:
    modifier = core(sentence, head)
    is_set_off = sentence[modifier.start - 1].text == ","
    earlier = joined.items[:-1]
    # "That are" cannot follow a singular noun.
    agrees = not agreeing_verb(head) or len(set(map(is_plural, joined.heads))) == 1
    # "It" may mean an earlier item, which cannot then be described by it: "the site on it".
    points_back = any(sentence[place].text in ("it", "them") for place in modifier)
    is_short = len(earlier) * len(modifier) <= _LONGEST_REPEATED and not points_back
    if is_short and (len(earlier) == 1 or sentence[modifier.start].text == "of") and agrees and not is_set_off:
        return [insert(item.stop, modifier) for item in earlier]
    if is_set_off and head.relation == "acl:relcl" and sentence[modifier.start].is_wh:
        return [insert(modifier.start + 1, "in each case")]
    return [replace(modifier, ",", "in each case", *_alone(sentence, joined, head, modifier), ",")]


def _after_last(sentence: Sentence, joined: Joined, head: Word) -> list[Edit]:
    """Put the last item and its modifier first: "bridges in the north, and also roads"."""
    first, last, items, modifier = joined.first, joined.last, joined.items, core(sentence, head)
    is_set_off = sentence[modifier.start - 1].text == ","
    if (following := _describing(sentence, modifier.stop)) and following.relation == "acl:relcl":
        modifier = range(modifier.start, sentence.phrase(following).stop)  # Left behind, it would lose its noun.
    goes_on = any(other.index > last.index for other in first.every("conj"))
    if is_set_off or goes_on or joined.has_fixed_order or len(modifier) > 2 * _LONGEST_REPEATED:
        which = "latter" if len(items) == 2 else "last"
        noted = ["(", f"in the {which} case only", ",", *_alone(sentence, joined, head, modifier), ")"]
        return [replace(range(modifier.start - is_set_off, modifier.stop), *noted)]
    rest: list[Part] = [items[0]]
    for item, its_head in zip(items[1:-1], joined.heads[1:-1], strict=True):
        rest += [its_head.child("cc") or (joined.conjunction if item is items[-2] else ","), item]
    final = range(items[-1].start, modifier.stop)
    also = "also" * (joined.conjunction.text == "and" and not _is_denied(sentence, 0, first))
    shared = moves.shared_determiner(sentence, first, last)
    return [replace(range(items[0].start, final.stop), *shared, final, ",", joined.conjunction, also, *rest, ",")]


def _is_denied(sentence: Sentence, start: int, word: Word) -> bool:
    return any(before.text in NEGATIONS or before.text == "no" for before in sentence.words[start : word.index])


def _before_all(sentence: Sentence, joined: Joined, head: Word) -> list[Edit]:
    modifier = core(sentence, head)
    if _is_denied(sentence, joined.first.start, joined.first):  # In front, the modifier would escape the "not".
        return _in_each_case(modifier)
    return moves.before_clause(sentence, joined.first, modifier) or _in_each_case(modifier)
