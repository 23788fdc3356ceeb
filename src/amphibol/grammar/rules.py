"""The rules of a context-free grammar."""

from typing import NamedTuple

import numpy as np


class Terminal(NamedTuple):
    """A word in a rule. A plain string there is a nonterminal."""

    word: str

    def __str__(self) -> str:
        return f'"{self.word}"' if "'" in self.word else f"'{self.word}'"


Symbol = str | Terminal


class Rule(NamedTuple):
    """`lhs` may be rewritten as the symbols of `rhs`, or as nothing if there are none.

    >>> print(Rule("NP", (Terminal("the"), "N"), 0.35))
    NP -> 'the' N [0.35]
    """

    lhs: str
    rhs: tuple[Symbol, ...]
    probability: float | None = None

    @property
    def word(self) -> str | None:
        """The word that a lexical rule, such as `N -> 'dog'`, makes."""
        return self.rhs[0].word if len(self.rhs) == 1 and isinstance(self.rhs[0], Terminal) else None

    def __str__(self) -> str:
        # NLTK reads no exponents.
        share = [] if self.probability is None else [f"[{np.format_float_positional(self.probability, trim='0')}]"]
        return " ".join([self.lhs, "->", *map(str, self.rhs), *share])
