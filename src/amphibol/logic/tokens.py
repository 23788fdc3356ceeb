"""The spellings of operators and names, which reading and printing share."""

import re
from functools import lru_cache
from typing import NamedTuple

from amphibol.logic.terms import (
    VARIABLE_NAME,
    And,
    Constant,
    Equals,
    Exists,
    ForAll,
    Iff,
    Implies,
    Iota,
    Lambda,
    Not,
    Or,
    Symbol,
    Term,
    Variable,
)


class Operator(NamedTuple):
    node: type[Term] | None
    """None for `+`, which applies the constant of that name."""
    looseness: int
    """An operand runs on over every operator that is less loose."""
    negated: bool = False
    groups_right: bool = False


# NLTK's order, with Unicode's negation and binders fitted in.
_LAMBDA, _NOT, APPLICATION, _SUM, _EQUALS, QUANTIFIER, _AND, _OR, _IMPLIES, _IFF, WIDE, BRACKET = range(12)


def _spelled(table: dict[str, Operator]) -> dict[str, Operator]:
    return {spelling: operator for spellings, operator in table.items() for spelling in spellings.split()}


PREFIXES = _spelled(
    {
        "\\": Operator(Lambda, _LAMBDA),
        "- ! not": Operator(Not, _NOT),
        "exists exist some": Operator(Exists, QUANTIFIER),
        "all forall": Operator(ForAll, QUANTIFIER),
        "iota": Operator(Iota, QUANTIFIER),
        "¬": Operator(Not, QUANTIFIER),
        "λ": Operator(Lambda, WIDE),
        "∃": Operator(Exists, WIDE),
        "∀": Operator(ForAll, WIDE),
        "℩ ι": Operator(Iota, WIDE),
    }
)
INFIXES = _spelled(
    {
        "+": Operator(None, _SUM),
        "= ==": Operator(Equals, _EQUALS),
        "!= ≠": Operator(Equals, _EQUALS, negated=True),
        "& ^ and ∧": Operator(And, _AND),
        "| or ∨": Operator(Or, _OR),
        "-> => implies": Operator(Implies, _IMPLIES),
        "→ ⇒ ⟶ ⟹ ⊃": Operator(Implies, _IMPLIES, groups_right=True),
        "<-> <=> iff ↔ ⇔ ⟷ ⟺ ≡": Operator(Iff, _IFF),
    }
)

_SIGNS = re.escape("".join(sorted({sign for sign in (*PREFIXES, *INFIXES) if len(sign) == 1} - set("λι"))))
_NAME_CHARACTER = rf'[^\s{_SIGNS}().,<>"\[\]{{}}]'
QUOTED = r'"(?:[^"\\]|\\.)*"'
# λ and ι are letters too: they bind only before a Latin letter, so that a Greek word is a name.
_GREEK_BINDER = r"[λι](?=\s*[A-Za-z])"
_NAME = rf"[0-9]+\.[0-9]+(?!{_NAME_CHARACTER})|(?:{_NAME_CHARACTER[:-1]}λι]++|(?!{_GREEK_BINDER})[λι])++"
TOKEN = re.compile(rf"[(),.\\&]|{_NAME}|<->|<=>|->|=>|==|!=|{QUOTED}|\S", re.DOTALL)
ANNOTATION = re.compile(rf"{QUOTED}|(?<=\S)(:\s*(?:[etv?](?!{_NAME_CHARACTER})|[<⟨][<⟨,etv? >⟩]*[>⟩]))", re.DOTALL)
_BARE = re.compile(_NAME)
_ESCAPE = re.compile(r"\\(?:u\{([0-9a-f]{1,5}|10[0-9a-f]{4})\}|(.))", re.DOTALL)
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_ALIASES = {"⊤": "True", "⊥": "False"}


def symbol_for(token: str) -> Symbol | None:
    """The variable or constant that a token names, if any."""
    if len(token) > 1 and token[0] == '"':
        return Constant(unquote(token))
    if token in PREFIXES or token in INFIXES or not _BARE.fullmatch(token):
        return None
    plain = token.translate(_SUBSCRIPTS)
    return Variable(plain) if VARIABLE_NAME.fullmatch(plain) else Constant(_ALIASES.get(token, token))


@lru_cache(maxsize=4096)
def spell_constant(name: str) -> str:
    """The name, in quotes unless it reads back without them."""
    symbol = symbol_for(name)
    reads_back = isinstance(symbol, Constant) and symbol.name == name and not ANNOTATION.search(name)
    return name if name == "+" or (reads_back and name.isprintable()) else quote(name)


def quote(name: str) -> str:
    escaped = ("\\" + c if c in '"\\' else c if c.isprintable() else f"\\u{{{ord(c):x}}}" for c in name)
    return f'"{"".join(escaped)}"'


def unquote(token: str) -> str:
    return _ESCAPE.sub(lambda match: match[2] or chr(int(match[1], 16)), token[1:-1])
