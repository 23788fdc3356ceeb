"""Tokens and sentences, each with its exact place in the text."""

from amphibol.text.sentences import split_sentences
from amphibol.text.shouting import is_shouted
from amphibol.text.tokens import ATOM, Span, Token, tokenize

__all__ = ["ATOM", "Span", "Token", "is_shouted", "split_sentences", "tokenize"]
