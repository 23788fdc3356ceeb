"""Selectional preferences over WordNet's noun classes, learned from parsed text by Resnik's method."""

from __future__ import annotations

import gzip
import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path

from amphibol.errors import ModelError
from amphibol.lexicon.database import Synset, wordnet
from amphibol.lexicon.wsd.sentence import BESIDE, Sentence, Word

SHIPPED_PREFERENCES = Path(__file__).parents[1] / "preferences.json.gz"
_PEOPLE = frozenset("i me you he him she we us who whom someone somebody anyone anybody everyone everybody".split())
# A class must cover this share of all nouns, and a slot must be seen this often.
_LEAST_SHARE, _LEAST_USES = 0.0005, 2
# A slot's counts are smoothed with this many nouns drawn at random.
_SMOOTHING = 10.0
# A preference needs this many nouns of the class, and must make the class this many times likelier.
_LEAST_EVIDENCE, _LEAST_LIFT, _MOST_PREFERRED = 1.5, 1.5, 5

_Slot = tuple[int, Mapping[str, float]]  # How many nouns were seen, and how many of them each class has.


class SelectionalPreferences:
    """How likely each class of noun is in a slot: a word, its class, and one of the roles of `Link`."""

    def __init__(self, prior: Mapping[str, float], slots: Mapping[str, _Slot]) -> None:
        self._prior, self._slots = prior, slots
        self.preferred = lru_cache(1 << 14)(self._preferred)

    @classmethod
    def learn(cls, sentences: Iterable[Sentence]) -> SelectionalPreferences:
        """Count the nouns in each slot. An untagged noun is shared among its senses by their frequency."""
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        uses: Counter[str] = Counter()
        for sentence in sentences:
            for owner, role, filler in sentence.links:
                word, shares = sentence.words[owner], _shares_of(sentence.words[filler])
                if role != BESIDE and shares and word.lemmas and (pos := word.lemmas[0].pos) in ("n", "v", "a"):
                    counts[slot := _slot(word.lemma, str(pos), role)].update(shares)
                    uses[slot] += 1
        overall: Counter[str] = Counter()
        for seen in counts.values():
            overall.update(seen)
        nouns = uses.total()
        prior = {name: round(count / nouns, 6) for name, count in overall.items() if count >= _LEAST_SHARE * nouns}
        slots = {
            slot: (uses[slot], {name: round(count, 1) for name, count in seen.items() if name in prior and count > 0.3})
            for slot, seen in counts.items()
            if uses[slot] >= _LEAST_USES
        }
        return cls(prior, slots)

    @classmethod
    def load(cls, path: str | Path) -> SelectionalPreferences:
        try:
            table = json.loads(gzip.decompress(Path(path).read_bytes()))
            return cls(table["prior"], table["slots"])
        except Exception as error:  # A damaged file fails in gzip, zlib or json.
            raise ModelError(f"{path} is not a table of selectional preferences: {error}") from error

    def save(self, path: str | Path) -> None:
        text = json.dumps({"prior": self._prior, "slots": self._slots}, sort_keys=True, separators=(",", ":"))
        Path(path).write_bytes(gzip.compress(text.encode(), mtime=0))

    def association(self, lemma: str, pos: str, role: str, noun: str | Synset) -> float:
        """How much likelier than chance, in nats, a noun's classes are in the slot. 0 if either is unknown."""
        slot = self._slots.get(_slot(lemma, pos, role))
        shares = dict.fromkeys(_classes(noun), 1.0) if isinstance(noun, Synset) else _shares(noun.lower())
        known = {name: share for name, share in shares.items() if name in self._prior}
        if not slot or not known:
            return 0.0
        return sum(share * math.log(self._lift(slot, name)) for name, share in known.items()) / sum(known.values())

    def _preferred(self, lemma: str, pos: str, role: str) -> tuple[str, ...]:
        """The ids of the classes that the slot selects most strongly; none if it takes anything."""
        slot = self._slots.get(_slot(lemma, pos, role), (0, {}))
        lifts = {name: self._lift(slot, name) for name, count in slot[1].items() if count >= _LEAST_EVIDENCE}
        strong = [name for name, lift in lifts.items() if lift >= _LEAST_LIFT]
        strong.sort(key=lambda name: (-slot[1][name] * math.log(lifts[name]), name))
        return tuple(strong[:_MOST_PREFERRED])

    def _lift(self, slot: _Slot, name: str) -> float:
        uses, counts = slot
        return (counts.get(name, 0) / self._prior[name] + _SMOOTHING) / (uses + _SMOOTHING)


@cache
def shipped_preferences() -> SelectionalPreferences:
    """The table learned from the English Web Treebank and GUM."""
    return SelectionalPreferences.load(SHIPPED_PREFERENCES)


def _slot(lemma: str, pos: str, role: str) -> str:
    return f"{lemma.lower()} {pos} {role}"


def _classes(synset: Synset) -> list[str]:
    return [each.id for each in (synset, *synset.ancestors())]


def _shares_of(word: Word) -> Mapping[str, float]:
    is_noun = word.lemmas and word.lemmas[0].pos == "n"
    return _shares(word.lemma) if is_noun or word.lemma in _PEOPLE else {}


@lru_cache(1 << 14)
def _shares(noun: str) -> Mapping[str, float]:
    """The probability that the noun belongs to each class."""
    senses = wordnet().senses("person", "n")[:1] if noun in _PEOPLE else wordnet().senses(noun, "n")
    total = sum(sense.count + 1 for sense in senses)
    shares: dict[str, float] = defaultdict(float)
    for sense in senses:
        for name in _classes(sense.synset):
            shares[name] += (sense.count + 1) / total
    return shares
