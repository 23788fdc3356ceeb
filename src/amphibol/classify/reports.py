"""How predictions compare with the truth."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from amphibol.errors import needs_extra

with needs_extra("learn", "Classifying text"):
    from sklearn.metrics import adjusted_rand_score

Table = tuple[tuple[int, ...], ...]


def _table(truth: Sequence[Any], predicted: Sequence[Any], rows: Sequence[Any], columns: Sequence[Any]) -> Table:
    pairs = Counter(zip(truth, predicted, strict=True))
    return tuple(tuple(pairs[row, column] for column in columns) for row in rows)


@dataclass(frozen=True, slots=True)
class ClassScore:
    label: Any
    precision: float
    recall: float
    f1: float
    texts: int


@dataclass(frozen=True, slots=True)
class ClassificationReport:
    """`confusion[i][j]` texts of `classes[i]` were given `classes[j]`. `baseline` is the largest class's share."""

    texts: int
    accuracy: float
    macro_f1: float
    baseline: float
    classes: tuple[ClassScore, ...]
    confusion: Table

    @classmethod
    def of(cls, truth: Sequence[Any], predicted: Sequence[Any]) -> Self:
        labels = sorted({*truth, *predicted})
        confusion, sizes, given = _table(truth, predicted, labels, labels), Counter(truth), Counter(predicted)
        rights = [row[place] for place, row in enumerate(confusion)]
        classes = tuple(
            ClassScore(
                label,
                right / (given[label] or 1),
                right / (sizes[label] or 1),
                2 * right / (given[label] + sizes[label]),
                sizes[label],
            )
            for label, right in zip(labels, rights, strict=True)
        )
        macro_f1, texts = sum(each.f1 for each in classes) / len(classes), len(truth)
        return cls(texts, sum(rights) / texts, macro_f1, max(sizes.values()) / texts, classes, confusion)


@dataclass(frozen=True, slots=True)
class RegressionReport:
    """`r2` is the share of the variance that is explained, or None if there is no variance."""

    texts: int
    r2: float | None
    root_mean_square_error: float
    mean_absolute_error: float

    @classmethod
    def of(cls, truth: Sequence[float], predicted: Sequence[float]) -> Self:
        errors = np.subtract(predicted, truth)
        square = float(np.mean(errors**2))
        r2 = 1 - square / float(np.var(truth)) if np.ptp(truth) else None
        return cls(len(truth), r2, square**0.5, float(np.abs(errors).mean()))


@dataclass(frozen=True, slots=True)
class ClusterReport:
    """`confusion[i][j]` texts with `labels[i]` fell in `clusters[j]`. The adjusted Rand index is 0 for chance."""

    texts: int
    purity: float
    adjusted_rand: float
    labels: tuple[Any, ...]
    clusters: tuple[int, ...]
    confusion: Table

    @classmethod
    def of(cls, truth: Sequence[Any], predicted: Sequence[int]) -> Self:
        labels, clusters = tuple(sorted(set(truth))), tuple(sorted(set(predicted)))
        confusion = _table(truth, predicted, labels, clusters)
        purity = float(np.max(confusion, axis=0).sum() / len(truth))
        return cls(len(truth), purity, float(adjusted_rand_score(truth, predicted)), labels, clusters, confusion)


Report = ClassificationReport | RegressionReport | ClusterReport
