"""State diagrams: SVG that needs no other program, and DOT for Graphviz."""

from collections import Counter
from typing import Protocol

from amphibol.errors import LimitError

MOST_STATES_DRAWN = 100
_RADIUS, _ROW, _CHARACTER = 16, 90, 8  # Pixels.
_LONGEST_LABEL = 24
_XML = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_DOT = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})


class Machine(Protocol):
    @property
    def arcs(self) -> tuple[tuple[tuple[str, str, int], ...], ...]: ...
    @property
    def finals(self) -> frozenset[int]: ...


def to_dot(machine: Machine) -> str:
    lines = ["rankdir=LR", "node [shape=circle]", "start [shape=point]", "start -> 0"]
    lines += [f"{state} [shape=doublecircle]" for state in sorted(machine.finals)]
    lines += [f'{state} -> {to} [label="{label.translate(_DOT)}"]' for (state, to), label in _labels(machine).items()]
    return "digraph {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"


def to_svg(machine: Machine) -> str:
    """States stand in columns, and every arc leads to the right unless it closes a loop."""
    if len(machine.arcs) > MOST_STATES_DRAWN:
        raise LimitError(
            f"{len(machine.arcs):,} states are more than the {MOST_STATES_DRAWN} that fit a picture: "
            "minimize the machine, or give to_dot(machine) to Graphviz"
        )
    labels = _labels(machine)
    widest = _CHARACTER * min(_LONGEST_LABEL, max(map(len, labels.values()), default=1))
    # Points are complex numbers, so multiplying by 1j turns a right angle.
    places = _places(machine, 4 * _RADIUS + widest)
    shapes, extent = [_arrow(-2.5 * _RADIUS, -2 * _RADIUS, -2 * _RADIUS, -_RADIUS)], [*places.values()]
    for (state, to), label in labels.items():
        if state in places:
            curve = _curve(places[state], places[to], (to, state) in labels, list(places.values()))
            extent.append(_label_place(curve, extent, (widest + _CHARACTER * len(label)) // 2))
            shapes += [_arrow(*curve), _text(extent[-1], label)]
    for state, place in places.items():
        for radius in (_RADIUS, _RADIUS - 4) if state in machine.finals else (_RADIUS,):
            shapes.append(f'<circle cx="{place.real:g}" cy="{place.imag:g}" r="{radius}" fill="white" stroke="black"/>')
        shapes.append(_text(place, str(state)))
    side, xs, ys = max(3 * _RADIUS, widest / 2), [p.real for p in extent], [p.imag for p in extent]
    left, top = min(xs) - side, min(ys) - 2 * _RADIUS
    width, height = max(xs) + side - left, max(ys) + 2 * _RADIUS - top
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="{left:g} {top:g} {width:g} {height:g}" font-family="monospace" font-size="13" text-anchor="middle">'
        f'<rect x="{left:g}" y="{top:g}" width="{width:g}" height="{height:g}" fill="white"/>{"".join(shapes)}</svg>'
    )


def _labels(machine: Machine) -> dict[tuple[int, int], str]:
    """One label for all the arcs from one state to another."""
    labels: dict[tuple[int, int], list[str]] = {}
    for state, arcs in enumerate(machine.arcs):
        for read, written, to in arcs:
            label = _visible(read) if read == written else f"{_visible(read)}:{_visible(written)}"
            labels.setdefault((state, to), []).append(label)
    return {ends: " ".join(each) for ends, each in labels.items()}


def _visible(symbol: str) -> str:
    return (symbol if symbol.isprintable() else ascii(symbol)[1:-1]).replace(" ", "␣") or "ε"


def _places(machine: Machine, column_width: int) -> dict[int, complex]:
    order = _forward_order(machine, 0, set())
    columns = dict.fromkeys(order, 0)
    for at, state in enumerate(order):
        for to in {to for _, _, to in machine.arcs[state]}.intersection(order[at + 1 :]):
            columns[to] = max(columns[to], columns[state] + 1)
    heights, filled, places = Counter(columns.values()), Counter[int](), {}
    for state, column in columns.items():
        places[state] = complex(column * column_width, (filled[column] - (heights[column] - 1) / 2) * _ROW)
        filled[column] += 1
    return places


def _forward_order(machine: Machine, state: int, seen: set[int]) -> list[int]:
    """Reverse postorder, in which only an arc that closes a loop leads backwards."""
    seen.add(state)
    later: list[int] = []
    for _, _, to in reversed(machine.arcs[state]):
        if to not in seen:
            later = _forward_order(machine, to, seen) + later
    return [state, *later]


def _label_place(curve: list[complex], taken: list[complex], width: int) -> complex:
    """Above the point nearest the middle of the curve where a label covers no other, and no state."""
    points = [
        (1 - t) ** 3 * curve[0] + 3 * t * (1 - t) * ((1 - t) * curve[1] + t * curve[2]) + t**3 * curve[3] - 9j
        for t in (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8)
    ]
    return min(points, key=lambda p: sum(abs((p - q).real) < width and abs((p - q).imag) < _RADIUS for q in taken))


def _curve(start: complex, end: complex, two_way: bool, states: list[complex]) -> list[complex]:
    """A cubic Bézier curve from the rim of one state to the rim of another."""
    if start == end:
        first, second = start + _RADIUS * (-2 - 3.5j), end + _RADIUS * (2 - 3.5j)
    else:
        length = abs(end - start)
        along = (end - start) / length
        offsets = ((state - start) / along for state in states)
        blocked = any(1 < offset.real < length - 1 and abs(offset.imag) < 1.5 * _RADIUS for offset in offsets)
        bend = -1j * along * (4 * _RADIUS + length / 8 if blocked else 1.5 * _RADIUS * two_way)
        first, second = start + along * length / 3 + bend, end - along * length / 3 + bend
    return [_rim(start, first), first, second, _rim(end, second)]


def _rim(center: complex, toward: complex) -> complex:
    return center + _RADIUS * (toward - center) / abs(toward - center)


def _arrow(start: complex, first: complex, second: complex, end: complex) -> str:
    back = 9 * (second - end) / abs(second - end)
    head = _points(end, end + back * (1 + 0.4j), end + back * (1 - 0.4j))
    line = f"M{_points(start)} C{_points(first, second, end)}"
    return f'<path d="{line}" fill="none" stroke="gray"/><polygon points="{head}" fill="gray"/>'


def _points(*points: complex) -> str:
    return " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in points)


def _text(center: complex, text: str) -> str:
    shown, tooltip = text, ""
    if len(text) > _LONGEST_LABEL:
        shown, tooltip = f"{text[: _LONGEST_LABEL - 1]}…", f"<title>{text.translate(_XML)}</title>"
    return f'<g>{tooltip}<text x="{center.real:.1f}" y="{center.imag + 4:.1f}">{shown.translate(_XML)}</text></g>'
