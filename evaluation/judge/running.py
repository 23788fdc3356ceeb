"""Runs the analyser as `explain` and `check` do, at several scores, but encodes each sentence once and in a batch."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from amphibol.ambiguity.analyser import weigh
from amphibol.ambiguity.kinds import choose_kinds
from amphibol.ambiguity.proposal import Passage, analyze
from amphibol.documents import Block, read_plain
from amphibol.english import Model
from amphibol.english.analysis import Analysis
from amphibol.english.model import SHIPPED
from amphibol.text import Span


class RememberingModel(Model):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._known: dict[tuple[str, ...], Analysis] = {}

    @contextmanager
    def remembering(self, passages: Iterable[Passage]) -> Iterator[None]:
        """Analyse these passages together now, and answer from memory until the block ends."""
        self._known = {sentence.analysis.words: sentence.analysis for _, sentence in analyze(passages, self)}
        try:
            yield
        finally:
            self._known = {}

    def analyze(self, sentences: Iterable[Sequence[str]]) -> Iterator[Analysis]:
        if not self._known:
            return super().analyze(sentences)
        wanted = list(map(tuple, sentences))
        fresh = super().analyze([words for words in wanted if words not in self._known])
        return (self._known.get(words) or next(fresh) for words in wanted)


@cache
def remembering_model(folder: Path = SHIPPED) -> RememberingModel:
    return RememberingModel(folder)


class Mark(NamedTuple):
    """A finding without its wording. `kinds` is its `kind` and then its `also`."""

    kinds: tuple[str, ...]
    score: float
    span: Span


def marks_in(
    texts: Iterable[str], model: RememberingModel, min_scores: Sequence[float], select: Iterable[str] | None = None
) -> dict[str, dict[float, list[Mark]]]:
    """What `explain` finds in each text, taken alone, at each minimum score."""
    documents, kinds = {text: read_plain(text).blocks for text in texts}, choose_kinds(select)

    def marks(blocks: Sequence[Block], min_score: float) -> list[Mark]:
        return [
            Mark(doubt.kinds, doubt.score, blocks[each.passage].source_span(*each.sentence.span(doubt.focus)))
            for each in weigh(blocks, model, kinds, min_score)
            for doubt in each.doubts
        ]

    with model.remembering(block for blocks in documents.values() for block in blocks):
        return {text: {least: marks(blocks, least) for least in min_scores} for text, blocks in documents.items()}
