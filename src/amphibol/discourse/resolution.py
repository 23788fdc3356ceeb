"""Antecedents by rule: Hobbs's order, without what agreement and binding forbid."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from amphibol.discourse.agreement import PRONOUNS, RECIPROCAL, Agreement
from amphibol.discourse.binding import binders, binding_allows, cataphors, needs_binder
from amphibol.discourse.expletives import pleonastic
from amphibol.discourse.search import Proposal, hobbs
from amphibol.discourse.syntax import NOUNS, Syntax
from amphibol.errors import SettingError

BEYOND_HOBBS = 0
"""The `step` of a mention that Hobbs's search does not reach, such as the binder of a reflexive."""


def anaphors(syntax: Syntax) -> list[int]:
    """The positions of the third-person pronouns, and of the second word of each reciprocal."""
    return [
        word
        for word, form in enumerate(syntax.lower)
        if (form in PRONOUNS and PRONOUNS[form].agreement.person == 3 and syntax.tags[word] not in NOUNS)
        or (form in ("other", "another") and syntax.is_reciprocal(word))
    ]


def _wanted(syntax: Syntax, word: int) -> Agreement:
    if not 0 <= word < len(syntax.words):
        raise SettingError(f"there is no word {word} in a sentence of {len(syntax.words)} words")
    if pronoun := PRONOUNS.get(syntax.lower[word]):
        return pronoun.agreement
    if syntax.is_reciprocal(word):
        return RECIPROCAL
    raise SettingError(f"word {word}, {syntax.words[word]!r}, is not a personal pronoun or a reciprocal")


def objection(sentences: Sequence[Syntax], word: int, proposal: Proposal) -> str | None:
    """Why the pronoun at `word` of the last sentence cannot mean the proposal. None if it can.

    The answer is "person", "number", "gender", "animacy", "binding" or "pleonastic".
    """
    syntax, mention = sentences[-1], proposal.mention
    wanted, found = _wanted(syntax, word), mention.agreement
    if not wanted.allows(found):
        if not Agreement(person=wanted.person).allows(Agreement(person=found.person)):
            return "person"
        if not (wanted.matches_number(found) or found.takes_they):
            return "number"
        return "gender" if wanted.gender and found.gender else "animacy"
    is_here = proposal.sentence == len(sentences) - 1
    if not (binding_allows(syntax, word, mention) if is_here else not needs_binder(syntax, word)):
        return "binding"
    return "pleonastic" if pleonastic(sentences[proposal.sentence], mention.head) else None


def antecedents(sentences: Sequence[Syntax], word: int) -> Iterator[Proposal]:
    """What the pronoun at `word` of the last sentence can mean, best first and lazily.

    A singular that "they" can stand for waits for the plurals that are as near, since "The manager called the
    clerks. They left." is about the clerks.
    """
    here = len(sentences) - 1
    wanted = _wanted(sentences[here], word)
    allowed = (each for each in _proposals(sentences, word) if not objection(sentences, word, each))
    for _, near in groupby(allowed, lambda each: min(each.sentence, here - 1)):
        waiting: list[Proposal] = []
        for proposal in near:
            # An earlier "they" may itself be singular, so it is no reason to pass over a singular.
            is_doubtful = bool(waiting) and sentences[proposal.sentence].is_pronoun(proposal.mention)
            if wanted.matches_number(proposal.mention.agreement) and not is_doubtful:
                yield proposal
            else:
                waiting.append(proposal)
        yield from waiting


def _proposals(sentences: Sequence[Syntax], word: int) -> Iterator[Proposal]:
    """Hobbs's proposals, and before he leaves the sentence, those of its mentions that he passes over."""
    here, syntax = len(sentences) - 1, sentences[-1]
    if needs_binder(syntax, word):
        yield from (Proposal(here, mention, BEYOND_HOBBS) for mention in binders(syntax, word))
        return
    search, seen = hobbs(sentences, word), set()
    while (proposal := next(search, None)) and proposal.sentence == here:
        seen.add(proposal.mention.span)
        yield proposal
    earlier = [mention for mention in syntax.mentions if mention.head < word]
    for mention in (*earlier, *cataphors(syntax, word)):
        if mention.span not in seen:
            yield Proposal(here, mention, BEYOND_HOBBS)
    if proposal:
        yield proposal
        yield from search
