"""Sentences with their people, places and organizations marked: Universal NER's, model-written ones, and copies."""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from amphibol.english.spans import listed_names
from amphibol.sequence.corpus import read_tagged
from amphibol.sequence.spans import spans_of
from amphibol.text import split_sentences
from training import corpora

Sentence = list[tuple[str, str]]

_NAME_OR_WORD = re.compile(r"\[(\w+) ([^]]+)\]|(\S+)")


def universal_ner(split: str) -> list[Sentence]:
    (path,) = (corpora.SHARED / "data" / "uner-ewt").glob(f"*-{split}.*iob2.gz")
    return read_tagged(path)


def _tagged(name: Sequence[str], label: str) -> Sentence:
    return [(word, f"{'I' if place else 'B'}-{label}") for place, word in enumerate(name)]


def written_names() -> Iterator[Sentence]:
    """Model-written sentences in the manner of reviews, mail and forums."""
    for line in (Path(__file__).with_name("data") / "names.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            parts = _NAME_OR_WORD.findall(line)
            yield [pair for label, name, word in parts for pair in _tagged(name.split(), label) or [(word, "O")]]


def with_other_names(sentences: Sequence[Sentence]) -> Iterator[Sentence]:
    """A copy of each sentence that has names, with others from the sentences and the lists in their place.

    A corpus repeats a few names very often. Here each is as likely as any other, as in text that is new.
    """
    distinct = {
        label: {tuple(token.word for tokens in split_sentences(name) for token in tokens) for name in names}
        for label, names in (("ORG", listed_names("organizations")), ("LOC", listed_names("places")), ("PER", []))
    }
    for sentence in sentences:
        for start, end, label in spans_of([tag for _, tag in sentence]):
            distinct[label].add(tuple(word for word, _ in sentence[start:end]))
    choices, chance = {label: sorted(names) for label, names in distinct.items()}, random.Random(0)
    for sentence in sentences:
        if spans := spans_of([tag for _, tag in sentence]):
            copy = list(sentence)
            for start, end, label in reversed(spans):
                name = chance.choice(choices[label])
                was_lower = all(word.islower() for word, _ in sentence[start:end])
                copy[start:end] = _tagged([word.lower() for word in name] if was_lower else name, label)
            yield copy
