"""Accuracy of the HMM and CRF taggers on EWT's Penn tags, and span F1 of the shipped chunker and entity tagger."""

import argparse
from collections.abc import Sequence

from amphibol.english import Model, find_spans, load_model, parse_words
from amphibol.sequence import CRF, HMMTagger, Scores, score_tags, tags_of
from training import corpora
from training.names import Sentence, universal_ner
from training.spans import masc_chunks

_LEARNERS = {"hmm": HMMTagger, "crf": CRF}
_SPANS = {"chunks": ("MASC", masc_chunks), "entities": ("Universal NER", universal_ner)}


def span_scores(model: Model, kind: str, sentences: Sequence[Sentence]) -> Scores:
    """From the words alone: the tags that the CRF reads are the model's own."""
    words, gold = zip(*(zip(*sentence, strict=True) for sentence in sentences), strict=True)
    return score_tags(gold, map(tags_of, find_spans(parse_words(words, model), kind, model), map(len, words)))


def _report_tagger(method: str, split: str) -> None:
    train, test = corpora.dependencies("ud-ewt", "train"), corpora.dependencies("ud-ewt", split)
    tagger = _LEARNERS[method].fit(list(zip(each.words, each.tags, strict=True)) for each in train)
    known, found = {word for each in train for word in each.words}, tagger.tag_many(each.words for each in test)
    unknown = [
        gold == tag
        for each, tags in zip(test, found, strict=True)
        for word, gold, tag in zip(each.words, each.tags, tags, strict=True)
        if word not in known
    ]
    accuracy = score_tags((each.tags for each in test), found).accuracy
    print(f"{method}, EWT {split}: accuracy {accuracy:.2%}, on unknown words {sum(unknown) / len(unknown):.1%}")


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--only", nargs="+", choices=[*_LEARNERS, *_SPANS], default=[*_LEARNERS, *_SPANS])
    arguments.add_argument("--model", help="a model folder; the shipped one by default")
    arguments.add_argument("--split", choices=("dev", "test"), default="test")
    options = arguments.parse_args()
    for name in options.only:
        if name in _LEARNERS:
            _report_tagger(name, options.split)
        else:
            corpus, read = _SPANS[name]
            scores = span_scores(load_model(options.model), name, read(options.split))
            labels = ", ".join(f"{label} {each.f1:.1%}" for label, each in scores.labels.items())
            print(f"{name}, {corpus} {options.split}: F1 {scores.spans.f1:.2%} ({labels})")


if __name__ == "__main__":
    main()
