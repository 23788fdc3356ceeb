"""Good-Turing counts, with the log-linear fit where the counts of counts are too sparse to trust."""

from collections.abc import Mapping

import numpy as np

from amphibol.errors import SettingError
from amphibol.ngrams.vocabulary import Floats, Ints

_FALLBACK_DISCOUNT = 0.5
_CONFIDENCE = 1.96


def good_turing_counts(counts_of_counts: Mapping[int, int]) -> dict[int, float]:
    """Takes f(c), the number of items seen c times, and gives each c* = (c + 1) f(c + 1) / f(c).

    From the first c where that is no longer clearly different from the fit, log f(c) = a log c + b stands in for f.
    If there is no fit, or it would not lower the counts (a >= -1), c* = c - 0.5. So always 0 < c* < c.
    """
    if any(count < 1 or items < 0 for count, items in counts_of_counts.items()):
        raise SettingError("counts must be 1 or more, and counts of counts 0 or more")
    counts = sorted(count for count, items in counts_of_counts.items() if items)
    adjusted = _adjusted(np.array(counts, float), np.array([counts_of_counts[count] for count in counts], float))
    return dict(zip(counts, adjusted.tolist(), strict=True))


def discounted(counts: Ints) -> Floats:
    """The Good-Turing count of each item. Zero stays zero."""
    distinct, items = np.unique(counts[counts > 0], return_counts=True)
    adjusted = _adjusted(distinct.astype(float), items.astype(float))
    return np.where(counts > 0, adjusted[distinct.searchsorted(counts)], 0)


def _adjusted(counts: Floats, items: Floats) -> Floats:
    if len(counts) < 2 or (slope := _slope(counts, items)) > -1.001:
        return counts - _FALLBACK_DISCOUNT
    adjusted: Floats = counts * (1 + 1 / counts) ** (slope + 1)
    for place, count in enumerate(counts[:-1]):
        ratio = items[place + 1] / items[place]
        turing = (count + 1) * ratio
        deviation = (count + 1) * np.sqrt(ratio / items[place] * (1 + ratio))
        is_distinct = abs(turing - adjusted[place]) > _CONFIDENCE * deviation
        if not (counts[place + 1] == count + 1 and turing < count and is_distinct):
            break
        adjusted[place] = turing
    # A cliff in the counts of counts can make the fit so steep that it underflows.
    return np.maximum(adjusted, 1e-3 * counts)


def _slope(counts: Floats, items: Floats) -> float:
    """Each f(c) is spread over the gap around c, or the many ones of the tail would flatten the line."""
    padded = np.concatenate([[counts[0] - 1], counts, [2 * counts[-1] - counts[-2]]])
    x, y = np.log(counts), np.log(2 * items / (padded[2:] - padded[:-2]))
    x -= x.mean()
    return float(x @ y / (x @ x))
