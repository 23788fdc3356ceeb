from .dense import WordVectors
from .loading import load_vectors
from .questions import Analogy, RatedPair, read_analogies, read_rated_pairs
from .scoring import AnalogyScore, SimilarityScore, evaluate_analogies, evaluate_similarity, spearman
from .skip_gram import train_skip_gram
from .space import Neighbour, VectorSpace, cosine
from .term_context import Decomposition, TermContextMatrix
from .writing import FILE_FORMATS

__all__ = [
    "FILE_FORMATS",
    "Analogy",
    "AnalogyScore",
    "Decomposition",
    "Neighbour",
    "RatedPair",
    "SimilarityScore",
    "TermContextMatrix",
    "VectorSpace",
    "WordVectors",
    "cosine",
    "evaluate_analogies",
    "evaluate_similarity",
    "load_vectors",
    "read_analogies",
    "read_rated_pairs",
    "spearman",
    "train_skip_gram",
]
