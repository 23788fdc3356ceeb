import re
from collections.abc import Callable
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from amphibol.documents import Document, read_file, read_markdown, read_plain
from amphibol.text import split_sentences

REAL_DOCUMENTS = Path(__file__).parents[3] / "shared" / "ambiguity" / "documents"
FRAGMENTS = [
    *"*_`[]()<>|\\#$~!\t\0\f\xa0 \n\r",
    *["a", "b c", "The", ".", "- ", "1. ", "> ", "\n\n", "\r\n", "    ", "**", "~~", "](a)", "&amp;", "-\n"],
    *["<b>", "</b>", "<td>", "<br>", "<code>", "</code>", "<!--", "-->", "\n-|-\n", "\n===\n", "<a:b@c.d>"],
]
# In each of these, the Qs are prose and the qs are not. All become the same word.
INLINES = [
    "Q",
    "*Q* **Q**",
    "[Q](q)",
    '[*Q*](<q> "q") Q',
    "![q](q) Q",
    "<i q>Q</i>",
    "Q <!-- q --> Q",
    "~~q~~ Q",
]
CONTAINERS = ["{}\n{}", "## {} {} ##", "> - {}\n>\t{}", "1. {}\n   - {}", "> |{}|{}|\n> |-|-|", "{}|{}\n-|-"]


def assert_true_positions(document: Document) -> None:
    previous_end = 0
    for block in document.blocks:
        assert block.text == " ".join(block.text.split())
        split_sentences(block.text, block.atoms)
        for index, character in enumerate(block.text):
            if character != " " and not any(start <= index < end for start, end in block.atoms):
                start, end = block.source_span(index, index + 1)
                written = document.source[start:end]
                assert written == character or (len(written) > 1 and written[0] in "&\\")
                assert end >= previous_end
                previous_end = end


@pytest.mark.parametrize("read", [read_plain, read_markdown])
@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(FRAGMENTS), min_size=5, max_size=40).map("".join))
def test_every_character_maps_to_itself(read: Callable[[str], Document], source: str) -> None:
    assert_true_positions(read(source))


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.builds(str.format, *map(st.sampled_from, [CONTAINERS, INLINES, INLINES])), max_size=4),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_a_repeated_word_maps_to_the_right_occurrence(parts: list[str], line_end: str) -> None:
    template = "\n\n".join(parts).replace("\n", line_end)
    found = [
        block.source_span(*match.span())
        for block in read_markdown(template.lower()).blocks
        for match in re.finditer("q", block.text)
    ]
    assert found == [match.span() for match in re.finditer("Q", template)]


def test_a_range_includes_only_the_markup_inside_it() -> None:
    source = "> **Nuts** &amp;\r\n> *bolts*"
    (block,) = read_markdown(source).blocks
    assert source[slice(*block.source_span(0, 12))] == "Nuts** &amp;\r\n> *bolts"
    assert source[slice(*block.source_span(5, 6))] == "&amp;"
    assert block.source_span(12, 12) == (26, 26)
    with pytest.raises(ValueError, match="not a range"):
        block.source_span(0, 13)


def test_lines_and_columns() -> None:
    document = read_plain("ab\r\nc\fd\re\n")
    assert [document.position(offset) for offset in (0, 2, 4, 6, 8)] == [
        (1, 1),
        (1, 3),
        (2, 1),
        (2, 3),
        (3, 1),
    ]
    assert [document.line_text(line) for line in (1, 2, 3, 4)] == ["ab", "c\fd", "e", ""]


@pytest.mark.skipif(not REAL_DOCUMENTS.exists(), reason="the real documents are not in this checkout")
@pytest.mark.parametrize("name", ["smirk/system-requirements.md", "nist/sp800-63b-sec5.md", "licences/MPL-2.0.txt"])
def test_real_documents(name: str) -> None:
    document = read_file(REAL_DOCUMENTS / name)
    assert document.blocks
    assert_true_positions(document)
