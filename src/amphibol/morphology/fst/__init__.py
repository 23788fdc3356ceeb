"""Unweighted finite-state transducers. An acceptor is a transducer that writes what it reads."""

from amphibol.morphology.fst.att import from_att, to_att
from amphibol.morphology.fst.lookup import EndlessOutputError, Lookup, paths
from amphibol.morphology.fst.optimize import determinize, minimize
from amphibol.morphology.fst.rules import rewrite
from amphibol.morphology.fst.transducer import EPSILON, Transducer, accept, any_of, replace, union

__all__ = [
    "EPSILON",
    "EndlessOutputError",
    "Lookup",
    "Transducer",
    "accept",
    "any_of",
    "determinize",
    "from_att",
    "minimize",
    "paths",
    "replace",
    "rewrite",
    "to_att",
    "union",
]
