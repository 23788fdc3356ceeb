"""Accuracy over words, and F1 over spans or tags."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from amphibol.errors import FormatError
from amphibol.sequence.spans import are_span_tags, spans_of


class Matches(NamedTuple):
    """How many items were right, of those found and of those in the gold standard."""

    right: int
    found: int
    gold: int

    @property
    def precision(self) -> float:
        return self.right / (self.found or 1)

    @property
    def recall(self) -> float:
        return self.right / (self.gold or 1)

    @property
    def f1(self) -> float:
        return 2 * self.right / (self.found + self.gold or 1)


@dataclass(frozen=True, slots=True)
class Scores:
    """`spans` is None unless the tags mark spans. `labels` then scores each label's spans, and otherwise each tag.

    `confusions` has the gold tag, the tag given in its place, and how often, commonest first.
    """

    words: int
    accuracy: float
    spans: Matches | None
    labels: Mapping[str, Matches]
    confusions: tuple[tuple[str, str, int], ...]


def score_tags(gold: Iterable[Sequence[str]], found: Iterable[Sequence[str]]) -> Scores:
    """A span is right if its ends and its label are. The two sides may use different schemes.

    >>> score_tags([["B-PER", "I-PER", "O", "B-LOC"]], [["B-PER", "O", "O", "B-LOC"]]).spans.f1
    0.5
    """
    golds, founds = list(gold), list(found)
    if list(map(len, golds)) != list(map(len, founds)):
        raise FormatError("the two sides must have the same sentences, with one tag for each word")
    sentences = list(zip(golds, founds, strict=True))
    pairs = Counter(pair for sentence in sentences for pair in zip(*sentence, strict=True))
    if not pairs:
        raise FormatError("there are no tagged words to score")
    marks_spans = are_span_tags(tag for pair in pairs for tag in pair)
    tallies: list[Counter[str]] = [Counter(), Counter(), Counter()]
    for sentence in sentences:
        wanted, given = ({*(spans_of(tags) if marks_spans else enumerate(tags))} for tags in sentence)
        for tally, items in zip(tallies, (wanted & given, given, wanted), strict=True):
            tally.update(item[-1] for item in items)
    confusions = tuple((*pair, count) for pair, count in pairs.most_common() if pair[0] != pair[1])
    return Scores(
        pairs.total(),
        1 - sum(count for *_, count in confusions) / pairs.total(),
        Matches(*(tally.total() for tally in tallies)) if marks_spans else None,
        {label: Matches(*(tally[label] for tally in tallies)) for label in sorted(tallies[1] + tallies[2])},
        confusions,
    )
