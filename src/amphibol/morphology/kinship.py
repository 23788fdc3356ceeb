"""Whether WordNet connects a word with one inside it: "teacher" with "teach", but not "corner" with "corn"."""

import re
from functools import lru_cache

from amphibol.lexicon import wordnet
from amphibol.morphology.entries import CACHE_SIZE
from amphibol.morphology.features import PARADIGMS
from amphibol.morphology.inflection import spellings

_LETTERS = re.compile("[a-z]+")
_LINKS = ("derivation", "pertainym", "antonym", "participle")
_SENSES_READ = 4  # Rare senses, such as "flower" for what flows, say little about the word.


def is_akin(word: str, part: str) -> bool:
    """Whether a form of `part` is linked to `word`, names its class, or is used to define it."""
    near = _words_near(word)
    if part in near:
        return True
    classes = (pos for pos in "nv" if wordnet().senses(part, pos))
    return any(form in near for pos in classes for features in PARADIGMS[pos] for form in spellings(part, features))


@lru_cache(CACHE_SIZE)
def _words_near(word: str) -> frozenset[str]:
    texts = []
    for sense in wordnet().senses(word)[:_SENSES_READ]:
        texts.append(sense.synset.gloss.partition('"')[0])
        # A synonym that starts the word is a clipping, as "doc" is of "doctor".
        texts += [lemma for lemma in sense.synset.lemmas if not word.startswith(lemma.lower())]
        texts += [other.lemma for link in _LINKS for other in sense.related(link)]
        texts += [lemma for parent in sense.synset.related("hypernym") for lemma in parent.lemmas]
    return frozenset(_LETTERS.findall(" ".join(texts).lower())) - {word}
