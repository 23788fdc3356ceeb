"""Garden-path sentences for the parser, which misreads them as people do until it is shown some.

Each is written with a repair in braces. The repaired twin is easy to parse, and its structure carries over.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from amphibol.english import Model
from amphibol.grammar import ROOT, Bracket
from amphibol.morphology import lemma
from amphibol.text import tokenize
from training import silver
from training.cases import GARDEN_PATHS, read_rows
from training.corpora import Example
from training.parser import Network

_PIECE = re.compile(r"\{([^}]*)\}|\[([^]]*)\]|([^{[]+)")
_TENSES = {"do": "VBP", "does": "VBZ", "did": "VBD"}


class Twin(NamedTuple):
    """`words` holds the repair too; `kept` is the positions of the garden path's own words."""

    shape: str
    words: tuple[str, ...]
    kept: tuple[int, ...]
    focus: int

    @property
    def tenses(self) -> dict[int, str]:
        """The tag of each verb that the repair puts *do* before."""
        before = ((place, self.words[place - 1]) for place in self.kept if place and place - 1 not in self.kept)
        return {place: _TENSES[word] for place, word in before if word in _TENSES}

    @property
    def repaired(self) -> tuple[str, ...]:
        tenses = self.tenses
        return tuple(lemma(word, tenses[place]) if place in tenses else word for place, word in enumerate(self.words))


def read_twin(shape: str, marked: str) -> Twin:
    words: list[str] = []
    kept, focus = [], 0
    for repair, misread, plain in _PIECE.findall(marked):
        found = [token.word for token in tokenize(repair or misread or plain)]
        if not repair:
            kept += range(len(words), len(words) + len(found))
        words += found
        if misread:
            focus = len(words) - 1
    return Twin(shape, tuple(words), tuple(kept), focus)


def _has_its_shape(twin: Twin, parsed: Example) -> bool:
    """Whether the parser took the twin as its writer meant it."""
    assert parsed.heads and parsed.relations
    heads, relations, focus = parsed.heads, parsed.relations, twin.focus
    repair = [place for place in range(len(heads)) if place not in twin.kept]
    if any(heads[place] in repair for place in twin.kept) or ROOT in (heads[place] for place in repair):
        return False
    if any(relations[verb - 1] != "aux" or heads[verb - 1] != verb for verb in twin.tenses):
        return False
    is_subject = relations[focus].startswith("nsubj") and heads[focus] > focus
    is_noun = (parsed.tags[focus] or "").startswith("NN")
    return {
        "reduced": relations[focus] == "acl:relcl" and relations[heads[focus]].startswith("nsubj"),
        "subject": is_subject,
        "that": is_subject and relations[heads[focus]] == "ccomp",
        "relative": bool(repair) and "acl:relcl" in relations[repair[0] :],
        "noun": is_subject and is_noun,
        "verb": not is_noun and any(h == focus and r == "nsubj" for h, r in zip(heads, relations, strict=True)),
        "plain": not {"dep", "parataxis"} & set(relations),
    }[twin.shape]


def without_repair(twin: Twin, parsed: Example) -> Example:
    """The garden path, with the structure of its twin."""
    assert parsed.heads and parsed.relations and parsed.brackets is not None
    tenses, kept = twin.tenses, twin.kept
    moved = [sum(place < edge for place in kept) for edge in range(len(twin.words) + 1)]
    chains: dict[tuple[int, int], list[str]] = {}
    for start, end, label in parsed.brackets:
        # A clause keeps its SBAR when it loses "that"; what "who was" or "do" opens goes with them.
        if start in kept or (label == "SBAR" and twin.shape != "reduced" and moved[start] < moved[end]):
            chains.setdefault((moved[start], moved[end]), []).insert(0, label)
    relations = list(parsed.relations)
    if twin.shape == "reduced":
        relations[twin.focus] = "acl"
    return Example(
        tuple(twin.words[place] for place in kept),
        tuple(tenses.get(place, parsed.tags[place]) for place in kept),
        tuple(Bracket(*span, "+".join(labels)) for span, labels in chains.items()),
        tuple(ROOT if parsed.heads[place] == ROOT else moved[parsed.heads[place]] for place in kept),
        tuple(relations[place] for place in kept),
    )


def examples(student: Model, teacher: Network) -> Iterator[Example]:
    """The student gives the dependencies and the teacher the trees. Both must find the same verbs."""
    twins = {twin.repaired: twin for twin in (read_twin(shape, marked) for shape, _, marked in read_rows(GARDEN_PATHS))}
    taught = silver.with_trees([Example(words, (None,) * len(words)) for words in twins], teacher)
    for example, analysis in zip(taught, student.analyze(each.words for each in taught), strict=True):
        found, twin = analysis.dependencies, twins[example.words]
        agree = all((a[0] == "V") == ((b or a)[0] == "V") for a, b in zip(found.tags, example.tags, strict=True))
        parsed = replace(example, tags=found.tags, heads=found.heads, relations=found.relations)
        if agree and _has_its_shape(twin, parsed):
            yield without_repair(twin, parsed)
            if twin.shape != "plain" and not twin.tenses:
                yield parsed
