"""In "ready to eat" or "too small to see", the subject may do the action or have it done to it.

Write "to be eaten" for the second meaning, or name the object for the first.
"""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate, Option, later
from amphibol.ambiguity.sentence import ADJECTIVE_TAGS, Sentence, Word
from amphibol.ambiguity.syntax import OBJECTS, name_of, skip_adverbs, subject_of
from amphibol.ambiguity.word_classes import is_transitive
from amphibol.grammar.edits import Edit, replace
from amphibol.morphology import inflect

FLAGGED = ("The new recruits are ready to test.", "The puppy is too young to leave.")
QUIET = ("The new recruits are ready to test the pump.", "The sample is ready to be tested.")

# The subject of these is always the one who acts, or never.
_SUBJECT_ACTS = frozenset(
    "able unable likely unlikely willing unwilling eager sure certain bound due about liable supposed subject".split()
)
_SUBJECT_ACTED_ON = frozenset(
    """cheap cheaper convenient costly difficult easier easy expensive hard harder important impossible more much
    necessary possible simple tedious time-consuming tough""".split()
)


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for to in sentence:
        if to.text != "to":
            continue
        has_enough = sentence[to.index - 1].text == "enough"
        quality, verb = sentence[to.index - 1 - has_enough], sentence[skip_adverbs(sentence, to.index + 1)]
        is_graded = has_enough or sentence[quality.index - 1].text == "too"
        if not (quality.tag in ADJECTIVE_TAGS or quality.text == "prepared" or (is_graded and quality.tag == "VBN")):
            continue
        if verb.tag != "VB" or verb.text in ("be", "have") or quality.text in _SUBJECT_ACTS | _SUBJECT_ACTED_ON:
            continue
        if verb.child(*OBJECTS, "ccomp", "xcomp") or quality.child("expl") or not is_transitive(verb.text):
            continue
        subject = subject_of(quality) or (subject_of(quality.head) if quality.head else None)
        who = sentence.quote(name_of(subject)) if subject else "the one described"
        options = [
            Option("acts", subject or quality, f"do the {inflect(verb.text, 'VBG')}", later(_acting, verb)),
            Option("acted-on", verb, f"get {inflect(verb.text, 'VBN')}", later(_acted_on, verb)),
        ]
        start = quality.index - (sentence[quality.index - 1].text == "too")
        yield Candidate(range(start, verb.index + 1), verb, f"Would {who}", options)


def _verbs(first: Word) -> list[Word]:
    return [first, *(other for other in first.every("conj") if other.tag == "VB" and len(other.children) == 1)]


def _acting(verb: Word) -> list[Edit]:
    return [replace(each, "do the" * (each is verb), inflect(each.text, "VBG")) for each in _verbs(verb)]


def _acted_on(verb: Word) -> list[Edit]:
    return [replace(each, "be" * (each is verb), inflect(each.text, "VBN")) for each in _verbs(verb)]
