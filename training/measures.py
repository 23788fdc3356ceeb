"""Measures that training and evaluation share."""

from collections.abc import Sequence

import numpy as np


def auc(positives: Sequence[float], negatives: Sequence[float]) -> float:
    """The chance that a positive outscores a negative, with ties counted as half."""
    return float(np.mean(np.sign(np.subtract.outer(positives, negatives))) + 1) / 2
