"""The `tag` command."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, cast

import click

from amphibol.cli import options, tag_choice
from amphibol.cli.sentences import read_prose, read_tokenized
from amphibol.cli.tag_choice import SPAN_METHODS, Choice, Shares, given_options
from amphibol.cli.tag_rules import echo_rule_check, echo_trace
from amphibol.cli.tag_training import evaluate, induce, train
from amphibol.cli.terminal import EXIT_FINDINGS, echo_json, printable
from amphibol.sequence.columns import ColumnFile
from amphibol.sequence.corpus import read_columns
from amphibol.sequence.spans import SCHEMES, convert_tags, spans_of

if TYPE_CHECKING:
    from amphibol.sequence import CRF, HMMTagger
    from amphibol.sequence.rules import RuleTagger

_SUBCOMMANDS = {"train": train, "induce": induce, "evaluate": evaluate}
_COLUMN_FILE = re.compile(r"\.(conll[-\w]*|iob[12]?|bio|bioes)(\.gz)?$", re.IGNORECASE)
_MISC_NAMES = {"chunks": "misc:Chunk", "entities": "misc:NER"}
_OWNERS = {"trellis": ("hmm", "crf"), "trace": ("rules",), "check_rules": ("rules",)}
_FAINTEST_TAG = 0.001
_STATES_AT_EACH_WORD = 3


class _WithSubcommands(click.Command):
    """A group would take the FILE of `amphibol tag FILE` for the name of a subcommand."""

    def make_context(
        self, info_name: str | None, args: list[str], parent: click.Context | None = None, **extra: Any
    ) -> click.Context:
        if args and args[0] in _SUBCOMMANDS:
            return _SUBCOMMANDS[args[0]].make_context(f"{info_name} {args[0]}", args[1:], parent, **extra)
        return super().make_context(info_name, args, parent, **extra)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        super().format_options(ctx, formatter)
        with formatter.section("Commands"):
            formatter.write_dl([(name, each.get_short_help_str(65)) for name, each in _SUBCOMMANDS.items()])


class _Input(NamedTuple):
    """A tagger reads inline code as a stand-in noun; `shown` has what was written."""

    words: Sequence[Sequence[str]]
    shown: Sequence[Sequence[str]]
    table: ColumnFile | None = None


@click.command(
    cls=_WithSubcommands,
    epilog="""\b
Example: echo "Time flies." | amphibol tag - --format json
Example: amphibol tag news.txt --method entities
Example: amphibol tag test.conllu --model my.tagger""",
)
@click.argument("path", metavar="FILE", required=False)
@tag_choice.tagger_options
@options.tokenized
@click.option("--columns", is_flag=True, help="FILE has one word a line, as is assumed of .conllu, .conll and .iob2.")
@tag_choice.column
@click.option(
    "--format",
    "output",
    type=click.Choice(("text", "json", "conllu", "columns")),
    help="How to print the result.  [default: text; a column file is printed again with its tags]",
)
@click.option("--scheme", type=click.Choice(SCHEMES), help="Print spans as tags of this scheme.")
@click.option(
    "--trellis",
    type=click.Choice(("viterbi", "forward", "backward", "posteriors")),
    help="For hmm and crf: print this trellis for each sentence.",
)
@click.option("--trace", is_flag=True, help="For rules: say which rule decided each word.")
@click.option("--check-rules", is_flag=True, help="For rules: list those that conflict, in FILE too, or never fire.")
def tag(
    path: str | None,
    tokenized: bool,
    columns: bool,
    column: str | None,
    output: str | None,
    scheme: str | None,
    trellis: str | None,
    trace: bool,
    check_rules: bool,
    method: str | None,
    **source: str | None,
) -> None:
    """Print each word's Penn tag, or chunks, names, or the tags of a tagger that you trained.

    As JSON, each word has the probability of each likely tag. "-" reads standard input.
    """
    if path is None and not check_rules:
        raise click.UsageError("Missing argument 'FILE'.")
    if tokenized and columns:
        raise click.UsageError("choose one of --tokenized and --columns")
    choice = Choice.of(method or ("rules" if trace or check_rules else None), **source)
    text = _Input((), ()) if path is None else _read(path, tokenized, columns)
    if views := given_options(choice.method, _OWNERS, trellis=trellis, trace=trace, check_rules=check_rules):
        if len(views) > 1 or scheme or column or output not in (None, "text", "json"):
            raise click.UsageError(f"--{next(iter(views)).replace('_', '-')} prints only itself, as text or JSON")
        _echo_view(choice, text, output or "text", **views)
    elif output in ("conllu", "columns") or (text.table and output is None):
        _echo_columns(choice, text, output, column, scheme)
    elif column:
        raise click.UsageError("--column says where to put the tags in --format conllu or columns")
    elif output == "json":
        found = zip(text.shown, choice.tags_and_shares(text.words), strict=True)
        as_json = _spans_as_json if choice.method in SPAN_METHODS else _words_as_json
        echo_json([as_json(words, _in_scheme(tags, scheme), shares) for words, (tags, shares) in found])
    else:
        as_text = _bracketed if choice.method in SPAN_METHODS and not scheme else _slashed
        for words, tags in zip(text.shown, choice.tags(text.words), strict=True):
            click.echo(printable(as_text(words, _in_scheme(tags, scheme))))


def _read(path: str, tokenized: bool, columns: bool) -> _Input:
    if tokenized:
        words = list(read_tokenized(path))
        return _Input(words, words)
    if columns or _COLUMN_FILE.search(path):
        table = read_columns(path)
        return _Input(table.words(), table.words(), table)
    return _Input(*read_prose(path))


def _in_scheme(tags: Sequence[str], scheme: str | None) -> Sequence[str]:
    return convert_tags(tags, scheme) if scheme else tags


def _slashed(words: Sequence[str], tags: Sequence[str]) -> str:
    return " ".join(f"{word.replace(' ', '_')}/{tag}" for word, tag in zip(words, tags, strict=True))


def _bracketed(words: Sequence[str], tags: Sequence[str]) -> str:
    marked = list(words)
    for start, end, label in spans_of(tags):
        marked[start] = f"[{label} {marked[start]}"
        marked[end - 1] += "]"
    return " ".join(marked)


def _words_as_json(words: Sequence[str], tags: Sequence[str], shares: Shares) -> object:
    found: list[dict[str, object]] = [{"word": word, "tag": tag} for word, tag in zip(words, tags, strict=True)]
    for entry, each in zip(found, shares, strict=False):
        likely = sorted((item for item in each.items() if item[1] >= _FAINTEST_TAG), key=lambda item: -item[1])
        entry["probabilities"] = {name: round(share, 4) for name, share in likely}
    return found


def _spans_as_json(words: Sequence[str], tags: Sequence[str], _: Shares) -> object:
    spans = [{"text": " ".join(words[span.start : span.end]), **span._asdict()} for span in spans_of(tags)]
    return {"words": words, "tags": tags, "spans": spans}


def _echo_columns(choice: Choice, text: _Input, output: str | None, column: str | None, scheme: str | None) -> None:
    if not text.words:
        return
    table = text.table
    if table is None or (output and table.is_conllu != (output == "conllu")):
        table = ColumnFile.from_words(text.shown, conllu=output == "conllu")
    tags = [_in_scheme(each, scheme) for each in choice.tags(text.words)]
    written = table.with_tags(tags, column or (_MISC_NAMES.get(choice.method) if table.is_conllu else None))
    # A file keeps every character, such as the direction marks in Arabic. Only a terminal would act on them.
    click.echo(_printable_lines(written.split("\n")) if sys.stdout.isatty() else written, nl=False, color=True)


def _printable_lines(lines: Iterable[str]) -> str:
    return "\n".join("\t".join(map(printable, line.split("\t"))) for line in lines)


def _echo_view(
    choice: Choice, text: _Input, output: str, trellis: str = "", trace: bool = False, check_rules: bool = False
) -> None:
    if trace:
        echo_trace(cast("RuleTagger", choice.tagger), text.words, output)
    elif check_rules:
        sys.exit(EXIT_FINDINGS * echo_rule_check(cast("RuleTagger", choice.tagger), text.words, output))
    else:
        charts = (cast("HMMTagger | CRF", choice.tagger).chart(words, trellis) for words in text.words)
        if output == "json":
            echo_json([chart.as_json() for chart in charts])
        for chart in charts:
            click.echo(_printable_lines([*chart.text(_STATES_AT_EACH_WORD).split("\n"), ""]))
