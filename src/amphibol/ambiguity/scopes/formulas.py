"""The logical form of each reading of a finding."""

from collections.abc import Sequence

from amphibol.ambiguity.candidate import Option, Order
from amphibol.ambiguity.sentence import Sentence
from amphibol.english import meaning


def formulas(sentence: Sentence, options: Sequence[Option]) -> list[str | None]:
    """None for a reading that is not about scope, and for all unless the formulas tell the readings apart."""
    # A formula of one part of a very long sentence would drop the other parts.
    is_whole = sentence.span(range(len(sentence))) == sentence.extent
    found = {option.order: _formula(sentence, option.order) for option in options if option.order and is_whole}
    tells_apart = len(set(found.values()) - {None}) == len(found)
    return [found.get(option.order) if option.order and tells_apart else None for option in options]


def _formula(sentence: Sentence, order: Order) -> str | None:
    outer, inner, each, together = (word.index if word else None for word in order)
    term = meaning.formula_with(sentence.analysis, outer=outer, inner=inner, each=each, together=together)
    return None if term is None else str(term)
