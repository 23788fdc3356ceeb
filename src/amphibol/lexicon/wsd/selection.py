"""The methods that ask whether a word's senses fit the words that it combines with."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from amphibol.errors import SettingError
from amphibol.lexicon.frames import Path
from amphibol.lexicon.wsd.lexicon import Lexicon, Meaning, Types
from amphibol.lexicon.wsd.method import BY_DEFAULT, REJECTED, Choice, Method
from amphibol.lexicon.wsd.sentence import MODIFIED, Link, Sentence

_ROLE_NAMES = {"subj": "its subject", "obj": "its object", "iobj": "its indirect object", MODIFIED: "its noun"}
# A chain of links is followed this far from the word in question, which also ends a cycle of heads.
_DEPTH = 4
# What two unconnected nouns cost. Any path that the frames hold is better.
_UNCONNECTED = 1000.0


class _Pair(NamedTuple):
    """Two senses on one link."""

    owner: Meaning
    role: str
    filler: Meaning


class _Interpreting(Method):
    """Scores a sense by the cheapest interpretation that has it, where each link between two senses has a cost."""

    def __init__(self, lexicon: Lexicon | None = None) -> None:
        super().__init__(lexicon)
        self._best_pair = lru_cache(1 << 14)(self._find_best_pair)

    @abstractmethod
    def _cost(self, pair: _Pair) -> float: ...

    @abstractmethod
    def _remarks(self, pair: _Pair) -> Iterator[str]: ...

    def _rejects(self, pair: _Pair) -> bool:
        return False

    def score(self, sentence: Sentence, position: int, meanings: tuple[Meaning, ...]) -> Sequence[float]:
        readings = (self._reading(sentence, position, meaning) for meaning in meanings)
        return [
            REJECTED if any(self._rejects(pair) for _, pair in reading) else -math.fsum(cost for cost, _ in reading)
            for reading in readings
        ]

    def explain(self, choice: Choice) -> str:
        reading = self._reading(choice.sentence, choice.position, choice.meaning or choice.meanings[0])
        remarks = [remark for _, pair in reading for remark in self._remarks(pair)]
        if choice.meaning is None:
            return "; ".join(["no sense fits", *remarks])
        if len(choice.meanings) == 1:
            return "; ".join(remarks) or "it has one sense"
        if not (worse := sum(score < max(choice.scores) for score in choice.scores)):
            return "; ".join([*remarks, f"no sense fits better than another, {BY_DEFAULT}"])
        return "; ".join([*remarks, f"it fits better than {worse} of the word's {len(choice.meanings)} senses"])

    def _reading(
        self, sentence: Sentence, position: int, meaning: Meaning, origin: Link | None = None, depth: int = _DEPTH
    ) -> list[tuple[float, _Pair]]:
        """For each link of this word, the best sense at its far end and the cost of all that lies that way."""
        links = (link for link in sentence.links if position in (link.owner, link.filler) and link != origin)
        found = (self._best_pair(sentence, link, position, meaning, depth) for link in links if depth)
        return [best for best in found if best]

    def _find_best_pair(
        self, sentence: Sentence, link: Link, position: int, meaning: Meaning, depth: int
    ) -> tuple[float, _Pair] | None:
        owns = position == link.owner
        far, options = link.filler if owns else link.owner, []
        for other in self.lexicon.candidates(sentence.words[far]):
            pair = _Pair(meaning, link.role, other) if owns else _Pair(other, link.role, meaning)
            if pair.filler.pos == "n":
                beyond = sum(cost for cost, _ in self._reading(sentence, far, other, link, depth - 1))
                options.append((self._cost(pair) + beyond, pair))
        return min(options, key=lambda option: (self._rejects(option[1]), option[0]), default=None)

    def _fits(self, filler: Meaning, types: Types | None) -> bool:
        return types is None or not self.lexicon.frames.types(filler.type).isdisjoint(types)

    def _remark(self, pair: _Pair, types: Types, wants: str) -> str:
        owner, filler, name = f'"{pair.owner.lemma}"', f'"{pair.filler.lemma}"', self.lexicon.frames.name
        role = _ROLE_NAMES.get(pair.role, f'the object of "{pair.role}"')
        if not types:
            return f"{owner} cannot have {filler} as {role}"
        met = [name(each) for each in types if self._fits(pair.filler, (each,))]
        verdict = "is not one" if not met else "is one" if len(types) == 1 else f"fits {met[0]}"
        return f"{owner} {wants} {' or '.join(map(name, types))} as {role}, and {filler} {verdict}"


class Restrictions(_Interpreting):
    """Selectional restrictions: a sense that breaks one is ruled out, even if that leaves none."""

    can_reject = True

    def _cost(self, pair: _Pair) -> float:
        return float(self._rejects(pair))

    def _rejects(self, pair: _Pair) -> bool:
        return not self._fits(pair.filler, self.lexicon.restriction(pair.owner, pair.role))

    def _remarks(self, pair: _Pair) -> Iterator[str]:
        if (types := self.lexicon.restriction(pair.owner, pair.role)) is not None:
            yield self._remark(pair, types, "needs")


class Preferences(_Interpreting):
    """Wilks's preference semantics: the interpretation that violates the fewest preferences."""

    def _cost(self, pair: _Pair) -> float:
        return sum(not self._fits(pair.filler, types) for types in self.lexicon.preferences(pair.owner, pair.role))

    def _remarks(self, pair: _Pair) -> Iterator[str]:
        return (self._remark(pair, types, "prefers") for types in self.lexicon.preferences(pair.owner, pair.role))


class FrameDistance(Restrictions):
    """The sense nearest to those it combines with. A broken restriction is relaxed below `threshold`."""

    def __init__(self, lexicon: Lexicon | None = None, threshold: float = 2.5) -> None:
        if not threshold >= 0:
            raise SettingError(f"the threshold is a distance, so it must be 0 or more, not {threshold}")
        super().__init__(lexicon)
        self.threshold = threshold

    def _cost(self, pair: _Pair) -> float:
        path = self._path(pair)
        return min(path.cost, _UNCONNECTED) if path else 0.0

    def _rejects(self, pair: _Pair) -> bool:
        return super()._rejects(pair) and self._cost(pair) >= min(self.threshold, _UNCONNECTED)

    def _remarks(self, pair: _Pair) -> Iterator[str]:
        yield from super()._remarks(pair)
        path = self._path(pair)
        if path and path.cost < math.inf:
            distance = f"{path.cost:g} ({self.lexicon.frames.describe(path)})"
            if not super()._rejects(pair):
                yield f'the distance from "{pair.filler.lemma}" to "{pair.owner.lemma}" is {distance}'
            else:
                yield f"at a distance of {distance} that is {'not ' * self._rejects(pair)}relaxed"

    def _path(self, pair: _Pair) -> Path | None:
        """From the filler to what a broken restriction expects, or else to the noun that it is joined to."""
        if super()._rejects(pair):
            targets = self.lexicon.restriction(pair.owner, pair.role) or ()
        elif pair.owner.pos == "n":
            targets = (pair.owner.type,)
        else:
            return None
        paths = (self.lexicon.frames.nearest_path(pair.filler.type, target) for target in targets)
        return min(paths, key=lambda path: path.cost, default=Path(pair.filler.type, (), math.inf))
