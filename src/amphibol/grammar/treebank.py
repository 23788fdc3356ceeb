"""Reading treebanks for parsing: stripping annotation, and scoring brackets as evalb does."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, compress
from typing import NamedTuple

from amphibol.grammar.tree import PUNCTUATION_TAGS, ROOT_LABELS, TRACE, Bracket, Tree, escape, split_label

_UNSCORED_LABELS = ROOT_LABELS | PUNCTUATION_TAGS


def strip_annotation(tree: Tree) -> Tree | None:
    """Drop traces, the nodes that they leave empty, function tags and indices. None if nothing is left.

    >>> print(strip_annotation(Tree.from_text("(S (NP-SBJ-1 (-NONE- *)) (VP=2 (VB Go)))")))
    (S (VP (VB Go)))
    """
    kept: list[list[Tree | str]] = [[]]
    for node, entering in tree.walk():
        if isinstance(node, str):
            kept[-1].append(node)
        elif entering:
            kept.append([])
        elif (children := kept.pop()) and node.label != TRACE:
            kept[-1].append(Tree(node.category, tuple(children)))
    return next((root for root in kept[0] if isinstance(root, Tree)), None)


@dataclass(frozen=True, slots=True)
class BracketScore:
    """Counts of labelled brackets over a set of sentences.

    `exact` counts the sentences whose brackets all match, and `crossing` the predicted brackets that cross a gold
    one. `tags` counts the gold parts of speech other than punctuation.
    """

    matched: int
    gold: int
    predicted: int
    sentences: int = 0
    exact: int = 0
    crossing: int = 0
    tags: int = 0
    matched_tags: int = 0

    @property
    def precision(self) -> float:
        return self.matched / max(self.predicted, 1)

    @property
    def recall(self) -> float:
        return self.matched / max(self.gold, 1)

    @property
    def f1(self) -> float:
        return 2 * self.matched / max(self.gold + self.predicted, 1)

    @property
    def exact_match(self) -> float:
        return self.exact / max(self.sentences, 1)

    @property
    def average_crossing(self) -> float:
        return self.crossing / max(self.sentences, 1)

    @property
    def tagging_accuracy(self) -> float:
        return self.matched_tags / max(self.tags, 1)


def score_brackets(pairs: Iterable[tuple[Tree, Tree]], max_length: int | None = None) -> BracketScore:
    """Score `(gold, predicted)` trees, raw or stripped, by the rules of evalb's `COLLINS.prm`.

    Roots, traces, function tags and punctuation do not count, and PRT equals ADVP. The gold tags say what is
    punctuation, so a tagging error never removes a sentence from the score. Sentences of more than `max_length`
    words, counting punctuation and not traces, are left out.
    """
    totals: Counter[str] = Counter(matched=0, gold=0, predicted=0)
    for number, pair in enumerate(pairs, 1):
        gold, predicted = map(_analysis, pair)
        if gold.words != predicted.words:
            raise ValueError(f"the trees of pair {number} have different words: {gold.words} and {predicted.words}")
        if max_length is None or len(gold.words) <= max_length:
            totals.update(_counts(gold, predicted))
    return BracketScore(**totals)


class _Analysis(NamedTuple):
    """What a tree says of the words that are not traces. A word with no node of its own has the tag None."""

    words: list[str]
    tags: list[str | None]
    brackets: list[Bracket]


def _analysis(tree: Tree) -> _Analysis:
    tags = {span.start: node.label for node, span in tree.spans() if node.is_tag}
    leaves = [(escape(word), tags.get(place)) for place, word in enumerate(tree.words())]
    spoken = [leaf for leaf in leaves if leaf[1] != TRACE]
    brackets = _renumbered(tree.brackets(), (tag != TRACE for _, tag in leaves))
    return _Analysis([word for word, _ in spoken], [tag for _, tag in spoken], brackets)


def _renumbered(brackets: list[Bracket], keeps: Iterable[bool]) -> list[Bracket]:
    """The brackets over the kept words alone, without those that hold none."""
    position = list(accumulate(map(int, keeps), initial=0))
    moved = (Bracket(position[start], position[end], label) for start, end, label in brackets)
    return [bracket for bracket in moved if bracket.start < bracket.end]


def _counts(gold: _Analysis, predicted: _Analysis) -> dict[str, int]:
    scored = [tag not in PUNCTUATION_TAGS for tag in gold.tags]
    expected, found = _scored_brackets(gold, scored), _scored_brackets(predicted, scored)
    tags = [pair for pair in compress(zip(gold.tags, predicted.tags, strict=True), scored) if pair[0] is not None]
    return {
        "matched": (expected & found).total(),
        "gold": expected.total(),
        "predicted": found.total(),
        "sentences": 1,
        "exact": int(expected == found),
        "crossing": sum(any(_cross(extra, other) for other in expected) for extra in (found - expected).elements()),
        "tags": len(tags),
        "matched_tags": sum(right == guess for right, guess in tags),
    }


def _scored_brackets(analysis: _Analysis, scored: list[bool]) -> Counter[Bracket]:
    return Counter(
        Bracket(start, end, "ADVP" if category == "PRT" else category)
        for start, end, label in _renumbered(analysis.brackets, scored)
        if (category := split_label(label).category) not in _UNSCORED_LABELS
    )


def _cross(one: Bracket, other: Bracket) -> bool:
    return one.start < other.start < one.end < other.end or other.start < one.start < other.end < one.end
