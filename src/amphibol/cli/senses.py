"""The command that shows word senses: `senses`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from amphibol.cli import options
from amphibol.cli.sentences import read_parses, read_tokenized
from amphibol.cli.terminal import echo_json, printable
from amphibol.documents import read_text
from amphibol.errors import AmphibolError, FormatError

if TYPE_CHECKING:
    from amphibol.lexicon.wsd import Choice, Lexicon, Sentence

# Named here so that --help need not import the methods.
METHOD_NAMES = """supervised most-frequent part-of-speech lesk simplified-lesk extended-lesk cooccurrence restrictions
    preferences frames yarowsky""".split()


@click.command(epilog='Example: echo "The builder operated the crane." | amphibol senses - --why')
@click.argument("path", metavar="FILE")
@options.tokenized
@click.option(
    "--method",
    type=click.Choice(METHOD_NAMES),
    metavar="NAME",
    default=METHOD_NAMES[0],
    show_default=True,
    help=f"One of {', '.join(METHOD_NAMES)}.",
)
@click.option("--why", is_flag=True, help="Give the reason for each choice; as JSON, with every sense's score.")
@click.option("--lexicon", metavar="FILE", help="Choose among the senses in this TOML file, in place of WordNet's.")
@options.output_format("text", "json")
@options.model
def senses(
    path: str, tokenized: bool, method: str, why: bool, lexicon: str | None, output: str, model: str | None
) -> None:
    """Print each word's WordNet 3.0 sense. "-" reads standard input.

    Multiwords are found in raw text. With --tokenized, join each one by "_", as in took_place.
    """
    from amphibol.english import choose_senses, load_model, read_parse, read_words  # Imports ONNX Runtime.

    sentences: Iterator[Sentence]
    own = _read_lexicon(lexicon) if lexicon else None
    if tokenized:
        sentences = read_words(read_tokenized(path), load_model(model))
    else:
        sentences = map(read_parse, read_parses(path, False, model))
    chosen = choose_senses(sentences, method, own)
    if output == "json":
        echo_json([[_as_json(choice, why) for choice in choices] for choices in chosen])
        return
    for number, choices in enumerate(chosen):
        click.echo("\n" * bool(number) + "\n".join(map(printable, _as_lines(choices, why))))


def _read_lexicon(path: str) -> Lexicon:
    from amphibol.lexicon.wsd import OwnLexicon

    try:
        return OwnLexicon.from_toml(read_text(path))
    except AmphibolError as error:
        raise FormatError(f"{path}: {error}") from error


def _as_lines(choices: list[Choice], why: bool) -> list[str]:
    shown = [choice for choice in choices if choice.meanings]
    word_width = max((len(choice.word.form) for choice in shown), default=0)
    key_width = max((len(choice.sense or "-") for choice in shown), default=0)
    lines = [" ".join(choice.word.form for choice in choices)]
    for choice in shown:
        definition = choice.meaning.definition if choice.meaning else ""
        lines.append(f"  {choice.word.form:{word_width}}  {choice.sense or '-':{key_width}}  {definition}".rstrip())
        if why:
            lines.append(f"  {'':{word_width}}  why: {choice.reason}")
    return lines


def _as_json(choice: Choice, why: bool) -> dict[str, object]:
    from amphibol.lexicon.wsd import REJECTED
    from amphibol.lexicon.wsd.prepositions import FUNCTIONS

    meaning = choice.meaning
    found: dict[str, object] = {"word": choice.word.form, "lemma": choice.lemma, "sense": choice.sense}
    if meaning in FUNCTIONS:
        found |= {"sense": None, "function": choice.sense}  # A "sense" is always a key of WordNet's.
    if why:
        scores = zip(choice.meanings, choice.scores, strict=True)
        found |= {
            "definition": meaning.definition if meaning else None,
            "reason": choice.reason,
            "scores": {each.key: None if score == REJECTED else round(score, 4) + 0 for each, score in scores},
        }
    return found
