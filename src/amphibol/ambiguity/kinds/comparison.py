"""What follows "than", "as" or "like" may be compared with the subject or with the object.

Finish the comparison: "than the director does", or "than she trusts the director".
"""

from collections.abc import Iterator

from amphibol.ambiguity import moves
from amphibol.ambiguity.candidate import Candidate, Option, edited, later
from amphibol.ambiguity.rewriting import full_form
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import (
    AUXILIARIES,
    OBJECTS,
    first_verb,
    frontier,
    has_tense,
    is_clause,
    is_negated,
    is_past,
    name_of,
    sites,
    subject_of,
)
from amphibol.ambiguity.word_classes import is_agent, is_plural
from amphibol.grammar.edits import Edit, Part, insert, replace

FLAGGED = ("The client trusts the auditor more than the director.", "He hired a consultant like his rival.")
QUIET = ("The client trusts the auditor more than the director does.", "The cable is longer than the shelf.")

_AS_OBJECT = {subject.lower(): pronoun for pronoun, subject in moves.AS_SUBJECT.items()}


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for link in sentence:
        other = link.head
        if link.text not in ("than", "as", "like") or other is None or other.index < link.index:
            continue
        if (
            not (other.is_noun or (other.tag == "PRP" and "sel" not in other.text))
            or is_clause(other)
            or other.child("nummod")
        ):
            continue
        if len(other.every("case", "mark")) != 1 or sentence[link.index - 1].text in ("rather", "other", "such"):
            continue
        # A remark after a comma is no part of what is compared.
        remarks = (
            each.start for each in other.every("acl:relcl") if sentence[sentence.phrase(each).start - 1].text == ","
        )
        phrase = sentence.run(link.index, max(other.index + 1, min(remarks, default=other.stop)))
        if link.text == "like":
            options = _likenesses(sentence, phrase)
        elif link.text == "than" or _follows_as(sentence, link):
            options = _rivals(sentence, other, phrase)
        else:
            continue
        if len(options) > 1:
            yield Candidate(phrase, other, f"Is {sentence.quote(phrase[1:])}", options)


def _follows_as(sentence: Sentence, link: Word) -> bool:
    return any(sentence[link.index - back].text == "as" for back in (2, 3))


def _rivals(sentence: Sentence, other: Word, phrase: range) -> list[Option]:
    verb = next(filter(is_clause, frontier(sentence, phrase.start)), None)
    if verb is None:
        return []
    doer = verb
    while doer.relation == "xcomp" and doer.head:
        doer = doer.head
    if not has_tense(doer) and doer.tag != "VB":
        return []
    subject = subject_of(doer)
    between = [
        word
        for word in sentence.words[verb.index + 1 : phrase.start]
        if word.tag not in ("JJR", "RBR", "RB") and word.text != "much"
    ]
    objects = [word for word in between if word.relation in (*OBJECTS, "obl", "nmod") and word.head is verb]
    if verb.child("iobj"):  # The other object is what is being counted.
        objects = [word for word in objects if word.relation != "obj"]
    objects = objects or [word for word in between if word.child("case")][-1:]
    if not objects:
        return []
    name = sentence.quote(name_of(subject)) if subject else "the one who acts"
    options = [Option("subject", subject or verb, f"compared with {name}", later(_as_subject, doer, other, phrase))]
    for thing in objects[:2]:
        rewrite = later(_as_object, sentence, doer, verb, thing, other, phrase)
        options.append(Option("object", thing, f"compared with {sentence.quote(name_of(thing))}", rewrite))
    return options


def _as_subject(verb: Word, other: Word, phrase: range) -> list[Edit]:
    auxiliary = first_verb(verb)
    if auxiliary.tag == "MD":
        standing_in = full_form(auxiliary)
    else:
        standing_in = moves.agreeing("do" if auxiliary is verb else auxiliary.lemma, other, is_past(verb))
    return _as_clause(other, phrase, standing_in)


def _as_clause(other: Word, phrase: range, verb: str) -> list[Edit]:
    return [replace(other, moves.as_subject(other)), insert(phrase.stop, verb)]


def _as_object(sentence: Sentence, doer: Word, verb: Word, thing: Word, other: Word, phrase: range) -> list[Edit]:
    accusative = [replace(other, _AS_OBJECT[other.text])] if other.text in _AS_OBJECT else []
    if preposition := thing.child("case"):
        return [insert(phrase.start + 1, preposition), *accusative]
    if any(child.tag == "JJR" and child.text not in ("more", "less", "fewer") for child in thing.every("amod")):
        return _as_clause(other, phrase, moves.agreeing("be", other, is_past(verb)))
    chain = sentence.words[first_verb(doer).index : verb.index + 1]
    verbs = [word for word in chain if word.is_verb or word.tag in ("MD", "TO")]
    said: list[Part] = [full_form(word) if word.relation in AUXILIARIES else word for word in verbs]
    return [insert(phrase.start + 1, *_subject_again(sentence, doer), *said, *verb.every("compound:prt")), *accusative]


def _subject_again(sentence: Sentence, verb: Word) -> list[Part]:
    subject = subject_of(verb)
    if subject is None or subject.is_wh:
        return ["you" if verb.relation == "root" else "they"]
    if subject.tag == "PRP":
        return [subject]
    if is_plural(subject) or subject.child("conj"):
        return ["they"]
    # A pronoun for a person would have to guess at a gender.
    return moves.again(sentence, subject) if subject.is_name or is_agent(subject) else ["it"]


def _likenesses(sentence: Sentence, phrase: range) -> list[Option]:
    nouns, verb = sites(sentence, phrase.start)
    options = []
    if nouns:
        gloss = f"compared with {sentence.quote(name_of(nouns[0]))}"
        options.append(
            Option("resembles", nouns[0], gloss, later(moves.describe, nouns[0], phrase, "resemble", phrase[1:]))
        )
        if nouns[0].tag == "NNS" or nouns[0].child("det") is None:
            examples = edited(replace(phrase[:1], "such as"))
            options.append(Option("example", nouns[0], f"given as an example of {sentence.quote(nouns[0])}", examples))
    verb = verb or next((noun for noun in nouns if noun.child("cop")), None)
    if verb and (nouns or is_negated(verb) or verb.child(*OBJECTS)):
        subject = subject_of(verb)
        gloss = f"compared with {sentence.quote(name_of(subject)) if subject else 'the one who acts'}"
        options.append(Option("likewise", subject or verb, gloss, later(moves.with_verb, sentence, verb, phrase)))
        if verb.is_verb:
            gloss = f"a model for the manner of {sentence.quote(verb)}"
            options.append(Option("manner", verb, gloss, edited(replace(phrase[:1], "in the same way as"))))
    return options
