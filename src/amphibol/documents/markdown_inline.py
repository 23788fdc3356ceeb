"""The prose inside one Markdown or HTML block: what a reader of the rendered page would see."""

import html
import re
from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.common.html_blocks import block_names
from markdown_it.token import Token
from markdown_it.utils import EnvType

from amphibol.documents.builder import BlockBuilder
from amphibol.documents.document import Block, Role
from amphibol.documents.markdown_rules import HTML_PARSER, MARKDOWN_PARSER, MARKUP, placed_tokens
from amphibol.documents.wrapping import join_in_place, passages
from amphibol.text import Span

_TAG = re.compile(r"<(/?)([A-Za-z][\w-]*+)[^<>]*+>")
_LOWER_CASE_NEXT = re.compile(r"\s*+[a-z]")
_BLOCK_TAGS = frozenset(block_names)
_CODE_TAGS = frozenset({"code", "kbd", "math", "samp", "tt", "var"})
_HIDDEN_TAGS = frozenset({"del", "pre", "s", "script", "strike", "style", "svg", "textarea"})
_UNPAIRED_TAGS = frozenset({"a", "img", "input", "meta", "wbr"})
_TAG_ROLES: dict[str, Role] = {
    **dict.fromkeys(["h1", "h2", "h3", "h4", "h5", "h6", "summary", "caption"], "heading"),
    **dict.fromkeys(["li", "dt", "dd"], "item"),
    **dict.fromkeys(["td", "th"], "cell"),
}


class InlineReader:
    """Reads one file's blocks in order. An HTML element may open in one block and close in a later one."""

    def __init__(self, source: str, definitions: EnvType) -> None:
        self._source = source
        self._definitions = definitions
        self._builder = BlockBuilder()
        self._role: Role = "paragraph"
        self._hidden_until = 0
        # The gaps, list markers included, at which the current block falls into separate passages.
        self._breaks: deque[tuple[Span, Role]] = deque()
        self._closing_tags: dict[str, list[Span]] = defaultdict(list)
        for tag in _TAG.finditer(source):
            if tag[1]:
                self._closing_tags[tag[2].lower()].append(Span(*tag.span()))

    @property
    def blocks(self) -> tuple[Block, ...]:
        return tuple(self._builder.blocks)

    def read(self, lines: Sequence[Span], role: Role) -> None:
        """Read the lines of a paragraph, heading or table cell."""
        if len(lines) > 1 and role != "heading":
            self._breaks.extend(
                (Span(before.lines[-1].end, after.lines[0].start), "item" if after.marker else role)
                for before, after in pairwise(passages(self._source, lines))
            )
        self._read(lines, role, MARKDOWN_PARSER, reach=lines[-1].end)
        self._breaks.clear()

    def read_html(self, lines: Sequence[Span], role: Role) -> None:
        """Read the lines of an HTML block, in which Markdown has no meaning."""
        start, end = lines[0].start, lines[-1].end
        is_open_comment = self._source.startswith("<!--", start) and "-->" not in self._source[start:end]
        if not is_open_comment:
            self._read(lines, role, HTML_PARSER, reach=len(self._source))

    def _read(self, lines: Sequence[Span], role: Role, parser: MarkdownIt, reach: int) -> None:
        """`reach` is how far away the closing tag of an element that hides its content may be."""
        self._role = role
        base, content = lines[0].start, join_in_place(self._source, lines)
        if MARKUP.search(content):
            for token, start, end in placed_tokens(parser, content, self._definitions):
                if token.type == "text":
                    self._copy(token.content, base + start)
                elif base + start >= self._hidden_until:
                    self._add_markup(token, content[start:end], Span(base + start, base + end), reach)
        else:
            self._copy(content, base)
        self._builder.end_block(self._role)

    def _copy(self, text: str, start: int) -> None:
        position, end = max(start, self._hidden_until), start + len(text)
        while self._breaks and self._breaks[0][0].start < end:
            gap, role = self._breaks.popleft()
            if gap.start >= position:
                self._builder.copy(text[position - start : gap.start - start], position)
                self._start_block(role)
                position = self._hidden_until = gap.end
        self._builder.copy(text[position - start :], position)

    def _add_markup(self, token: Token, written: str, span: Span, reach: int) -> None:
        if token.type == "text_special":
            self._builder.substitute(token.content, *span)
        elif token.type in ("code_inline", "atom") or token.markup == "autolink":
            self._builder.atom(written, *span)
        elif token.type == "hardbreak":
            self._copy(written[1:], span.start + 1)
        elif token.type == "html_inline" and (tag := _TAG.match(written)):
            self._add_tag(tag, span, reach)

    def _add_tag(self, tag: re.Match[str], span: Span, reach: int) -> None:
        name, opens = tag[2].lower(), not tag[1]
        if name == "br":
            if _LOWER_CASE_NEXT.match(self._source, span.end):
                self._builder.space(span.start)
            else:
                self._start_block(self._role)
        elif name in _BLOCK_TAGS:
            role = _TAG_ROLES.get(name)
            self._start_block((role if opens else "paragraph") if role else self._role)
        elif opens and name not in _UNPAIRED_TAGS and not tag[0].endswith("/>"):
            self._open_element(name, tag[0], span, reach)

    def _open_element(self, name: str, written: str, span: Span, reach: int) -> None:
        closers = self._closing_tags[name]
        index = bisect_left(closers, span)
        is_footnote = name == "sup" and self._source.endswith(tuple(".,;:"), 0, span.start)
        if index == len(closers):
            # Never closed, so a placeholder such as <file>.
            self._builder.atom(written, *span)
        elif (is_footnote or name in _CODE_TAGS or name in _HIDDEN_TAGS) and closers[index].end <= reach:
            self._hidden_until = closers[index].end
            if name in _CODE_TAGS:
                code = html.unescape(_TAG.sub("", self._source[span.end : closers[index].start]))
                self._builder.atom(code, span.end, closers[index].start)
            elif name == "pre":
                self._start_block(self._role)

    def _start_block(self, role: Role) -> None:
        self._builder.end_block(self._role)
        self._role = role
