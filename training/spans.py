"""Trains the chunker and the named-entity tagger on the encoder in a model folder."""

import argparse
import logging
from collections.abc import Sequence
from pathlib import Path

from amphibol.english import Model, load_model, parse_words
from amphibol.english.model import SHIPPED
from amphibol.english.pieces import plain_spelling
from amphibol.english.spans import USUAL_SOURCE, evidence, span_file
from amphibol.sequence import CRF, chunks_of, convert_tags, tags_of
from training import corpora
from training.names import Sentence, gum_names, universal_ner

_CHUNK_TEMPLATES = """bias lower shape suffix2 lower[-1] lower[1] tag tag[-1] tag[1] tag[-1]+tag tag+tag[1]
    tag[-2]+tag[-1]+tag tag[-1]+tag+tag[1] tag+tag[1]+tag[2] lower+tag[1] tag[-1]+lower"""
# The source lets each corpus keep its own habits, such as how readily it calls something a name.
_ENTITY_TEMPLATES = """bias word lower shape prefix3 suffix2 suffix3 lower[-2] lower[-1] lower[1] lower[2]
    shape[-1]+shape shape+shape[1] tag tag[-1]+tag tag+tag[1] tag+shape name name+shape name[-1] name[1]
    noun+shape noun[-1]+shape[-1] noun[1]+shape[1] listed listed+shape source source+shape source+tag"""
_L2, _FAINTEST_WEIGHT = 8, 0.005


def masc_chunks(split: str) -> list[Sentence]:
    """With brackets and quotes as raw text has them."""
    return [
        list(zip(map(plain_spelling, tree.words()), tags_of(chunks_of(tree), len(tree.words())), strict=True))
        for tree in corpora.trees("masc", split)
    ]


def fit(model: Model, kind: str, sources: dict[str, Sequence[Sentence]], scheme: str, templates: str) -> CRF:
    sentences, extras = [], []
    for source, tagged in sources.items():
        for sentence, parsed in zip(tagged, parse_words(([word for word, _ in s] for s in tagged), model), strict=True):
            sentences.append(list(zip(parsed.words, convert_tags([tag for _, tag in sentence], scheme), strict=True)))
            extras.append(evidence(parsed, kind, source))
    logging.info("training %s on %d sentences", kind, len(sentences))
    return CRF.fit(sentences, templates=templates, extras=extras, l2=_L2, iterations=100).pruned(_FAINTEST_WEIGHT)


def train(folder: Path) -> None:
    model, held_out = load_model(folder), corpora.held_out_fingerprints()

    def unseen(sentences: Sequence[Sentence]) -> list[Sentence]:
        return [each for each in sentences if corpora.fingerprint([word for word, _ in each]) not in held_out]

    # Sentences with no name and no proper noun teach little, so a third of them is enough.
    marked = universal_ner("train")
    tags = (parsed.tags for parsed in parse_words(([word for word, _ in each] for each in marked), model))
    thinned = [
        sentence
        for number, (sentence, penn) in enumerate(zip(marked, tags, strict=True))
        if number % 3 == 0 or "NNP" in penn or any(tag != "O" for _, tag in sentence)
    ]
    names = {USUAL_SOURCE: unseen(thinned), "gum": unseen(list(gum_names()))}
    fit(model, "entities", names, "bioes", _ENTITY_TEMPLATES).save(span_file(folder, "entities"))
    # The encoder has learned these trees already, so a third of them is enough.
    chunks = {USUAL_SOURCE: unseen(masc_chunks("train")[::3])}
    fit(model, "chunks", chunks, "iob2", _CHUNK_TEMPLATES).save(span_file(folder, "chunks"))


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(prog="python -m training.spans", description=__doc__)
    arguments.add_argument("folder", type=Path, nargs="?", default=SHIPPED, help="the shipped model by default")
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    train(arguments.parse_args().folder)
