"""`amphibol morph`: the forms and parts of words. Each command imports the toolkit itself, to keep `--help` quick."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

import click

from amphibol.cli import options
from amphibol.cli.terminal import echo_json, echo_rows
from amphibol.lint.sources import read_or_fail
from amphibol.text.files import STANDARD_INPUT

if TYPE_CHECKING:
    from amphibol.documents import Block

_words = click.argument("words", metavar="WORD...", nargs=-1, required=True)
_format = options.output_format("text", "json")
_guess = click.option("--guess", is_flag=True, help="Guess for words that the lexicon lacks, and mark the guesses.")
_NOT_FOUND = "(not in the lexicon: try --guess)"


@click.group(epilog="Example: amphibol morph analyse foxes")
def morph() -> None:
    """Analyse, generate, segment and stem English words.

    In place of the words, - reads one a line from standard input.
    """


@morph.command(epilog="Example: amphibol morph analyse foxes geese")
@_words
@_guess
@_format
def analyse(words: tuple[str, ...], guess: bool, output: str) -> None:
    """Show the surface, intermediate and lexical levels."""
    from amphibol.morphology import analyses, recognize

    found = []
    for word in _given(words):
        is_known = recognize(word)
        found.append((word, is_known, analyses(word, guess=guess and not is_known)))
    if output == "json":
        echo_json(
            [
                {"word": word, "recognized": is_known, "analyses": [each._asdict() for each in readings]}
                for word, is_known, readings in found
            ]
        )
        return
    rows: list[Sequence[str]] = []
    for word, is_known, readings in found:
        rows += [(word, each.intermediate, str(each)) for each in readings] or [
            (word, "(a function word)" if is_known else _NOT_FOUND)
        ]
    echo_rows(rows)


@morph.command(epilog='Example: amphibol morph generate "fox +N +Pl" "travel +V +Past"')
@click.argument("lexicals", metavar="LEXICAL...", nargs=-1, required=True)
@_guess
@_format
def generate(lexicals: tuple[str, ...], guess: bool, output: str) -> None:
    """Spell a lemma with its features, the preferred form first."""
    from amphibol import morphology

    # Without quotes, the shell hands over each feature as an argument of its own.
    joined: list[str] = []
    for part in _given(lexicals):
        joined.append(f"{joined.pop()} {part}" if joined and part.startswith("+") else part)
    found = []
    for lexical in joined:
        forms = morphology.generate(lexical, guess=guess)
        is_guess = bool(forms) and not morphology.generate(lexical.removesuffix("+Guess"))
        found.append((lexical, forms, is_guess))
    if output == "json":
        echo_json([{"lexical": lexical, "forms": forms, "guessed": is_guess} for lexical, forms, is_guess in found])
        return
    echo_rows(
        (lexical, _marked(", ".join(forms), is_guess) if forms else _why_none(lexical))
        for lexical, forms, is_guess in found
    )


@morph.command(epilog="Example: amphibol morph segment unhappiness")
@_words
@_format
def segment(words: tuple[str, ...], output: str) -> None:
    """Split words into morphemes, each marked free or bound."""
    from amphibol import morphology

    found = [(word, morphology.segment(word)) for word in _given(words)]
    if output == "json":
        echo_json(
            [
                {"word": word, "morphemes": [each._asdict() for each in parts.morphemes], "guessed": parts.guessed}
                for word, parts in found
            ]
        )
        return
    rows = []
    for word, parts in found:
        roles = ", ".join(f"{'free' if each.free else 'bound'} {each.role}" for each in parts.morphemes)
        rows.append((word, str(parts), _marked(roles, parts.guessed)))
    echo_rows(rows)


@morph.command(epilog="Example: amphibol morph stem generously --algorithm porter")
@_words
@click.option("--algorithm", metavar="NAME", default="snowball", show_default=True, help="snowball or porter.")
@_format
def stem(words: tuple[str, ...], algorithm: str, output: str) -> None:
    """Cut words down to their stems."""
    from amphibol.morphology import stems

    given = list(_given(words))
    found = list(zip(given, stems(given, algorithm), strict=True))
    if output == "json":
        echo_json([{"word": word, "stem": each} for word, each in found])
    else:
        echo_rows(found)


@morph.command(epilog="Example: amphibol morph ratio notes.md")
@click.argument("path", metavar="FILE")
@_format
def ratio(path: str, output: str) -> None:
    """Count the morphemes per word in a file's prose."""
    from amphibol.morphology import count_morphemes

    count = count_morphemes("\n".join(map(_without_code, read_or_fail(path).blocks)))
    if output == "json":
        echo_json(count._asdict() | {"ratio": count.ratio})
        return
    click.echo("no words" if count.ratio is None else f"{count.ratio:.2f} morphemes per word")
    click.echo(f"words: {count.words:,} ({count.guessed:,} guessed)")
    click.echo(f"morphemes: {count.free:,} free, {count.bound:,} bound")


morph.add_command(analyse, "analyze")


def _given(arguments: Iterable[str]) -> Iterator[str]:
    for argument in arguments:
        lines = read_or_fail(argument, ".txt").source.splitlines() if argument == STANDARD_INPUT else [argument]
        yield from filter(None, map(str.strip, lines))


def _why_none(lexical: str) -> str:
    from amphibol import morphology

    return _NOT_FOUND if morphology.generate(lexical, guess=True) else "(no such form)"


def _marked(text: str, is_guess: bool) -> str:
    return f"{text} (guess)" if is_guess else text


def _without_code(block: Block) -> str:
    edges = [0, *(edge for atom in block.atoms for edge in atom), len(block.text)]
    # A digit in its place is no word, and nor is an ending joined to it.
    return "0".join(block.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
