"""What an abbreviation can stand for, by our own list and by WordNet.

`abbreviations.tsv` is model-written. It gives an abbreviation's expansions commonest first. A name there starts with
its "the", or with @ if it takes no article. The field `unit` is for what follows a number.
"""

from collections import defaultdict
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from amphibol.ambiguity.glossary import is_initialism, key_of, spells
from amphibol.lexicon import wordnet


class Expansion(NamedTuple):
    """`article` is the one that a name needs."""

    words: str
    field: str
    is_name: bool = False
    article: str = ""


@cache
def listed() -> dict[str, list[Expansion]]:
    found = defaultdict(list)
    for row in files(__package__).joinpath("abbreviations.tsv").read_text(encoding="utf-8").splitlines()[1:]:
        short, field, written = row.split("\t")
        words = written.removeprefix("the ").removeprefix("@")
        found[short].append(Expansion(words, field, words != written, "the" * written.startswith("the ")))
    return dict(found)


@lru_cache(1 << 14)
def expansions(short: str) -> tuple[Expansion, ...]:
    """Those of a word as it was written, which may be a plural or have full stops. Most words have none.

    >>> [expansion.words for expansion in expansions("SMEs")]
    ['subject-matter expert', 'small or medium-sized enterprise']
    """
    if short in listed():
        return tuple(listed()[short])
    if is_initialism(short):
        key = key_of(short).upper()
        return tuple(listed().get(key) or _from_wordnet(key))
    return tuple(listed().get(short[:-1] if is_plural(short) else short.removesuffix("."), ()))


def is_plural(short: str) -> bool:
    """As "PRs" and "reps" are, and "ms", "press" and "bps" are not."""
    return len(short) > 2 and short.endswith("s") and not short.endswith("ss") and short not in listed()


def _from_wordnet(short: str) -> list[Expansion]:
    synsets = (sense.synset for sense in wordnet().senses(short, "n") if sense.lemma == short)
    found = {}
    for synset in synsets:
        longs = (lemma.replace("_", " ") for lemma in synset.lemmas if len(lemma) > len(short) + 2)
        if long := next((long for long in longs if spells(long, short) and "." not in long), None):
            is_name = long[0].isupper()
            article = "the" * (is_name and synset.lexname == "noun.group")
            found[long.lower()] = Expansion(
                long, "place" if synset.lexname == "noun.location" else "other", is_name, article
            )
    return list(found.values())
