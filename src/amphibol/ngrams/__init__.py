"""N-gram language models: training, scoring, generation and ARPA files."""

from amphibol.ngrams.good_turing import good_turing_counts
from amphibol.ngrams.information import Score, cross_entropy, entropy, perplexity
from amphibol.ngrams.model import NgramModel
from amphibol.ngrams.smoothing import SMOOTHINGS
from amphibol.ngrams.vocabulary import END, START, UNKNOWN

__all__ = [
    "END",
    "SMOOTHINGS",
    "START",
    "UNKNOWN",
    "NgramModel",
    "Score",
    "cross_entropy",
    "entropy",
    "good_turing_counts",
    "perplexity",
]
