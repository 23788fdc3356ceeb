"""Semantic types: `e` for individuals, `v` for events, `t` for truth values, `<a,b>` for functions, `?` for any."""

from __future__ import annotations

from dataclasses import dataclass

from amphibol.logic.errors import FormulaError

_BRACKETS = str.maketrans("⟨⟩", "<>")
_EXPECTED = {"T": "a type (e, v, t, ? or <a,b>)", ",": "','", ">": "'>'"}


@dataclass(frozen=True, slots=True)
class Type:
    """Held as its text, so that a type of any depth compares and hashes.

    >>> Type.from_text("⟨⟨e, t⟩, t⟩").argument
    Type(text='<e,t>')
    """

    text: str

    @staticmethod
    def from_text(text: str) -> Type:
        plain, expected = text.translate(_BRACKETS), ["T"]
        for offset, character in enumerate(plain):
            if character.isspace():
                continue
            if not expected:
                raise FormulaError(f"expected the end of the type, found {character!r}", text, offset)
            wanted = expected.pop()
            if character not in ("etv?<" if wanted == "T" else wanted):
                raise FormulaError(f"expected {_EXPECTED[wanted]}, found {character!r}", text, offset)
            if character == "<":
                expected += ">T,T"
        if expected:
            raise FormulaError(f"expected {_EXPECTED[expected[-1]]}, found the end", text, len(text))
        return Type("".join(plain.split()))

    @property
    def argument(self) -> Type | None:
        """What a function takes."""
        return Type(self.text[1:comma]) if (comma := self._comma()) else None

    @property
    def result(self) -> Type | None:
        """What a function gives."""
        return Type(self.text[comma + 1 : -1]) if (comma := self._comma()) else None

    def _comma(self) -> int | None:
        depth = 0
        for offset, character in enumerate(self.text):
            depth += (character == "<") - (character == ">")
            if character == "," and depth == 1:
                return offset
        return None

    def to_unicode(self) -> str:
        return self.text.replace("<", "⟨").replace(">", "⟩").replace(",", ", ")

    def to_latex(self) -> str:
        return self.text.replace("<", r"\langle ").replace(">", r" \rangle").replace(",", ", ")

    def __str__(self) -> str:
        return self.text
