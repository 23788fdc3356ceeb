"""The commands for word vectors: `vectors train`, `near`, `analogy`, `evaluate` and `convert`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from amphibol.cli import options
from amphibol.cli.targets import check_target
from amphibol.cli.terminal import echo_json, echo_rows, printable, progress_bar
from amphibol.errors import SettingError

if TYPE_CHECKING:
    from amphibol.vectors import AnalogyScore, Neighbour, SimilarityScore, VectorSpace

# Named here so that --help need not import NumPy.
FILE_FORMAT_NAMES = ("amphibol", "word2vec", "word2vec-binary", "glove")
_OWN_OPTIONS = {
    "skip-gram": ("dimensions", "negatives", "epochs", "subsample", "learning_rate", "threads"),
    "svd": ("dimensions", "smoothing", "power"),
    "ppmi": ("smoothing",),
    "pmi": ("smoothing",),
    "counts": (),
}

_POSITIVE = click.IntRange(min=1)
_file = click.argument("path", metavar="VECTORS")
_format = options.output_format("text", "json")
_count = click.option("-n", "--count", type=_POSITIVE, default=10, show_default=True, help="How many words to list.")
_limit = click.option("--limit", type=_POSITIVE, metavar="N", help="Read only the first N vectors.")
_file_format = click.option(
    "--to",
    "file_format",
    type=click.Choice(FILE_FORMAT_NAMES),
    help="The format to write. By default .bin is word2vec-binary, .txt and .vec word2vec, and the rest amphibol.",
)


@click.group(epilog="Example: amphibol vectors near glove.6B.100d.txt frog", context_settings={"show_default": True})
def vectors() -> None:
    """Train word vectors, and ask them for neighbours and analogies.

    VECTORS is a file that "train" wrote, or a word2vec or GloVe file. "-" reads standard input.
    """


@vectors.command(epilog="Example: amphibol vectors train corpus.txt -o words.npz")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("-o", "--output", "target", metavar="FILE", required=True, help="Where to save the vectors.")
@click.option("--method", type=click.Choice(list(_OWN_OPTIONS)), default="skip-gram", help="svd reduces ppmi.")
@options.tokenized
@click.option("--lower/--keep-case", default=True, help="Whether to put the text in lower case.")
@click.option("--window", type=_POSITIVE, default=5, help="How many words on each side are context.")
@click.option("--min-count", type=_POSITIVE, default=5, help="Leave out rarer words.")
@click.option("--dimensions", type=_POSITIVE, default=100, help="skip-gram, svd: the length of a vector.")
@click.option("--negatives", type=_POSITIVE, default=5, help="skip-gram: random words for each true pair.")
@click.option("--epochs", type=_POSITIVE, default=5, help="skip-gram: passes over the text.")
@click.option("--subsample", default=1e-3, help="skip-gram: thin out words more frequent than this; 0 keeps all.")
@click.option("--learning-rate", default=0.025, help="skip-gram: the first step size.")
@click.option("--threads", type=_POSITIVE, default=1, help="skip-gram: with more than one, runs differ.")
@click.option("--smoothing", default=0.75, help="pmi, ppmi, svd: the power of the contexts' counts; 1 is plain PMI.")
@click.option("--power", default=0.5, help="svd: the power of the singular values in a vector.")
@click.option("--seed", type=click.IntRange(min=0), default=0, help="For the random choices.")
@_file_format
@_format
def train(
    paths: tuple[str, ...],
    target: str,
    method: str,
    tokenized: bool,
    lower: bool,
    file_format: str | None,
    output: str,
    **settings: Any,
) -> None:
    """Learn vectors from text files or folders of them."""
    from amphibol.text.corpus import read_sentences

    source_of = click.get_current_context().get_parameter_source
    for name in {name for names in _OWN_OPTIONS.values() for name in names}.difference(_OWN_OPTIONS[method]):
        if source_of(name) != ParameterSource.DEFAULT:
            raise SettingError(f"--{name.replace('_', '-')} does not apply to --method {method}")
        del settings[name]
    check_target(target, paths)
    if "dimensions" not in settings:
        from amphibol.vectors.term_context import check_holds_sparse

        check_holds_sparse(target, file_format)

    def sentences() -> Iterator[list[str]]:
        with progress_bar("Reading") as (show, _):
            yield from read_sentences(paths, tokenized=tokenized, lower=lower, progress=show)

    trained = _trained(sentences(), method, settings)
    trained.save(target, file_format)
    _echo_saved(trained, target, output)


def _trained(sentences: Iterator[list[str]], method: str, settings: dict[str, Any]) -> VectorSpace:
    with progress_bar("Training") as (show, _):
        if method == "skip-gram":
            from amphibol.vectors import train_skip_gram  # Imports Numba.

            return train_skip_gram(sentences, progress=show, **settings)
        from amphibol.vectors import TermContextMatrix

        window, min_count = settings["window"], settings["min_count"]
        matrix = TermContextMatrix.fit(sentences, window=window, min_count=min_count, progress=show)
        if method != "counts":
            matrix = matrix.pmi(settings["smoothing"]) if method == "pmi" else matrix.ppmi(settings["smoothing"])
        if method != "svd":
            return matrix
        return matrix.truncated(settings["dimensions"], power=settings["power"], seed=settings["seed"])


def _echo_saved(saved: VectorSpace, target: str, output: str) -> None:
    if output == "json":
        echo_json({"path": target, "words": len(saved), "dimensions": saved.dimensions})
    else:
        click.echo(printable(f"Saved {len(saved):,} vectors of {saved.dimensions:,} dimensions to {target}"))


def _load(path: str, limit: int | None) -> VectorSpace:
    from amphibol.vectors import load_vectors

    with progress_bar("Loading") as (show, _):
        return load_vectors(path, limit=limit, progress=show)


def _as_json(neighbours: list[Neighbour]) -> list[dict[str, object]]:
    return [{"word": word, "similarity": round(similarity, 6)} for word, similarity in neighbours]


@vectors.command(epilog="Example: amphibol vectors near words.npz monday red -n 5")
@_file
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@_count
@_limit
@_format
def near(path: str, words: tuple[str, ...], count: int, limit: int | None, output: str) -> None:
    """List the words with the highest cosine to each word."""
    found = list(zip(words, _load(path, limit).near_each(words, count), strict=True))
    if output == "json":
        echo_json([{"word": word, "near": _as_json(neighbours)} for word, neighbours in found])
    else:
        echo_rows((word, other, f"{similarity:.3f}") for word, neighbours in found for other, similarity in neighbours)


@vectors.command(epilog="Example: amphibol vectors analogy words.npz man king woman")
@_file
@click.argument("words", metavar="A B C", nargs=3)
@_count
@_limit
@_format
def analogy(path: str, words: tuple[str, str, str], count: int, limit: int | None, output: str) -> None:
    """A is to B as C is to what?"""
    answers = _load(path, limit).analogy(*words, count=count)
    if output == "json":
        echo_json(_as_json(answers))
    else:
        echo_rows((word, f"{similarity:.3f}") for word, similarity in answers)


@vectors.command(epilog="Example: amphibol vectors evaluate words.npz wordsim353.tsv questions-words.txt")
@_file
@click.argument("tests", metavar="TEST...", nargs=-1, required=True)
@click.option("--candidates", type=_POSITIVE, default=300_000, help="Analogies use only this many of the first words.")
@_limit
@_format
def evaluate(path: str, tests: tuple[str, ...], candidates: int, limit: int | None, output: str) -> None:
    """Score vectors on files of rated pairs (two words and a number a line) or analogies (four words a line)."""
    from amphibol.vectors import evaluate_analogies, evaluate_similarity
    from amphibol.vectors.questions import read_questions

    questions = list(map(read_questions, tests))
    loaded, results = _load(path, limit), []
    rows: list[Sequence[str]] = []
    for test, (pairs, analogies) in zip(tests, questions, strict=True):
        if pairs:
            agreement = evaluate_similarity(loaded, pairs)
            results.append({"path": test, **asdict(agreement)})
            rows.append(_similarity_row(test, agreement))
            continue
        with progress_bar("Solving") as (show, _):
            score = evaluate_analogies(loaded, analogies, candidates=candidates, progress=show)
        results.append({"path": test, **_analogy_json(score)})
        rows += [_analogy_row(test, score), *(_analogy_row(f"  {name}", each) for name, each in score.sections.items())]
    if output == "json":
        echo_json(results)
    else:
        echo_rows(rows)


def _similarity_row(name: str, score: SimilarityScore) -> Sequence[str]:
    figure = "no score" if score.spearman is None else f"Spearman {score.spearman:.3f}"
    return name, figure, f"{score.known:,} of {score.total:,} pairs have vectors"


def _analogy_row(name: str, score: AnalogyScore) -> Sequence[str]:
    figure = "no score" if score.accuracy is None else f"accuracy {score.accuracy:.1%}"
    return name, figure, f"{score.known:,} of {score.total:,} analogies have vectors"


def _analogy_json(score: AnalogyScore) -> dict[str, object]:
    figures = {"accuracy": score.accuracy, "right": score.right, "known": score.known, "total": score.total}
    sections = {name: _analogy_json(each) for name, each in score.sections.items()}
    return {**figures, "sections": sections} if sections else dict(figures)


@vectors.command(epilog="Example: amphibol vectors convert glove.6B.100d.txt glove.bin --limit 100000")
@_file
@click.argument("target", metavar="OUTPUT")
@_file_format
@_limit
@_format
def convert(path: str, target: str, file_format: str | None, limit: int | None, output: str) -> None:
    """Write vectors in another format."""
    check_target(target, [path])
    loaded = _load(path, limit)
    loaded.save(target, file_format)
    _echo_saved(loaded, target, output)
