"""Trains the chunker and the named-entity tagger on the encoder in a model folder."""

import argparse
import logging
from collections.abc import Sequence
from pathlib import Path

from amphibol.english import Model, load_model, parse_words
from amphibol.english.model import SHIPPED
from amphibol.english.pieces import plain_spelling
from amphibol.english.spans import evidence, span_file
from amphibol.sequence import CRF, chunks_of, convert_tags, tags_of
from training import corpora
from training.names import Sentence, universal_ner, with_other_names, written_names

_CHUNK_TEMPLATES = """bias lower shape suffix2 lower[-1] lower[1] tag tag[-1] tag[1] tag[-1]+tag tag+tag[1]
    tag[-2]+tag[-1]+tag tag[-1]+tag+tag[1] tag+tag[1]+tag[2] lower+tag[1] tag[-1]+lower"""
_ENTITY_TEMPLATES = """bias word lower shape prefix3 suffix2 suffix3 lower[-2] lower[-1] lower[1] lower[2]
    shape[-1]+shape shape+shape[1] tag tag[-1]+tag tag+tag[1] tag+shape name name+shape name[-1] name[1]
    noun+shape noun[-1]+shape[-1] noun[1]+shape[1] listed listed+shape given+shape given[-1]+shape"""
_L2 = {"chunks": 8, "entities": 2}
_FAINTEST_WEIGHT = 0.005
# Left alone, the tagger misses more names than it invents. This much against O evens the two.
_AGAINST_OUTSIDE = 0.35


def masc_chunks(split: str) -> list[Sentence]:
    """With brackets and quotes as raw text has them."""
    return [
        list(zip(map(plain_spelling, tree.words()), tags_of(chunks_of(tree), len(tree.words())), strict=True))
        for tree in corpora.trees("masc", split)
    ]


def fit(model: Model, kind: str, tagged: Sequence[Sentence], scheme: str, templates: str) -> CRF:
    sentences, extras = [], []
    for sentence, parsed in zip(tagged, parse_words(([word for word, _ in s] for s in tagged), model), strict=True):
        sentences.append(list(zip(parsed.words, convert_tags([tag for _, tag in sentence], scheme), strict=True)))
        extras.append(evidence(parsed, kind))
    logging.info("training %s on %d sentences", kind, len(sentences))
    return CRF.fit(sentences, templates=templates, extras=extras, l2=_L2[kind], iterations=100)


def _unseen(sentences: Sequence[Sentence]) -> list[Sentence]:
    held_out = corpora.held_out_fingerprints()
    return [each for each in sentences if corpora.fingerprint([word for word, _ in each]) not in held_out]


def entity_tagger(model: Model) -> CRF:
    # Sentences with no name and no proper noun teach little, so a third of them is enough.
    marked = _unseen([*universal_ner("train"), *written_names()])
    tags = (parsed.tags for parsed in parse_words(([word for word, _ in each] for each in marked), model))
    thinned = [
        sentence
        for number, (sentence, penn) in enumerate(zip(marked, tags, strict=True))
        if number % 3 == 0 or "NNP" in penn or any(tag != "O" for _, tag in sentence)
    ]
    copies = list(with_other_names(thinned))[::2]
    crf = fit(model, "entities", thinned + copies, "bioes", _ENTITY_TEMPLATES)
    # The first template is `bias`, so the first weights are its own, one for each tag.
    crf.weights.sparse[crf.tags.index("O")] -= _AGAINST_OUTSIDE
    return crf.pruned(_FAINTEST_WEIGHT)


def chunker(model: Model) -> CRF:
    # The encoder has learned these trees already, so a third of them is enough.
    return fit(model, "chunks", _unseen(masc_chunks("train")[::3]), "iob2", _CHUNK_TEMPLATES).pruned(_FAINTEST_WEIGHT)


def train(folder: Path) -> None:
    model = load_model(folder)
    entity_tagger(model).save(span_file(folder, "entities"))
    chunker(model).save(span_file(folder, "chunks"))


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(prog="python -m training.spans", description=__doc__)
    arguments.add_argument("folder", type=Path, nargs="?", default=SHIPPED, help="the shipped model by default")
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    train(arguments.parse_args().folder)
