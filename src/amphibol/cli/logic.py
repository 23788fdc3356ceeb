"""`amphibol logic`: formulas, and the meanings of sentences."""

import re

import click

from amphibol.cli import options
from amphibol.cli.terminal import EXIT_ERROR, complain, printable
from amphibol.errors import AmphibolError


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A formula may start with a minus, so unknown options are let through, and -happy(x) must not be -h.
        return super().parse_args(ctx, ["--help" if arg == "-h" else arg for arg in args])


def _signature(_context: click.Context, _parameter: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    if wrong := [value for value in values if ":" not in value]:
        raise click.BadParameter(f"{printable(wrong[0])!r} is not NAME:TYPE, such as 'walk:<e,t>'")
    return {name.strip(): written for name, _, written in (value.rpartition(":") for value in values)}


@click.command(
    cls=_Command,
    context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]},
    epilog='Example: amphibol logic "Every student took a course."',
)
@click.argument("texts", metavar="TEXT...", nargs=-1, required=True)
@click.option("--formula/--english", "are_formulas", default=None, help="Say what TEXT is, in place of a guess.")
@click.option("--grammar", metavar="FILE", help="Compose each sentence's meaning with this semantic grammar.")
@click.option("--entails", metavar="TEXT", help="Does this follow from all the TEXTs together?")
@click.option("--equivalent", metavar="FORMULA", help="Does this mean the same as the TEXTs together?")
@click.option("--world", metavar="FILE", help="Say what is true in this finite model.")
@click.option("--trace", is_flag=True, help="Show each reduction, or with --grammar each phrase's meaning.")
@click.option("--type", "shows_type", is_flag=True, help="Check types, and show each term's.")
@click.option("--signature", metavar="NAME:TYPE", multiple=True, callback=_signature, help="Give a name's type.")
@click.option("--max-steps", type=click.IntRange(0), help="The most reductions.  [default: 10,000 and one per node]")
@click.option(
    "--max-readings", type=click.IntRange(1), default=20, show_default=True, help="The most readings of a sentence."
)
@click.option("--timeout", type=click.FloatRange(0), default=5.0, show_default=True, help="CPU seconds for a proof.")
@options.output_format("nltk", "unicode", "latex", "json")
@click.pass_context
def logic(context: click.Context, /, texts: tuple[str, ...], **settings: object) -> None:
    """Reduce formulas, give sentences their formulas, and decide what follows from either.

    Each TEXT is a formula, in NLTK's notation or Unicode, or English. "-" reads one a line from standard input.
    """
    if unknown := next((text for text in texts if re.fullmatch(r"--[a-z][a-z-]+(=.*)?", text)), None):
        raise click.NoSuchOption(printable(unknown), ctx=context)
    from amphibol.cli.logic_request import Request

    try:
        status = Request(**settings).run(texts, echo_error)  # type: ignore[arg-type]
    except AmphibolError as error:
        echo_error(str(error))
        status = EXIT_ERROR
    context.exit(status)


def echo_error(message: str) -> None:
    """An error in a formula has two more lines, which point at the column."""
    first, *others = message.split("\n")
    complain(first)
    for line in others:
        click.echo(printable(line), err=True)
