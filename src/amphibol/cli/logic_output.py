"""Prints the results of `amphibol logic`."""

from collections.abc import Iterator, Mapping
from typing import Any

import click

from amphibol.cli.terminal import echo_json, printable
from amphibol.logic import Model, Term, Type

Result = dict[str, Any]
_REDUCES_TO = {"nltk": "=>", "unicode": "⇝", "latex": r"\to_\beta"}


class Printer:
    def __init__(self, output: str) -> None:
        self._output = output
        self._held: list[Result] = []

    def add(self, result: Result, is_one_of_many: bool) -> None:
        if self._output == "json":
            self._held.append(result)
        elif "readings" in result:
            _echo(iter([result["text"]] * is_one_of_many))
            _echo(self._sentence(result), indent="  " * is_one_of_many)
        else:
            _echo(self._formula(result))

    def finish(self) -> None:
        if self._output == "json":
            echo_json(_plain(self._held))

    def echo_answer(self, answer: Result) -> None:
        if self._output == "json":
            echo_json(_plain(answer))
        else:
            _echo(self._answer(answer))

    def _show(self, value: Term | Type) -> str:
        return {"unicode": value.to_unicode, "latex": value.to_latex}.get(self._output, value.__str__)()

    def _formula(self, result: Result) -> Iterator[str]:
        steps, arrow = result.get("trace", []), _REDUCES_TO[self._output]
        lines = [self._show(step) for step in steps]
        if "formula" in result:
            lines[-1:] = [self._facts(result)]
        return (f"{arrow} " * bool(number) + line for number, line in enumerate(lines))

    def _facts(self, result: Result) -> str:
        line = self._show(result["formula"])
        if "type" in result:
            line += f" : {self._show(result['type'])}"
        if "true" in result:
            line += f"  is {str(result['true']).lower()}"
        if "satisfiers" in result:
            line += f"  is true of {{{', '.join(result['satisfiers'])}}}"
        return line

    def _sentence(self, result: Result) -> Iterator[str]:
        for analysis in result.get("analyses", ()):
            for step in analysis.get("steps", ()):
                yield f'{step["label"]} "{step["words"]}": {self._show(step["meaning"])}'
            if analysis["store"]:
                yield f"Store: {self._show(analysis['core'])}"
            for stored in analysis["store"]:
                depth = sum(stored["variable"] in other["nested"] for other in analysis["store"])
                yield f"{'  ' * (depth + 1)}{self._show(stored['variable'])}: {self._show(stored['quantifier'])}"
        is_numbered = len(result["readings"]) > 1 or any(each["store"] for each in result.get("analyses", ()))
        for number, reading in enumerate(result["readings"], 1):
            yield f"{number}. " * is_numbered + self._facts(reading)
        if result.get("has_more"):
            yield "There are more readings: raise --max-readings."

    def _answer(self, answer: Result) -> Iterator[str]:
        yield answer["answer"] + (f": {answer['reason']}" if answer.get("reason") else "")
        for premise in answer.get("premises", ()):
            yield f"  Premise: {self._show(premise)}"
        if answer.get("hypothesis"):
            yield f"  Hypothesis: {self._show(answer['hypothesis'])}"
        if answer.get("countermodel"):
            yield "Countermodel:"
            yield from (f"  {line}" for line in str(answer["countermodel"]).split("\n"))


def _echo(lines: Iterator[str], indent: str = "") -> None:
    for line in lines:
        click.echo(printable(indent + line))


def _plain(value: object) -> object:
    """For JSON. A formula is in NLTK's notation, and one that is a result has the other two beside it."""
    if isinstance(value, Model):
        return {"domain": value.domain, "text": str(value)}
    if isinstance(value, Mapping):
        formula = value.get("formula")
        notations = {"unicode": formula.to_unicode(), "latex": formula.to_latex()} if formula else {}
        return {key: _plain(each) for key, each in value.items()} | notations
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return str(value) if isinstance(value, Term | Type) else value
