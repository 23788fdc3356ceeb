"""From parsed sentences to a story, and from a story and a plan to a formula."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from amphibol.english.meaning.clauses import Readers
from amphibol.english.meaning.idioms import merge_idioms
from amphibol.english.meaning.orders import all_orders
from amphibol.english.meaning.repairs import repaired
from amphibol.english.meaning.scope import Plan, Setting, Trace, all_of
from amphibol.english.meaning.story import Exit, Story
from amphibol.english.meaning.words import AUXILIARIES, SUBJECTS, Word, check_all_spent, refusal, spend_all, word_tree
from amphibol.errors import UnrepresentableError
from amphibol.grammar import Dependencies
from amphibol.logic import Term

_OPENERS = ("and", "but", "so", "yet", "yes", "well", "oh", "please")
_OPENING = ("cc", "advmod", "discourse")


def translate(sentences: Sequence[Dependencies], *, for_inference: bool = False, may_ask: bool = False) -> Story:
    """Raises `UnrepresentableError` unless every word is spent. If it `may_ask`, a yes-no question is a statement."""
    try:
        return _translate(sentences, Story(Readers(), knows_people=for_inference), may_ask)
    except RecursionError:
        raise UnrepresentableError("cannot represent a sentence that nests so deeply") from None


def _translate(sentences: Sequence[Dependencies], story: Story, may_ask: bool) -> Story:
    roots: list[Word] = []
    for sentence in sentences:
        root = word_tree(sentence)
        merge_idioms(root)
        roots.append(repaired(root, roots[-1] if roots else None))
    stores = []
    for root in roots:
        is_question = any(word.text == "?" for word in root.below()) or _is_inverted(root)
        root.spend_child("?")
        if is_question and not may_ask:
            raise refusal(sorted(root.below(), key=lambda word: word.index), "a question is neither true nor false")
        spend_all(word for word in root.unspent()[:1] if word.text in _OPENERS and word.relation in _OPENING)
        with story.condition(is_question):
            stores.append(story.read.clause(root, story))
        story.exits[stores[-1]] = Exit(None)
        check_all_spent(root)
    story.widest.core = lambda setting: all_of(store(setting) for store in stores)
    return story


def _is_inverted(root: Word) -> bool:
    """ "Can you send it" asks, with or without its question mark."""
    first = min(root.below(), key=lambda word: word.index)
    return first in root.every(*AUXILIARIES) and any(word.index > first.index for word in root.every(*SUBJECTS))


def plans(story: Story) -> Iterator[Plan]:
    """Every reading, the preferred one first. Some may be equivalent."""
    for size in range(len(story.maybe_together) + 1):
        for together in combinations(story.maybe_together, size):
            for orders in all_orders(story.stores):
                yield Plan({story.widest: story.widest.operators, **orders}, frozenset(together))


def formula(story: Story, plan: Plan, trace: Trace | None = None) -> Term:
    try:
        return story.widest(Setting(plan, trace or Trace()))
    except RecursionError:
        raise UnrepresentableError("cannot represent a text with so many operators") from None
