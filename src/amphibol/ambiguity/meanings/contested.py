"""Words that the readers of specifications and contracts disagree about, such as "bimonthly" and "by Friday"."""

import re
from collections.abc import Iterator
from importlib.resources import files

from amphibol.ambiguity.candidate import Candidate, Option, edited
from amphibol.ambiguity.meanings.phrases import ORDINALS, Table, candidate
from amphibol.ambiguity.meanings.slots import MONTHS
from amphibol.ambiguity.sentence import Sentence
from amphibol.grammar.edits import as_run, replace

TABLE = Table(files(__package__) / "contested.tsv")
# A short year needs slashes, or every version number would be a date.
_DATE = re.compile(r"(\d\d?)(?:/(\d\d?)/(\d\d|\d{4})|[.-](\d\d?)[.-](\d{4}))")
_DATE_FORMAT = re.compile(r"dd?\Wmm?\W|mm?\Wdd?\W|(day|month)\W(first|month|day)")


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for match in TABLE.matches(sentence):
        yield candidate(sentence, match, [f"contested-{match.row.sort}-{ordinal}" for ordinal in ORDINALS])
    yield from _dates(sentence)


def _dates(sentence: Sentence) -> Iterator[Candidate]:
    """Dates in figures. One such as 25/03/2025 shows the order of the others."""
    dates = {
        word: [part for part in found.groups() if part]
        for word in sentence
        if word.text[0].isdigit() and (found := _DATE.fullmatch(word.text))
    }
    if not dates or _DATE_FORMAT.search(" ".join(word.text for word in sentence)):
        return
    if not all(1 <= int(number) <= len(MONTHS) for parts in dates.values() for number in parts[:2]):
        return
    for word, (first, second, year) in dates.items():
        if int(first) != int(second):
            year = year if len(year) == 4 else f"'{year}"
            orders = {"day-first": (first, second), "month-first": (second, first)}
            spelt = {name: f"{int(day)} {MONTHS[int(month) - 1]} {year}" for name, (day, month) in orders.items()}
            options = [Option(name, word, date, edited(replace(word, date))) for name, date in spelt.items()]
            yield Candidate(as_run(word), word, f"Is {sentence.quote(word)}", options)
