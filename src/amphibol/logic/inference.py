"""Infers simple types by unification."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from amphibol.errors import LimitError
from amphibol.logic.errors import FormulaError, FormulaTypeError
from amphibol.logic.parts import uncurry
from amphibol.logic.reading import read_located
from amphibol.logic.terms import Application, Binder, Equals, Iota, Lambda, Symbol, Term, Variable
from amphibol.logic.types import Type

_BUILT_IN = {"True": "t", "False": "t", "+": "<e,<e,e>>"}
_LONGEST_TYPE, _LONGEST_SHOWN = 200_000, 60


@dataclass(slots=True, eq=False)
class _Cell:
    """A basic type, a function type, a link to another cell, or a type not yet known."""

    value: str | tuple[_Cell, _Cell] | _Cell | None = None

    def root(self) -> _Cell:
        cell = self
        while isinstance(cell.value, _Cell):
            cell = cell.value
        if cell is not self:
            self.value = cell
        return cell

    def holds(self, other: _Cell) -> bool:
        seen, pending = set(), [self]
        while pending:
            if (cell := pending.pop().root()) not in seen:
                seen.add(cell)
                pending += cell.value if isinstance(cell.value, tuple) else ()
        return other in seen

    def __str__(self) -> str:
        written: list[str] = []
        pending: list[_Cell | str] = [self]
        while pending:
            piece = pending.pop()
            value = piece if isinstance(piece, str) else piece.root().value
            if isinstance(value, tuple):
                pending += [">", value[1], ",", value[0], "<"]
            else:
                written.append(value if isinstance(value, str) else "?")
            if len(written) > _LONGEST_TYPE:
                raise LimitError(f"the type is over {_LONGEST_TYPE:,} characters long")
        return "".join(written)


def _cell_for(written: str | Type) -> _Cell:
    cells: list[_Cell] = []
    for character in Type.from_text(str(written)).text:
        if character == ">":
            result = cells.pop()
            cells.append(_Cell((cells.pop(), result)))
        elif character not in "<,":
            cells.append(_Cell(None if character == "?" else character))
    return cells[0]


def _unify(first: _Cell, second: _Cell) -> bool:
    pending, seen = [(first, second)], set()
    while pending:
        one, other = (cell.root() for cell in pending.pop())
        if other.value is None:
            one, other = other, one
        if one is other or (one, other) in seen:
            continue
        seen.add((one, other))
        if one.value is None:
            if other.holds(one):
                return False
            one.value = other
        elif isinstance(one.value, tuple) and isinstance(other.value, tuple):
            pending += zip(one.value, other.value, strict=True)
        elif one.value != other.value and {one.value, other.value} != {"e", "v"}:  # An event is an individual too.
            return False
    return True


def infer_type(text: str, signature: Mapping[str, str | Type] | None = None) -> Type:
    """The type of the term that the text spells. `signature` gives the types of any names."""
    return _Inference(text, signature or {}).run()


class _Inference:
    def __init__(self, text: str, signature: Mapping[str, str | Type]) -> None:
        self.text, self.signature = text, {**_BUILT_IN, **signature}
        self.term, self.offsets, self.annotations = read_located(text)
        functions = (part.function for part in self.term.subterms() if isinstance(part, Application))
        self.applied = {function.name for function in functions if isinstance(function, Variable)}
        self.cells: dict[tuple[type, str], list[_Cell]] = {}  # The innermost binding is last.
        # What these are if nothing else says: individuals first, and then truth values.
        self.likely: dict[str, list[_Cell]] = {"e": [], "t": []}

    def run(self) -> Type:
        done: list[_Cell] = []
        pending = [(self.term, False, False)]
        while pending:
            term, is_entered, is_formula = pending.pop()
            if isinstance(term, Symbol):
                done.append(self._symbol(term, is_new=False))
            elif is_entered:
                done.append(self._node(term, [done.pop() for _ in term.children][::-1]))
            else:
                if isinstance(term, Binder):
                    self._symbol(term.variable, is_new=True)
                holds_formulas = not isinstance(term, Application | Equals | Lambda)
                pending.append((term, True, is_formula))
                pending += [(child, False, holds_formulas) for child in term.children[::-1]]
                continue
            if is_formula:  # Checked at once, so that of two uses that clash the later is blamed.
                self._require(term, done[-1], _Cell("t"))
        for basic, cells in self.likely.items():
            for cell in cells:
                if cell.root().value is None:
                    cell.root().value = basic
        return Type(str(done[0]))

    def _symbol(self, symbol: Symbol, is_new: bool) -> _Cell:
        name, annotation = symbol.name, self.annotations.get(id(symbol))
        cells = self.cells.setdefault((type(symbol), name), [])
        if is_new or not cells:
            is_small = isinstance(symbol, Variable) and name.islower() and name not in self.applied and not annotation
            cells.append(_cell_for(self.signature.get(name, ("v" if name[0] == "e" else "e") if is_small else "?")))
            if not isinstance(symbol, Variable):
                self.likely["e"].append(cells[-1])
        if annotation:
            written, offset = annotation
            try:
                declared = _cell_for(written)
            except FormulaError as error:
                raise FormulaError(error.problem, self.text, offset + error.offset) from None
            self._require(symbol, cells[-1], declared)
        return cells[-1]

    def _node(self, term: Term, parts: list[_Cell]) -> _Cell:
        if isinstance(term, Application):
            return self._application(term, *parts)
        if isinstance(term, Equals):
            self._require(term.right, parts[1], parts[0])
            self.likely["e"].append(parts[0])
            return _Cell("t")
        variable = self.cells[Variable, term.variable.name].pop() if isinstance(term, Binder) else _Cell()
        if isinstance(term, Lambda):
            return _Cell((variable, parts[0]))
        return variable if isinstance(term, Iota) else _Cell("t")

    def _application(self, term: Application, function: _Cell, argument: _Cell) -> _Cell:
        if function.root().value is None:
            function.root().value = (_Cell(), _Cell())
        shape = function.root().value
        if not isinstance(shape, tuple):
            problem = f"{_shown(term.function)} has type {shape}, so it takes no argument"
            blamed = term.argument if uncurry(term.function)[1] else term.function
            raise FormulaTypeError(problem, self.text, self.offsets[id(blamed)])
        self._require(term.argument, argument, shape[0])
        self.likely["e"].append(argument)
        self.likely["t"].append(shape[1])
        return shape[1]

    def _require(self, term: Term, found: _Cell, wanted: _Cell) -> None:
        if _unify(found, wanted):
            return
        problem = f"{_shown(term)} has type {_shown(found)}, where {_shown(wanted)} is needed"
        if found.holds(wanted.root()) or wanted.holds(found.root()):
            problem = f"{_shown(term)} would need a type that contains itself"
        elif isinstance(term, Lambda) and "\\" in self.text and wanted.root().value == "t":
            problem += r": \x. ends at the next connective, so put its body in brackets"
        raise FormulaTypeError(problem, self.text, self.offsets[id(term)])


def _shown(part: Term | _Cell) -> str:
    text = str(part)
    return text if len(text) <= _LONGEST_SHOWN else text[: _LONGEST_SHOWN - 3] + "..."
