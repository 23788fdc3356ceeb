"""What `amphibol logic` works out. Each result is a dictionary, printed as JSON or as text."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import click

from amphibol import logic
from amphibol.cli.logic_output import Printer, Result
from amphibol.cli.terminal import EXIT_ERROR, printable
from amphibol.errors import AmphibolError, FormatError, LimitError, UnknownWordError
from amphibol.logic import Iff, Lambda, Not, Term, conjoin, is_formula
from amphibol.text import split_sentences
from amphibol.text.files import STANDARD_INPUT, open_text

_OPEN = "does not follow"
_LONGEST_TRACE = 1_000_000  # Nodes.


@dataclass(frozen=True)
class Request:
    are_formulas: bool | None
    grammar: str | None
    entails: str | None
    equivalent: str | None
    world: str | None
    trace: bool
    shows_type: bool
    signature: dict[str, str]
    max_steps: int | None
    max_readings: int
    timeout: float
    output: str

    def run(self, arguments: Sequence[str], complain: Callable[[str], None]) -> int:
        """Print the results, and return the exit status. One bad text does not stop the rest."""
        self._check_options()
        texts, printer = list(_texts(arguments)), Printer(self.output)
        if self.entails is not None or self.equivalent is not None:
            printer.echo_answer(self._answer([text for _, text in texts]))
            return 0
        _ = self._model, self._grammar  # A bad file is one error, not one for each text.
        status = 0
        for place, text in texts:
            result: Result = {"text": text}
            try:
                self._describe(text, result)
            except AmphibolError as error:
                result["error"], status = str(error), EXIT_ERROR
            printer.add(result, is_one_of_many=len(texts) > 1)
            if "error" in result:
                complain(place + result["error"])
        printer.finish()
        return status

    def _check_options(self) -> None:
        asks = [self.entails, self.equivalent].count(None) < 2
        if self.entails is not None and self.equivalent is not None:
            raise click.UsageError("give --entails or --equivalent, not both")
        if asks and (self.world or self.trace):
            raise click.UsageError("--world and --trace do not go with --entails or --equivalent")
        if self.grammar and self.are_formulas:
            raise click.UsageError("--grammar is for sentences, so it does not go with --formula")
        for name, written in self.signature.items():
            try:
                logic.Type.from_text(written)
            except logic.FormulaError as error:
                raise click.BadParameter(printable(f"{name}: {error.problem}"), param_hint="--signature") from None

    @cached_property
    def _model(self) -> logic.Model | None:
        return logic.Model.from_file(self.world) if self.world else None

    @cached_property
    def _grammar(self) -> logic.SemanticGrammar | None:
        return logic.SemanticGrammar.from_file(self.grammar) if self.grammar else None

    def _is_formula(self, text: str) -> bool:
        return is_formula(text) and not self.grammar if self.are_formulas is None else self.are_formulas

    def _read(self, text: str) -> Term:
        return Term.from_text(text, type_check=self.shows_type, signature=self.signature)

    def _describe(self, text: str, result: Result) -> None:
        """Fills in `result` as it goes, so that an error loses nothing before it."""
        if self._is_formula(text):
            term = self._read(text)
            if self.trace:
                self._trace(term, result)
            result |= self._facts(term.reduce(self.max_steps), text)
            return
        if self._grammar:
            analyses = islice(self._grammar.analyses(text), self.max_readings)
            result["analyses"] = [self._analysis(each) for each in analyses]
        readings = self._readings(text)
        result["readings"] = found = []
        for reading in islice(readings, self.max_readings):
            found.append(self._facts(reading, str(reading)))
        result["has_more"] = next(readings, None) is not None

    def _trace(self, term: Term, result: Result) -> None:
        try:
            term.reduce(self.max_steps)
        except LimitError:
            result["trace"] = list(islice(term.trace(), min(self.max_steps or 5, 5) + 1))  # Enough to see why.
            raise
        result["trace"], nodes = [], 0
        for step in term.trace(self.max_steps):
            if (nodes := nodes + step.size) > _LONGEST_TRACE:
                raise LimitError("the trace is too long to show in full: leave out --trace")
            result["trace"].append(step)

    def _facts(self, term: Term, text: str) -> Result:
        facts: Result = {"formula": term}
        if self.shows_type:
            facts["type"] = logic.infer_type(text, self.signature)
        if self._model and (isinstance(term, Lambda) or len(self._model.open_variables(term)) == 1):
            facts["satisfiers"] = self._model.satisfiers(term)
        elif self._model:
            facts["true"] = self._model.evaluate(term)
        return facts

    def _analysis(self, analysis: logic.Analysis) -> Result:
        store = analysis.store
        found: Result = {"tree": str(analysis.tree), "core": store.core}
        found["store"] = [
            {
                "variable": each.variable,
                "quantifier": each.meaning,
                "nested": [inner.variable for inner in store.nested_in(each)],
            }
            for each in store.quantifiers
        ]
        if self.trace:
            found["steps"] = [
                {"label": phrase.label, "words": " ".join(phrase.words()), "meaning": meaning}
                for phrase, meaning in analysis.steps
            ]
        return found

    def _readings(self, text: str) -> Iterator[Term]:
        if not self._grammar:
            from amphibol.english import iter_readings  # Imports Numba and ONNX Runtime.

            return iter_readings(text)
        if next(self._grammar.analyses(text), None) is None:
            raise UnknownWordError(f"the grammar has no tree for {text!r}")
        return self._grammar.readings(text)

    def _answer(self, texts: list[str]) -> Result:
        goal = self.entails if self.equivalent is None else self.equivalent
        assert goal is not None
        is_english = not self.grammar and not any(map(self._is_formula, [*texts, goal]))
        if is_english and self.entails is not None:
            from amphibol.english import infer

            inference = infer(texts, goal, timeout=self.timeout)
            word = _OPEN if inference.answer == "unknown" else inference.answer
            fields = {field: getattr(inference, field) for field in ("reason", "premises", "hypothesis")}
            return {"answer": word if inference.is_decided else "undecided", **fields}
        if not (is_english or self.grammar):
            self._check_not_mixed([*texts, goal])
        if self.grammar:
            texts = [sentence for text in texts for sentence in _sentences(text)]
        *premises, conclusion = (
            next(self._readings(text)) if is_english or self.grammar else self._read(text).reduce(self.max_steps)
            for text in (*texts, goal)
        )
        answer = self._proved(premises, conclusion)
        if is_english or self.grammar or self.output == "json":
            answer |= {"premises": premises, "hypothesis": conclusion}
        return answer

    def _check_not_mixed(self, texts: list[str]) -> None:
        for text in (text for text in texts if not self._is_formula(text)):
            try:
                self._read(text)
            except logic.FormulaError as error:
                raise FormatError(f"give all formulas or all English. As a formula, {error}") from None

    def _proved(self, premises: list[Term], conclusion: Term) -> Result:
        """In the words that English gets: "no" is kept for a conclusion that the premises refute."""
        if self.entails is None:
            verdict = logic.decide([], Iff(conjoin(premises), conclusion), self.timeout)
        else:
            verdict = logic.decide(premises, conclusion, self.timeout)
        if verdict.entailed is None:
            word, reason = "undecided", f"no proof and no countermodel in {self.timeout:g} seconds"
        elif self.entails is None:
            word, reason = ("yes", "they are equivalent") if verdict.entailed else ("no", "their truth can differ")
        elif verdict.entailed:
            word, reason = "yes", "it follows"
        elif logic.entails(premises, Not(conclusion), self.timeout):
            word, reason = "no", "its negation follows"
        else:
            word, reason = _OPEN, "it can be false when the premises are true"
        return {"answer": word, "reason": reason, "countermodel": verdict.countermodel}


def _texts(arguments: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each text, after where it stands if that is on a line of standard input."""
    for argument in arguments:
        if argument != STANDARD_INPUT:
            yield "", argument
            continue
        with open_text(argument) as stream:
            for number, line in enumerate(stream, 1):
                if line.strip() and not line.lstrip().startswith("#"):
                    yield f"line {number}: ", line.rstrip()


def _sentences(text: str) -> list[str]:
    return [text[tokens[0].start : tokens[-1].end] for tokens in split_sentences(text)]
