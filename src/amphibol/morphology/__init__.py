"""English inflection, on the finite-state transducers of `amphibol.morphology.fst`."""

from amphibol.morphology.articles import indefinite_article
from amphibol.morphology.inflection import Analysis, analyses, analyze, generate
from amphibol.morphology.penn import inflect, lemma, penn_tags

__all__ = [
    "Analysis",
    "analyses",
    "analyze",
    "generate",
    "indefinite_article",
    "inflect",
    "lemma",
    "penn_tags",
]
