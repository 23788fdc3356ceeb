"""WordNet 3.0, packed when the package is built and opened by memory mapping.

The build imports this file with no dependency installed, so modules that need one, such as `hearst`, stay out of it.
"""

from amphibol.lexicon.database import Sense, Synset, WordNet, wordnet
from amphibol.lexicon.grouping import sense_groups, sense_relation
from amphibol.lexicon.packing import load_wordnet, pack_wordnet
from amphibol.lexicon.pronunciations import Pronunciations
from amphibol.lexicon.relations import RELATIONS, UnknownNameError
from amphibol.lexicon.similarity import path_similarity, word_similarity, wu_palmer_similarity
from amphibol.lexicon.word_relations import WORD_RELATIONS, related_words, relations_between

__all__ = [
    "RELATIONS",
    "WORD_RELATIONS",
    "Pronunciations",
    "Sense",
    "Synset",
    "UnknownNameError",
    "WordNet",
    "load_wordnet",
    "pack_wordnet",
    "path_similarity",
    "related_words",
    "relations_between",
    "sense_groups",
    "sense_relation",
    "word_similarity",
    "wordnet",
    "wu_palmer_similarity",
]
