"""Which tagger the options of `tag` name."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import click

from amphibol.errors import SettingError

if TYPE_CHECKING:
    from amphibol.sequence import Tagger

ENGLISH = "english"
SPAN_METHODS = ("chunks", "entities")
TRAINED_METHODS = ("hmm", "crf", "rules", "feed-forward", "recurrent")

# For each word, the probability of each tag.
Shares = Sequence[Mapping[str, float]]

column = click.option(
    "--column", metavar="N", help="The column of tags: a number from 1 or, in CoNLL-U, upos, xpos or misc:NAME."
)
rules = click.option("--rules", metavar="FILE", help="For rules: a rule file to use in place of the English one.")


def tagger_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in (
        click.option("--lexicon", metavar="FILE", help="For rules: more words, with their classes."),
        rules,
        click.option("--model", metavar="PATH", help="A tagger that you trained, or another English model's folder."),
        click.option(
            "--method",
            type=click.Choice((ENGLISH, *SPAN_METHODS, *TRAINED_METHODS)),
            help="english, chunks, entities and rules need no training.  [default: that of --model, or english]",
        ),
    ):
        command = option(command)
    return command


def given_options(method: str, owners: Mapping[str, Collection[str]], **values: Any) -> dict[str, Any]:
    """The options that have values. `owners` lists the methods that take each, and any other method refuses it."""
    given = {name: value for name, value in values.items() if value is not None and value is not False}
    for name in given:
        if method not in owners[name]:
            raise SettingError(f"--{name.replace('_', '-')} goes with --method {' or '.join(owners[name])}")
    return given


@dataclass(frozen=True, slots=True)
class Choice:
    """`tagger` is None for the methods of the English model, which is in `folder` if it is not the shipped one."""

    method: str
    tagger: Tagger | None = None
    folder: str | None = None

    @staticmethod
    def of(method: str | None, model: str | None, rules: str | None, lexicon: str | None) -> Choice:
        if model is not None and (method in TRAINED_METHODS or not os.path.isdir(model)):  # noqa: PTH112 - Path's can raise
            from amphibol.sequence.loading import load_tagger, method_of

            if method not in (None, saved := method_of(model)):
                raise SettingError(f"{model} was trained with --method {saved}, not {method}")
            if rules or lexicon:
                raise SettingError("a saved tagger takes no --rules or --lexicon: give --rules when you train it")
            return Choice(saved, load_tagger(model))
        method = method or ("rules" if rules or lexicon else ENGLISH)
        given_options(method, dict.fromkeys(("rules", "lexicon"), ("rules",)), rules=rules, lexicon=lexicon)
        if method == "rules":
            from amphibol.english import rule_tagger

            return Choice(method, rule_tagger(rules, lexicon))
        if method in TRAINED_METHODS:
            raise SettingError(
                f"--method {method} needs a model. Train one on a tagged file with: amphibol tag train train.conllu "
                f"--method {method} --output my.tagger, then add --model my.tagger"
            )
        return Choice(method, folder=model)

    def tags(self, sentences: Sequence[Sequence[str]]) -> Iterator[Sequence[str]]:
        if self.tagger:
            return iter(self.tagger.tag_many(sentences))
        from amphibol.english import load_model, parse_words  # Imports Numba and ONNX Runtime.

        parses = parse_words(sentences, model := load_model(self.folder))
        if self.method == ENGLISH:
            return (parsed.tags for parsed in parses)
        from amphibol.english.spans import find_spans
        from amphibol.sequence import tags_of

        return map(tags_of, find_spans(parses, self.method, model), map(len, sentences))

    def tags_and_shares(self, sentences: Sequence[Sequence[str]]) -> Iterator[tuple[Sequence[str], Shares]]:
        """The shares are empty for a tagger that has no probabilities."""
        if self.method == ENGLISH:
            from amphibol.english import load_model, parse_words

            return ((each.tags, each.tag_probabilities()) for each in parse_words(sentences, load_model(self.folder)))
        shares = map(getattr(self.tagger, "probabilities", lambda _: ()), sentences)
        return zip(self.tags(sentences), shares, strict=True)
