"""Sentence boundaries."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from operator import attrgetter

from amphibol.text import words
from amphibol.text.labels import LABEL
from amphibol.text.tokens import ATOM, Span, Token, tokenize

_STOPS = frozenset(".?!")
_CLOSER_OF = {"(": ")", "[": "]", '"': '"'}
_CLOSERS = frozenset(")]}\"'")
_MARKS = _STOPS | set('()[]"')
_OPENERS = words.SENTENCE_OPENERS | {word.upper() for word in words.SENTENCE_OPENERS}
# In tokens. A longer aside or quotation is more likely to be sentences in their own right.
_LONGEST_ASIDE = 40


def split_sentences(text: str, atoms: Sequence[Span] = ()) -> list[list[Token]]:
    """Tokenize one block of prose and group all of its tokens. A leading label is a sentence of its own.

    >>> text = "REQ-12: Stop within 80 m. See Fig. 3."
    >>> [text[sentence[0].start : sentence[-1].end] for sentence in split_sentences(text)]
    ['REQ-12:', 'Stop within 80 m.', 'See Fig. 3.']
    """
    tokens = tokenize(text, atoms)
    sentences = []
    start = 0
    for end in [*_sentence_ends(tokens), len(tokens)]:
        while start < end:
            label = LABEL.match(text, tokens[start].start)
            cut = bisect_left(tokens, label.end(), start, end, key=attrgetter("start")) if label else end
            sentences.append(tokens[start:cut])
            start = cut
    return sentences


def _sentence_ends(tokens: list[Token]) -> Iterator[int]:
    marks = [index for index, token in enumerate(tokens) if token.word[-1] in _MARKS]
    closer_at = _pair_up(tokens, marks)
    start = aside_end = 0
    for index in marks:
        if index in closer_at:
            if index > start and tokens[index - 1].word not in (",", ":"):
                aside_end = max(aside_end, closer_at[index])
        elif tokens[index].word[-1] in _STOPS and index >= start:
            end = _past_closers(tokens, index + 1)
            if aside_end < end < len(tokens) and _ends_sentence(tokens, index, end):
                if index >= 2 and tokens[index - 2].word == ":" and tokens[index - 1].word == "1":
                    yield index - 1
                yield end
                start = end


def _pair_up(tokens: list[Token], marks: list[int]) -> dict[int, int]:
    """Where each short run in brackets or double quotes closes, by where it opens."""
    closer_at = {}
    unclosed: list[int] = []
    for index in marks:
        word = tokens[index].word
        if unclosed and word == _CLOSER_OF[tokens[unclosed[-1]].word] and _touches_previous(tokens, index):
            opener = unclosed.pop()
            if index - opener <= _LONGEST_ASIDE:
                closer_at[opener] = index
        elif word in _CLOSER_OF and _touches_previous(tokens, index + 1):
            unclosed.append(index)
    return closer_at


def _touches_previous(tokens: list[Token], index: int) -> bool:
    return index < len(tokens) and tokens[index - 1].end == tokens[index].start


def _past_closers(tokens: list[Token], index: int) -> int:
    """Skip the quotes, brackets and footnote mark that cling to a stop."""
    while _touches_previous(tokens, index) and tokens[index].word in _CLOSERS:
        index += 1
    if _touches_previous(tokens, index) and [token.word for token in tokens[index : index + 3 : 2]] == list("[]"):
        index += 3
    return index


def _ends_sentence(tokens: list[Token], stop: int, end: int) -> bool:
    """Whether the token at `stop`, with the closers up to `end`, ends a sentence."""
    word, following = tokens[stop].word, tokens[end].word
    if following[-1] in ",;:?!)" or following == ".":
        return False
    capital = following[0].isupper()
    if word[0] not in _STOPS:
        abbreviation = word[:-1].lower()
        if abbreviation in words.TRAILING_ABBREVIATIONS:
            return capital and following != ATOM and (following in _OPENERS or not following[1:].isupper())
        return following in _OPENERS and abbreviation not in words.LINKING_ABBREVIATIONS
    if word.startswith(".."):
        return capital
    if end > stop + 1:
        return not following[0].islower()
    return capital or not _touches_previous(tokens, end)
