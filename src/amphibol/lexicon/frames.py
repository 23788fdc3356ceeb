"""Frames joined by weighted links, and the semantic distance between them."""

import heapq
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from amphibol.errors import FormatError, SettingError
from amphibol.lexicon.database import WordNet, wordnet

ISA = "isa"
# The cost of following each link, and of going against it.
WEIGHTS: Mapping[str, tuple[float, float]] = {ISA: (0.1, 0.95), "has_part": (0.3, 0.8), "made_of": (0.3, 0.8)}
_INVERSE = "⁻¹"
_WORDNET_LINKS = {
    "hypernym": ISA,
    "instance_hypernym": ISA,
    "part_meronym": "has_part",
    "member_meronym": "has_part",
    "substance_meronym": "made_of",
}
# Beyond these costs, along links and against them, a search of WordNet finds nothing that is related.
_REACH = (1.5, 4.0)

Step = tuple[str, str]  # A link, and the frame that it leads to.
_Edges = Callable[[str], Iterable[tuple[str, str, float]]]
_Routes = dict[str, tuple[float, tuple[Step, ...]]]


class Path(NamedTuple):
    """The cheapest way from one frame to another. With no way, `cost` is infinite."""

    start: str
    steps: tuple[Step, ...]
    cost: float


class FrameSystem(ABC):
    """A graph of concepts."""

    @abstractmethod
    def path(self, start: str, end: str) -> Path:
        """The cheapest directed path, whose cost is d(start, end)."""

    @abstractmethod
    def types(self, frame: str) -> frozenset[str]:
        """The frame, and all that it is by `isa` links."""

    def name(self, frame: str) -> str:
        return frame

    def nearest_path(self, one: str, other: str) -> Path:
        """The cheaper of the paths in the two directions."""
        return min(self.path(one, other), self.path(other, one), key=lambda path: path.cost)

    def distance(self, one: str, other: str) -> float:
        """The semantic distance D(a, b) = min(d(a, b), d(b, a))."""
        return self.nearest_path(one, other).cost

    def describe(self, path: Path) -> str:
        return self.name(path.start) + "".join(f" {link} {self.name(frame)}" for link, frame in path.steps)


class Frames(FrameSystem):
    """A user's frames: each maps the names of links to a frame or a list of frames.

    >>> frames = Frames({"crane": {"isa": "bird"}, "bird": {"has_part": ["wing", "beak"]}})
    >>> frames.path("wing", "crane").cost, frames.distance("wing", "crane")
    (1.75, 0.4)
    """

    def __init__(
        self, frames: Mapping[str, Mapping[str, str | Sequence[str]]], weights: Mapping[str, Sequence[float]] = WEIGHTS
    ) -> None:
        costs = _checked(weights)
        self._edges: dict[str, list[tuple[str, str, float]]] = {frame: [] for frame in frames}
        for frame, slots in frames.items():
            for link, fillers in slots.items():
                if link not in costs:
                    raise FormatError(
                        f"frame {frame!r}: link {link!r} has no weights. Choose from: {', '.join(costs)}."
                    )
                along, against = costs[link]
                for other in [fillers] if isinstance(fillers, str) else fillers:
                    self._edges[frame].append((link, other, along))
                    self._edges.setdefault(other, []).append((link + _INVERSE, frame, against))

    def path(self, start: str, end: str) -> Path:
        cost, steps = _routes(start, self._edges_of).get(end, (math.inf, ()))
        return Path(start, steps, _tidy(cost))

    def types(self, frame: str) -> frozenset[str]:
        return frozenset(_routes(frame, lambda each: (edge for edge in self._edges_of(each) if edge[0] == ISA)))

    def _edges_of(self, frame: str) -> Sequence[tuple[str, str, float]]:
        return self._edges.get(frame, ())


class WordNetFrames(FrameSystem):
    """WordNet's synsets as frames, named by id.

    A path follows links and then goes against them. One that could turn twice would visit most of WordNet.
    """

    def __init__(self, database: WordNet | None = None, weights: Mapping[str, Sequence[float]] = WEIGHTS) -> None:
        self._wordnet, self._weights = database or wordnet(), _checked(weights)
        self._reach = lru_cache(1 << 12)(self._search)
        self._types = lru_cache(1 << 14)(self._read_types)

    def path(self, start: str, end: str) -> Path:
        rising, falling = self._reach(start, False), self._reach(end, True)
        turns = ((rising[frame][0] + falling[frame][0], frame) for frame in rising.keys() & falling.keys())
        cost, turn = min(turns, default=(math.inf, None))
        if turn is None:
            return Path(start, (), cost)
        climb = falling[turn][1]
        below = [end, *(frame for _, frame in climb)]
        descent = [(link + _INVERSE, frame) for (link, _), frame in zip(climb, below, strict=False)]
        return Path(start, (*rising[turn][1], *reversed(descent)), _tidy(cost))

    def types(self, frame: str) -> frozenset[str]:
        return self._types(frame)

    def name(self, frame: str) -> str:
        return self._wordnet.synset(frame).lemmas[0]

    def _read_types(self, frame: str) -> frozenset[str]:
        return frozenset([frame, *(above.id for above in self._wordnet.synset(frame).ancestors())])

    def _search(self, start: str, against: bool) -> _Routes:
        def edges(frame: str) -> Iterator[tuple[str, str, float]]:
            synset = self._wordnet.synset(frame)
            for relation, link in _WORDNET_LINKS.items():
                yield from ((link, other.id, self._weights[link][against]) for other in synset.related(relation))

        return _routes(start, edges, _REACH[against])


def _routes(start: str, edges: _Edges, limit: float = math.inf) -> _Routes:
    """Dijkstra's algorithm: the cost and steps to every frame within `limit`."""
    found: _Routes = {}
    queue: list[tuple[float, str, tuple[Step, ...]]] = [(0.0, start, ())]
    while queue:
        cost, frame, steps = heapq.heappop(queue)
        if frame not in found:
            found[frame] = cost, steps
            for link, other, weight in edges(frame):
                if other not in found and cost + weight <= limit:
                    heapq.heappush(queue, (cost + weight, other, (*steps, (link, other))))
    return found


def _tidy(cost: float) -> float:
    """Without the rounding error of the sum, so that equal distances tie."""
    return round(cost, 12)


def _checked(weights: Mapping[str, Sequence[float]]) -> dict[str, Sequence[float]]:
    for link, pair in weights.items():
        is_pair = isinstance(pair, Sequence) and len(pair) == 2
        if not is_pair or not all(isinstance(weight, int | float) and weight >= 0 for weight in pair):
            raise SettingError(f"link {link!r} needs two weights of 0 or more, along it and against it, not {pair!r}")
    return {**WEIGHTS, **weights}
