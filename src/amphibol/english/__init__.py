"""The English model: text in; tags, trees and dependencies out."""

from typing import TYPE_CHECKING

import lazy_loader

from amphibol.english.analysis import Analysis
from amphibol.english.model import Model, load_model
from amphibol.english.parsing import Parse, parse, parse_words
from amphibol.english.pieces import MOST_WORDS
from amphibol.english.senses import Supervised, choose_senses, disambiguate, read_parse, read_words
from amphibol.english.tagging_rules import rule_tagger

if TYPE_CHECKING:
    from amphibol.english.meaning import Inference, infer, iter_readings, readings
    from amphibol.english.spans import Phrase, chunks, entities, find_spans
else:  # Parsing alone should not wait for the logic or the CRF.
    _LATER = {
        "meaning": ["Inference", "infer", "iter_readings", "readings"],
        "spans": ["Phrase", "chunks", "entities", "find_spans"],
    }
    __getattr__, *_ = lazy_loader.attach(__name__, [], _LATER)

__all__ = [
    "MOST_WORDS",
    "Analysis",
    "Inference",
    "Model",
    "Parse",
    "Phrase",
    "Supervised",
    "choose_senses",
    "chunks",
    "disambiguate",
    "entities",
    "find_spans",
    "infer",
    "iter_readings",
    "load_model",
    "parse",
    "parse_words",
    "read_parse",
    "read_words",
    "readings",
    "rule_tagger",
]
