"""All-words sense disambiguation, from tokenized text with no lemmas or tags given."""

import argparse
import gzip
import json
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple
from xml.etree import ElementTree

from amphibol.english import Model, Supervised, choose_senses, load_model, parse_words, read_words
from amphibol.english.multiwords import split_units
from amphibol.english.senses import SUPERVISED
from amphibol.lexicon.wsd import METHODS, Choice, ExtendedLesk, Link, Sentence, shipped_preferences
from training import preferences
from training.corpora import SHARED, is_sense_tagged

SETS = ("senseval2", "senseval3", "semeval2007", "semeval2013")


class Tagged(NamedTuple):
    """A sentence's words, and the right keys for some of them by position."""

    words: list[str]
    keys: dict[int, frozenset[str]]


def read_set(name: str) -> list[Tagged]:
    folder = SHARED / "data" / "wsd-eval"
    with gzip.open(folder / f"{name}.gold.key.txt.gz", "rt") as file:
        gold = {instance: frozenset(keys) for instance, *keys in map(str.split, file)}
    with gzip.open(folder / f"{name}.data.xml.gz") as file:
        sentences = ElementTree.parse(file).iter("sentence")
    return [
        Tagged(
            ["_".join(word.text.split()) for word in sentence],
            {at: gold[word.get("id")] for at, word in enumerate(sentence) if word.tag == "instance"},
        )
        for sentence in sentences
    ]


def semcor_sample(size: int) -> list[Tagged]:
    """Fully tagged sentences, without the keys that only mark a name as a person, group or place."""
    with gzip.open(SHARED / "data" / "semcor" / "brown1.jsonl.gz", "rt", encoding="utf-8") as file:
        lines = random.Random(0).sample(file.readlines(), size)
    return [
        Tagged(
            [token[0] for token in tokens],
            {at: frozenset(keys) for at, (_, _, tag, keys) in enumerate(tokens) if is_sense_tagged(tag, keys)},
        )
        for tokens in (json.loads(line)["tokens"] for line in lines)
    ]


def f1(right: int, answered: int, asked: int) -> float:
    return 200 * right / (answered + asked)


def tally(gold: Sequence[Tagged], chosen: Sequence[Sequence[Choice]]) -> tuple[int, int, int]:
    """How many instances are right, answered and asked."""
    pairs = [
        (choices[at].sense, keys) for each, choices in zip(gold, chosen, strict=True) for at, keys in each.keys.items()
    ]
    return sum(key in keys for key, keys in pairs), sum(key is not None for key, _ in pairs), len(pairs)


def _reachable(gold: Sequence[Tagged], sentences: Sequence[Sentence], candidates: Callable) -> tuple[int, int, int]:
    hits = [
        any(meaning.key in keys for meaning in candidates(sentence.words[at]))
        for each, sentence in zip(gold, sentences, strict=True)
        for at, keys in each.keys.items()
    ]
    return sum(hits), len(hits), len(hits)


def _row(name: str, counts: list[tuple[int, int, int]]) -> None:
    cells = (f"{f1(*each):.1f}" for each in [*counts, tuple(map(sum, zip(*counts, strict=True)))])
    print(f"| {name} | {' | '.join(cells)} |", flush=True)


def report_methods(sets: dict[str, list[Tagged]], methods: Sequence[str], model: Model) -> None:
    read = [(gold, list(read_words((each.words for each in gold), model))) for gold in sets.values()]
    print(f"| Method | {' | '.join(sets)} | All |\n|{'---|' * (len(sets) + 2)}")
    for name in methods:
        _row(f"`{name}`", [tally(gold, list(choose_senses(sentences, name))) for gold, sentences in read])
    if "extended-lesk" in methods:
        bare = ExtendedLesk(frequency_weight=0)
        _row("`extended-lesk`, overlap alone", [tally(gold, list(choose_senses(each, bare))) for gold, each in read])
    for name, method in (("the first lemma", METHODS["most-frequent"]()), ("any lemma", Supervised())):
        _row(f"A right key is a sense of {name}", [_reachable(*each, method.candidates) for each in read])


def report_multiwords(gold: Sequence[Tagged], model: Model) -> None:
    """With SemCor's multiwords taken apart, how many of the tagged ones are found again."""
    right = proposed = asked = 0
    split = [[word.split("_") for word in each.words] for each in gold]
    parses = parse_words(([piece for word in words for piece in word] for words in split), model)
    for each, words, parsed in zip(gold, split, parses, strict=True):
        owners = [at for at, word in enumerate(words) for _ in word]
        # SemCor joins names too, whether or not WordNet has them.
        untagged = {at for at, word in enumerate(words) if len(word) > 1 and at not in each.keys}
        found = [owners[run.start : run.stop] for run in split_units(parsed.dependencies) if len(run) > 1]
        found = [run for run in found if untagged.isdisjoint(run)]
        right += sum(run == [run[0]] * len(words[run[0]]) for run in found)
        proposed, asked = proposed + len(found), asked + sum(len(words[at]) > 1 for at in each.keys)
    print(f"\nMultiwords in SemCor: precision {right / proposed:.1%}, recall {right / asked:.1%} of {asked}")


def report_preferences() -> None:
    """How often a slot's real noun, in the dev splits, beats one from the same role elsewhere. A tie is half."""
    pairs: dict[str, list[tuple[Sentence, Link]]] = {"subj": [], "obj": [], "noun": []}
    for sentence in preferences.sentences("dev"):
        for link in sentence.links:
            if link.role in pairs and sentence.words[link.filler].lemmas[0].pos == "n":
                pairs[link.role].append((sentence, link))
    for role, found in pairs.items():
        nouns = [sentence.words[link.filler].lemma for sentence, link in found]
        wins = 0.0
        for (sentence, link), *rivals in zip(found, nouns, random.Random(0).sample(nouns, len(nouns)), strict=True):
            text, pos, _ = sentence.words[link.owner].lemmas[0]
            real, other = (shipped_preferences().association(text, pos, role, noun) for noun in rivals)
            wins += (real > other) + (real == other) / 2
        print(f"Preferences, {role}: the real noun wins {wins / len(found):.1%} of {len(found)}")


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--model", help="a model folder to use in place of the shipped one")
    arguments.add_argument("--method", nargs="+", choices=[SUPERVISED, *METHODS], help="only these, and only F1")
    arguments.add_argument("--dev", action="store_true", help="only SemEval-2007 and a sample of SemCor, for tuning")
    options = arguments.parse_args()
    model = load_model(options.model)
    sets = {name: read_set(name) for name in (["semeval2007"] if options.dev else SETS)}
    if options.dev:
        sets["semcor"] = semcor_sample(500)
    report_methods(sets, options.method or [SUPERVISED, *METHODS], model)
    if not options.method:
        report_multiwords(semcor_sample(1000), model)
        report_preferences()


if __name__ == "__main__":
    main()
