"""Reading treebanks for parsing: stripping annotation, and scoring brackets as evalb does."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from amphibol.grammar.tree import Bracket, Tree

_FUNCTION_TAGS = re.compile(r"(?<=\w)[-=].*")
_UNSCORED_TAGS = frozenset({",", ":", ".", "``", "''"})
_ROOTS = frozenset({"ROOT", "TOP", ""})


def strip_annotation(tree: Tree) -> Tree | None:
    """Drop traces, the nodes that they leave empty, function tags and indices. None if nothing is left.

    >>> print(strip_annotation(Tree.from_text("(S (NP-SBJ-1 (-NONE- *)) (VP=2 (VB Go)))")))
    (S (VP (VB Go)))
    """
    if tree.label == "-NONE-":
        return None
    stripped = (child if isinstance(child, str) else strip_annotation(child) for child in tree.children)
    children = tuple(child for child in stripped if child is not None)
    label = tree.label if tree.label.startswith("-") else _FUNCTION_TAGS.sub("", tree.label)
    return Tree(label, children) if children else None


@dataclass(frozen=True, slots=True)
class BracketScore:
    """Counts of labelled brackets over a set of sentences."""

    matched: int
    gold: int
    predicted: int

    @property
    def precision(self) -> float:
        return self.matched / max(self.predicted, 1)

    @property
    def recall(self) -> float:
        return self.matched / max(self.gold, 1)

    @property
    def f1(self) -> float:
        return 2 * self.matched / max(self.gold + self.predicted, 1)


def score_brackets(pairs: Iterable[tuple[Tree, Tree]]) -> BracketScore:
    """Score `(gold, predicted)` trees by the rules of evalb's `COLLINS.prm`, at every sentence length.

    Roots and punctuation do not count, and PRT equals ADVP. The gold tags say what is punctuation, so
    a tagging error never removes a sentence from the score.
    """
    matched = gold_total = predicted_total = 0
    for gold, predicted in pairs:
        position = [0, *accumulate(tag not in _UNSCORED_TAGS for _, tag in gold.tagged())]
        if len(predicted.words()) != len(position) - 1:
            raise ValueError(f"the two trees have different words: {gold.words()} and {predicted.words()}")
        expected, found = _scored_brackets(gold, position), _scored_brackets(predicted, position)
        matched += (expected & found).total()
        gold_total += expected.total()
        predicted_total += found.total()
    return BracketScore(matched, gold_total, predicted_total)


def _scored_brackets(tree: Tree, position: list[int]) -> Counter[Bracket]:
    return Counter(
        Bracket(position[start], position[end], "ADVP" if label == "PRT" else label)
        for start, end, label in tree.brackets()
        if label not in _ROOTS and position[start] < position[end]
    )
