"""Genres of passages from unseen documents, and the sentiment lexicon grown on EWT's reviews."""

import argparse
import gzip
import re
from collections import defaultdict
from itertools import groupby

from amphibol.classify import METHODS, WEIGHTINGS, SentimentLexicon, TextClassifier, TextClusterer, evaluate
from amphibol.english import parse_words
from evaluation.vectors import DATA, treebank_words

_PASSAGE_SENTENCES = 5
_ATTACHED = re.compile(r" (?=[.,;:?!%)]|n't\b|'(?:s|re|ve|ll|d|m)\b)")


def passages(corpus: str, split: str, size: int = _PASSAGE_SENTENCES) -> tuple[list[str], list[str]]:
    """Runs of sentences from one document, with punctuation put back against its word; and their genres."""
    index = gzip.decompress((DATA / corpus / f"{split}.index.tsv.gz").read_bytes()).decode().splitlines()
    rows = zip((line.split("\t")[:2] for line in index), treebank_words(corpus, split), strict=True)
    texts, genres = [], []
    for (_, genre), document in groupby(rows, key=lambda row: row[0]):
        sentences = [_ATTACHED.sub("", " ".join(words)) for _, words in document]
        texts += [" ".join(sentences[start : start + size]) for start in range(0, len(sentences), size)]
        genres += [genre] * (len(texts) - len(genres))
    return texts, genres


def _genres(split: str) -> None:
    tags: dict[tuple[str, ...], tuple[str, ...]] = {}

    def tagger(sentences: list[list[str]]) -> list[tuple[str, ...]]:
        tags.update((parse.words, parse.tags) for parse in parse_words(s for s in sentences if tuple(s) not in tags))
        return [tags[tuple(words)] for words in sentences]

    train, test = passages("gum", "train"), passages("gum", split)
    print(f"GUM: {len(train[0]):,} and {len(test[0]):,} passages of {len(set(train[1]))} genres\n")
    print(f"| Features | {' | '.join(f'`{method}`' for method in METHODS)} |\n|---|---|---|---|")
    choices = [{"weighting": name} for name in WEIGHTINGS] + [{"ngrams": 2}, {"pos_ngrams": 3}]
    for choice in [*choices, {"ngrams": 0, "pos_ngrams": 3}]:
        models = (TextClassifier(method=method, tagger=tagger, **choice).fit(*train) for method in METHODS)
        reports = [evaluate(model, *test) for model in models]
        name = ", ".join(f"{key}={value!r}" for key, value in choice.items())
        print(f"| `{name}` | {' | '.join(f'{report.accuracy:.1%}' for report in reports)} |", flush=True)
    print(f"\nThe largest class: {reports[0].baseline:.1%}")
    clusters = evaluate(TextClusterer(clusters=len(set(train[1]))).fit(train[0]), *train)
    print(f"Clusters of the training passages: purity {clusters.purity:.1%}, Rand {clusters.adjusted_rand:.2f}")


def reviews() -> list[str]:
    """The customer reviews in EWT's training split."""
    source = gzip.decompress((DATA / "ud-ewt" / "en_ewt-ud-train.conllu.gz").read_bytes()).decode()
    found = defaultdict(list)
    for review, sentence in re.findall(r"# sent_id = reviews-(\d+).*\n(?:#.*\n)*?# text = (.*)", source):
        found[review].append(sentence)
    return [" ".join(sentences) for sentences in found.values()]


def _lexicon() -> None:
    """The reviews have no ratings, so the words are printed to be read."""
    texts = reviews()
    scores = SentimentLexicon.grow(texts).scores
    print(f"\n{len(texts):,} reviews of {sum(len(text.split()) for text in texts):,} words")
    print("Positive:", *(word for word, score in scores.items() if 0 < score < 1))
    print("Negative:", *(word for word, score in reversed(scores.items()) if -1 < score < 0))


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--split", choices=["dev", "test"], default="test")
    arguments.add_argument("--only", choices=["genres", "lexicon"])
    chosen = arguments.parse_args()
    if chosen.only != "lexicon":
        _genres(chosen.split)
    if chosen.only != "genres":
        _lexicon()


if __name__ == "__main__":
    main()
