"""A sentence's words as a tree that keeps accounts: a formula is given only if every word was spent on it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from amphibol.errors import UnrepresentableError
from amphibol.grammar import ROOT, Dependencies
from amphibol.morphology import lemma

SUBJECTS = ("nsubj", "nsubj:pass")
OBLIQUES = ("obl", "obl:unmarked", "obl:tmod", "obl:npmod", "nmod", "nmod:unmarked")
AUXILIARIES = ("aux", "aux:pass", "cop")
_SILENT_MARKS = frozenset(""". , ; : ! ( ) [ ] " ' ` - – — “ ” ‘ ’ …""".split())
_SPELLINGS = {"n't": "not", "ca": "can", "wo": "will", "sha": "shall", "'ll": "will", "&": "and"}


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


@dataclass(eq=False, repr=False)
class Word:
    """`text` is in lower case. `lemma` may be several words joined by `_`, once an idiom is merged into it."""

    index: int
    written: str
    text: str
    lemma: str
    tag: str
    relation: str
    head: Word | None = None
    children: list[Word] = field(default_factory=list)
    is_spent: bool = False
    is_owner: bool = False
    """Whether it is a possessive, wherever it hangs now: the "my" of "pull my leg" is the idiom's object."""

    @staticmethod
    def supplied(text: str, tag: str, index: int) -> Word:
        """A word that is meant but not written."""
        return Word(index, text, text, lemma(text, tag), tag, "")

    @property
    def is_verb(self) -> bool:
        return self.tag.startswith("VB")

    @property
    def is_noun(self) -> bool:
        return self.tag.startswith("NN")

    @property
    def is_plural(self) -> bool:
        return (self.tag in ("NNS", "NNPS") and self.text != "data") or self.text in ("people", "police", "cattle")

    def spend(self) -> str:
        """Record that the formula accounts for this word, and give its lemma."""
        self.is_spent = True
        return self.lemma

    def every(self, *relations: str) -> list[Word]:
        """The unspent dependents that have one of these relations."""
        return [child for child in self.children if child.relation in relations and not child.is_spent]

    def child(self, *relations: str) -> Word | None:
        return next(iter(self.every(*relations)), None)

    def spend_child(self, *texts: str) -> Word | None:
        """Spend the first unspent dependent that is one of these words."""
        found = next((child for child in self.children if child.text in texts and not child.is_spent), None)
        if found:
            found.spend()
        return found

    def below(self) -> Iterator[Word]:
        """This word and all under it."""
        yield self
        for child in self.children:
            yield from child.below()

    def unspent(self) -> list[Word]:
        """What is left of this word's phrase, in order."""
        return sorted((word for word in self.below() if not word.is_spent), key=lambda word: word.index)

    def marker(self, *relations: str) -> list[Word]:
        """The words of its preposition or conjunction, such as "out of"."""
        return [word for child in self.every(*relations) for word in child.unspent()]

    def attach(self, head: Word | None, relation: str = "") -> Word:
        """Move this word under another, or to the top."""
        if self.head and self in self.head.children:
            self.head.children.remove(self)
        self.head, self.relation = head, relation or self.relation
        if head:
            head.children.append(self)
            head.children.sort(key=lambda word: word.index)
        return self

    def copy(self) -> Word:
        """A loose copy of the phrase, for words that are said once and meant twice."""
        twin = replace(self, head=None, children=[])
        for child in self.children:
            child.copy().attach(twin)
        return twin


def spelled(words: Iterable[Word]) -> str:
    return " ".join(word.text for word in words)


def spend_all(words: Iterable[Word]) -> str:
    """Spend the words, and give them as one name."""
    listed = list(words)
    for word in listed:
        word.spend()
    return "_".join(word.text for word in listed)


def refusal(words: Word | Iterable[Word], why: str) -> UnrepresentableError:
    listed = [words] if isinstance(words, Word) else words
    return UnrepresentableError(f'cannot represent "{" ".join(word.written for word in listed)}": {why}')


def word_tree(parsed: Dependencies) -> Word:
    """The root of the sentence. Punctuation is spent from the start."""
    words = []
    for index, (written, tag, relation) in enumerate(zip(parsed.words, parsed.tags, parsed.relations, strict=True)):
        text = written.lower().replace("’", "'")
        text = _SPELLINGS.get(text, text) if tag in ("MD", "RB", "CC") else text
        is_silent = relation == "punct" and _SILENT_MARKS.issuperset(text)
        base = "person" if text == "people" else lemma(text, tag)
        words.append(Word(index, written, text, base, tag, relation, is_spent=is_silent))
        words[-1].is_owner = relation == "nmod:poss"
    for before, inside, after in zip(words, words[1:], words[2:], strict=False):
        if (before.text, after.text) == ("<", ">") and inside.text[0].isalpha():  # A placeholder.
            spend_all([before, after])
    for word, head in zip(words, parsed.heads, strict=True):
        if head != ROOT:
            word.attach(words[head])
    return words[parsed.heads.index(ROOT)]


def check_all_spent(root: Word) -> None:
    if left := root.unspent():
        top = next(word for word in root.below() if not word.is_spent)
        above = f' of "{top.head.written}"' if top.head else ""
        raise refusal(left, f'no rule reads "{top.written}" as {top.relation}{above}')
