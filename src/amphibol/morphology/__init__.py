"""English inflection, derivation and stems, on the finite-state transducers of `amphibol.morphology.fst`."""

from amphibol.morphology.articles import indefinite_article
from amphibol.morphology.cascade import english_transducer, lexicon_transducer
from amphibol.morphology.derivation import Morpheme
from amphibol.morphology.inflection import Analysis, analyses, analyze, generate, recognize
from amphibol.morphology.penn import inflect, lemma, penn_tags
from amphibol.morphology.segmentation import MorphemeCount, Segmentation, count_morphemes, segment
from amphibol.morphology.stemming import stem, stems

__all__ = [
    "Analysis",
    "Morpheme",
    "MorphemeCount",
    "Segmentation",
    "analyses",
    "analyze",
    "count_morphemes",
    "english_transducer",
    "generate",
    "indefinite_article",
    "inflect",
    "lemma",
    "lexicon_transducer",
    "penn_tags",
    "recognize",
    "segment",
    "stem",
    "stems",
]
