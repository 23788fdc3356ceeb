"""Tagging by written rules such as `DET + {N?V} + 'of' --> {N}`, with the rule behind each word's class."""

from amphibol.sequence.rules.checking import Problem
from amphibol.sequence.rules.engine import Decision
from amphibol.sequence.rules.lexicon import Lexicon
from amphibol.sequence.rules.notation import parse_rules
from amphibol.sequence.rules.readings import Reading
from amphibol.sequence.rules.rule import Rule
from amphibol.sequence.rules.tagger import ENGLISH_RULES, RuleTagger, english_rules, read_rules

__all__ = [
    "ENGLISH_RULES",
    "Decision",
    "Lexicon",
    "Problem",
    "Reading",
    "Rule",
    "RuleTagger",
    "english_rules",
    "parse_rules",
    "read_rules",
]
