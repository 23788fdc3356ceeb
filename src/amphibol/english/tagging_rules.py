"""The ready rule tagger, and the words of a sentence whose class a rule settles as the English model does."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from amphibol.english.analysis import Analysis

# The functions import the rules when they are called, so that `check` never waits for them.
if TYPE_CHECKING:
    from amphibol.sequence.rules import Decision, RuleTagger

# Nobody wonders about "to" or "that", and Penn tags cannot confirm AUX against BE, or PREP against CONJ.
_CONTENT_CLASSES = frozenset({"N", "V", "ADJ", "ADV"})
# Most nouns can be verbs, so the other class must have this share of the word's uses.
_LIKELY_RIVAL = 0.1
_SURE = 0.9


def rule_tagger(
    rules: str | os.PathLike[str] | None = None, lexicon: str | os.PathLike[str] | None = None
) -> RuleTagger:
    """A tagger with the English rules and lexicon. A rule file replaces those rules; a lexicon file adds words.

    >>> rule_tagger().tag(["They", "work", "on", "the", "work"])
    ['PRP', 'VBP', 'IN', 'DT', 'NN']
    """
    from amphibol.sequence.rules import Lexicon, RuleTagger, read_rules

    return RuleTagger(
        None if rules is None else read_rules(rules), None if lexicon is None else Lexicon.from_file(lexicon)
    )


def settled_classes(tagger: RuleTagger, analysis: Analysis) -> Iterator[tuple[int, Decision, tuple[str, ...]]]:
    """The words that a rule and the model both put in one class, each with the other classes that it often has."""
    from amphibol.sequence.rules.open_classes import by_class, tag_weights

    for place, decision in enumerate(tagger.trace(analysis.words)):
        if decision.rule is None or decision.word_class not in _CONTENT_CLASSES:
            continue
        model_says = by_class(analysis.tag_probabilities(place))
        uses = by_class(tag_weights(decision.word.lower()))
        dropped = {label for step in decision.steps if step.rule is decision.rule for label in step.slot.drops}
        least = _LIKELY_RIVAL * sum(uses.values())
        rivals = tuple(each for each in decision.classes if each in dropped and uses.get(each, -1) >= least)
        if rivals and model_says.get(decision.word_class, 0) >= _SURE:
            yield place, decision, rivals
