"""What every tagger offers, however it was made."""

from collections.abc import Iterable, Sequence
from typing import Protocol, Self

from amphibol.errors import FormatError, SettingError
from amphibol.storage import PathLike

TaggedSentence = Sequence[tuple[str, str]]


class Tagger(Protocol):
    def tag(self, words: Sequence[str]) -> list[str]:
        """One tag for each word of a sentence."""

    def tag_many(self, sentences: Iterable[Sequence[str]]) -> list[list[str]]:
        """The same as `tag` on each sentence, and often quicker."""

    def save(self, path: PathLike) -> None: ...

    @classmethod
    def load(cls, path: PathLike) -> Self: ...


def word_lists(sentences: Iterable[Sequence[str]]) -> list[Sequence[str]]:
    """The sentences to tag. A string in place of a list would be tagged letter by letter, so it is refused."""
    listed = list(sentences)
    if any(isinstance(words, str) for words in listed):
        raise SettingError("a sentence is a list of words, not a string: split it first")
    return listed


def training_set(sentences: Iterable[TaggedSentence]) -> tuple[list[list[str]], list[list[str]]]:
    """The words and the tags of each sentence that is not empty, if there is something to learn from them."""
    words, tags = [], []
    for number, sentence in enumerate(sentences, 1):
        if any(isinstance(pair, str) or len(pair) != 2 for pair in sentence):
            raise FormatError(f"sentence {number} is not a list of (word, tag) pairs")
        if sentence:
            words.append([word for word, _ in sentence])
            tags.append([tag for _, tag in sentence])
    require_two_tags(tags)
    return words, tags


def require_two_tags(tags: Iterable[Sequence[str]]) -> None:
    seen = {tag for sentence in tags for tag in sentence}
    if not seen:
        raise FormatError("there are no tagged words to train on")
    if len(seen) == 1:
        raise FormatError(f"every word has the tag {seen.pop()!r}: training needs at least two tags")
