"""Sentences with their people, places and organizations marked, from Universal NER and from GUM."""

import re
from collections.abc import Iterator, Sequence

from amphibol.grammar import Dependencies
from amphibol.sequence.corpus import read_columns, read_tagged
from amphibol.sequence.spans import LabelledSpan, tags_of
from training import corpora

Sentence = list[tuple[str, str]]

_GUM_LABELS = {"person": "PER", "place": "LOC", "organization": "ORG"}
_MENTION_EDGE = re.compile(r"\((\d+)-(\w+)[^()]*(\))?|(\d+)\)")
_INSIDE_A_NAME = frozenset({"of", "for", "the", "and", "&", "-", "'s", "de"})


def universal_ner(split: str) -> list[Sentence]:
    (path,) = (corpora.SHARED / "data" / "uner-ewt").glob(f"*-{split}.*iob2.gz")
    return read_tagged(path)


def gum_names() -> Iterator[Sentence]:
    """The sentences with names. GUM marks whole noun phrases, so each is cut down to the name at its head."""
    notes = read_columns(corpora.SHARED / "data" / "gum" / "train.conllu.gz").tags("misc")
    sentences = zip(corpora.genres("gum", "train"), corpora.dependencies("gum", "train"), notes, strict=True)
    for genre, sentence, misc in sentences:
        if genre in corpora.GUM_COMMERCIAL_GENRES:
            names: list[LabelledSpan] = []
            for mention in sorted(_mentions(misc), key=lambda span: span.start - span.end):
                name = _name_in(mention, sentence)
                if name and all(name.end <= other.start or other.end <= name.start for other in names):
                    names.append(name)
            if names:
                yield list(zip(sentence.words, tags_of(names, len(misc)), strict=True))


def _mentions(misc: Sequence[str]) -> Iterator[LabelledSpan]:
    unclosed: dict[str, list[tuple[int, str]]] = {}
    for position, notes in enumerate(misc):
        edges = next((note for note in notes.split("|") if note.startswith("Entity=")), "")
        for opened, kind, closed_at_once, closed in _MENTION_EDGE.findall(edges):
            if opened:
                unclosed.setdefault(opened, []).append((position, kind))
            if (closed_at_once or closed) and unclosed.get(opened or closed):
                start, kind = unclosed[opened or closed].pop()
                if kind in _GUM_LABELS:
                    yield LabelledSpan(start, position + 1, _GUM_LABELS[kind])


def _name_in(mention: LabelledSpan, sentence: Dependencies) -> LabelledSpan | None:
    words, relations, inside = sentence.words, sentence.relations, range(mention.start, mention.end)
    head = next(word for word in inside if sentence.heads[word] not in inside)
    is_person = mention.label == "PER"
    if sentence.tags[head] != "NNP" and (is_person or sentence.tags[head] != "NNPS"):
        return None
    if any(sentence.heads[word] == head and relations[word] == "conj" for word in inside):
        return None  # Each name in a list has a mention of its own.

    def belongs(word: int) -> bool:
        if is_person:
            return relations[word] == "flat"
        return sentence.tags[word].startswith("NNP") or (words[word].istitle() and sentence.tags[word] == "JJ")

    start, end = head, head + 1
    for word in reversed(range(inside.start, head)):
        if belongs(word) and relations[word] != "nmod:poss":
            start = word
        elif words[word] not in ("-", "&"):
            break
    for word in range(head + 1, inside.stop):
        if belongs(word):
            end = word + 1
        elif words[word] not in _INSIDE_A_NAME:
            break
    return LabelledSpan(start, end, mention.label)
