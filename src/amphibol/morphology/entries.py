"""The lexicon: the map between the lexical level, `fox +N +Pl`, and the intermediate one, `fox^s#`.

An entry is worked out when it is asked for, from the irregular table, WordNet's exception lists and
the regular suffixes, in that order. Lemmas that WordNet lacks get one too, which is how guesses are made.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from amphibol.lexicon import wordnet
from amphibol.morphology import features as f
from amphibol.morphology.doubling import marked_stems
from amphibol.morphology.irregular import COMPOUND_HEADS, IRREGULAR, PREFIXES, REGULAR
from amphibol.morphology.spelling import spell

CACHE_SIZE = 1 << 14

_VERB_PREFIX = re.compile(f"(?:.*-)?(?:{'|'.join(sorted(PREFIXES, key=len, reverse=True))})?")
_COMPOUND_ENDINGS = (*COMPOUND_HEADS, *(IRREGULAR[head, f.PLURAL][0] for head in COMPOUND_HEADS))
_GREEK_SINGULAR = re.compile(r".[sx]is$")
_ALREADY_PLURAL = re.compile(r"..[^aiosu]s$")
_SHORT_ADJECTIVE = re.compile(
    r"(?:un)?(?:[^aeiouy]*[aeiouy]+[^aeiouy]*(?:e|le|ow|er|e?y)?|[^aeiouy]*[aeiouy]+[^aeiouy]+[ei][^aeiouy]y)"
)
_UNGRADABLE = re.compile(
    r".{1,2}|.*[^a-z].*|.{2,}[^e]ed|own|off|out|main|down|left|past|real|right|wrong|born|top|all|one"
    r"|inner|outer|upper|lower|other|over|under|former|latter|after|best|worst|worse|more|most|less|least"
)
# What the ending of a form in WordNet's exception lists says about it. The first match counts.
_EXCEPTION_ENDINGS: dict[str, dict[str, tuple[str, ...]]] = {
    "n": {"": (f.PLURAL,)},
    "v": {
        "ing": (f.PRESENT_PARTICIPLE,),
        "s": (f.THIRD_SINGULAR,),
        "en": (f.PAST_PARTICIPLE,),
        "wn": (f.PAST_PARTICIPLE,),
        "": (f.PAST, f.PAST_PARTICIPLE),
    },
    "a": {"er": (f.COMPARATIVE,), "est": (f.SUPERLATIVE,)},
    "r": {},
}


@lru_cache(CACHE_SIZE)
def intermediate_forms(lemma: str, features: str) -> tuple[str, ...]:
    """The forms of a lower-case lemma on the intermediate level, the preferred one first."""
    suffix, pos = f.SUFFIX[features], f.POS[features]
    if not suffix and features != f.PRESENT:
        return (f"{lemma}#",)
    regular = [f"{stem}^{suffix}#" for stem in marked_stems(lemma, pos)]
    if variants := _tabled(lemma, features):
        return tuple(form for each in variants for form in (regular if each == REGULAR else [f"{each}#"]))
    if features == f.PRESENT or pos == "r":
        return ()
    if pos == "n" and _GREEK_SINGULAR.search(lemma):
        return (f"{lemma[:-2]}es#",)
    if pos == "n" and _ALREADY_PLURAL.search(lemma):
        return (f"{lemma}#",)
    listed = [f"{form}#" for form in _listed(lemma, features)]
    if pos == "a" and (_UNGRADABLE.fullmatch(lemma) or not (listed or _SHORT_ADJECTIVE.fullmatch(lemma))):
        return ()
    spellings = {f"{spell(form)}#" for form in regular} if listed else set()
    return (*regular, *(form for form in listed if form not in spellings))


def irregular_lemmas(word: str, pos: str) -> Iterator[str]:
    """Lemmas of which `word` may be a form with no suffix. `intermediate_forms` has the last word."""
    yield word
    yield from (lemma.replace("_", " ") for lemma in wordnet().exception_bases(word, pos))
    for start in _head_starts(word, pos):
        yield from (word[:start] + lemma for lemma in _lemmas_by_form().get(word[start:], ()))
    if pos == "n" and word.endswith(("ses", "xes")):
        yield f"{word[:-2]}is"


def _tabled(lemma: str, features: str) -> list[str]:
    for start in _head_starts(lemma, f.POS[features]):
        if variants := IRREGULAR.get((lemma[start:], features)):
            return [form if form == REGULAR else lemma[:start] + form for form in variants]
    return []


def _head_starts(word: str, pos: str) -> list[int]:
    """Where the part of `word` that decides its inflection may start, the whole word first."""
    starts = [0]
    if pos == "v" and (prefix := _VERB_PREFIX.match(word)):
        starts += [word.rfind("-") + 1, prefix.end()]
    elif pos == "n":
        starts.append(max(word.rfind("-"), word.rfind(" ")) + 1)
        if word.endswith(_COMPOUND_ENDINGS):
            starts += [len(word) - len(head) for head in _COMPOUND_ENDINGS if word.endswith(head)]
    return list(dict.fromkeys(starts))


def _listed(lemma: str, features: str) -> Iterator[str]:
    pos = f.POS[features]
    for form in wordnet().exceptions(lemma, pos):
        meanings = (each for ending, each in _EXCEPTION_ENDINGS[pos].items() if form.endswith(ending))
        # A form listed as its own base only tells WordNet's stemmer to leave it alone.
        if form != lemma and features in next(meanings, ()):
            yield form.replace("_", " ")


@cache
def _lemmas_by_form() -> dict[str, list[str]]:
    lemmas: dict[str, list[str]] = {}
    for (lemma, _), variants in IRREGULAR.items():
        for form in variants:
            lemmas.setdefault(form, []).append(lemma)
    return lemmas
