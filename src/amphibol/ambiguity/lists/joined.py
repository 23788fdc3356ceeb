"""Finding the lists in a sentence."""

from collections.abc import Iterator
from typing import NamedTuple

from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import SUBJECTS, first_verb, is_clause, nominal_start

_CONJUNCTIONS = frozenset({"and", "or", "and/or", "&"})
# These refer back to an earlier item, or open the whole list.
_ORDERING = frozenset({"other", "similar", "such", "related", "its", "their", "no", "both", "either"})


class Joined(NamedTuple):
    """The head of each item, the words of each item, and the conjunction before the last."""

    heads: list[Word]
    items: list[range]
    conjunction: Word

    @property
    def first(self) -> Word:
        return self.heads[0]

    @property
    def last(self) -> Word:
        return self.heads[-1]

    @property
    def whole(self) -> range:
        return range(self.items[0].start, self.items[-1].stop)

    @property
    def has_fixed_order(self) -> bool:
        return any(word.text in _ORDERING for word in (*self.first.children, *self.last.children))

    @property
    def of_nouns(self) -> bool:
        return all(head.is_noun for head in self.heads) and not is_clause(self.last)

    @property
    def of_verbs(self) -> bool:
        """Whether the items are verbs that share one subject."""
        return all(head.is_verb for head in self.heads) and not self.last.child(*SUBJECTS)


def lists_in(sentence: Sentence) -> Iterator[Joined]:
    for conjunction in sentence:
        last = conjunction.head
        if conjunction.text not in _CONJUNCTIONS or last is None or last.relation != "conj" or not last.head:
            continue
        first = last.head
        if not first.index < conjunction.index < last.index:
            continue
        rest = [head for head in first.every("conj") if first.index < head.index <= last.index]
        items = [sentence.run(_start_of_first(first, last), rest[0].start)]
        for head in rest:
            link = head.child("cc")
            items.append(sentence.run(link.stop if link and link.index < head.index else head.start, head.stop))
        if all(items) and all(map(sentence.is_whole, items)):
            yield Joined([first, *rest], items, conjunction)


def _start_of_first(first: Word, last: Word) -> int:
    """The first item takes in as much of what precedes its head as the last item repeats."""
    if is_clause(last):
        subject, tensed = first.child(*SUBJECTS), first_verb(first)
        if subject and last.child(*SUBJECTS):
            return min(subject.start, first.index)
        if first_verb(last) is not last or not first.is_verb:
            return min(tensed.index, first.index)
        return first.index
    preposition = first.child("case")
    return (
        preposition.index
        if preposition and last.child("case") and preposition.index < first.index
        else nominal_start(first)
    )
