"""`amphibol count`: types, tokens, frequencies and Zipf's law."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from amphibol.cli import options
from amphibol.cli.targets import check_target
from amphibol.cli.terminal import echo_json, printable, progress_bar
from amphibol.errors import FormatError
from amphibol.text.corpus import passed_over, read_sentences
from amphibol.text.files import Progress
from amphibol.text.frequencies import Frequencies, count_words

if TYPE_CHECKING:
    from amphibol.text.zipf import ZipfFit

corpus_paths = click.argument("paths", metavar="PATH...", nargs=-1, required=True)
lower_case = click.option("--lower", is_flag=True, help="Put the words in lower case.")

_Row = tuple[int | None, str]


@click.command(epilog="Example: amphibol count --lower --top 10 --plot zipf.png novel.txt")
@corpus_paths
@options.tokenized
@lower_case
@click.option("--no-punctuation", is_flag=True, help="Leave out tokens that have no letter or digit.")
@click.option("-n", "--ngram", type=click.IntRange(1), default=1, metavar="N", help="Count runs of N words.")
@click.option("--top", type=click.IntRange(0), default=20, show_default=True, help="How many types to list.")
@click.option("--all", "everything", is_flag=True, help="List every type.")
@click.option("--word", "words", multiple=True, help="List this word in place of the commonest. Can be repeated.")
@click.option("--plot", metavar="FILE", help="Draw frequency against rank, as PNG, SVG or PDF.")
@options.output_format("text", "json")
def count(
    paths: tuple[str, ...],
    tokenized: bool,
    lower: bool,
    no_punctuation: bool,
    ngram: int,
    top: int,
    everything: bool,
    words: tuple[str, ...],
    plot: str | None,
    output: str,
) -> None:
    """Count the words of files and folders of any size, and fit Zipf's law. - reads standard input."""
    from amphibol.text import zipf  # Imports NumPy.

    if plot is not None:
        zipf.plot_format(plot)
        check_target(plot, paths)
    with progress_bar("Counting") as (show, _):
        sentences = corpus_sentences(paths, tokenized, lower, show)
        frequencies = count_words(sentences, ngram, punctuation=not no_punctuation)
    if not frequencies.tokens:
        raise FormatError(f"{', '.join(paths)}: there are no {'words' if ngram == 1 else f'{ngram}-grams'} to count")
    fits: list[ZipfFit | None] = [None, None]
    if frequencies.types >= zipf.FEWEST_TYPES:
        fits = [zipf.fit_zipf(frequencies), zipf.fit_zipf_mandelbrot(frequencies)]
    rows = _rows(frequencies, [word.lower() if lower else word for word in words], None if everything else top)
    (_echo_json if output == "json" else _echo_text)(frequencies, fits, rows)
    if plot is not None:
        zipf.plot_zipf(frequencies, plot)


def corpus_sentences(
    paths: tuple[str, ...], tokenized: bool, lower: bool, show: Progress | None
) -> Iterator[list[str]]:
    if others := passed_over(paths):
        note(f"{len(others)} not read for want of a text file's suffix, such as {others[0]}: name a file to read it")
    sentences = read_sentences(paths, tokenized=tokenized, lower=lower, progress=show)
    if (first := next(sentences, None)) is None:
        raise FormatError(f"{', '.join(paths)}: there are no words")
    yield first
    yield from sentences


def note(message: str) -> None:
    click.echo(f"note: {printable(message)}", err=True)


def _rows(frequencies: Frequencies, words: list[str], top: int | None) -> list[_Row]:
    ranks = {word: rank for rank, (word, _) in enumerate(frequencies.ranked(None if words else top), 1)}
    return [(ranks.get(word), word) for word in words or ranks]


def _echo_json(frequencies: Frequencies, fits: list[ZipfFit | None], rows: list[_Row]) -> None:
    plain, shifted = (fit and asdict(fit) for fit in fits)
    words = [
        {
            "rank": rank,
            "word": word,
            "count": frequencies.term_frequency(word),
            "relative_frequency": frequencies.relative_frequency(word),
        }
        for rank, word in rows
    ]
    totals = {"tokens": frequencies.tokens, "types": frequencies.types, "hapaxes": frequencies.hapaxes}
    echo_json(totals | {"zipf": plain, "zipf_mandelbrot": shifted, "words": words})


def _echo_text(frequencies: Frequencies, fits: list[ZipfFit | None], rows: list[_Row]) -> None:
    lines = [
        f"Tokens           {frequencies.tokens:,}",
        f"Types            {frequencies.types:,} ({frequencies.hapaxes:,} seen once)",
    ]
    for name, fit in zip(("Zipf", "Zipf-Mandelbrot"), fits, strict=True):
        if fit:
            lines.append(f"{name:17}{fit}  (R^2 {fit.r_squared:.3f})")
    if rows:
        lines += ["", f"{'rank':>7} {'count':>10} {'relative':>10}  word"]
    lines += [
        f"{rank or '-':>7} {frequencies.term_frequency(word):>10} {frequencies.relative_frequency(word):>10.4g}"
        f"  {printable(word)}"
        for rank, word in rows
    ]
    click.echo("\n".join(lines))
