"""Pronouns, omitted subjects, bridging, discourse markers and cohesion, on Penn trees."""

from amphibol.discourse.agreement import PRONOUNS, Agreement, Pronoun
from amphibol.discourse.binding import binders, binding_allows, c_commands, cataphors, needs_binder
from amphibol.discourse.demonstratives import points_at_clause
from amphibol.discourse.expletives import pleonastic
from amphibol.discourse.nouns import gender_of_name
from amphibol.discourse.search import Move, Proposal, hobbs, hobbs_trace
from amphibol.discourse.syntax import Mention, Syntax

__all__ = [
    "PRONOUNS",
    "Agreement",
    "Mention",
    "Move",
    "Pronoun",
    "Proposal",
    "Syntax",
    "binders",
    "binding_allows",
    "c_commands",
    "cataphors",
    "gender_of_name",
    "hobbs",
    "hobbs_trace",
    "needs_binder",
    "pleonastic",
    "points_at_clause",
]
