"""Texts as part-of-speech tags, by a tagger that the caller gives."""

from collections.abc import Callable, Iterable, Sequence

from amphibol.classify.bags import Stream, Text, stream_of
from amphibol.errors import SettingError
from amphibol.text import split_sentences

Tagger = Callable[[list[list[str]]], Iterable[Sequence[str]]]
"""Takes sentences as lists of words, and gives each one's tags. `tag_many` of any `amphibol.sequence` tagger is one."""


def _sentences(text: Text) -> list[list[str]]:
    if isinstance(text, str):
        return [[token.word for token in tokens] for tokens in split_sentences(text)]
    return [list(text)] if text else []


def tag_stream(texts: Sequence[Text], tagger: Tagger | None) -> Stream:
    if not callable(tagger):
        raise SettingError("part-of-speech features need a tagger: pass tagger=, a function from sentences to tags")
    split = list(map(_sentences, texts))
    tags = iter(_tagged([words for sentences in split for words in sentences], tagger))
    return stream_of([tag for _ in sentences for tag in next(tags)] for sentences in split)


def _tagged(sentences: list[list[str]], tagger: Tagger) -> list[Sequence[str]]:
    tags = list(tagger(sentences)) if sentences else []
    if list(map(len, tags)) != list(map(len, sentences)):
        raise SettingError("the tagger must take a list of sentences, and give one tag for each word of each")
    return tags


def remembering(tagger: Tagger) -> Tagger:
    """Tags each sentence once, however many folds it is in. Tags owe nothing to labels, so nothing leaks."""
    known: dict[tuple[str, ...], Sequence[str]] = {}

    def tag(sentences: list[list[str]]) -> list[Sequence[str]]:
        keys = list(map(tuple, sentences))
        new = [key for key in dict.fromkeys(keys) if key not in known]
        known.update(zip(new, _tagged(list(map(list, new)), tagger), strict=True))
        return [known[key] for key in keys]

    return tag
