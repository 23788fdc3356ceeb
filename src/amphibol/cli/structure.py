"""The commands that expose the English model: `parse` and `tag`."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from amphibol.cli import options
from amphibol.cli.terminal import echo_json, printable
from amphibol.documents.document import line_spans
from amphibol.lint.sources import read_or_fail
from amphibol.text import ATOM, split_sentences

if TYPE_CHECKING:
    from amphibol.english import Parse
    from amphibol.grammar import Tree

_FAINTEST_TAG = 0.001

_file = click.argument("path", metavar="FILE")
_tokenized = click.option("--tokenized", is_flag=True, help="Take one sentence a line, split at spaces.")


def _parses(path: str, tokenized: bool, model: str | None) -> Iterator[Parse]:
    from amphibol.english import load_model, parse_words  # Imports Numba and ONNX Runtime.

    document = read_or_fail(path, ".txt" if tokenized else ".md")
    if tokenized:
        lines = (printable(document.source[start:end]) for start, end in line_spans(document.source))
        return parse_words(filter(None, map(_words_of_line, lines)), load_model(model))
    sentences = [
        (block.text, tokens) for block in document.blocks for tokens in split_sentences(block.text, block.atoms)
    ]
    parses = parse_words(([token.word for token in tokens] for _, tokens in sentences), load_model(model))
    # The model reads inline code as a stand-in noun; the output shows what was written.
    return (
        parsed.respelled([printable(text[start:end] if word == ATOM else word) for word, start, end in tokens])
        for parsed, (text, tokens) in zip(parses, sentences, strict=True)
    )


def _words_of_line(line: str) -> list[str]:
    return [word for word in line.split(" ") if word.strip()]


@click.command(epilog='Example: echo "They are flying planes." | amphibol parse - --format tree')
@_file
@_tokenized
@click.option(
    "--best",
    metavar="K",
    type=click.IntRange(1, 1000),
    help="Print the K most probable trees of each sentence, each after its probability.",
)
@options.output_format("bracket", "tree", "conllu", "svg", "json")
@options.model
def parse(path: str, tokenized: bool, best: int | None, output: str, model: str | None) -> None:
    """Print each sentence's constituency tree or, as CoNLL-U, its dependencies. "-" reads standard input."""
    from amphibol.grammar import draw_svg, draw_text

    if best and output == "conllu":
        raise click.UsageError("--best ranks constituency trees, which CoNLL-U does not hold")
    parses = _parses(path, tokenized, model)
    if output == "json":
        echo_json([_parse_as_json(each, best) for each in parses])
    elif output == "svg":
        click.echo(draw_svg(*(tree for each in parses for _, tree in _trees(each, best))))
    elif output == "conllu":
        for number, each in enumerate(parses, 1):
            click.echo(f"# sent_id = {number}\n{each.dependencies.to_conllu()}")
    else:
        for each in parses:
            for share, tree in _trees(each, best):
                click.echo(f"{share}{tree}" if output == "bracket" else f"{share}{draw_text(tree)}\n")


def _trees(parsed: Parse, best: int | None) -> list[tuple[str, Tree]]:
    if best is None:
        return [("", parsed.tree)]
    return [(f"{math.exp(score):.3g}\t", tree) for tree, score in parsed.best(best)]


def _parse_as_json(parsed: Parse, best: int | None) -> dict[str, object]:
    found = parsed.dependencies
    return {
        "words": found.words,
        "tags": found.tags,
        "heads": [head + 1 for head in found.heads],
        "relations": found.relations,
        "tree": str(parsed.tree),
        "best": [{"tree": str(tree), "probability": math.exp(score)} for tree, score in parsed.best(best or 1)],
    }


@click.command(epilog='Example: echo "Time flies." | amphibol tag - --format json')
@_file
@_tokenized
@options.output_format("text", "json")
@options.model
def tag(path: str, tokenized: bool, output: str, model: str | None) -> None:
    """Print each word's Penn tag; as JSON, with the probability of each likely tag. "-" reads standard input."""
    parses = _parses(path, tokenized, model)
    if output == "json":
        echo_json([_tags_as_json(each) for each in parses])
        return
    for each in parses:
        click.echo(" ".join(f"{word.replace(' ', '_')}/{tag}" for word, tag in zip(each.words, each.tags, strict=True)))


def _tags_as_json(parsed: Parse) -> list[dict[str, object]]:
    return [
        {
            "word": word,
            "tag": tag,
            "probabilities": {
                name: round(share, 4)
                for name, share in sorted(shares.items(), key=lambda item: -item[1])
                if share >= _FAINTEST_TAG
            },
        }
        for word, tag, shares in zip(parsed.words, parsed.tags, parsed.tag_probabilities(), strict=True)
    ]
