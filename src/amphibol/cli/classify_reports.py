"""What the `classify` commands print."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from textwrap import shorten
from typing import TYPE_CHECKING, Any

import click

from amphibol.cli.terminal import echo_json, echo_rows, printable

if TYPE_CHECKING:
    from amphibol.classify import Examples, SentimentLexicon
    from amphibol.classify.reports import Report, Table

Telling = dict[Any, list[tuple[str, float]]]

_EXCERPT = 80


def features_json(telling: Telling) -> dict[str, object]:
    found = {
        outcome: [{"feature": name, "weight": round(weight, 6)} for name, weight in features]
        for outcome, features in telling.items()
    }
    return {"telling_features": found}


def echo_features(telling: Telling) -> None:
    if any(telling.values()):
        click.echo("\nMost telling features")
        echo_rows((str(outcome), " | ".join(name for name, _ in features)) for outcome, features in telling.items())


def _echo_table(rows: Iterable[Sequence[object]]) -> None:
    """Names on the left, and figures lined up on the right."""
    table = [[printable(str(cell)) for cell in row] for row in rows]
    first, *widths = (max(map(len, column)) for column in zip(*table, strict=True))
    click.echo()
    for name, *figures in table:
        click.echo("  ".join([name.ljust(first), *map(str.rjust, figures, widths)]))


def _echo_confusion(corner: str, rows: Sequence[Any], columns: Sequence[Any], counts: Table) -> None:
    if sum(len(str(name)) + 2 for name in columns) > _EXCERPT and rows == columns:
        rows, columns = [f"{number} {name}" for number, name in enumerate(rows, 1)], range(1, len(rows) + 1)
    _echo_table([(corner, *columns), *((name, *row) for name, row in zip(rows, counts, strict=True))])


def echo_report(report: Report, how: str) -> None:
    from amphibol.classify import ClusterReport, RegressionReport

    click.echo(f"{report.texts:,} texts{how}")
    if isinstance(report, RegressionReport):
        errors = (
            f"root mean square error {report.root_mean_square_error:.4g}, mean error {report.mean_absolute_error:.4g}"
        )
        click.echo(f"R² {'undefined' if report.r2 is None else f'{report.r2:.3f}'}, {errors}")
    elif isinstance(report, ClusterReport):
        click.echo(f"Purity {report.purity:.1%}, adjusted Rand index {report.adjusted_rand:.3f}")
        _echo_confusion("label \\ cluster", report.labels, report.clusters, report.confusion)
    else:
        baseline = f"the largest class alone gives {report.baseline:.1%}"
        click.echo(f"Accuracy {report.accuracy:.1%} ({baseline}), macro F1 {report.macro_f1:.1%}")
        scores = (
            (each.label, f"{each.precision:.1%}", f"{each.recall:.1%}", f"{each.f1:.1%}", each.texts)
            for each in report.classes
        )
        _echo_table([("class", "precision", "recall", "F1", "texts"), *scores])
        labels = [each.label for each in report.classes]
        _echo_confusion("true \\ predicted", labels, labels, report.confusion)


def answers(model: Any, texts: Sequence[str]) -> list[dict[str, Any]]:
    """For each text, what the model says, and how strongly where it can tell."""
    from amphibol.classify import SentimentLexicon, TextClusterer, TextRegressor

    if hasattr(model, "predict_proba"):
        table = model.predict_proba(texts)
        columns = {"label": model.classes_[table.argmax(1)], "probability": table.max(1).round(4)}
    elif isinstance(model, TextRegressor):
        columns = {"value": model.predict(texts)}
    else:
        columns = {"cluster" if isinstance(model, TextClusterer) else "label": model.predict(texts)}
    if isinstance(model, SentimentLexicon):
        columns["score"] = model.decision_function(texts).round(4)
    rows = zip(*(column.tolist() for column in columns.values()), strict=True)
    return [dict(zip(columns, row, strict=True)) for row in rows]


def _cell(value: object) -> str:
    return f"{value:.6g}" if isinstance(value, float) else str(value)


def echo_answers(examples: Examples, found: list[dict[str, Any]], output: str) -> None:
    rows = list(zip(examples.places, found, examples.texts, strict=True))
    if output == "text":
        echo_rows(
            (place, *map(_cell, answer.values()), shorten(text[: 4 * _EXCERPT], _EXCERPT, placeholder=" ..."))
            for place, answer, text in rows
        )
    else:
        _echo_records([{"place": place, **answer, "text": text} for place, answer, text in rows], output)


def echo_lexicon(lexicon: SentimentLexicon, output: str) -> None:
    if output == "text":
        echo_rows((word, f"{score:+.2f}") for word, score in lexicon.scores.items())
    else:
        _echo_records([{"word": word, "score": round(score, 4)} for word, score in lexicon.scores.items()], output)


def _echo_records(records: list[dict[str, Any]], output: str) -> None:
    from amphibol.classify.tables import as_csv

    if output == "json":
        echo_json(records)
        return
    rows = ([printable(cell) if isinstance(cell, str) else cell for cell in each.values()] for each in records)
    click.echo(as_csv([list(records[0]), *rows]), nl=False)
