"""In a run of words before a noun, the first may describe the next word or the last.

Unpack the run with "of" or "for", or hyphenate the words that belong together.
"""

from collections.abc import Iterator

from amphibol.ambiguity import moves
from amphibol.ambiguity.candidate import Candidate, Option, later
from amphibol.ambiguity.rewriting import HYPHEN, Edit, Part, delete, insert, replace
from amphibol.ambiguity.sentence import ADJECTIVE_TAGS, NOUN_TAGS, Sentence, Word
from amphibol.ambiguity.word_classes import can_be, comes_from_verb, in_general, is_material, is_person

FLAGGED = (
    "The job shall remove the old supplier contracts.",
    "We need more reliable suppliers.",
)
QUIET = ("The job shall remove the old contracts.", "We need a more reliable supplier.")

_MODIFIER_TAGS = NOUN_TAGS | ADJECTIVE_TAGS | {"VBN", "VBG"}
# These pick out or count the whole phrase.
_LIKE_DETERMINERS = frozenset(
    """other such same own many few several various more most less fewer following certain particular first last
    next only above said respective entire whole""".split()
)
_DEGREES = {"pretty": "fairly", "real": "really"}
_AMOUNTS = {"more": "a greater", "less": "a smaller", "most": "the greatest"}
_MOST_MODIFIERS = 2


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for word in sentence:
        if word.is_noun and word.relation not in ("compound", "flat", "nmod:poss"):
            if candidate := _brackets(sentence, word):
                yield candidate
        elif word.text in _AMOUNTS and (candidate := _amount_or_degree(sentence, word)):
            yield candidate


def _brackets(sentence: Sentence, head: Word) -> Candidate | None:
    owns = sentence[head.index - 1].tag == "POS"
    middle = sentence[head.index - 1 - owns]
    if middle.index < head.start or not (middle.is_noun or (middle.tag == "JJ" and can_be(middle.text, "NN"))):
        return None
    start = middle.index
    while start > max(head.start, middle.index - _MOST_MODIFIERS) and _modifies(sentence[start - 1]):
        start -= 1
    if start == middle.index or (middle.tag == "JJ" and sentence[start].is_noun):
        return None
    focus, first = range(start, head.index + 1), sentence[start]
    if all(sentence[place].is_name for place in focus) and not can_be(first.text, "JJ"):
        return None
    options = []
    degree = first.text in _DEGREES and middle.index - start > 1
    for cut in range(start, middle.index + 1):
        # Words before the cut describe the head, and the rest describe the middle noun.
        if cut == start:
            name, anchor, gloss = "inner", middle, f"describe {sentence.quote(range(start + 1, middle.index + 1))}"
        elif cut == middle.index:
            name, anchor, gloss = "outer", head, f"describe {sentence.quote(head)}"
        else:
            name, anchor = "split", sentence[cut]
            gloss = f"describe {sentence.quote(head)} while {sentence.quote(anchor)} describes {sentence.quote(middle)}"
        options.append(Option(name, anchor, gloss, later(_unpacked, sentence, focus, cut, middle)))
        if degree and name != "split":
            gloss = f'mean "{_DEGREES[first.text]}" and {gloss}'
            options.append(Option(name, anchor, gloss, later(_unpacked, sentence, focus, cut, middle, degree=True)))
    return Candidate(focus, first, f"Does {sentence.quote(first)}", options)


def _modifies(word: Word) -> bool:
    is_modifier = word.tag in _MODIFIER_TAGS and word.relation in ("amod", "compound")
    return (is_modifier and word.text not in _LIKE_DETERMINERS and not word.child("conj", "advmod")) or (
        word.text in _DEGREES
    ) or (is_modifier and any(child.text in _DEGREES for child in word.children))


def _unpacked(sentence: Sentence, focus: range, cut: int, middle: Word, degree: bool = False) -> list[Edit]:
    head, first = sentence[focus[-1]], sentence[focus.start]
    words: list[Part] = [sentence[place] for place in range(focus.start, middle.index)]
    if degree:
        words[0] = _DEGREES[first.text]
    elif first.text in _DEGREES and sentence[first.index + 1].tag == "JJ" and cut != first.index + 1:
        words.insert(1, "and")
    outer, inner = (words[: cut - focus.start], words[cut - focus.start :]) if cut < middle.index else (words, [])
    if sentence[middle.index + 1].tag == "POS":
        return _possessed(sentence, focus, middle, outer, inner)
    has_more = any(child.index > head.index and child.relation in ("nmod", "conj", "appos", "flat", "acl") for child in head.children)
    if has_more or middle.tag == "JJ" or head.relation == "conj" or (middle.is_name and not can_be(middle.text, "NN")):
        return _hyphenated(sentence, focus, cut, middle)
    is_made_of = is_material(middle.text)
    link = "of" if is_made_of or is_person(head) or comes_from_verb(head.lemma) else "for"
    plural = None if is_made_of else in_general(middle)
    article = "the" if middle.is_name else ""
    return [replace(focus, *outer, head, link, article, *inner, plural or middle)]


def _hyphenated(sentence: Sentence, focus: range, cut: int, middle: Word) -> list[Edit]:
    if cut == middle.index and middle.tag == "JJ":
        return [insert(cut, ",")]
    joined = range(cut + 1, middle.index + 1) if cut < middle.index else [middle.index + 1]
    return [insert(position, HYPHEN) for position in joined]


def _possessed(sentence: Sentence, focus: range, owner: Word, outer: list[Part], inner: list[Part]) -> list[Edit]:
    head, determiner = sentence[focus[-1]], sentence[focus.start - 1]
    has_determiner = determiner.tag in ("DT", "PRP$")
    whole = range(focus.start - has_determiner, focus.stop)
    own: list[Part] = [determiner] if has_determiner else []
    if outer and (determiner.text in ("a", "an") or not has_determiner) and not owner.is_name:
        return [replace(focus, *outer, head, "for", "a" if owner.tag == "NN" else "", *inner, owner)]
    return [replace(whole, "the", *outer, head, "of", *own, *inner, owner)]


def _amount_or_degree(sentence: Sentence, word: Word) -> Candidate | None:
    """In "more reliable suppliers", "more" counts the suppliers or grades "reliable"."""
    last = sentence[word.index + 1 + (sentence[word.index + 1].tag == "RB")]
    noun = last.head
    if last.tag not in ("JJ", "VBN", "VBG") or noun is None or noun.index < last.index or not noun.is_noun:
        return None
    if noun.child("det", "nmod:poss", "nummod") or (word.text == "less" and noun.tag == "NNS"):
        return None
    quality, nouns = range(word.index, last.index + 1), range(last.index + 1, noun.index + 1)
    options = [
        Option("amount", noun, f"give the amount of {sentence.quote(nouns)}", later(_as_amount, word, noun)),
        Option("degree", last, f"go with {sentence.quote(quality[1:])}", later(_as_degree, quality, noun)),
    ]
    return Candidate(quality, word, f"Does {sentence.quote(word)}", options, also=("part-of-speech",))


def _as_amount(word: Word, noun: Word) -> list[Edit]:
    if word.text == "most":
        return [insert(word.index + 1, "of the")]
    return [replace(word, _AMOUNTS[word.text], "number of" if noun.tag == "NNS" else "amount of")]


def _as_degree(quality: range, noun: Word) -> list[Edit]:
    return [delete(quality), insert(noun.index + 1, moves.that(noun), quality)]
