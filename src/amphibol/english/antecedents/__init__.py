"""The trained resolver: a probability for each of Hobbs's candidates for a pronoun."""

from amphibol.english.antecedents.candidates import FARTHEST, is_resolvable
from amphibol.english.antecedents.context import Antecedent, Context, Nominal
from amphibol.english.antecedents.resolver import Resolver, resolver_of

__all__ = ["FARTHEST", "Antecedent", "Context", "Nominal", "Resolver", "is_resolvable", "resolver_of"]
