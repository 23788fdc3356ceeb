"""Chunks and named entities: a CRF for each, over the words, their tags and the encoder's vectors."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from amphibol.discourse import gender_of_name
from amphibol.english.model import Model, load_model
from amphibol.english.parsing import Parse, parse_words
from amphibol.errors import ModelError, SettingError
from amphibol.lexicon import wordnet
from amphibol.sequence.attributes import Extra
from amphibol.sequence.crf import CRF
from amphibol.sequence.spans import LabelledSpan, spans_of
from amphibol.text import split_sentences

SPAN_KINDS = ("chunks", "entities")

# Longer vectors need smaller weights, so L2 holds them back less than it does the words.
_VECTOR_SCALES = {"chunks": 3, "entities": 1.2}
_LONGEST_NAME = 4


@dataclass(frozen=True, slots=True)
class Phrase:
    """`text` is the source from `start` to `end`, which count code points."""

    text: str
    label: str
    start: int
    end: int


@lru_cache(1 << 15)
def _noun_classes(lemma: str) -> tuple[str, str]:
    """What WordNet says of the noun as a name, and as a common word: "person", "location", "group" and so on."""
    names, common = [], []
    for sense in wordnet().senses(lemma, "n")[:4]:
        kind = sense.synset.lexname.removeprefix("noun.")
        if sense.lemma[0].isupper():
            names.append(kind + "!" * bool(sense.synset.related_ids("instance_hypernym")))
        else:
            common.append(kind)
    return "|".join(names[:1] + ["also"] * bool(names and common)), "".join(common[:1])


def listed_names(kind: str) -> list[str]:
    """The model-written list of "organizations" or of "places"."""
    lines = Path(__file__).with_name(f"{kind}.txt").read_text(encoding="utf-8").splitlines()
    return [name for line in lines if not line.startswith("#") for name in line.split(", ")]


@cache
def _spellings(kind: str) -> frozenset[str]:
    """With no spaces, so that a name is found however its hyphens and apostrophes were split."""
    return frozenset(name.replace(" ", "").lower() for name in listed_names(kind))


def _as_organization(words: Sequence[str]) -> str:
    return "listed" * ("".join(words).lower() in _spellings("organizations"))


def _as_known_name(words: Sequence[str]) -> str:
    """A listed place counts as one of WordNet's. Two letters must be capitals, or "us" would be one."""
    joined = "".join(words)
    if joined.lower() in _spellings("places") and (len(joined) > 2 or joined.isupper()):
        return "location!"
    return _noun_classes("_".join(words).lower())[0]


def _marks(words: Sequence[str], kind_of: Callable[[Sequence[str]], str]) -> list[str]:
    """Marks the longest names that have a kind, from left to right."""
    marks: list[str] = []
    while (start := len(marks)) < len(words):
        for end in range(min(start + _LONGEST_NAME, len(words)), start, -1):
            if kind := kind_of(words[start:end]):
                marks += [f"S-{kind}"] if end - start == 1 else [f"B-{kind}", *[f"I-{kind}"] * (end - start - 1)]
                break
        else:
            marks.append("")
    return marks


def evidence(parsed: Parse, kind: str) -> Extra:
    """What the CRF reads beside the words, in training and in use."""
    words, columns = parsed.words, {"tag": list(parsed.tags)}
    if kind == "entities":
        columns["name"] = _marks(words, _as_known_name)
        columns["listed"] = _marks(words, _as_organization)
        columns["given"] = ["given" * bool(gender_of_name(word)) for word in words]
        columns["noun"] = [_noun_classes(word.lower())[1] for word in words]
    return Extra(columns, _VECTOR_SCALES[kind] * np.concatenate([part.vectors for part in parsed.parts]))


def span_file(folder: Path, kind: str) -> Path:
    return folder / f"{kind}.npz"


@cache
def _tagger(folder: Path, kind: str) -> CRF:
    if kind not in SPAN_KINDS:
        raise SettingError(f"there are no spans named {kind!r}: choose from {', '.join(SPAN_KINDS)}")
    if not span_file(folder, kind).exists():
        raise ModelError(
            f"{folder} has no tagger for {kind}: use the shipped model, or add one from a checkout of amphibol with "
            f"python -m training.spans {folder}"
        )
    return CRF.load(span_file(folder, kind))


def find_spans(parses: Iterable[Parse], kind: str, model: Model | None = None) -> Iterator[list[LabelledSpan]]:
    """Each sentence's "chunks" or "entities", by word positions. `model` must be the one that made the parses."""
    crf = _tagger((model or load_model()).folder, kind)
    return (spans_of(crf.tag(parsed.words, evidence(parsed, kind))) for parsed in parses)


def _phrases(text: str, kind: str, model: Model | None) -> list[Phrase]:
    sentences, phrases = list(split_sentences(text)), []
    parses = parse_words(([token.word for token in tokens] for tokens in sentences), model)
    for tokens, spans in zip(sentences, find_spans(parses, kind, model), strict=True):
        for first, after, label in spans:
            start, end = tokens[first].start, tokens[after - 1].end
            phrases.append(Phrase(text[start:end], label, start, end))
    return phrases


def chunks(text: str, model: Model | None = None) -> list[Phrase]:
    """The flat phrases of one paragraph of raw text: NP, VP, PP, SBAR, ADJP, ADVP, PRT, CONJP, INTJ and LST."""
    return _phrases(text, "chunks", model)


def entities(text: str, model: Model | None = None) -> list[Phrase]:
    """The names in one paragraph of raw text: PER, ORG and LOC."""
    return _phrases(text, "entities", model)
