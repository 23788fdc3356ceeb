"""How words become names in a formula. No name has two types, so formulas from different sentences can be mixed."""

import re

from amphibol.english.meaning.words import vocabulary
from amphibol.logic import Constant

AGENT, THEME, RECIPIENT = Constant("agent"), Constant("theme"), Constant("recipient")
AMONG, SIZE, AT_LEAST, MEASURE = Constant("among"), Constant("size"), Constant("at_least"), "_amount"
FUTURE, LATER = Constant("FUTURE"), Constant("future_of")
CONTENT, COUNTERPART = Constant("content"), Constant("counterpart_in")
IN_WORLD = "_w"
"""Ends the name of a predicate whose last argument is a possible world."""

PREPOSITIONS = vocabulary(
    """aboard about above across after against along alongside amid among around as at atop before behind below
    beneath beside between beyond by despite down during for from in inside into like near of off on onto opposite
    out outside over past per round since through throughout till to toward towards under underneath unlike until up
    upon via with within out_of because_of due_to next_to prior_to ahead_of away_from close_to up_to on_to in_to
    inside_of outside_of along_with apart_from from_within regarding concerning such_as as_of following amongst
    in_front_of on_top_of on_behalf_of by_means_of in_accordance_with according_to at_intervals_of"""
)
OFFSETS = ("ago", "earlier", "later")
"""These follow their noun: "two days ago" is `time_ago(e, x)`."""
_RESERVED = PREPOSITIONS | vocabulary("agent theme recipient size content reason result when")


def _tidy(text: str) -> str:
    return re.sub(r"(?<=[^\W\d])[-.']+(?=\w|$)|-(?=[^\W\d])", "_", text).strip("_") or text


def property_name(*parts: str) -> str:
    """Nouns, adjectives and adverbs are in lower case. A `_` follows one that is also a relation's name."""
    name = _tidy("_".join(parts)).lower()
    return f"{name}_" if name in _RESERVED or not name[0].isalpha() else name


def relation_name(*parts: str) -> str:
    return _tidy("_".join(parts)).lower()


def event_name(verb: str) -> str:
    """Verbs take a capital, so that those who cook are not taken for cooks."""
    name = _tidy(verb).capitalize()
    return f"{name}_" if name == name.upper() or name in ("True", "False") else name


def individual(name: str) -> Constant:
    """Names are in capitals."""
    return Constant(_tidy(name).upper())
