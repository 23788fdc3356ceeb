"""Which stems double their last consonant. That depends on stress, which spelling does not show."""

import re

from amphibol.lexicon import wordnet
from amphibol.morphology.irregular import PREFIXES
from amphibol.morphology.spelling import STRESS

_SHORT_ENDING = re.compile(r"(?:^|[^aeiou]|qu)[aeiouy][bdfgklmnprstvz]$")
_ONE_SYLLABLE = re.compile(r"(?:^|[ -])y?(?:qu|[b-df-hj-np-tv-xz])*[aeiouy][a-z]$")
_USUALLY_STRESSED = re.compile(
    r"(?:[aeiou][bg]|[aeiu]p|a[dmt]|u[dnt]|(?:scan|plan|span|trim|set|fit|shop|drop|stop|pin|spot))$"
)
# WordNet lists British spellings, such as "travelled", beside those that everyone uses.
_BRITISH_ONLY = re.compile(r"(?:[ls]|benefit|combat|rivet|ricochet|worship|gossip|hiccup|parquet)$")
_STRESSED_L = re.compile(
    r"(?:(?:com|dis|ex|im|pro|re)pel|trol|excel|rebel|annul|extol|corral|enrol|stil|fulfil|appal|thral)$"
)


def marked_stems(lemma: str, pos: str) -> tuple[str, ...]:
    """`lemma` with the stress mark if it doubles, or both ways if usage varies, American first."""
    if not _SHORT_ENDING.search(lemma):
        return (lemma,)
    stressed = lemma + STRESS
    if pos == "n":
        return (stressed,) if lemma.endswith("z") and _ONE_SYLLABLE.search(lemma) else (lemma,)
    if _ONE_SYLLABLE.search(lemma) or _STRESSED_L.search(lemma):
        return (stressed,)
    listed = any(form.startswith(lemma + lemma[-1]) for form in wordnet().exceptions(lemma, pos))
    if _BRITISH_ONLY.search(lemma):
        return (lemma, stressed) if listed or lemma.endswith("l") else (lemma,)
    if listed:
        return (stressed,)
    for base in _unprefixed(lemma):
        if len(base) > 2 and wordnet().senses(base, pos):
            return tuple(lemma.removesuffix(base) + stem for stem in marked_stems(base, pos))
    return (stressed, lemma) if _USUALLY_STRESSED.search(lemma) else (lemma,)


def _unprefixed(lemma: str) -> list[str]:
    bases = [lemma.removeprefix(prefix) for prefix in PREFIXES] + [lemma.rpartition("-")[2]]
    return [base for base in bases if base != lemma]
