"""Writes terms in NLTK's notation, Unicode and LaTeX. The first two read back as the same term."""

from collections.abc import Callable
from dataclasses import dataclass

from amphibol.logic.parts import uncurry
from amphibol.logic.terms import (
    And,
    Application,
    Binary,
    Binder,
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
from amphibol.logic.tokens import quote, spell_constant

_NODES = (Not, And, Or, Implies, Iff, Equals, Lambda, Exists, ForAll, Iota)
_LATEX_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "\n": " ", "\r": " "}
)

_Pieces = list[Term | str]


@dataclass(frozen=True, slots=True)
class Notation:
    signs: dict[type[Term], str]
    constant: Callable[[str], str]
    variable: Callable[[str], str] = str
    comma: str = ", "
    dot: str = "."
    unequal: str = ""
    wide: bool = True
    """Whether a binder reaches as far right as it can."""


def _signs(spellings: str) -> dict[type[Term], str]:
    return dict(zip(_NODES, spellings.split(";"), strict=True))


NLTK = Notation(_signs("-; & ; | ; -> ; <-> ; = ;\\;exists ;all ;iota "), spell_constant, comma=",", wide=False)
UNICODE = Notation(_signs("¬; ∧ ; ∨ ; → ; ↔ ; = ;λ;∃;∀;℩"), spell_constant, unequal=" ≠ ")
LATEX = Notation(
    _signs(r"\neg ; \land ; \lor ; \rightarrow ; \leftrightarrow ; = ;\lambda ;\exists ;\forall ;\iota "),
    constant=lambda name: rf"\textrm{{{name.translate(_LATEX_ESCAPES)}}}",
    variable=lambda name: f"{name[0]}_{{{name[1:]}}}" if name[1:] else name,
    dot=r".\,",
    unequal=r" \neq ",
)


def write(term: Term, notation: Notation) -> str:
    written: list[str] = []
    lambda_bound: set[str] = set()
    pending = (_operand(term, notation) if not notation.wide else [term])[::-1]
    while pending:
        piece = pending.pop()
        if isinstance(piece, str):
            written.append(piece)
        elif isinstance(piece, Variable):
            written.append(notation.variable(piece.name))
        elif isinstance(piece, Constant):
            # Under λo.λn., a bare `on` would read as o(n).
            splits = lambda_bound and lambda_bound.issuperset(piece.name)
            written.append(quote(piece.name) if splits else notation.constant(piece.name))
        else:
            if notation is UNICODE and isinstance(piece, Lambda):
                lambda_bound.add(piece.variable.name)
            pending += _layout(piece, notation)[::-1]
    return "".join(written)


def _layout(term: Term, notation: Notation) -> _Pieces:
    if isinstance(term, Application):
        return _application(term, notation)
    if isinstance(term, Binary):
        return _binary(term, notation, notation.signs[type(term)])
    body = term.children[0]
    if isinstance(term, Binder):
        names = [notation.variable(term.variable.name)]
        while not notation.wide and type(body) is type(term) and isinstance(body, Binder):
            names.append(body.variable.name)
            body = body.body
        prefix = notation.signs[type(term)] + " ".join(names) + notation.dot
    elif isinstance(body, Equals) and notation.wide:
        return _binary(body, notation, notation.unequal)
    else:
        prefix = notation.signs[Not]
    # NLTK's `\` and `-` end before any arguments but those of a name.
    if not notation.wide and isinstance(term, Lambda | Not) and _applies_phrase(body):
        return [prefix, "(", body, ")"]
    return [prefix, *_operand(body, notation)]


def _application(term: Application, notation: Notation) -> _Pieces:
    function, arguments = uncurry(term)
    if notation.wide and _is_sum(term):
        return [*_enclosed(arguments[0]), " + ", *_enclosed(arguments[1])]
    pieces: _Pieces = [function, "("] if isinstance(function, Symbol) else ["(", function, ")("]
    for argument in arguments:
        pieces += [argument, notation.comma] if notation.wide else [*_operand(argument, notation), notation.comma]
    return [*pieces[:-1], ")"]


def _binary(term: Binary, notation: Notation, sign: str) -> _Pieces:
    if isinstance(term, Equals):
        if notation.wide:
            return [*_enclosed(term.left), sign, *_enclosed(term.right)]
        return [*_enclosed(term.left, sums=False), sign, *_operand(term.right, notation)]
    left, chain = term.left, [term.right]
    while type(left) is type(term) and isinstance(left, And | Or):
        chain.append(left.right)
        left = left.left
    pieces: _Pieces = []
    for place, part in enumerate([left, *reversed(chain)]):
        if not notation.wide:
            pieces += _operand(part, notation)
        elif place < len(chain) and _ends_in_binder(part):
            pieces += ["(", part, ")"]
        else:
            pieces += [part] if _is_equation(part) else _operand(part, notation)
        pieces.append(sign)
    return pieces[:-1]


def _operand(term: Term, notation: Notation) -> _Pieces:
    return ["(", term, ")"] if isinstance(term, Binary) or (notation.wide and _is_equation(term)) else [term]


def _enclosed(term: Term, sums: bool = True) -> _Pieces:
    """The term, in brackets unless it is a name or a call."""
    is_plain = isinstance(term, Symbol | Application) and not (sums and _is_sum(term))
    return [term] if is_plain else ["(", term, ")"]


def _is_equation(term: Term) -> bool:
    return isinstance(term.body if isinstance(term, Not) else term, Equals)


def _is_sum(term: Term) -> bool:
    function, arguments = uncurry(term)
    return isinstance(function, Constant) and function.name == "+" and len(arguments) == 2


def _applies_phrase(term: Term) -> bool:
    return isinstance(term, Application) and not isinstance(uncurry(term)[0], Symbol)


def _ends_in_binder(term: Term) -> bool:
    while isinstance(term, Not):
        term = term.body
    return isinstance(term, Binder)
