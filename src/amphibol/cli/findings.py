"""The commands that report findings: `check` and `explain`."""

import sys
from dataclasses import asdict, replace
from pathlib import PurePath

import click

from amphibol import lint
from amphibol.cli import options
from amphibol.cli.report import as_json, as_text
from amphibol.cli.tag_rules import echo_settled
from amphibol.cli.terminal import EXIT_ERROR, EXIT_FINDINGS, complain, counted, echo_json, progress_bar
from amphibol.cli.workers import workers
from amphibol.documents import SUFFIXES, read_plain
from amphibol.errors import DocumentError
from amphibol.lint.checking import Checker
from amphibol.lint.settled import Notes
from amphibol.lint.sources import Source, read_or_fail
from amphibol.text.files import STANDARD_INPUT


@click.command(epilog="Example: amphibol check docs/ spec.md --ignore passive-state")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@options.min_score(lint.CHECK_MIN_SCORE)
@options.select
@options.ignore
@options.output_format("text", "json")
@click.option("--jobs", type=click.IntRange(1), default=1, show_default=True, help="How many files to check at once.")
@click.option("--no-cache", is_flag=True, expose_value=False, help="Analyse every file afresh, as all runs now do.")
@options.model
def check(
    paths: tuple[str, ...],
    min_score: float,
    select: list[str],
    ignore: list[str],
    output: str,
    jobs: int,
    model: str | None,
) -> None:
    """Lint text and Markdown files, and folders of them. "-" reads standard input.

    The exit status is 0 if all is clean, 1 if there are findings, and 2 after an error.
    """
    reports = []
    with progress_bar() as (show_progress, hide_progress), workers(jobs) as pool:
        for report in lint.check(
            paths,
            pool,
            min_score=min_score,
            select=select or None,
            ignore=ignore,
            model=model,
            progress=show_progress,
        ):
            if report.error is not None:
                hide_progress()
                complain(f"{report.path}: {report.error}")
            elif output == "text" and report.findings:
                hide_progress()
                click.echo("\n".join(as_text(finding, report.source, report.path) for finding in report.findings))
            reports.append(replace(report, source=""))
    checked = [report for report in reports if report.error is None]
    found = sum(len(report.findings) for report in checked)
    if output == "json":
        echo_json(as_json(reports))
    elif checked:
        words = counted(sum(report.words for report in checked), "word")
        click.echo(f"{counted(found, 'finding')} in {counted(len(checked), 'file')} ({words}).")
    sys.exit(EXIT_ERROR if len(checked) < len(reports) else EXIT_FINDINGS if found else 0)


@click.command(epilog='Example: amphibol explain "I saw the man with a telescope."')
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@options.min_score(lint.EXPLAIN_MIN_SCORE)
@click.option("--all", "show_all", is_flag=True, help="Show every doubt that the grammar allows, however unlikely.")
@options.select
@options.ignore
@options.output_format("text", "json")
@options.model
def explain(
    words: tuple[str, ...],
    min_score: float,
    show_all: bool,
    select: list[str],
    ignore: list[str],
    output: str,
    model: str | None,
) -> None:
    """Show each way to read TEXT. "-" reads standard input."""
    checker = Checker.of(0 if show_all else min_score, select or None, ignore, model)
    text = " ".join(words)
    if len(words) == 1 and PurePath(text).suffix.lower() in SUFFIXES and Source(text).is_shareable:
        raise DocumentError(f"{text} is a file, and explain takes text: use amphibol check")
    path, document = (text, read_or_fail(text)) if text == STANDARD_INPUT else ("<text>", read_plain(text))
    notes = Notes(document)
    report = checker.document(path, document, watch=notes.take)
    if output == "json":
        echo_json(as_json([report], settled=list(map(asdict, notes.settled))))
        return
    for finding in report.findings:
        click.echo(as_text(finding, report.source, None, in_depth=True))
    if not report.findings:
        click.echo("No likely ambiguity found." if checker.min_score else "No ambiguity found.")
    if more := notes.fainter:
        click.echo(f"The grammar allows {counted(more, 'more doubt')}, scoring under {min_score:g}: use --all to see.")
    echo_settled(notes.settled, shows_all=show_all)
