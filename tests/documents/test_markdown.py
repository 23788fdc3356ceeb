import pytest

from amphibol.documents import read_markdown
from amphibol.errors import DocumentError


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("---\ntitle: A b\n---\n# Scope #\nIt *is* **so\nvery** late.", ["Scope", "It is so very late."]),
        ("---\nIt is late.\n\n---\n", ["It is late."]),
        ("```\ncode\n```\n\n    code\n\n<pre>\ncode\n\nmore\n</pre>\n\n$$\nx = y\n$$", []),
        ("<div><pre>\ncode\n\nmore\n</pre></div>\n\nDone.", ["Done."]),
        ("\xa0\xa0\xa0\xa0It is prose.", ["It is prose."]),
        ("#\xa0Scope\n\n\x1b[32mIt is prose.\x1b[0m", ["Scope", "It is prose."]),
        (
            'See [the *guide*](a.md "title") ![alt](a.png) or [this][r].\n\n[r]: b.md',
            ["See the guide or this."],
        ),
        (r"Nuts &amp; bolts\* cost&nbsp;2 * 3_4.", ["Nuts & bolts* cost 2 * 3_4."]),
        ("Wait ~~five~~ <del>six</del> ten seconds.", ["Wait ten seconds."]),
        ("- [x] Stop\n  - [ ] Wait\n\n> [!NOTE]\n> Go on.[^1]", ["Stop", "Wait", "Go on."]),
        ("| a | b \\| c |\n|---|---|\n| | One<br>Two<br>more |", ["a", "b | c", "One", "Two more"]),
        ('It <span class="x">is</span><!-- no --> late.<sup>2</sup>', ["It is late."]),
        ("<table>\n<tr><td>One <i>two</i></td><td>a*b*c</td></tr>\n</table>", ["One two", "a*b*c"]),
        ("<!-- a\n\nb -->\n<script>\nrun()\n</script>\n\n<!-- never closed", []),
        ("1. Terms.\n   a. Pay *now*.\n   b. Stay.", ["Terms.", "Pay now.", "Stay."]),
        ("Pumps shall stop\\\nValves shall close", ["Pumps shall stop", "Valves shall close"]),
        ("It costs $5 or $6.", ["It costs $5 or $6."]),
    ],
)
def test_blocks(source: str, expected: list[str], line_end: str) -> None:
    blocks = read_markdown(source.replace("\n", line_end)).blocks
    assert [block.text for block in blocks] == expected
    assert not any(block.atoms for block in blocks)


@pytest.mark.parametrize(
    ("written", "atom"),
    [
        ("`a *b*`", "`a *b*`"),
        ("`` a`\nb ``", "`` a` b ``"),
        ("<https://example.org/a%20b>", "<https://example.org/a%20b>"),
        ("$x_1 * y_2$", "$x_1 * y_2$"),
        ("<code>a &lt; b</code>", "a < b"),
        ("<file>", "<file>"),
        ("{{ name }}", "{{ name }}"),
        ("[`a`](b.md)", "`a`"),
    ],
)
def test_atoms(written: str, atom: str) -> None:
    (block,) = read_markdown(f"Use {written} here.").blocks
    assert block.text == f"Use {atom} here."
    assert block.atoms == ((4, 4 + len(atom)),)


def test_roles() -> None:
    source = "A\n=\nB\n\n- C\n\n  D\n\nE|F\n-|-\n\n<h2>G</h2><ul><li>H</li></ul>I"
    roles = [block.role for block in read_markdown(source).blocks]
    assert roles == ["heading", "paragraph", "item", "item", "cell", "cell", "heading", "item", "paragraph"]


def test_deep_nesting_is_read_or_refused_but_never_dropped() -> None:
    assert [block.text for block in read_markdown("- " * 30 + "Deep.").blocks] == ["Deep."]
    with pytest.raises(DocumentError, match="nested too deeply"):
        read_markdown(">" * 200 + " Deep.")
