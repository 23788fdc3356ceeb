"""A table of text, printed or drawn."""

from dataclasses import dataclass
from html import escape
from itertools import accumulate, zip_longest

from rich.cells import cell_len

_CHARACTER_WIDTH, _LINE_HEIGHT, _PADDING = 8.5, 18, 8


@dataclass(frozen=True, slots=True)
class Grid:
    """The first row is the heading. A cell may have several lines."""

    rows: tuple[tuple[str, ...], ...]

    def _widths(self) -> list[int]:
        columns = zip(*self.rows, strict=True)
        return [max(cell_len(line) for text in column for line in text.split("\n")) for column in columns]

    def __str__(self) -> str:
        widths = self._widths()
        rule = "─┼─".join("─" * width for width in widths)
        is_ruled = any("\n" in text for row in self.rows for text in row)
        lines = []
        for number, row in enumerate(self.rows):
            lines += [rule] * (number == 1 or (is_ruled and number > 0))
            for parts in zip_longest(*(text.split("\n") for text in row), fillvalue=""):
                padded = (part + " " * (width - cell_len(part)) for part, width in zip(parts, widths, strict=True))
                lines.append(" │ ".join(padded).rstrip())
        return "\n".join(lines)

    def svg(self) -> str:
        """A stand-alone picture."""
        lefts = [0, *accumulate(round(width * _CHARACTER_WIDTH) + 2 * _PADDING for width in self._widths())]
        shapes, top = [], 0
        for number, row in enumerate(self.rows):
            height = max(text.count("\n") + 1 for text in row) * _LINE_HEIGHT + _PADDING
            for text, left, right in zip(row, lefts, lefts[1:], strict=False):
                fill = "#e8eef7" if number == 0 else "white" if text else "#f6f6f6"
                box = f'x="{left}" y="{top}" width="{right - left}" height="{height}"'
                shapes.append(f'<rect {box} fill="{fill}" stroke="#aaa"/>')
                for place, line in enumerate(text.split("\n") if text else (), 1):
                    shapes.append(f'<text x="{left + _PADDING}" y="{top + place * _LINE_HEIGHT}">{escape(line)}</text>')
            top += height
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{lefts[-1]}" height="{top}" '
            'font-family="monospace" font-size="14">\n' + "\n".join(shapes) + "\n</svg>"
        )

    def _repr_svg_(self) -> str:
        return self.svg()
