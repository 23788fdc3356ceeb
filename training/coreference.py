"""Passages whose pronouns have known antecedents: GAP's, and GUM's chains."""

import gzip
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from amphibol.discourse import PRONOUNS
from amphibol.english import Model
from amphibol.english.antecedents import Context, Nominal, is_resolvable
from amphibol.english.parsing import split_long
from amphibol.text import Span, Token, split_sentences
from training.corpora import GUM_COMMERCIAL_GENRES, SHARED


class Passage(NamedTuple):
    """Analysed sentences, and the place of each of their words in the text."""

    sentences: list[Context]
    tokens: list[list[Token]]

    def word_at(self, offset: int) -> tuple[int, int]:
        """The sentence and position of the word that holds this character."""
        places = ((number, word, token) for number, row in enumerate(self.tokens) for word, token in enumerate(row))
        return next((number, word) for number, word, token in places if offset < token.end)

    def is_headed_in(self, nominal: Nominal, span: Span) -> bool:
        """Whether the phrase is the one at these characters. A list is not its first item."""
        heads = (self.tokens[nominal.sentence][word] for word in (nominal.word, nominal.mention.head))
        return nominal.sort != "list" and any(head.start < span.end and span.start < head.end for head in heads)

    def is_mention(self, nominal: Nominal, span: Span) -> bool:
        """Whether the phrase has the same head as the one at these characters, and is a list only if that is."""
        tokens, mention = self.tokens[nominal.sentence], nominal.mention
        inside = [span.start <= token.start < span.end for token in tokens]
        above = self.sentences[nominal.sentence].path_up(nominal.word)[1:2]
        if not inside[nominal.word] or any(inside[word] for word in above):
            return False
        is_list = any(inside[word] for word in self.sentences[nominal.sentence].conjuncts(nominal.word))
        return is_list == mention.is_coordination


def _parts(tokens: list[Token]) -> Iterator[list[Token]]:
    rest = iter(tokens)
    return (list(islice(rest, len(part))) for part in split_long([token.word for token in tokens]))


def analysed(sentences: list[list[Token]], model: Model) -> Passage:
    tokens = [part for sentence in sentences for part in _parts(sentence)]
    analyses = model.analyze([token.word for token in row] for row in tokens)
    return Passage([Context(analysis, model, number) for number, analysis in enumerate(analyses)], tokens)


def read_passage(text: str, model: Model) -> Passage:
    return analysed([list(tokens) for tokens in split_sentences(text)], model)


class Gap(NamedTuple):
    """A pronoun at an offset, two names, and whether it stands for each."""

    text: str
    pronoun: str
    offset: int
    names: tuple[Span, Span]
    answers: tuple[bool, bool]


def gap(split: str) -> list[Gap]:
    """`split` is development, validation or test."""
    with gzip.open(SHARED / "data" / "gap" / f"gap-{split}.tsv.gz", "rt", encoding="utf-8") as file:
        rows = [line.rstrip("\n").split("\t") for line in file][1:]
    return [
        Gap(
            text,
            pronoun,
            int(offset),
            (Span(int(a_start), int(a_start) + len(a)), Span(int(b_start), int(b_start) + len(b))),
            (is_a == "TRUE", is_b == "TRUE"),
        )
        for _, text, pronoun, offset, a, a_start, is_a, b, b_start, is_b, _ in rows
    ]


class Chained(NamedTuple):
    """A GUM document. Offsets count words, and each entity has the spans of its mentions."""

    sentences: list[list[Token]]
    entities: dict[str, list[Span]]

    def pronouns(self, passage: Passage) -> Iterator[tuple[Context, int, list[Span]]]:
        """Each third-person pronoun of the analysed document that is a mention, with all its entity's mentions."""
        chains = {span: spans for spans in self.entities.values() for span in spans}
        for context, tokens in zip(passage.sentences, passage.tokens, strict=True):
            for word, (text, start, end) in enumerate(tokens):
                if text.lower() in PRONOUNS and (start, end) in chains and is_resolvable(context, word):
                    yield context, word, chains[Span(start, end)]


def gum(split: str) -> Iterator[Chained]:
    """The documents of a split; for training, only the genres that a shipped model may learn from."""
    with gzip.open(SHARED / "data" / "gum" / f"{split}.conllu.gz", "rt", encoding="utf-8") as file:
        documents = file.read().split("# newdoc id = GUM_")[1:]
    for document in documents:
        if split != "train" or document.partition("_")[0] in GUM_COMMERCIAL_GENRES:
            yield _chained(document)


def _chained(document: str) -> Chained:
    chained, opened, place = Chained([], {}), dict[str, list[int]](), 0
    for block in document.strip().split("\n\n"):
        chained.sentences.append([])
        for row in (line.split("\t") for line in block.splitlines() if re.match(r"\d+\t", line)):
            chained.sentences[-1].append(Token(row[1], place, place + 1))
            marks = re.search(r"Entity=([^|]*)", row[9])
            for opens, entity, closes in re.findall(r"(\(?)(\d+)[^()]*(\)?)", marks[1] if marks else ""):
                if opens:
                    opened.setdefault(entity, []).append(place)
                if closes:
                    chained.entities.setdefault(entity, []).append(Span(opened[entity].pop(), place + 1))
            place += 1
    return chained
