"""An -ing word before a bare noun, as in "flying planes", which `be-ing` and `gerund` both read two ways."""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Option, edited, later
from amphibol.ambiguity.moves import that
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import bare_nouns, with_of_phrase
from amphibol.ambiguity.word_classes import INTRANSITIVE, can_be, is_person, is_transitive, takes, verb_of
from amphibol.grammar.edits import Edit, replace

# These work as prepositions or auxiliaries.
_FUNCTIONAL = frozenset(
    "being having including excluding using regarding concerning following pending during according".split()
)


def ing_phrases(sentence: Sentence) -> Iterator[tuple[Word, range]]:
    """Each -ing form of a verb that takes an object, with the bare noun phrase after it."""
    for word in sentence:
        if word.text.endswith("ing") and word.text not in _FUNCTIONAL and can_be(word.text, "VBG"):
            if sentence[word.index - 1].text in ("very", "more", "most", "so", "quite"):
                continue  # Only an adjective can be graded.
            nouns = bare_nouns(sentence, word.index + 1)
            noun = sentence[nouns[-1]] if nouns else word
            is_thing = not (noun.is_name or noun.text.endswith(("thing", "body", "yone", "meone")))
            if nouns and is_thing and is_transitive(verb_of(word, "VBG")):
                yield word, nouns


def as_things(sentence: Sentence, word: Word, nouns: range) -> list[Option]:
    """The readings in which the phrase names things: those that do the action, or those meant for it."""
    noun, things, action = sentence[nouns[-1]], sentence.original(nouns), word.text
    nouns = with_of_phrase(sentence, nouns)
    both = range(word.index, nouns.stop)
    options = []
    if is_person(noun) or can_be(word.text, "JJ") or takes(verb_of(word, "VBG"), INTRANSITIVE):
        gloss = f"name {things} that are {action}"
        options.append(Option("doers", noun, gloss, later(_doers, word, nouns, noun)))
    if not is_person(noun):
        gloss = f"name {things} meant for {action}"
        options.append(Option("purpose", noun, gloss, edited(replace(both, nouns, "meant for", word))))
    return options


def _doers(word: Word, nouns: range, noun: Word) -> list[Edit]:
    return [replace(range(word.index, nouns.stop), nouns, that(noun), word)]
