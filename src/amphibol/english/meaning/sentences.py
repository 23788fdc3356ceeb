"""Raw text to dependencies, with a second try where the parser took a verb for a noun."""

from collections.abc import Iterator
from dataclasses import replace

from amphibol.english.meaning.translation import translate
from amphibol.english.parsing import Parse, parse, parse_words
from amphibol.english.pieces import MOST_WORDS
from amphibol.errors import UnrepresentableError
from amphibol.grammar import ROOT, Dependencies
from amphibol.morphology import penn_tags

MOST_SENTENCES = 50
_MOST_CHARACTERS = 20_000
_TRIES = 3
# Words that the parser cannot take for anything but a verb, with an object or without.
_STAND_INS = {"VBZ": "sings", "VBP": "sing", "VBD": "sang"}


def parsed(text: str) -> list[Dependencies]:
    """Each sentence's dependencies. The parser does better on a sentence that has its full stop."""
    text = " ".join(text.split())
    if not any(map(str.isalnum, text)):
        raise UnrepresentableError("cannot represent a text with no words")
    if len(text) > _MOST_CHARACTERS:
        raise UnrepresentableError(f"cannot represent a text of over {_MOST_CHARACTERS:,} characters")
    sentences = parse(text + "." * text[-1].isalnum())
    if len(sentences) > MOST_SENTENCES:
        raise UnrepresentableError(f"cannot represent a text of over {MOST_SENTENCES} sentences")
    if any(len(sentence.parts) > 1 for sentence in sentences):
        raise UnrepresentableError(f"cannot represent a sentence of over {MOST_WORDS} words")
    return [_best(sentence) for sentence in sentences]


def _best(sentence: Parse) -> Dependencies:
    """ "No fish flies." is often parsed as one noun phrase."""
    found = sentence.dependencies
    root = found.heads.index(ROOT)
    links = {relation for head, relation in zip(found.heads, found.relations, strict=True) if head == root}
    has_verb = found.tags[root].startswith(("VB", "MD")) or "cop" in links
    is_clause = has_verb and (found.tags[root] == "VB" or any("subj" in link or link == "expl" for link in links))
    if is_clause:
        return found
    return next(filter(_has_formula, _with_a_verb(sentence)), found)


def _with_a_verb(sentence: Parse) -> Iterator[Dependencies]:
    """The parses in which one of the likeliest words is the main verb."""
    words, posteriors = sentence.words, sentence.tag_probabilities()
    choices = [(place, tag) for place in range(1, len(words)) for tag in _STAND_INS if tag in penn_tags(words[place])]
    if not " ".join(words).isupper():  # A capital marks the words of a heading.
        choices = [(place, tag) for place, tag in choices if words[place].islower()]
    choices.sort(key=lambda choice: -posteriors[choice[0]][choice[1]])
    for place, tag in choices[:_TRIES]:
        (other,) = parse_words([(*words[:place], _STAND_INS[tag], *words[place + 1 :])])
        if (found := other.dependencies).heads[place] == ROOT and found.tags[place] == tag:
            yield replace(found, words=words)


def _has_formula(sentence: Dependencies) -> bool:
    try:
        translate([sentence], may_ask=True)
    except UnrepresentableError:
        return False
    return True
