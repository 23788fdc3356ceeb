"""English as whole transducers over a chosen vocabulary, to draw, export or compose with others."""

import re
from collections.abc import Iterable, Iterator

from amphibol.errors import FormatError
from amphibol.lexicon import wordnet
from amphibol.morphology.entries import intermediate_forms
from amphibol.morphology.features import PARADIGMS
from amphibol.morphology.fst import Transducer, any_of, minimize, replace, union
from amphibol.morphology.spelling import spelling_transducer


def lexicon_transducer(lemmas: Iterable[str]) -> Transducer:
    """From the lexical level to the intermediate one. Each letter is a symbol, and so is each feature."""
    return minimize(union(entry for lemma in lemmas for entry in _entries(lemma)))


def english_transducer(lemmas: Iterable[str]) -> Transducer:
    """From the lexical level to the surface: the lexicon composed with the morphotactics and spelling rules."""
    lexicon = lexicon_transducer(lemmas)
    letters = {written for arcs in lexicon.arcs for _, written, _ in arcs} - {"", "^", "#"}
    unsuffixed = any_of(sorted(letters)).star() + replace("#", "")
    return minimize(lexicon @ (spelling_transducer() | unsuffixed))


def _entries(lemma: str) -> Iterator[Transducer]:
    classes = [pos for pos in PARADIGMS if wordnet().senses(lemma, pos)]
    if not classes or not re.fullmatch("[a-z]+", lemma):
        raise FormatError(f"{lemma!r} is not a WordNet lemma written in the letters a to z")
    for features in (features for pos in classes for features in PARADIGMS[pos]):
        for form in intermediate_forms(lemma, features):
            yield replace([*lemma, *features.split()], form)
