"""Clauses that describe a noun: relative clauses, participles, and "the right to vote"."""

from dataclasses import replace

from amphibol.english.meaning.scope import Property
from amphibol.english.meaning.story import Exit, Phrase, Story
from amphibol.english.meaning.words import SUBJECTS, Word, refusal, spelled, spend_all
from amphibol.english.meaning.worlds import content

_PRONOUNS = ("who", "whom", "whose", "which", "that", "where", "when")
_PLACES = {"where": "in", "when": "at"}


def noun_clause(head: Word, story: Story, host: Phrase, way: Exit | None) -> Property:
    marker = head.marker("mark")
    if head.relation != "acl:relcl" and spelled(marker) in ("that", "to", "of"):
        spend_all(marker)
        return content(story.read.clause(head, story), is_upward=spelled(marker) == "to")
    # A pronoun in the clause prefers the noun as it would a subject.
    host = story.mention(replace(host, word=replace(host.word, relation="nsubj")))
    story.hosts.append(host)
    has_subject = head.relation == "acl:relcl" and _find_gap(head, story, host)
    store = story.read.clause(head, story, None if has_subject else host)
    story.hosts.pop()
    if way:
        story.exits[store] = way
    return lambda setting, _thing: store(setting)


def _find_gap(head: Word, story: Story, host: Phrase) -> bool:
    """Mark the word that stands for the noun, and make one if there is none. False if the subject is missing."""
    before = [word for word in head.unspent() if word.index < head.index or word is head]
    gap = next((word for word in before if word.text in _PRONOUNS and word.tag != "DT"), None)
    verb = head
    while (inner := verb.child("xcomp", "ccomp")) and inner.is_verb and not verb.child("iobj"):
        if verb.child("obj") not in (None, gap):
            break
        verb = inner
    stranded = next(
        (word for word in verb.every("obl", "case") if word.tag in ("IN", "TO") and not word.children), None
    )
    if gap is None or gap.relation == "mark":
        if gap:
            gap.spend()
        if not head.child(*SUBJECTS):
            return False
        if not stranded and (verb.child("obj") or not verb.is_verb or verb.child("aux:pass")):
            raise refusal(head.unspent(), "the relative clause has no place for its noun")
        gap = Word.supplied("that", "WDT", before[0].index).attach(verb, "obj")
    if gap.text in _PLACES:
        Word.supplied(_PLACES[gap.text], "IN", gap.index).attach(gap.attach(head, "obl"), "case")
    elif stranded and gap.relation not in (*SUBJECTS, "nmod:poss"):
        stranded.attach(gap.attach(verb, "obl"), "case")
    elif gap.relation == "obj" and gap.head is head and not verb.child("obj"):
        gap.attach(verb)
    story.gaps[gap] = host
    # In "who sings and who dances", each verb has the same subject.
    for other in head.every("conj"):
        if (again := other.child(*SUBJECTS)) and again.text in _PRONOUNS and gap.relation in SUBJECTS:
            again.spend()
    return bool(head.child(*SUBJECTS, "expl"))
