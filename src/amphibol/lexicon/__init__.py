"""WordNet 3.0, packed when the package is built and opened by memory mapping."""

from amphibol.lexicon.database import Sense, Synset, WordNet, wordnet
from amphibol.lexicon.grouping import sense_groups, sense_relation
from amphibol.lexicon.relations import RELATIONS, UnknownNameError

__all__ = ["RELATIONS", "Sense", "Synset", "UnknownNameError", "WordNet", "sense_groups", "sense_relation", "wordnet"]
