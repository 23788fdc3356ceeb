"""Comparisons: with another thing, with what another does, or with a number."""

from amphibol.english.meaning.numerals import Bound, bounds
from amphibol.english.meaning.quantifiers import anything, every, measured, some
from amphibol.english.meaning.scope import Operator, Property, Setting, all_of, jointly
from amphibol.english.meaning.story import Story
from amphibol.english.meaning.symbols import AGENT, relation_name
from amphibol.english.meaning.units import amount_in, is_time_or_extent, is_unit
from amphibol.english.meaning.words import AUXILIARIES, OBLIQUES, Word, refusal, spelled, spend_all
from amphibol.logic import Not, Term

MORE = "more_"
"""Starts the name of a comparison, such as `more_tall(x, y)`."""
_MARGINS = ("much", "far", "slightly", "somewhat", "considerably", "significantly")
_LONGEST_MAGNITUDE = 12
_BESIDE_PREDICATE = ("conj", "joined", "advcl", "link", "parataxis")


def _standard(word: Word) -> Word | None:
    """The "Bob" of "taller than Bob" and of "as tall as Bob"."""
    degrees = {each.text for each in word.children}
    marks = ["as"] if degrees & {"as", "so"} else ["than"] * bool(degrees & {"more", "less"} or word.tag[2:] == "R")
    return next((each for each in word.every(*OBLIQUES) if spelled(each.marker("case")) in marks), None)


class _Comparison:
    """Spends the adjective or adverb, its degree words and its standard. `noun` is what it is relative to."""

    def __init__(self, word: Word, standard: Word, story: Story, sink: list[Operator], noun: str = "") -> None:
        self._is_equal = spend_all(standard.marker("case")) == "as"
        degree = word.spend_child("as", "so") if self._is_equal else word.spend_child("more", "less")
        self._is_reversed = self._is_equal or (degree is not None and degree.text == "less")
        self._is_denied = self._is_equal or word.spend_child("no") is not None
        self._name = relation_name(word.spend(), noun)
        self._margin = None if self._is_denied else word.spend_child(*_MARGINS)
        gap = next((each for each in word.every(*OBLIQUES) if each.index < word.index and is_unit(each)), None)
        self._gap = story.read.noun_phrase(gap, story, sink).value if gap and not self._is_denied else None
        self.standard = story.read.noun_phrase(standard, story, sink).value

    def between(self, setting: Setting, thing: Term, other: Term) -> Term:
        pair = (other, thing) if self._is_reversed else (thing, other)
        more = setting.atom(MORE + self._name, *pair)
        if self._is_denied:
            return Not(more)
        parts = [more, Not(setting.atom(MORE + self._name, *pair[::-1]))]
        if self._margin:
            parts.append(setting.atom(f"{self._margin.text}_{MORE}{self._name}", *pair))
        if self._gap:
            parts.append(setting.atom(f"gap_in_{self._name}", *pair, self._gap(setting)))
        return all_of(parts)

    def __call__(self, setting: Setting, thing: Term) -> Term:
        return self.between(setting, thing, self.standard(setting))


def compared(adjective: Word, story: Story, sink: list[Operator], noun: str = "") -> Property | None:
    """None if the adjective has no standard."""
    standard = _standard(adjective)
    return _Comparison(adjective, standard, story, sink, noun) if standard else None


def compared_doing(adverb: Word, story: Story, action: Property | None) -> Property | None:
    """ "Runs faster than Bob": he runs, and this outdoes each of his runs. With an object, there is no `action`."""
    if (standard := _standard(adverb)) is None:
        return None
    if is_time_or_extent(standard):
        return _Comparison(adverb, standard, story, story.store.operators)
    if action is None:
        raise refusal(standard.unspent(), "it could be compared with the subject or with the object")
    comparison = _Comparison(adverb, standard, story, story.store.operators)
    theirs = jointly([action, lambda setting, other: AGENT(other, comparison.standard(setting))])

    def outdoes(setting: Setting, happening: Term) -> Term:
        each = every(theirs, lambda inner, other: comparison.between(inner, happening, other), setting, "e")
        return all_of([some(theirs, anything, setting, "e"), each])

    return outdoes


def find_magnitude(head: Word) -> tuple[list[Word], tuple[Bound, ...]]:
    """The words of a predicate such as "greater than 5 bytes", and what they allow. Parsers link them in many ways."""
    start = max((each.index for each in head.children if each.relation in AUXILIARIES), default=-1)
    after = [] if head.is_verb else [each for each in head.unspent() if each.index > start]
    after = after[1:] if after and after[0].text in ("not", "never") else after
    for length in range(min(len(after), _LONGEST_MAGNITUDE), 0, -1):
        words = after[:length]
        loose = [each for each in after[length:] if each.head in words]
        if head not in words or any(each.head is not head or each.relation not in _BESIDE_PREDICATE for each in loose):
            continue
        texts = [each.text for each in words[: -1 if is_unit(words[-1]) else None]]
        if texts != ["one"] and (found := bounds(texts)):
            return words, found
    return [], ()


def magnitude(head: Word) -> Property | None:
    words, size = find_magnitude(head)
    if not words:
        return None
    spend_all(words)
    amount = amount_in(words[-1].lemma if is_unit(words[-1]) else "number")
    return lambda setting, thing: measured(size, amount(setting.as_it_is(thing)))
