import pytest

from amphibol.documents import read_plain

BOXED = """\
**************************
*  Warning               *
*  -------               *
*  The pump may start    *
*  without notice.       *
**************************
"""
DIAGRAM = """\
The frame is small.
+-+-+-+-+-+-+-+-+
| Kind | Length |
+-+-+-+-+-+-+-+-+
|    payload    |
+-+-+-+-+-+-+-+-+
┌──────┐
│ pump │
└──────┘
[A] ------> [B]
"""
NUMBER_BY_CHANCE = """\
a) The supplier shall meet the terms of section
   7. This clause survives termination.
b) The buyer shall pay.
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("", []),
        (" \n\f\n-----\n", []),
        ("The pump\n  shall stop.\n\nIt leaks.", ["The pump shall stop.", "It leaks."]),
        ("It is made by the\nAcme company", ["It is made by the Acme company"]),
        (
            "This contract binds the buyer and Acme\nHoldings.",
            ["This contract binds the buyer and Acme Holdings."],
        ),
        (
            "THE SELLER GIVES NO WARRANTY, EXPRESS\nOR IMPLIED.",
            ["THE SELLER GIVES NO WARRANTY, EXPRESS OR IMPLIED."],
        ),
        ("a real-\ntime system for pre-\nand post-tests.", ["a real-time system for pre- and post-tests."]),
        (
            "Pumps shall stop when the tank is full\nValves shall close when the pump stops",
            ["Pumps shall stop when the tank is full", "Valves shall close when the pump stops"],
        ),
        (
            "R-1: Pumps stop when the tank is full\nR-2: Valves close when a pump stops.",
            ["R-1: Pumps stop when the tank is full", "R-2: Valves close when a pump stops."],
        ),
        (
            "Pumps shall stop when full, e.g. at night\n" * 4,
            ["Pumps shall stop when full, e.g. at night"] * 4,
        ),
        ("pumps shall stop\nvalves shall close", ["pumps shall stop", "valves shall close"]),
        ("R-1: Pumps stop.\nR-2: Valves close.", ["R-1: Pumps stop.", "R-2: Valves close."]),
        (
            "Scope\nPumps shall stop when the tank is full.",
            ["Scope", "Pumps shall stop when the tank is full."],
        ),
        ("It shall:\n- stop, and\n  wait\n• go\n2) run", ["It shall:", "stop, and wait", "go", "run"]),
        (
            NUMBER_BY_CHANCE,
            [
                "The supplier shall meet the terms of section 7. This clause survives termination.",
                "The buyer shall pay.",
            ],
        ),
        ("It\xa0is\x1b  on\x00time\u202e.", ["It is on time ."]),
        ("It is \x1b[1;32mlate\x1b[0m now.", ["It is late now."]),
        (
            "The pump stops when the tank is full\n— or nearly so.",
            ["The pump stops when the tank is full — or nearly so."],
        ),
        ("> It is\n> late.", ["It is late."]),
        ("Run it.\n```\nx = y\n```\nStop it.", ["Run it.", "Stop it."]),
        (BOXED, ["Warning", "The pump may start without notice."]),
        (DIAGRAM, ["The frame is small."]),
        ("| R1 | The pump shall stop. |", ["R1", "The pump shall stop."]),
    ],
)
def test_blocks(source: str, expected: list[str], line_end: str) -> None:
    assert [block.text for block in read_plain(source.replace("\n", line_end)).blocks] == expected


def test_roles() -> None:
    source = "Scope of work\n=====\n2.1 Pump Control\n\nI saw her duck\n\nTHE PUMP SHALL STOP\n\n- Pumps\n"
    roles = [block.role for block in read_plain(source).blocks]
    assert roles == ["heading", "heading", "paragraph", "paragraph", "item"]


def test_backticks_are_code_unless_they_open_a_quotation() -> None:
    (block,) = read_plain("Type `go now` or `stop' or `wait'.").blocks
    assert [block.text[start:end] for start, end in block.atoms] == ["`go now`"]
