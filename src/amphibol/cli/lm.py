"""`amphibol lm`: n-gram language models. Each command imports the toolkit itself, to keep `--help` quick."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from amphibol.cli import options
from amphibol.cli.count import corpus_paths, corpus_sentences, lower_case, note
from amphibol.cli.lm_recurrent import load_recurrent, method_options, refuse_other_options, train_recurrent
from amphibol.cli.targets import check_target
from amphibol.cli.terminal import echo_json, printable, progress_bar
from amphibol.errors import SettingError
from amphibol.text import tokenize
from amphibol.text.files import STANDARD_INPUT

if TYPE_CHECKING:
    from amphibol.ngrams import NgramModel, Score
    from amphibol.sequence.neural import RecurrentLanguageModel

_format = options.output_format("text", "json")
_model = click.argument("model_path", metavar="MODEL")


@click.group(epilog="Example: amphibol lm train novels/ --output novels.lm")
def lm() -> None:
    """Train n-gram or recurrent language models, score text and generate it.

    A PATH is a file or a folder, and - reads standard input. A MODEL is a saved model or an ARPA file from any tool.
    """


@lm.command(epilog="Example: amphibol lm train novels/ --order 4 --output novels.arpa")
@corpus_paths
@click.option("-o", "--output", "target", metavar="MODEL", required=True, help="ARPA if it ends in .arpa or .arpa.gz.")
@click.option("-n", "--order", type=click.IntRange(1), default=3, show_default=True, help="The longest n-gram.")
@click.option("--smoothing", default="kneser-ney", show_default=True, help="Or good-turing, add-k or mle.")
@click.option("-k", type=float, help="What add-k adds to each count.  [default: 1]")
@click.option("--min-count", type=click.IntRange(1), default=1, show_default=True, help="Rarer words become <UNK>.")
@method_options
@options.tokenized
@lower_case
@_format
def train(
    paths: tuple[str, ...],
    target: str,
    order: int,
    smoothing: str,
    k: float | None,
    min_count: int,
    tokenized: bool,
    lower: bool,
    output: str,
    method: str,
    **network: Any,
) -> None:
    """Count the n-grams of a text and smooth them, or train a recurrent network on it, and save the model."""
    from amphibol.ngrams import NgramModel
    from amphibol.ngrams.smoothing import smoothing_named

    refuse_other_options(method)
    if k is not None and smoothing_named(smoothing) != "add-k":
        raise SettingError("-k goes with --smoothing add-k")
    check_target(target, paths)
    if method == "recurrent":
        train_recurrent(corpus_sentences(paths, tokenized, lower, None), target, output, min_count=min_count, **network)
        return
    with progress_bar("Counting") as (show, _):
        sentences = corpus_sentences(paths, tokenized, lower, show)
        model = NgramModel.fit(sentences, order, smoothing, k=1 if k is None else k, min_count=min_count)
    _save(model, target, output)


@lm.command(epilog="Example: amphibol lm convert novels.arpa.gz novels.lm")
@_model
@click.argument("target", metavar="NEW_MODEL")
@_format
def convert(model_path: str, target: str, output: str) -> None:
    """Save a model again: as ARPA if the new name ends in .arpa or .arpa.gz, else in the format that loads quickly."""
    check_target(target, (model_path,))
    _save(_load(model_path), target, output)


@lm.command(epilog="Example: amphibol lm score novels.lm chapter.txt")
@_model
@corpus_paths
@click.option("--sentences", "by_sentence", is_flag=True, help="Also print each sentence's log10 and perplexity.")
@options.tokenized
@lower_case
@_format
def score(
    model_path: str, paths: tuple[str, ...], by_sentence: bool, tokenized: bool, lower: bool, output: str
) -> None:
    """Print the cross-entropy and perplexity of a text."""
    from amphibol.ngrams import Score

    if model_path == STANDARD_INPUT and STANDARD_INPUT in paths:
        raise SettingError("the model and the text cannot both come from standard input")
    model, each = load_recurrent(model_path) or _load(model_path), []
    with progress_bar("Scoring") as (show, hide):
        sentences = corpus_sentences(paths, tokenized, lower, show)
        total = Score(0, 0, 0, 0, 0) if by_sentence else model.score(sentences)
        for words, one in model.score_each(sentences) if by_sentence else ():
            total += one
            if output == "json":
                each.append({"sentence": " ".join(words)} | _figures(one))
            else:
                hide()
                click.echo(f"{_log10(one):.4f}\t{one.perplexity:.2f}\t{printable(' '.join(words))}")
    if output == "json":
        echo_json(_figures(total) | ({"each": each} if by_sentence else {}))
    else:
        click.echo(_summary(total), err=by_sentence)
    for message in _notes(model, total, lower):
        note(message)


@lm.command(epilog='Example: amphibol lm generate novels.lm --count 5 --seed 1 --prefix "It was"')
@_model
@click.option("-n", "--count", type=click.IntRange(0), default=1, show_default=True, help="How many sentences.")
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same sentences.")
@click.option("--prefix", default="", help="Words that each sentence begins with.")
@click.option("--max-words", type=click.IntRange(1), default=100, show_default=True, help="The most words to add.")
@click.option("--temperature", type=float, default=1, show_default=True, help="Lower prefers likely words; 0 the best.")
@click.option("--tokenized", is_flag=True, help="Split the prefix at spaces.")
@_format
def generate(
    model_path: str,
    count: int,
    seed: int,
    prefix: str,
    max_words: int,
    temperature: float,
    tokenized: bool,
    output: str,
) -> None:
    """Print random sentences, one a line."""
    opening = prefix.split() if tokenized else [token.word for token in tokenize(prefix)]
    model = load_recurrent(model_path) or _load(model_path)
    sentences = model.generate(count, seed=seed, prefix=opening, max_words=max_words, temperature=temperature)
    if output == "json":
        echo_json(sentences)
        return
    for words in sentences:
        click.echo(printable(" ".join(words)))


def _load(path: str) -> NgramModel:
    from amphibol.ngrams import NgramModel

    with progress_bar("Loading") as (show, _):
        return NgramModel.load(path, show)


def _save(model: NgramModel, target: str, output: str) -> None:
    with progress_bar("Saving") as (show, _):
        model.save(target, show)
    if output == "json":
        shape = {"order": model.order, "smoothing": model.smoothing, "vocabulary": len(model.vocabulary)}
        echo_json({"path": target} | shape | {"ngrams": model.sizes})
    else:
        sizes = ", ".join(f"{size:,} {order}-grams" for order, size in enumerate(model.sizes, 1))
        click.echo(f"Saved {printable(target)}: {sizes}")


def _log10(total: Score) -> float:
    return total.log_probability / math.log(10)


def _figures(total: Score) -> dict[str, object]:
    """JSON has no infinity, so null stands for it."""
    measures = {name: getattr(total, name) for name in ("cross_entropy", "perplexity", "perplexity_of_known")}
    measures["log10_probability"] = _log10(total)
    counts = {"sentences": total.sentences, "words": total.words, "unknown_words": total.unknown_words}
    return {**counts, **{name: value if math.isfinite(value) else None for name, value in measures.items()}}


def _summary(total: Score) -> str:
    return (
        f"Sentences          {total.sentences:,}\n"
        f"Words              {total.words:,} ({total.unknown_words:,} unknown)\n"
        f"Log10 probability  {_log10(total):,.2f}\n"
        f"Cross-entropy      {total.cross_entropy:.3f} bits a word\n"
        f"Perplexity         {total.perplexity:,.2f} ({total.perplexity_of_known:,.2f} without unknown words)"
    )


def _notes(model: NgramModel | RecurrentLanguageModel, total: Score, lower: bool) -> Iterator[str]:
    from amphibol.ngrams import UNKNOWN

    if total.log_probability == -math.inf:
        yield "the model gives some word no probability at all: train it with a smoothing other than mle"
    if total.unknown_words and not lower and all(word == word.lower() for word in model.vocabulary if word != UNKNOWN):
        yield "the model has no capitals: if it was trained with --lower, score with --lower too"
