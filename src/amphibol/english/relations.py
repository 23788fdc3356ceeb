"""Is-a and cause relations in raw text, by Hearst patterns over the parser's noun phrases."""

from collections.abc import Iterable, Iterator, Sequence

from amphibol.english.model import Model
from amphibol.english.parsing import parse_words
from amphibol.lexicon.hearst import Relation, has_cue, hearst_relations
from amphibol.morphology import lemma
from amphibol.text import split_sentences


def find_relations(text: str, model: Model | None = None) -> list[Relation]:
    """The relations that one paragraph states. A term's `head` is a lemma.

    >>> [(found.first.head, found.second.head) for found in find_relations("We sell metals such as tin.")]
    [('tin', 'metal')]
    """
    return list(relations_in_words(([token.word for token in tokens] for tokens in split_sentences(text)), model))


def relations_in_words(sentences: Iterable[Sequence[str]], model: Model | None = None) -> Iterator[Relation]:
    """The same for sentences that are already split into words. Only those with a cue are parsed."""
    for parse in parse_words(filter(has_cue, sentences), model):
        yield from hearst_relations(parse.dependencies, lemma)
