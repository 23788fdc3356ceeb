"""The Scope data: sentences with two quantifiers, and the order that people prefer."""

import csv
from typing import NamedTuple

from amphibol.ambiguity.candidate import Candidate, Option
from amphibol.ambiguity.scopes.quantifiers import core
from amphibol.ambiguity.sentence import Sentence
from amphibol.text import Span
from training.corpora import SHARED
from training.labels import sentence_hash

PREFERENCES = SHARED / "ambiguity" / "scope" / "exp1b.csv"
KINDS = ("quantifier-scope", "negation-scope", "distributive")
_HELD_OUT_EVERY = 3


class Item(NamedTuple):
    """`operators` are the two quantifiers, such as "exactly one" and "each". Surface scope keeps their order."""

    text: str
    operators: tuple[str, str]
    is_surface: bool
    atoms: tuple[Span, ...] = ()

    @property
    def is_held_out(self) -> bool:
        """A fixed third of the sentences, on which nothing is trained or tuned."""
        return int(sentence_hash(self.text), 16) % _HELD_OUT_EVERY == 0

    def is_about(self, sentence: Sentence, candidate: Candidate) -> bool:
        """Whether the candidate is the doubt between this item's two quantifiers."""
        heads = sorted(candidate.between, key=lambda word: word.index)
        phrases = [{_plain(sentence[index].text) for index in core(sentence, head)} for head in heads]
        words = [_plain(operator.lower().split()[-1]) for operator in self.operators]
        is_ordered = all(option.order for option in candidate.options)
        return is_ordered and len(heads) == len(words) and all(map(set.__contains__, phrases, words))

    def prefers(self, option: Option) -> bool:
        return (option.order.outer.index < option.order.inner.index) == self.is_surface


def _plain(word: str) -> str:
    return "a" if word == "an" else word


def items() -> list[Item]:
    """Each sentence once: the file has it twice, with its two paraphrases in each order."""
    with PREFERENCES.open(encoding="utf-8", newline="") as file:
        rows = {row["sentence"]: row for row in csv.DictReader(file)}
    return [Item(text, (row["OP1"], row["OP2"]), row["gold_scope_label"] == "surface") for text, row in rows.items()]
