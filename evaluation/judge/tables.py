"""Figures as Markdown."""

from collections.abc import Iterable, Mapping, Sequence

from evaluation.judge.measures import Scored, area_under_curve, calibration_error, precision, recall

_UNDEFINED = "–"


def figure(value: float | None, form: str) -> str:
    return _UNDEFINED if value is None else format(value, form)


def share(flags: Iterable[bool]) -> str:
    flags = list(flags)
    return f"{sum(flags):,}/{len(flags):,} ({sum(flags) / len(flags):.0%})" if flags else _UNDEFINED


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    first, *rest = (f"| {' | '.join(map(str, row))} |" for row in (header, *rows))
    return "\n".join((first, "|---" * len(header) + "|", *rest))


def measures_table(title: str, groups: Mapping[str, Sequence[Scored]]) -> str:
    rows = (
        (
            name,
            f"{len(items):,}",
            f"{sum(item.is_doubt for item in items):,}",
            f"{sum(item.is_flagged for item in items):,}",
            figure(precision(items), ".0%"),
            figure(recall(items), ".0%"),
            figure(area_under_curve(items), ".3f"),
            figure(calibration_error(items), ".3f"),
        )
        for name, items in groups.items()
    )
    return table((title, "Items", "Doubts", "Flagged", "Precision", "Recall", "AUC", "Calibration error"), rows)
