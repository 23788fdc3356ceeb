"""Markdown's block structure: which stretches of the file hold prose.

markdown-it gives each block's lines and content but no columns, so the content is found again in its lines.
"""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.utils import EnvType

from amphibol.documents.builder import mask_colour_codes
from amphibol.documents.document import Document, Role, line_spans
from amphibol.documents.markdown_inline import InlineReader
from amphibol.errors import DocumentError
from amphibol.text import Span

# The parser silently drops whatever lies deeper. A list takes two levels.
_MAX_NESTING = 100
_PARSER = MarkdownIt("commonmark", {"maxNesting": _MAX_NESTING}).enable("table").disable("inline")
_FRONT_MATTER = re.compile(
    r"""(---|\+\+\+)[ \t]*+[\r\n]++(?:\#[^\r\n]*+[\r\n]++)*+["']?[\w-]++["']?\ *[:=]
        .*?[\r\n](?:\1|\.\.\.)[ \t]*+(?![^\r\n])""",
    re.VERBOSE | re.DOTALL,
)
# The parser would rewrite NUL, and miss a marker before a no-break space. Those that indent must stay as
# they are, or prose would become a code block.
_FALSE_SPACE = re.compile(r"[\0\xa0](?<!\s\xa0)(?<!\A\xa0)")
_CELL_BORDER = re.compile(r"(?<!\\)\|")


def read_markdown(source: str) -> Document:
    """Read GitHub-flavoured Markdown.

    >>> (block,) = read_markdown("- Call `stop()` **before** [exit](exit.md).").blocks
    >>> block.text, block.atoms, block.source_span(14, 20)
    ('Call `stop()` before exit.', (Span(start=5, end=13),), Span(start=18, end=24))
    """
    text = _without_front_matter(_FALSE_SPACE.sub(" ", mask_colour_codes(source)))
    definitions: EnvType = {}
    tokens = _PARSER.parse(text, definitions)
    lines = line_spans(text)
    reader = InlineReader(text, definitions)
    open_items = row_position = 0
    for index, token in enumerate(tokens):
        first, last = token.map or (0, 0)
        if token.level >= _MAX_NESTING - 1:
            raise DocumentError(f"line {first + 1}: lists or quotations are nested too deeply to read")
        if token.tag == "li":
            open_items += token.nesting
        elif token.type == "tr_open":
            row_position = lines[first].start
        elif token.content.strip() and token.type in ("inline", "html_block"):
            role: Role = "item" if open_items else "paragraph"
            opener = tokens[index - 1]
            if token.type == "html_block":
                reader.read_html(list(_line_tails(text, token, lines[first:last])), role)
            elif opener.tag in ("th", "td"):
                cell = _cell(text, token, Span(row_position, lines[first].end))
                reader.read([cell], "cell")
                row_position = cell.end
            elif opener.markup.startswith("#"):
                after_hashes = text.index(opener.markup, lines[first].start) + len(opener.markup)
                start = text.index(token.content, after_hashes)
                reader.read([Span(start, start + len(token.content))], "heading")
            else:
                tails = list(_line_tails(text, token, lines[first:last]))
                reader.read(tails, role if opener.tag == "p" else "heading")
    return Document(source, reader.blocks)


def _without_front_matter(text: str) -> str:
    match = _FRONT_MATTER.match(text)
    return re.sub(r"[^\r\n]", " ", match[0]) + text[match.end() :] if match else text


def _line_tails(text: str, token: Token, lines: list[Span]) -> Iterator[Span]:
    """A paragraph's content is what is left of each line after quotation marks, bullets and indentation."""
    for content, line in zip(token.content.split("\n"), lines, strict=False):
        if content := content.strip():
            start = text.rindex(content, *line)
            yield Span(start, start + len(content))


def _cell(text: str, token: Token, rest_of_row: Span) -> Span:
    """Cells come in order, and each ends at a border or at the end of its row."""
    content = token.content.replace("|", r"\|")
    start = text.index(content, *rest_of_row)
    border = _CELL_BORDER.search(text, start + len(content), rest_of_row.end)
    start = text.rindex(content, start, border.start() if border else rest_of_row.end)
    return Span(start, start + len(content))
