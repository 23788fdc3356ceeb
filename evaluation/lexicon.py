"""Word similarity against human ratings, sense groups against sense taggers, and Hearst patterns against WordNet."""

import argparse
import csv
import gzip
import json
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from statistics import mean

from amphibol.english.relations import relations_in_words
from amphibol.lexicon import (
    Sense,
    path_similarity,
    relations_between,
    sense_groups,
    word_similarity,
    wordnet,
    wu_palmer_similarity,
)
from amphibol.vectors import spearman
from training.corpora import SHARED

DATA = SHARED / "data"
_MEN_SUFFIXES = ("-n", "-v", "-j")


def _similarity() -> None:
    print("| Spearman's correlation | Pairs | Pairs with a path | Path | Wu-Palmer |\n|---|---|---|---|---|")
    for name in ("simlex999", "wordsim353-sim", "wordsim353", "wordsim353-rel", "men"):
        lines = (DATA / "wordsim" / f"{name}.tsv").read_text().splitlines()
        rows = [line.split("\t") for line in lines if not line.startswith("#")]
        pairs = [[word[:-2] if word[-2:] in _MEN_SUFFIXES else word for word in row[:2]] for row in rows]
        human = [float(row[2]) for row in rows]
        path, wu_palmer = (
            [word_similarity(*pair, measure=measure) for pair in pairs]
            for measure in (path_similarity, wu_palmer_similarity)
        )
        figures = " | ".join(f"{spearman(human, scores):.2f}" for scores in (path, wu_palmer))
        print(f"| {name} | {len(rows):,} | {sum(map(bool, path)):,} | {figures} |")


def _share_a_group(one: Sense, other: Sense) -> bool:
    return any(one in group and other in group for group in sense_groups(one.lemma, one.synset.pos))


def _groups() -> None:
    """Where taggers gave one word two senses, they could not tell the two apart."""
    confused = set()
    for path in (DATA / "wsd-eval").glob("*.gold.key.txt.gz"):
        for line in gzip.decompress(path.read_bytes()).decode().splitlines():
            confused.update(combinations(map(wordnet().sense, sorted(line.split()[1:])), 2))
    confused = {(a, b) for a, b in confused if (a.lemma, a.synset.pos) == (b.lemma, b.synset.pos)}
    chance = mean(
        mean(_share_a_group(*pair) for pair in combinations(wordnet().senses(sense.lemma, sense.synset.pos), 2))
        for sense, _ in confused
    )
    merged = mean(_share_a_group(*pair) for pair in confused)
    print(
        f"Of {len(confused)} pairs of senses given to one token, {merged:.0%} share a group; by chance, {chance:.0%}."
    )


def _hypernymy_set(name: str) -> dict[tuple[str, str], bool]:
    with gzip.open(DATA / "hypernymy" / f"{name}.tsv.gz", "rt") as file:
        return {(row["word1"], row["word2"]): row["label"] == "True" for row in csv.DictReader(file, delimiter="\t")}


def _is_a(lower: str, upper: str) -> bool:
    return "hyponym" in relations_between(lower, upper, "n")


def _semcor() -> Iterable[list[str]]:
    """Text that the parser was not trained on."""
    for path in sorted((DATA / "semcor").glob("*.jsonl.gz")):
        for line in gzip.decompress(path.read_bytes()).splitlines():
            yield [part for word, *_ in json.loads(line)["tokens"] for part in word.split("_") if part]


def _hearst() -> None:
    found = list(relations_in_words(_semcor()))
    by_pattern = defaultdict(set)
    for relation in found:
        if relation.kind == "is-a":
            by_pattern[relation.pattern].add((relation.first.head, relation.second.head))
    every = by_pattern["All"] = set().union(*by_pattern.values())
    print("| Pattern | Pairs of WordNet nouns | Is-a in WordNet | The reverse |\n|---|---|---|---|")
    for pattern, pairs in sorted(by_pattern.items(), key=lambda item: (item[0] == "All", -len(item[1]))):
        known = [(a, b) for a, b in pairs if a != b and wordnet().senses(a, "n") and wordnet().senses(b, "n")]
        forward, backward = mean(_is_a(a, b) for a, b in known), mean(_is_a(b, a) for a, b in known)
        print(f"| {pattern} | {len(known):,} | {forward:.0%} | {backward:.0%} |")
    print(f"\nCause relations: {sum(relation.kind == 'cause' for relation in found)}\n")
    print("| Set | True pairs | Patterns: right of found | WordNet: precision, recall |\n|---|---|---|---|")
    for name in ("bless", "wbless", "leds", "eval"):
        labels = _hypernymy_set(name)
        matched = [labels[pair] for pair in every if pair in labels]
        listed, true = [label for pair, label in labels.items() if _is_a(*pair)], sum(labels.values())
        print(
            f"| {name} | {true:,} | {sum(matched)} of {len(matched)} | {mean(listed):.0%}, {sum(listed) / true:.0%} |"
        )


def main() -> None:
    parts = {"similarity": _similarity, "groups": _groups, "hearst": _hearst}
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--only", choices=parts)
    only = arguments.parse_args().only
    for part in [parts[only]] if only else parts.values():
        part()
        print()


if __name__ == "__main__":
    main()
