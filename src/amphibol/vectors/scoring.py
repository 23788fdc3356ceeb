"""How well vectors agree with people's ratings, and how many analogies they solve."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from amphibol.text.files import Progress
from amphibol.vectors.numbering import check_at_least
from amphibol.vectors.questions import Analogy, RatedPair
from amphibol.vectors.space import ANALOGY_SIGNS, VectorSpace


@dataclass(frozen=True, slots=True)
class SimilarityScore:
    """Correlations over the `known` pairs, whose words both have vectors. None where there is no variation."""

    spearman: float | None
    pearson: float | None
    known: int
    total: int


@dataclass(frozen=True, slots=True)
class AnalogyScore:
    """An analogy is `known` if all four words have vectors."""

    right: int
    known: int
    total: int
    sections: Mapping[str, "AnalogyScore"] = field(default_factory=dict, hash=False)

    @property
    def accuracy(self) -> float | None:
        return self.right / self.known if self.known else None


def _pearson(first: NDArray[np.float64], second: NDArray[np.float64]) -> float | None:
    varies = len(first) and np.ptp(first) and np.ptp(second)
    return float(np.corrcoef(first, second)[0, 1]) if varies else None


def _ranks(values: Sequence[float]) -> NDArray[np.float64]:
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray(np.cumsum(counts) - (counts - 1) / 2)[places]


def spearman(first: Sequence[float], second: Sequence[float]) -> float | None:
    """The correlation of the ranks. Tied values share their mean rank."""
    return _pearson(_ranks(first), _ranks(second))


def evaluate_similarity(vectors: VectorSpace, pairs: Iterable[RatedPair | tuple[str, str, float]]) -> SimilarityScore:
    """Correlate cosines with ratings. Case is ignored, and a word's earliest form stands for it, as in gensim."""
    cosines, ratings, total = [], [], 0
    for first, second, rating in pairs:
        total += 1
        if (one := vectors.rows_in_any_case(first)) and (other := vectors.rows_in_any_case(second)):
            cosines.append(vectors.similarity(vectors.words[one[0]], vectors.words[other[0]]))
            ratings.append(rating)
    linear = _pearson(np.array(cosines), np.array(ratings))
    return SimilarityScore(spearman(cosines, ratings), linear, len(cosines), total)


def evaluate_analogies(
    vectors: VectorSpace, analogies: Iterable[Analogy], *, candidates: int = 300_000, progress: Progress | None = None
) -> AnalogyScore:
    """Is `d` the word nearest to b − a + c, those three aside? Only the first `candidates` words count."""
    check_at_least(1, candidates=candidates)
    candidates, asked = min(candidates, len(vectors)), list(analogies)
    rows = {
        word: [row for row in vectors.rows_in_any_case(word) if row < candidates]
        for word in {word for analogy in asked for word in analogy[:4]}
    }
    known = [each for each in asked if rows[each.a] and rows[each.b] and rows[each.c] and rows[each.d]]
    terms = [(rows[a][0], rows[b][0], rows[c][0]) for a, b, c, _, _ in known]
    right: Counter[str] = Counter()
    for done, cosines in enumerate(vectors.cosines_to_sums(terms, ANALOGY_SIGNS, candidates)):
        a, b, c, d, section = known[done]
        for row in rows[a] + rows[b] + rows[c]:
            cosines[row] = -np.inf
        right[section] += int(cosines.argmax()) in rows[d]
        if progress and not done % 100:
            progress(done / len(known))
    answered, totals = (Counter(each.section for each in some) for some in (known, asked))
    sections = {name: AnalogyScore(right[name], answered[name], total) for name, total in totals.items() if name}
    return AnalogyScore(right.total(), len(known), len(asked), sections)
