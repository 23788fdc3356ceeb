"""Each way of making word vectors, against human ratings and analogies."""

import argparse
import gzip
import json
import re
import time
from collections.abc import Iterator

from amphibol.vectors import (
    TermContextMatrix,
    VectorSpace,
    evaluate_analogies,
    evaluate_similarity,
    read_analogies,
    read_rated_pairs,
    train_skip_gram,
)
from training.corpora import SHARED, dependencies

DATA = SHARED / "data"
ANALOGIES = DATA / "wordsim" / "google-analogies.txt.gz"
WORDSIM = DATA / "wordsim" / "wordsim353.tsv"

_LEAF = re.compile(r"\((?!-NONE-)[^\s()]+ ([^\s()]+)\)")


def _semcor() -> Iterator[list[str]]:
    for path in sorted((DATA / "semcor").glob("*.jsonl.gz")):
        for line in gzip.decompress(path.read_bytes()).splitlines():
            yield [word for token in json.loads(line)["tokens"] for word in token[0].split("_")]


def treebank_words(corpus: str, split: str) -> Iterator[list[str]]:
    """Each tree's words, without the cost of building it."""
    return map(_LEAF.findall, gzip.decompress((DATA / corpus / f"{split}.trees.gz").read_bytes()).decode().splitlines())


def corpus(size: str) -> list[list[str]]:
    """ "small" is SemCor. "large" adds the training text of MASC, CRAFT, GUM, EWT and CoarseWSD-20."""
    sentences = list(_semcor())
    if size == "large":
        sentences += [words for name in ("masc", "craft", "gum") for words in treebank_words(name, "train")]
        sentences += [list(sentence.words) for sentence in dependencies("ud-ewt", "train")]
        for path in sorted((SHARED / "ambiguity" / "coarsewsd20").glob("*/train.data.txt")):
            sentences += [line.split()[1:] for line in path.read_text(encoding="utf-8").splitlines()]
    return [[word.lower() for word in words] for words in sentences]


def _row(name: str, vectors: VectorSpace, seconds: float) -> None:
    sets = [read_rated_pairs(DATA / "wordsim" / f"{each}.tsv") for each in ("wordsim353", "simlex999", "men")]
    figures = [f"{evaluate_similarity(vectors, pairs).spearman:.2f}" for pairs in sets]
    is_sparse = isinstance(vectors, TermContextMatrix)
    figures.append("" if is_sparse else f"{evaluate_analogies(vectors, read_analogies(ANALOGIES)).accuracy:.1%}")
    print(f"| {name} | {' | '.join(figures)} | {seconds:.0f} s |", flush=True)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--size", choices=["small", "large"], default="large")
    sentences = corpus(arguments.parse_args().size)
    print(f"{sum(map(len, sentences)):,} words\n")
    print("| Method | WordSim-353 | SimLex-999 | MEN | Analogies | Training |\n|---|---|---|---|---|---|")

    def timed(name: str, make, before: float = 0) -> tuple[VectorSpace, float]:
        started = time.process_time()
        vectors = make()
        seconds = before + time.process_time() - started
        _row(name, vectors, seconds)
        return vectors, seconds

    counts, seconds = timed("`counts`", lambda: TermContextMatrix.fit(sentences))
    ppmi, seconds = timed("`ppmi`", lambda: counts.ppmi(0.75), seconds)
    timed("`svd`", ppmi.truncated, seconds)
    timed("`skip-gram`", lambda: train_skip_gram(sentences))
    timed("`skip-gram --epochs 20`", lambda: train_skip_gram(sentences, epochs=20))
    pairs, analogies = evaluate_similarity(counts, read_rated_pairs(WORDSIM)), read_analogies(ANALOGIES)
    known = sum(all(word in counts for word in analogy[:4]) for analogy in analogies)
    print(f"\n{len(counts):,} vectors cover {pairs.known} WordSim pairs and {known:,} analogies")


if __name__ == "__main__":
    main()
