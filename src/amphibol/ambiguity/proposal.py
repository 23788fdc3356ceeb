"""From prose to analysed sentences, and from a sentence to the candidates of every kind."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import tee
from typing import NamedTuple, Protocol

from amphibol.ambiguity.candidate import Candidate
from amphibol.ambiguity.glossary import Glossary
from amphibol.ambiguity.kinds import Kind
from amphibol.ambiguity.sentence import Sentence
from amphibol.english import Model
from amphibol.english.antecedents import FARTHEST, Context
from amphibol.english.parsing import split_long
from amphibol.text import Span, Token, split_sentences

# A label or a one-word heading has no structure to be in doubt.
_FEWEST_WORDS = 2
_MOST_PARTS_SHOWN = 5


class Passage(Protocol):
    """One paragraph of prose, and the spans of it that stand as nouns whatever they hold."""

    @property
    def text(self) -> str: ...

    @property
    def atoms(self) -> Sequence[Span]: ...


class Proposal(NamedTuple):
    kind: str
    candidate: Candidate


def analyze(passages: Iterable[Passage], model: Model, *, one_document: bool = False) -> Iterator[tuple[int, Sentence]]:
    """Each sentence, with the number of its passage. One too long for the model comes in parts.

    The passages of `one_document` share a glossary, and pronouns reach across them. Otherwise each stands alone.
    """
    passages = list(passages)
    texts = [passage.text for passage in passages]
    glossaries = [Glossary(texts)] * len(texts) if one_document else [Glossary([text]) for text in texts]
    to_encode, to_wrap = tee(_parts(passages))
    analyses = model.analyze([token.word for token in tokens] for *_, tokens in to_encode)
    earlier: deque[Sentence] = deque(maxlen=FARTHEST)
    last_passage = 0
    for count, ((number, text, extent, tokens), analysis) in enumerate(zip(to_wrap, analyses, strict=True)):
        if number != last_passage and not one_document:
            earlier.clear()
        sentence = Sentence(text, extent, tokens, Context(analysis, model, count), glossaries[number], earlier)
        earlier.append(sentence.alone())
        last_passage = number
        yield number, sentence


def _parts(passages: Iterable[Passage]) -> Iterator[tuple[int, str, Span, list[Token]]]:
    for number, passage in enumerate(passages):
        for tokens in split_sentences(passage.text, passage.atoms):
            extent = Span(tokens[0].start, tokens[-1].end)
            parts = split_long([token.word for token in tokens])
            start = 0
            for part in parts:
                if sum(word[0].isalpha() for word in part) >= _FEWEST_WORDS:
                    # Repeating an endless sentence in every paraphrase would take quadratic space.
                    shown = (
                        extent
                        if len(parts) <= _MOST_PARTS_SHOWN
                        else Span(tokens[start].start, tokens[start + len(part) - 1].end)
                    )
                    yield number, passage.text, shown, tokens[start : start + len(part)]
                start += len(part)


def propose(sentence: Sentence, kinds: Iterable[Kind]) -> list[Proposal]:
    return [
        Proposal(kind.name, candidate)
        for kind in kinds
        for candidate in kind.propose(sentence)
        if sentence.is_whole(candidate.focus)
    ]
