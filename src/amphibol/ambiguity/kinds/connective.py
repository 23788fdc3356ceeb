"""A word such as "since", "as" or "while" may give a time, a cause, a contrast or a condition.

Use one that has a single meaning: "because", "although", "ever since", "during the time that".
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from amphibol.ambiguity.candidate import Candidate
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import SUBJECTS, first_verb, has_tense, is_clause, is_negated, is_passive
from amphibol.ambiguity.word_classes import category
from amphibol.ambiguity.wordings import Wording, choice_of
from amphibol.text import ATOM

FLAGGED = (
    "Since the vendor changed the API, our builds have been failing.",
    "As the pressure dropped, the operator closed the valve.",
)
QUIET = ("Since the vendor is based in Norway, the invoice will be in euros.", "She works as a radio producer.")

_CAUSE = Wording("cause", "give a reason", "because")
_DURING = Wording("time", "say when", "during the time that")
_THROUGHOUT = Wording("duration", "say for how long", "for the whole time that")
# These lists are model-written.
_STATES = frozenset(
    """appear apply be believe belong consist contain cost depend exist have hope include involve know lack like
    matter mean need own prefer provide represent require seem suppose understand want wish""".split()
)
_REMARKS = frozenset(
    """ask call choose deem describe determine direct expect explain imagine indicate instruct mention note please
    point promise put recommend request say see show specify state suggest tell think write""".split()
)
_TIMES = frozenset("day days week weeks month months year years hour hours minute minutes time moment while".split())
_SETTINGS = frozenset(f"noun.{name}" for name in "artifact group location object state".split())
_SETTLING = frozenset("especially even ever exactly immediately just long particularly right shortly soon such".split())


class _Link(NamedTuple):
    """A connective, the clause that it opens, and the clause that this is joined to."""

    sentence: Sentence
    word: Word
    clause: Word
    main: Word

    @property
    def comes_first(self) -> bool:
        return self.clause.index < self.main.index


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for word in sentence:
        if word.text == "if" and _joins_adjectives(sentence, word):
            yield choice_of(sentence, range(word.index, word.index + 1), sentence[word.index + 1], _IF)
        if word.text not in _RULES:
            continue
        is_long = word.text in ("as", "so") and (sentence[word.index + 1].text, sentence[word.index + 2].text) == (
            "long",
            "as",
        )
        is_so_that = (
            word.text == "so" and sentence[word.index + 1].text == "that" and sentence[word.index + 1].tag == "IN"
        )
        focus = range(word.index, word.index + 1 + 2 * is_long + is_so_that)
        link = _link(sentence, focus)
        if link and (wordings := _as_long_as(link) if is_long else _RULES[word.text](link)):
            yield choice_of(sentence, focus, link.clause, wordings)


def _link(sentence: Sentence, focus: range) -> _Link | None:
    word, clause = sentence[focus.start], sentence[focus[-1]].head
    if sentence[focus[-1]].relation == "fixed":
        clause = word.head
    if clause is None or clause.index < focus.stop or not is_clause(clause) or not has_tense(clause):
        return None
    before = sentence[word.index - 1].text
    if before in _SETTLING or (before in _TIMES and word.text in ("since", "after", "when")):
        return None
    subject = clause.child(*SUBJECTS)
    if word.text != "and" and (subject is None or not word.index < subject.index < first_verb(clause).index):
        return None
    main = clause.head
    if word.text != "where" and word.is_wh and clause.relation != "advcl":
        return None
    while main and main.head and not (is_clause(main) and main.relation != "xcomp"):
        main = main.head
    return _Link(sentence, word, clause, main) if main else None


def _has_modal(clause: Word) -> bool:
    return first_verb(clause).tag == "MD"


def _is_past(clause: Word) -> bool:
    return first_verb(clause).tag == "VBD"


def _is_perfect(clause: Word) -> bool:
    return any(auxiliary.lemma == "have" or auxiliary.text == "'ve" for auxiliary in clause.every("aux"))


def _is_progressive(clause: Word) -> bool:
    return clause.tag == "VBG" or any(auxiliary.text == "being" for auxiliary in clause.children)


def _is_state(clause: Word) -> bool:
    return bool(clause.child("cop")) or (clause.lemma in _STATES and not _is_progressive(clause))


def _is_event(clause: Word) -> bool:
    return not (_is_state(clause) or is_negated(clause) or _has_modal(clause))


def _is_order(clause: Word) -> bool:
    return first_verb(clause).tag == "VB" and not clause.child(*SUBJECTS, "mark")


def _since(link: _Link) -> list[Wording]:
    """Only a past event starts a stretch of time, and that stretch reaches to the time of the main clause."""
    has_begun = (_is_past(link.clause) or _is_perfect(link.clause)) and not is_negated(link.clause)
    lasts = (
        _is_perfect(link.main)
        or first_verb(link.main).tag in ("VBZ", "VBP")
        or first_verb(link.main).text in ("can", "ca", "may")
    )
    return [Wording("time", "say from when", "ever since"), _CAUSE] if has_begun and lasts else []


def _as(link: _Link) -> list[Wording]:
    sentence, clause = link.sentence, link.clause
    is_comparison = any(
        word.text in ("as", "so", "same") for word in sentence.words[max(0, link.word.index - 4) : link.word.index]
    )
    is_remark = clause.lemma in _REMARKS and not clause.child("obj", "ccomp") and not _is_progressive(clause)
    if (
        is_comparison
        or is_remark
        or clause.lemma == "do"
        or sentence[link.word.index + 1].text in ("if", "though", "to", "for", "soon", "far", "well")
    ):
        return []
    return [_DURING, _CAUSE] if _is_event(clause) and not _is_perfect(clause) else []


def _while(link: _Link) -> list[Wording]:
    # "While you can" and "while it has not replied" name states, which last as well as contrast.
    is_ability = link.comes_first and first_verb(link.clause).text in ("can", "ca", "could")
    is_over = _is_perfect(link.clause) and not _is_past(link.clause) and not is_negated(link.clause)
    if not is_ability and (_has_modal(link.clause) or _is_order(link.main) or is_over):
        return []
    subject = link.clause.child(*SUBJECTS)
    is_background = _is_state(link.clause) or _is_progressive(link.clause) or is_passive(link.clause)
    is_set_off = link.sentence[link.word.index - 1].text == ","
    if link.comes_first or (subject and subject.tag == "PRP") or (is_background and not is_set_off):
        return [_DURING, Wording("concession", "draw a contrast", "although")]
    return [_DURING, Wording("contrast", "draw a contrast", ", whereas")]


def _when(link: _Link) -> list[Wording]:
    """Before a state. Before an event it gives a moment, and whether that is also a cause seldom matters."""
    clause, main = link.clause, link.main
    lasts = clause.child("cop") or _is_progressive(clause) or (is_passive(clause) and clause.child("xcomp"))
    is_question = link.sentence[link.word.index - 1].text in ("ask", "know", "knows", "see", "tell")
    is_age = clause.tag == "CD" or clause.text == "old"
    if not lasts or is_question or is_age or _has_modal(clause) or _is_order(main):
        return []
    if first_verb(main).text in ("shall", "must", "should", "will"):
        return [Wording("moment", "give the moment to act", "as soon as"), _THROUGHOUT]
    time = Wording("time", "say at what time", "at a time when" if _is_past(clause) else "whenever")
    return [] if _has_modal(main) else [time, Wording("concession", "draw a contrast", "even though")]


def _once(link: _Link) -> list[Wording]:
    is_done = _is_perfect(link.clause) or (link.comes_first and is_passive(link.clause))
    if not is_done or first_verb(link.main).tag not in ("VBZ", "VBP"):
        return []
    return [Wording("time", "say from when", "as soon as"), _CAUSE]


def _are_past_events(link: _Link) -> bool:
    return all(
        _is_past(clause) and _is_event(clause) and not _is_perfect(clause) for clause in (link.clause, link.main)
    )


def _after(link: _Link) -> list[Wording]:
    time = Wording("time", "only say when", "after , but not because ,")
    return [time, _CAUSE] if _are_past_events(link) else []


def _and(link: _Link) -> list[Wording]:
    """Two deeds of one doer are just a story, so the second needs another subject or must be undergone."""
    subject, first = link.clause.child(*SUBJECTS), link.main.child(*SUBJECTS)
    changes_doer = (subject and first and subject.text != first.text) or is_passive(link.clause) > is_passive(link.main)
    opening = subject.start if subject else first_verb(link.clause).index
    if not (
        changes_doer and opening == link.word.index + 1 and link.clause.relation == "conj" and _are_past_events(link)
    ):
        return []
    return [
        Wording("addition", "only add a fact", "and , for unrelated reasons ,"),
        Wording("result", "give a result", "and , as a result ,"),
    ]


def _or(link: _Link) -> list[Wording]:
    if not (_is_order(link.main) and _has_modal(link.clause) and link.clause.relation == "conj"):
        return []
    return [
        Wording("choice", "offer a choice", "or , if you prefer ,"),
        Wording("warning", "give a warning", "or else , as a consequence ,"),
    ]


def _so(link: _Link) -> list[Wording]:
    verb = first_verb(link.clause)
    can_be_aim = verb.text in ("can", "ca", "could", "will", "wo", "would") or (
        verb.tag in ("VBZ", "VBP") and not _is_state(link.clause) and not _is_perfect(link.clause)
    )
    is_plain_aim = link.sentence[link.word.index + 1].text == "that" and link.sentence[link.word.index - 1].text != ","
    if (
        link.comes_first
        or _is_state(link.main)
        or not can_be_aim
        or is_plain_aim
        or link.sentence[link.word.index - 1].tag == "CC"
    ):
        return []
    return [
        Wording("purpose", "give a purpose", "in order that"),
        Wording("result", "give a result", ", with the result that"),
    ]


def _where(link: _Link) -> list[Wording]:
    """In a rule, "where" often means "if", unless it follows the name of a place or a case."""
    before, subject = link.sentence[link.word.index - 1], link.clause.child(*SUBJECTS)
    is_described = link.clause.relation == "acl:relcl" and (
        category(before) in _SETTINGS or before.lemma in ("case", "scenario", "point")
    )
    is_rule = link.comes_first or _has_modal(link.main) or _is_order(link.main)
    is_legend = subject is not None and (len(subject.text) == 1 or subject.text == ATOM.lower())
    if (
        not is_rule
        or is_described
        or is_legend
        or before.tag == "IN"
        or link.clause.relation not in ("advcl", "acl:relcl")
    ):
        return []
    return [Wording("condition", "set a condition", "if"), Wording("place", "name a place", "in the place where")]


def _as_long_as(link: _Link) -> list[Wording]:
    if link.sentence[link.word.index - 1].text == "for":
        return []
    return [_THROUGHOUT, Wording("condition", "set a condition", "on condition that")]


def _joins_adjectives(sentence: Sentence, word: Word) -> bool:
    """As in "accurate if slow"."""
    before, after = sentence[word.index - 1], sentence[word.index + 1]
    is_formula = after.text in ("necessary", "possible", "applicable", "appropriate", "available", "present", "needed")
    return before.tag == after.tag == "JJ" and not is_formula and sentence[word.index + 2].relation in ("punct", "")


_IF = (Wording("concession", "admit a drawback", ", although"), Wording("condition", "set a condition", "only when"))
_RULES: dict[str, Callable[[_Link], list[Wording]]] = {
    "since": _since, "as": _as, "while": _while, "whilst": _while, "when": _when, "once": _once, "after": _after,
    "and": _and, "or": _or, "so": _so, "where": _where,
}  # fmt: skip
