"""A "himself" that may be the verb's object, or may only stress who acted."""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate, Option, edited
from amphibol.ambiguity.rewriting import in_mid_sentence
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import name_of, nominal_start, subject_of
from amphibol.ambiguity.word_classes import INTRANSITIVE, is_plural, is_transitive, takes
from amphibol.discourse import PRONOUNS
from amphibol.grammar.edits import delete, insert, move, replace

_OWNERS = {"him": "his", "it": "its", "them": "their"}


def propose(sentence: Sentence, word: Word) -> Iterator[Candidate]:
    before, verb = sentence[word.index - 1], word.head
    while verb and not verb.is_verb:
        verb = verb.head
    subject = subject_of(verb) if verb else None
    if not verb or verb.index > word.index or word.child("case") or verb.child("aux:pass"):
        return
    doer = f'"{in_mid_sentence(sentence, name_of(subject))}"' if subject else "the doer"
    # "He himself" stresses only a subject that stands just before its verb.
    after_subject = sentence.phrase(subject).stop if subject and subject.head is verb else None
    stress = move(word, after_subject) if after_subject else [insert(verb.index, "personally"), delete(word)]
    emphatic = Option("emphatic", subject or verb, f"that {doer} acts in person", edited(*stress))
    if before is verb and is_transitive(verb.lemma) and takes(verb.lemma, INTRANSITIVE):
        if any(child is not word for child in verb.every("obj", "xcomp", "ccomp", "compound:prt")):
            return
        owner, _, ending = word.text.rpartition("sel")
        own_self = replace(word, _OWNERS.get(owner, owner), "own", "sel" + ending)
        other = Option("reflexive", verb, "that the doer is also the one acted on", edited(own_self))
    elif (
        before.is_noun and subject and _could_stress(sentence, word, before) and _could_stress(sentence, word, subject)
    ):
        edits = edited(insert(nominal_start(before), "none other than"), delete(word))
        other = Option("stresses-noun", before, f"that it is none other than {sentence.quote(name_of(before))}", edits)
    else:
        return
    yield Candidate(range(word.index, word.index + 1), word, f"Does {sentence.quote(word)} say", [other, emphatic])


def _could_stress(sentence: Sentence, reflexive: Word, noun: Word) -> bool:
    mention, wanted = sentence.context.syntax.mention_at(noun.index), PRONOUNS[reflexive.text].agreement
    return mention is not None and wanted.allows(mention.agreement) and is_plural(noun) == (wanted.number == "plural")
