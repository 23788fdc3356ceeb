"""Whether some sentences entail another."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from amphibol.discourse.agreement import PRONOUNS
from amphibol.english.meaning.background import axioms
from amphibol.english.meaning.descriptions import PERSON
from amphibol.english.meaning.scope import Setting, applied
from amphibol.english.meaning.sentences import parsed
from amphibol.english.meaning.story import Story
from amphibol.english.meaning.tenses import mismatch
from amphibol.english.meaning.translation import formula, plans, translate
from amphibol.errors import UnrepresentableError
from amphibol.logic import Constant, Equals, Not, Term, entails
from amphibol.logic.entailment import TIMEOUT

Answer = Literal["yes", "no", "unknown"]


@dataclass(frozen=True, slots=True)
class Inference:
    """The formulas are the preferred readings. They are left out if any sentence has none.

    An "unknown" `is_decided` if the premises were shown to leave the hypothesis open.
    """

    answer: Answer
    premises: tuple[Term, ...]
    hypothesis: Term | None
    reason: str
    is_decided: bool = False


def infer(premises: str | Sequence[str], hypothesis: str, *, timeout: float = TIMEOUT) -> Inference:
    """ "Yes" if the hypothesis is proved, "no" if its negation is, and otherwise "unknown". It may be a question.

    `timeout` is in seconds, for each proof.

    >>> infer("I want to visit the capital of Italy. The capital of Italy is Rome.", "I want to visit Rome.").answer
    'yes'
    """
    try:
        given = _stories([premises] if isinstance(premises, str) else premises)
        asked = translate(parsed(hypothesis), for_inference=True, may_ask=True)
        *facts, goal = (formula(story, next(plans(story))) for story in (*given, asked))
    except UnrepresentableError as error:
        return Inference("unknown", (), None, str(error))
    answer, reason = _decide(facts, goal, given, asked, timeout)
    if answer in ("yes", "no") and (why := mismatch([story.tenses for story in given], asked.tenses)):
        answer, reason = None, why
    return Inference(answer or "unknown", tuple(facts), goal, reason, is_decided=answer is not None)


def _stories(premises: Sequence[str]) -> list[Story]:
    """One for each sentence, unless a pronoun or an ellipsis reaches from one to another."""
    sentences = [sentence for premise in premises for sentence in parsed(premise)]
    with suppress(UnrepresentableError):
        stories = [translate([sentence], for_inference=True) for sentence in sentences]
        if not any(story.has_loose_pronoun for story in stories[1:]):
            return stories
    return [translate(sentences, for_inference=True)]


def _decide(
    facts: list[Term], goal: Term, given: list[Story], asked: Story, timeout: float
) -> tuple[Answer | None, str]:
    """What is merely taken for granted gives way to premises that contradict it."""
    known = axioms([*facts, goal])
    granted = [*_presupposed(given, asked), *_people([*given, asked])]
    for extra in ([*known, *granted, *_distinct([*given, asked])], [*known, *granted], known, []):
        follows, is_refuted = (entails([*facts, *extra], each, timeout) for each in (goal, Not(goal)))
        if follows and is_refuted:
            continue
        if follows:
            return "yes", "it follows"
        if is_refuted:
            return "no", "its negation follows"
        if follows is None or is_refuted is None:
            return None, f"no proof and no countermodel in {timeout:g} seconds"
        return "unknown", "it can be false when the premises are true"
    return None, "the premises contradict each other"


def _presupposed(given: list[Story], asked: Story) -> Iterator[Term]:
    """ "Every dog" takes it that there are dogs, and a question about "the dog" that there is no second one."""
    for story in given:
        for fact in story.nonempty:
            with suppress(UnrepresentableError):
                yield applied(story.widest.operators, fact, Setting(next(plans(story))))
    for fact in (*asked.nonempty, *asked.unique):
        # One that rests on another "the" is left out, as that one's existence is not granted.
        with suppress(UnrepresentableError):
            yield fact(Setting(next(plans(asked))))


def _people(stories: list[Story]) -> Iterator[Term]:
    for story in stories:
        yield from (
            Constant(PERSON)(name) for name, phrase in story.names.items() if phrase.agreement.animate is not False
        )


def _distinct(stories: list[Story]) -> Iterator[Term]:
    """Different names are of different things."""
    names = {
        name: None for story in stories for name, phrase in story.names.items() if phrase.word.text not in PRONOUNS
    }
    return (Not(Equals(*pair)) for pair in combinations(names, 2))
