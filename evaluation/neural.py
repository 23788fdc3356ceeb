"""Trains the neural taggers and language model on EWT with their defaults, and scores them on held-out text."""

import argparse
import time

from amphibol.ngrams import NgramModel
from amphibol.sequence import neural
from amphibol.sequence.neural.settings import ACTIVATIONS, CELLS
from evaluation.rules import Tagged, ewt, words_of

# Both language models give `<UNK>` the words seen once, so their perplexities are over one vocabulary.
MIN_COUNT = 2


def report_tagger(kind: type, train: Tagged, held_out: Tagged, settings: dict[str, str]) -> None:
    started = time.process_time()
    tagger = kind.fit(train, **settings)
    trained = time.process_time()
    found = [tag for tags in tagger.tag_many(words_of(held_out)) for tag in tags]
    speed = len(found) / (time.process_time() - trained)
    seen = {word for sentence in train for word, _ in sentence}
    pairs = (pair for sentence in held_out for pair in sentence)
    right = [(word in seen, gold == tag) for (word, gold), tag in zip(pairs, found, strict=True)]
    overall, unseen = [is_right for _, is_right in right], [is_right for is_seen, is_right in right if not is_seen]
    print(
        f"{kind.KIND}: {sum(overall) / len(overall):.2%}, on unseen words {sum(unseen) / len(unseen):.2%}; "
        f"trained in {trained - started:.0f} s; tags {speed:,.0f} words a second"
    )


def report_language_models(train: list[list[str]], held_out: list[list[str]], settings: dict[str, str]) -> None:
    started = time.process_time()
    model = neural.RecurrentLanguageModel.fit(train, min_count=MIN_COUNT, **settings)
    seconds = time.process_time() - started
    print(f"recurrent, {len(model.vocabulary):,} words: {model.perplexity(held_out):.1f}; trained in {seconds:.0f} s")
    for order in (3, 5):
        rival = NgramModel.fit(train, order, "kneser-ney", min_count=MIN_COUNT)
        if set(rival.vocabulary) != set(model.vocabulary):
            raise SystemExit("the vocabularies differ, so the perplexities cannot be compared")
        print(f"Kneser-Ney, order {order}: {rival.perplexity(held_out):.1f}")


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--split", choices=("dev", "test"), default="test")
    arguments.add_argument("--only", choices=("feed-forward", "recurrent", "language-model"))
    arguments.add_argument("--activation", choices=ACTIVATIONS)
    arguments.add_argument("--cell", choices=CELLS)
    options = arguments.parse_args()
    train, held_out = ewt("train"), ewt(options.split)
    activation = {"activation": options.activation} if options.activation else {}
    recurrent = activation | ({"cell": options.cell} if options.cell else {})
    if options.only in (None, "feed-forward"):
        report_tagger(neural.FeedForwardTagger, train, held_out, activation)
    if options.only in (None, "recurrent"):
        report_tagger(neural.RecurrentTagger, train, held_out, recurrent)
    if options.only in (None, "language-model"):
        report_language_models(words_of(train), words_of(held_out), recurrent)


if __name__ == "__main__":
    main()
