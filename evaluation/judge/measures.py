"""Precision, recall, calibration and agreement. A measure that the data leaves undefined is None."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from amphibol.lint import CHECK_MIN_SCORE
from training.measures import auc

_BINS = 10


class Scored(NamedTuple):
    """The judge's score for an item, and how ambiguous its labels say that it is, both from 0 to 1."""

    score: float
    target: float

    @property
    def is_doubt(self) -> bool:
        return self.target >= 0.5

    @property
    def is_flagged(self) -> bool:
        return self.score >= CHECK_MIN_SCORE


def mean(values: Sequence[float]) -> float | None:
    return sum(values) / len(values) if values else None


def precision(items: Sequence[Scored]) -> float | None:
    return mean([item.is_doubt for item in items if item.is_flagged])


def recall(items: Sequence[Scored]) -> float | None:
    return mean([item.is_flagged for item in items if item.is_doubt])


def area_under_curve(items: Sequence[Scored]) -> float | None:
    doubts, settled = ([item.score for item in items if item.is_doubt == wanted] for wanted in (True, False))
    return auc(doubts, settled) if doubts and settled else None


def calibration_error(items: Sequence[Scored]) -> float | None:
    """The gap between mean score and mean target in ten bins of equal width, weighted by the bins' sizes."""
    if not items:
        return None
    scores, targets = np.array(items, float).T
    bins = np.searchsorted(np.arange(1, _BINS) / _BINS, scores)
    return float(np.abs(np.bincount(bins, scores - targets)).sum() / len(items))


def agreement(pairs: Sequence[tuple[object, object]]) -> float | None:
    return mean([first == second for first, second in pairs])


def kappa(pairs: Sequence[tuple[bool, bool]]) -> float | None:
    """Cohen's kappa for two yes-or-no labellings: their agreement beyond chance."""
    if not pairs:
        return None
    first, second = (mean(labelling) for labelling in zip(*pairs, strict=True))
    chance = first * second + (1 - first) * (1 - second)
    return (agreement(pairs) - chance) / (1 - chance) if chance < 1 else None
