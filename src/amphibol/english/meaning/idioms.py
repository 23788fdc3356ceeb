"""Merges each idiom into its head word, so that it becomes one predicate."""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import chain

from amphibol.english.meaning.words import Word, spend_all
from amphibol.lexicon.phrase_tables import IDIOMS, Row, read_rows

_SLOTS = ("THING", "OWNER")


@cache
def _rows_by_first_word() -> dict[str, list[Row]]:
    rows = chain(read_rows(IDIOMS), read_rows(files(__package__) / "set_phrases.tsv"))
    index: dict[str, list[Row]] = {}
    for row in sorted((row for row in rows if row.sort == "idiom"), key=lambda row: -len(row.steps)):
        for first in _choices(row.steps[0]):
            index.setdefault(first, []).append(row)
    return index


def _choices(step: str) -> list[str]:
    return step.partition("/")[0].split("|")


def _name(row: Row) -> str:
    return "_".join(_choices(step)[0] for step in row.steps if step not in _SLOTS)


@cache
def plain_verbs() -> dict[str, str]:
    """The idioms that one verb can stand for: to kick the bucket is to die."""
    rows = chain.from_iterable(_rows_by_first_word().values())
    return {
        _name(row): row.wordings[0] for row in rows if row.wordings and row.wordings[0].isalpha() and not row.before
    }


def merge_idioms(root: Word) -> None:
    words = sorted(root.below(), key=lambda word: word.index)
    for place, word in enumerate(words):
        index = _rows_by_first_word()
        for row in index.get(word.lemma) or index.get(word.text, []):
            matches = () if word.is_spent else _matches(row.steps, words[place:], [], None)
            if any(_merge(row, fixed, slot) for fixed, slot in matches):
                break


def _matches(
    steps: Sequence[str], words: Sequence[Word], fixed: list[Word], slot: Word | None
) -> Iterator[tuple[list[Word], Word | None]]:
    """The fixed words, and the head of the phrase in the slot."""
    if not steps:
        yield fixed, slot
    elif steps[0] in _SLOTS:
        for length in range(1, len(words) + 1):
            tops = [word for word in words[:length] if word.head not in words[:length]]
            is_whole = len(tops) == 1 and all(each.index <= words[length - 1].index for each in tops[0].below())
            fits = (tops[0].relation == "nmod:poss") == (steps[0] == "OWNER")
            if is_whole and fits and tops[0].tag.startswith(("NN", "PRP", "CD")):
                yield from _matches(steps[1:], words[length:], fixed, tops[0])
    elif words:
        word, (_, _, word_class) = words[0], steps[0].partition("/")
        has_class = word.is_verb if word_class == "V" else word.tag in ("NN", "NNS") or not word_class
        if has_class and (word.lemma if word_class else word.text) in _choices(steps[0]):
            yield from _matches(steps[1:], words[1:], [*fixed, word], slot)


def _merge(row: Row, fixed: list[Word], slot: Word | None) -> bool:
    tops = [word for word in fixed if word.head not in fixed and (slot is None or word.head is not slot)]
    head = tops[0]
    is_verb = row.steps[0].endswith("/V")
    if len(tops) > 1 or (row.before and not head.child("cop")) or (is_verb and head is not fixed[0]):
        return False
    rest = [word for word in fixed if word is not head]
    loose = [child for word in rest for child in word.children if child not in fixed and child is not slot]
    # "The bucket of water" is a real bucket, and "on the fence post" is about a post.
    extras = [*loose, *(head.children if row.before else ())]
    if any(each not in fixed and each is not slot and _describes(each) for each in extras):
        return False
    if not is_verb and not row.before and head.relation == "compound":
        return False
    spend_all(rest)
    for word in loose:
        word.attach(head, "obl" if word.relation == "nmod" else "")
    if slot:
        slot.spend_child("'s", "'")
        slot.attach(head, "obj" if is_verb else "obl")
    head.lemma, head.tag = _name(row), "JJ" if row.before else head.tag
    return True


def _describes(word: Word) -> bool:
    return word.relation in ("acl", "acl:relcl", "amod", "compound", "conj") or any(
        each.text == "of" for each in word.every("case")
    )
