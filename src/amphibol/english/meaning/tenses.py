"""Formulas have no tense or aspect. These notes keep `infer` from answers that rest on ignoring them."""

from collections.abc import Mapping, Sequence

from amphibol.english.meaning.auxiliaries import finite_tag
from amphibol.english.meaning.story import Story, Tense
from amphibol.english.meaning.words import Word

_TIMES = {"VBD": "past", "VBZ": "present", "VBP": "present"}


def note_tense(head: Word, story: Story) -> None:
    helpers = {word.lemma for word in head.every("aux")}
    # "Read" and "put" look the same in the past and the present.
    is_unclear = "have" in helpers or (head.text == head.lemma and head.tag == "VBD")
    is_general = bool(story.conditions or len(story.open) > 1 or (story.subject and not story.is_fixed(story.subject)))
    is_unfinished = head.tag == "VBG" and "be" in helpers and head.child("obj") is not None
    time = "" if is_unclear else _TIMES.get(finite_tag(head), "")
    story.tenses.setdefault(head.lemma, set()).add(Tense(time, is_general, is_unfinished))


def mismatch(given: Sequence[Mapping[str, set[Tense]]], asked: Mapping[str, set[Tense]]) -> str | None:
    """Why the premises' tenses do not bear on the hypothesis, if they do not."""
    for word, wanted in asked.items():
        stated = {tense for tenses in given for tense in tenses.get(word, ())}
        times = ({each.time for each in stated}, {each.time for each in wanted})
        if times == ({"past"}, {"present"}):
            return f'the premises have "{word}" only in the past, and the hypothesis in the present'
        if times == ({"present"}, {"past"}) and not any(each.is_general for each in stated):
            return f'the premises have "{word}" only in the present, and the hypothesis in the past'
        aspects = ({each.is_unfinished for each in stated}, {each.is_unfinished for each in wanted})
        if aspects == ({True}, {False}) and times[1] != {"present"}:
            return f'the premises have "{word}" only as under way, and the hypothesis as done'
    return None
