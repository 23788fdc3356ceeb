"""Bracket F1, tagging accuracy and attachment scores of a model folder, with gold tokens."""

import argparse
from collections.abc import Sequence
from typing import TypeVar

from amphibol.english import Model, load_model, parse_words
from amphibol.grammar import Dependencies, Tree, score_brackets
from training import corpora

Item = TypeVar("Item")


def bracket_f1(model: Model, trees: Sequence[Tree]) -> float:
    parses = parse_words((tree.words() for tree in trees), model)
    return 100 * score_brackets(zip(trees, (parse.tree for parse in parses), strict=True)).f1


def dependency_scores(model: Model, sentences: Sequence[Dependencies]) -> dict[str, float]:
    """Over all words, punctuation included. LAS ignores relation subtypes, as the CoNLL 2018 scorer does."""
    right = dict.fromkeys(("tags", "UAS", "LAS", "LAS with subtypes"), 0)
    for gold, parse in zip(sentences, parse_words((s.words for s in sentences), model), strict=True):
        found = parse.dependencies
        for word, relation in enumerate(gold.relations):
            attached = gold.heads[word] == found.heads[word]
            right["tags"] += gold.tags[word] == found.tags[word]
            right["UAS"] += attached
            right["LAS"] += attached and relation.split(":")[0] == found.relations[word].split(":")[0]
            right["LAS with subtypes"] += attached and relation == found.relations[word]
    words = sum(len(sentence.words) for sentence in sentences)
    return {name: 100 * count / words for name, count in right.items()}


def _gum(items: list[Item], split: str, wanted: set[str]) -> list[Item]:
    return [item for item, genre in zip(items, corpora.genres("gum", split), strict=True) if genre in wanted]


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--model", help="a model folder; the shipped one by default")
    arguments.add_argument("--split", choices=("dev", "test"), default="test")
    arguments.add_argument("--main", action="store_true", help="only MASC and EWT")
    options = arguments.parse_args()
    model, split = load_model(options.model), options.split
    treebanks = {"MASC": corpora.trees("masc", split)}
    graphs = {"EWT": corpora.dependencies("ud-ewt", split)}
    if not options.main:
        untrained = set(corpora.genres("gum", split)) - corpora.GUM_COMMERCIAL_GENRES
        gum = corpora.dependencies("gum", split)
        treebanks["GUM, genres not trained on (automatic trees)"] = _gum(corpora.trees("gum", split), split, untrained)
        treebanks["QuestionBank (not trained on)"] = corpora.trees("questionbank", split)
        treebanks["CRAFT, every fifth sentence"] = corpora.trees("craft", split)[::5]
        graphs["GUM news and biographies"] = _gum(gum, split, {"news", "bio"})
        graphs["GUM, genres not trained on"] = _gum(gum, split, untrained)
    for name, trees in treebanks.items():
        print(f"{name} {split}: bracket F1 {bracket_f1(model, trees):.2f}")
    for name, sentences in graphs.items():
        scores = dependency_scores(model, sentences)
        print(f"{name} {split}: " + ", ".join(f"{measure} {score:.2f}" for measure, score in scores.items()))


if __name__ == "__main__":
    main()
