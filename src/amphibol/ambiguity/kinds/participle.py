"""A phrase that starts with an -ing or -ed word may describe the nearest noun, the subject or the event.

Add "that is" for the noun. For the subject, move the phrase to the start of the clause.
"""

from collections.abc import Iterator

from amphibol.ambiguity import moves
from amphibol.ambiguity.candidate import Candidate, Option, later
from amphibol.ambiguity.extents import core
from amphibol.ambiguity.preferred_places import with_preferences
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import AUXILIARIES, frontier, is_past, name_of, nominal_start, sites, subject_of
from amphibol.ambiguity.word_classes import can_be, is_agent, verb_of
from amphibol.grammar.edits import Edit, insert, replace

FLAGGED = (
    "The guard photographed the driver leaving the depot.",
    "The service shall reject the requests using the old key.",
)
QUIET = ("While leaving the depot, the guard photographed the driver.", "The driver was leaving the depot.")

_PERCEIVING = frozenset("see spot hear notice observe find feel discover detect sense imagine remember report".split())
_WANTING = frozenset("want need order".split())
_KEEPING = frozenset("keep leave".split())
_FUNCTIONAL = frozenset("including excluding regarding concerning according depending pending being".split())
# Verbs of state, which nobody does while doing something else.
_STATES = frozenset("contain belong consist involve require exceed match own concern resemble lack".split())


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for word in sentence:
        is_participle = (
            (word.tag == "VBG" and word.text.endswith("ing"))
            or word.tag == "VBN"
            or (word.tag in ("JJ", "VBD") and can_be(word.text, "VBN"))
        )
        if not is_participle or word.relation not in ("acl", "advcl", "xcomp", "ccomp", "amod"):
            continue
        if word.text in _FUNCTIONAL or word.child(*AUXILIARIES):
            continue
        # The parser may have read "with a defender chasing the ball" as one clause.
        if word.child("mark") and not (word.child("nsubj") and word.tag == "VBG"):
            continue
        if word.head is None or word.head.index > word.index or (word.tag == "VBD" and word.child("nsubj")):
            continue
        start = word.index - (sentence[word.index - 1].head is word and sentence[word.index - 1].tag == "RB")
        if found := _noun_and_verb(sentence, word, start):
            phrase = sentence.run(start, word.stop)
            options = _options(sentence, word, phrase, *found)
            if len(options) > 1:
                yield Candidate(phrase, word, f"Does {sentence.quote(phrase)}", options)


def _noun_and_verb(sentence: Sentence, word: Word, start: int) -> tuple[Word, Word] | None:
    nouns, verb = sites(sentence, start)
    last = next(frontier(sentence, start), None)
    noun = last if last and last.tag == "PRP" and "sel" not in last.text else nouns[0] if nouns else None
    # The parser may have taken the noun as the subject of the participle.
    verb = verb or (word.head if word.child("nsubj", "nsubj:pass") else None)
    return (noun, verb) if noun and verb and verb.is_verb else None


def _options(sentence: Sentence, word: Word, phrase: range, noun: Word, verb: Word) -> list[Option]:
    gloss = f"describe {sentence.quote(name_of(noun))}"
    options = [Option("noun", noun, gloss, later(_describing, sentence, noun, word, phrase))]
    subject = subject_of(verb)
    if _could_go_with(word, verb, subject):
        lead = "" if word.tag != "VBG" else "by" if word.text == "using" else "while"
        gloss = f"go with {sentence.quote(verb)}"
        if subject and not subject.is_wh and lead != "by" and not verb.child("aux:pass"):
            gloss = f"describe {sentence.quote(name_of(subject))}"
        options.append(Option("subject", verb, gloss, later(_with_subject, sentence, verb, word, phrase, lead)))
    options = with_preferences(options)
    if nominal_start(noun) == verb.index + 1 and noun.tag != "PRP" and verb.lemma in _PERCEIVING | _WANTING | _KEEPING:
        gloss = f"say what {sentence.quote(verb)} is about as a whole"
        options.append(Option("event", verb, gloss, later(_as_event, sentence, verb, noun, phrase)))
    return options


def _could_go_with(word: Word, verb: Word, subject: Word | None) -> bool:
    if word.text in ("using", "based", "compared"):
        return True
    if verb.relation == "acl":
        return False
    if word.tag == "VBG":
        return verb_of(word, "VBG") not in _STATES
    return subject is not None and is_agent(subject, 1) and not word.child("xcomp")


def _describing(sentence: Sentence, noun: Word, word: Word, phrase: range) -> list[Edit]:
    if noun.tag == "PRP":
        return [insert(phrase.start, "while", moves.as_subject(noun), moves.agreeing("be", noun, is_past(noun)))]
    is_habit = word.text == "using" or not is_agent(noun)
    if word.tag == "VBG" and is_habit and word.index == phrase.start and not word.child("conj"):
        return [replace(word, moves.that(noun, verb_of(word, "VBG")))]
    return moves.describe(noun, phrase)


def _with_subject(sentence: Sentence, verb: Word, word: Word, phrase: range, lead: str) -> list[Edit]:
    return moves.with_verb(sentence, verb, range(phrase.start, min(phrase.stop, core(sentence, word).stop)), lead)


def _as_event(sentence: Sentence, verb: Word, noun: Word, phrase: range) -> list[Edit]:
    if verb.lemma in _WANTING:
        return [insert(phrase.start, "to be")]
    if verb.lemma in _KEEPING:
        return [insert(phrase.start, "in the state of", "being" * (sentence[phrase.start].tag != "VBG"))]
    return [insert(verb.index + 1, "that"), insert(phrase.start, moves.agreeing("be", noun, is_past(verb)))]
