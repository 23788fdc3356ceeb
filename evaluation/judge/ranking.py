"""Sets that other people labelled: MAANA, ReqEval and AmbiEnt.

An item's score is the best among the findings that overlap its phrase or pronoun, or 0 if there is none. Only the
fitting kinds are on; for AmbiEnt that is all of them, anywhere in the premise or hypothesis.
"""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from amphibol.text import Span
from evaluation.judge.measures import Scored
from evaluation.judge.running import RememberingModel, marks_in
from evaluation.judge.tables import measures_table
from training.cases import read_rows
from training.corpora import SHARED

_FOLDER = SHARED / "ambiguity"


class Item(NamedTuple):
    text: str
    places: Sequence[Span]
    ambiguous: bool


def _maana(name: str) -> Iterator[Item]:
    with (_FOLDER / "maana" / name).open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            # A few phrases are spaced or punctuated differently from their sentence.
            pattern = r"\W*".join(re.findall(r"\w", row["phrase"]))
            place = Span(*re.search(pattern, row["sentence"], re.IGNORECASE).span())
            yield Item(row["sentence"], [place], row["decision"].endswith("Ambiguous"))


def untagged(tagged: str) -> tuple[str, list[Span]]:
    """A ReqEval sentence without its tags, and where its pronouns stand."""
    text, places = "", []
    for number, piece in enumerate(re.split(r"</?referential[^>]*>", tagged)):
        if number % 2:
            places.append(Span(len(text), len(text) + len(piece)))
        text += piece
    return text, places


def _reqeval() -> Iterator[Item]:
    for _, tagged, verdict, *_ in read_rows(_FOLDER / "reqeval" / "training.tsv"):
        yield Item(*untagged(tagged), verdict == "NOCUOUS")


def _ambient() -> Iterator[Item]:
    for row in map(json.loads, (_FOLDER / "ambient" / "dev.jsonl").read_text(encoding="utf-8").splitlines()):
        for side in ("premise", "hypothesis"):
            yield Item(row[side], [Span(0, len(row[side]))], row[f"{side}_ambiguous"])


def data_sets() -> dict[str, tuple[list[Item], Sequence[str] | None]]:
    """Each set's items and the kinds that fit it."""
    return {
        "MAANA coordination": (list(_maana("CA.csv")), ("coordination", "modifier-scope")),
        "MAANA PP attachment": (list(_maana("PAA.csv")), ("pp-attachment",)),
        "ReqEval": (list(_reqeval()), ("pronoun",)),
        "AmbiEnt": (list(_ambient()), None),
    }


def scored(items: Sequence[Item], kinds: Sequence[str] | None, model: RememberingModel) -> Iterator[Scored]:
    marks = marks_in((item.text for item in items), model, [0], kinds)
    for text, places, ambiguous in items:
        overlapping = (
            score for _, score, span in marks[text][0] for start, end in places if span.start < end and start < span.end
        )
        yield Scored(max(overlapping, default=0), ambiguous)


def report(model: RememberingModel) -> Iterator[str]:
    yield measures_table("Set", {name: list(scored(*each, model)) for name, each in data_sets().items()})
