"""The English model: text in; tags, trees and dependencies out."""

from amphibol.english.analysis import Analysis
from amphibol.english.model import MOST_WORDS, Model, load_model
from amphibol.english.parsing import Parse, parse, parse_words

__all__ = ["MOST_WORDS", "Analysis", "Model", "Parse", "load_model", "parse", "parse_words"]
