"""Zipf's law and Mandelbrot's refinement, fitted to frequencies and drawn on log-log axes."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from amphibol.errors import SettingError, needs_extra
from amphibol.storage import PathLike, replacing
from amphibol.text.frequencies import Frequencies

FEWEST_TYPES = 3
_LARGEST_SHIFT = 1000
_GRID, _ZOOMS = 9, 10
_PLOT_FORMATS = ("png", "svg", "pdf")

_Floats = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class ZipfFit:
    """f = P / (r + ρ)^B, where P is `scale`, ρ is `shift` and B is `exponent`."""

    scale: float
    shift: float
    exponent: float
    r_squared: float

    def frequency(self, rank: float) -> float:
        return math.exp(math.log(self.scale) - self.exponent * math.log(rank + self.shift))

    def __str__(self) -> str:
        rank = f"(r + {self.shift:.3g})" if self.shift else "r"
        return f"f = {self.scale:.6g} / {rank}^{self.exponent:.3f}"


class _Curve:
    """Log frequency by rank. Rank r weighs 1/r, so that each decade counts alike and the long tail does not decide."""

    def __init__(self, frequencies: Frequencies) -> None:
        counts = _by_rank(frequencies)
        if len(counts) < FEWEST_TYPES:
            raise SettingError(f"a Zipf fit needs at least {FEWEST_TYPES} types, and there are {len(counts)}")
        self.ranks = np.arange(1.0, len(counts) + 1)
        self._weights = 1 / self.ranks / (1 / self.ranks).sum()
        self._logs = np.log(counts)

    def fit(self, shift: float) -> ZipfFit:
        """For a given shift, the best line has a closed form."""
        if self._logs[0] == self._logs[-1]:
            return ZipfFit(math.exp(self._logs[0]), 0.0, 0.0, 1.0)
        x, weights = np.log(self.ranks + shift), self._weights
        mean_x, mean_y = weights @ x, weights @ self._logs
        x, y = x - mean_x, self._logs - mean_y
        covariance = weights @ (x * y)
        slope = covariance / (weights @ (x * x))
        r_squared = slope * covariance / (weights @ (y * y))
        return ZipfFit(math.exp(mean_y - slope * mean_x), shift, float(-slope), min(1.0, float(r_squared)))


def _by_rank(frequencies: Frequencies) -> _Floats:
    counts = np.fromiter(frequencies.counts.values(), float)
    return np.sort(counts[counts > 0])[::-1]


def fit_zipf(frequencies: Frequencies) -> ZipfFit:
    """The best f = P / r^B. Zipf's law says that B is near 1."""
    return _Curve(frequencies).fit(0.0)


def fit_zipf_mandelbrot(frequencies: Frequencies) -> ZipfFit:
    """The best f = P / (r + ρ)^B. It searches a grid of log(1 + ρ), and then finer grids around the best point."""
    curve = _Curve(frequencies)
    low, high = 0.0, math.log1p(min(_LARGEST_SHIFT, len(curve.ranks)))
    for _ in range(_ZOOMS):
        grid = np.linspace(low, high, _GRID)
        fits = [curve.fit(math.expm1(point)) for point in grid]
        best = max(range(_GRID), key=lambda place: fits[place].r_squared)
        low, high = grid[max(best - 1, 0)], grid[min(best + 1, _GRID - 1)]
    return fits[best]


def plot_format(path: PathLike) -> str:
    """Says at once, before any long count, if the plot could not be drawn."""
    kind = Path(path).suffix.lower().removeprefix(".")
    if kind not in _PLOT_FORMATS:
        raise SettingError(f"{path}: a plot's name must end in .png, .svg or .pdf")
    with needs_extra("plot", "a plot"):
        import matplotlib  # noqa: F401
    return kind


def plot_zipf(frequencies: Frequencies, path: PathLike) -> None:
    """Draws frequency against rank, with both fits."""
    kind = plot_format(path)
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    fits = {"Zipf": fit_zipf(frequencies), "Zipf-Mandelbrot": fit_zipf_mandelbrot(frequencies)}
    counts = _by_rank(frequencies)
    # More points would fall on the same pixels.
    ranks = np.unique(np.geomspace(1, len(counts), 1000).round().astype(int))
    figure = Figure(figsize=(7, 5), layout="constrained")
    axes = figure.subplots()
    axes.loglog(ranks, counts[ranks - 1], ".", color="0.3", markersize=4, label="Counted")
    for (name, fit), style in zip(fits.items(), ("--", "-"), strict=True):
        axes.loglog(ranks, [fit.frequency(rank) for rank in ranks], style, label=f"{name}: {fit}")
    axes.set(xlabel="Rank r", ylabel="Frequency f", title=f"{frequencies.tokens:,} tokens of {len(counts):,} types")
    axes.legend()
    with rc_context({"svg.fonttype": "none"}), replacing(path) as file:
        figure.savefig(file, format=kind, dpi=150)
