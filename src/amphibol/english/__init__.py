"""The English model: text in; tags, trees and dependencies out."""

from amphibol.english.analysis import Analysis
from amphibol.english.model import Model, load_model
from amphibol.english.parsing import Parse, parse, parse_words
from amphibol.english.pieces import MOST_WORDS
from amphibol.english.senses import Supervised, choose_senses, disambiguate, read_parse, read_words

__all__ = [
    "MOST_WORDS",
    "Analysis",
    "Model",
    "Parse",
    "Supervised",
    "choose_senses",
    "disambiguate",
    "load_model",
    "parse",
    "parse_words",
    "read_parse",
    "read_words",
]
