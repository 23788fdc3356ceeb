"""Hanks's method: each sense has a group of words and phrases that occur with it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from amphibol.errors import FormatError
from amphibol.lexicon.wsd.bags import stem
from amphibol.lexicon.wsd.lexicon import Lexicon, Meaning
from amphibol.lexicon.wsd.method import BY_DEFAULT, Choice, Method
from amphibol.lexicon.wsd.sentence import Sentence
from amphibol.lexicon.wsd.wordnet_lexicon import CACHE_SIZE

Groups = Mapping[str, Sequence[str]]


class Cooccurrence(Method):
    """The sense with most of its group in the sentence.

    `groups` maps sense keys to words and phrases. A word that has none of these senses uses the lexicon's cues.
    """

    def __init__(self, lexicon: Lexicon | None = None, groups: Groups | None = None) -> None:
        super().__init__(lexicon)
        self._given = groups or {}
        for key, group in self._given.items():
            if isinstance(group, str):
                raise FormatError(f"the group of {key!r} must be a list of words and phrases, not one string")
        self._groups = lru_cache(CACHE_SIZE)(self._read_groups)
        self._lines = lru_cache(16)(_lines)

    def score(self, sentence: Sentence, position: int, meanings: tuple[Meaning, ...]) -> Sequence[float]:
        return [len(cues) for cues in self.found(sentence, meanings)]

    def explain(self, choice: Choice) -> str:
        if cues := max(self.found(choice.sentence, choice.meanings), key=len):
            return "its group has " + ", ".join(f'"{cue}"' for cue in cues)
        return f"the sentence has no word of any group, {BY_DEFAULT}"

    def found(self, sentence: Sentence, meanings: tuple[Meaning, ...]) -> list[list[str]]:
        """For each meaning, the members of its group that the sentence has."""
        lines = self._lines(sentence)
        return [[cue for stems, cue in group.items() if stems in lines] for group in self._groups(meanings)]

    def _read_groups(self, meanings: tuple[Meaning, ...]) -> list[dict[str, str]]:
        is_given = any(meaning.key in self._given for meaning in meanings)
        groups = (self._given.get(each.key, ()) if is_given else self.lexicon.cues(each) for each in meanings)
        own = _stems(meanings[0].lemma)
        return [
            {stems: cue for cue in group if (stems := _stems(cue)).strip() and stems not in own} for group in groups
        ]


def _stems(text: str) -> str:
    return f" {' '.join(map(stem, text.lower().replace('_', ' ').split()))} "


def _lines(sentence: Sentence) -> str:
    """The sentence as written and as lemmas, so that a phrase is found by searching for a string."""
    return "\n".join(_stems(" ".join(getattr(word, part) for word in sentence.words)) for part in ("form", "lemma"))
