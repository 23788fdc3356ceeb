"""Rewrites a construction that has no rule of its own as one that has."""

from amphibol.english.meaning.conditions import reword_condition
from amphibol.english.meaning.symbols import OFFSETS
from amphibol.english.meaning.units import is_time_or_extent, is_unit
from amphibol.english.meaning.words import AUXILIARIES, OBLIQUES, SUBJECTS, Word, spelled, spend_all, vocabulary

_ASIDES = frozenset(
    """after all, as a result, as well, at all, btw, by the way, for example, for instance, in addition, in fact, \
in other words, in particular, of course, on the other hand""".split(", ")
)
_INTERJECTIONS = vocabulary("hello hey hi oh ok okay please well yeah yes")
_DIRECTIONS = vocabulary("away back down forward here home out over there up")
_BEFORE_GERUND = vocabulary("about against for from into of")


def reword(word: Word) -> None:
    if word.head is None or word.is_spent:
        return
    for rule in (_aside, _time, _than_clause, _gerund, _order, _shared_words, _lack):
        rule(word, word.head)
    reword_condition(word)


def _aside(word: Word, head: Word) -> None:
    """Spend what only joins or stresses."""
    words = word.unspent()
    is_aside = spelled(words) in _ASIDES and (word.relation != "nmod" or word.text == "all")
    is_therefore = word.text == "so" and head.relation in ("conj", "parataxis") and head.child(*SUBJECTS) is not None
    if is_aside or (word.relation == "discourse" and spelled(words) in _INTERJECTIONS):
        spend_all(words)
    elif is_therefore and word.relation == "advmod" and word.index < head.every(*SUBJECTS)[0].index:
        word.spend()
    elif word.text == "else" and head.is_noun:
        word.text, word.lemma, word.tag, word.relation = "other", "other", "JJ", "amod"


def _time(word: Word, head: Word) -> None:
    """ "Two days ago" and "every two days" become prepositional phrases, and "many years" one stretch of time."""
    extent = next((each for each in word.every(*OBLIQUES) if is_unit(each) and not each.child("case")), None)
    if word.relation == "advmod" and extent and word.text in OFFSETS and len(word.every(*OBLIQUES)) == 1:
        word.attach(extent.attach(head, "obl"), "case")
    elif word.relation == "advmod" and extent and word.text in ("once", "twice"):
        word.text = word.lemma = spend_all(word.unspent())
        word.is_spent = False
    elif word.relation == "advmod" and word.text in _DIRECTIONS and head.is_verb:
        for phrase in word.every("obl"):
            phrase.attach(head)
    elif word.relation in OBLIQUES and word.tag == "NNS" and is_time_or_extent(word):
        opening = [each for each in word.unspent() if each.index < word.index and each not in word.marker("case")]
        if word.child("nummod") and not word.child("case") and (every := word.spend_child("every")):
            Word.supplied("at_intervals_of", "IN", every.index).attach(word, "case")
        elif spelled(opening) in ("many", "several", "a few"):
            word.lemma, word.tag = f"{spend_all(opening)}_{word.text}", "NN"
            word.relation = "obl" if word.relation.startswith("obl") else word.relation
            if not word.child("case"):
                Word.supplied("for", "IN", opening[0].index).attach(word, "case")


def _than_clause(word: Word, head: Word) -> None:
    """ "Than Bob is" is "than Bob", and the "than" of "a better singer than Bob" belongs to "better"."""
    mark, subject = word.child("mark"), word.child(*SUBJECTS)
    is_compared = head.tag.startswith(("JJ", "RB")) and word.relation == "advcl"
    if is_compared and mark and subject and mark.text in ("than", "as") and word.lemma in ("be", "do"):
        if len(word.unspent()) == len(subject.unspent()) + 2:
            word.spend()
            mark.attach(subject.attach(head, "obl"), "case")
    elif word.relation == "nmod" and spelled(word.marker("case")) == "than" and head.child("cop"):
        degrees = (each for each in head.every("amod") if each.tag == "JJR" or each.child("advmod"))
        if (adjective := next(degrees, None)) and adjective.text not in ("more", "less", "fewer"):
            word.attach(adjective, "obl")


def _gerund(word: Word, head: Word) -> None:
    """ "Talk about leaving" is one verb with a clause, as "try to leave" is."""
    marker = word.marker("mark")
    is_bare = word.relation == "advcl" and word.tag == "VBG" and not word.child(*SUBJECTS) and word.index > head.index
    if is_bare and spelled(marker) in _BEFORE_GERUND and head.is_verb and not head.child("xcomp", "ccomp", "conj"):
        head.lemma, word.relation = f"{head.lemma}_{spend_all(marker)}", "xcomp"
    elif word.relation == "advcl" and word.tag == "VBN" and spelled(marker) == "as" and not word.child(*SUBJECTS):
        # What is "specified in the manual" is a way of doing it, and not the doer.
        Word.supplied("something", "NN", marker[0].index).attach(word, "nsubj:pass")


def _order(word: Word, head: Word) -> None:
    """An order that is addressed by name, or that follows another clause, gets its subject and its "must"."""
    if word.tag != "VB" or word.child(*SUBJECTS, "expl", "mark", *AUXILIARIES):
        return
    hearer = word.child("vocative") if word.relation == "root" else None
    if hearer or (word.relation == "parataxis" and word.index > head.index):
        (hearer or Word.supplied("you", "PRP", word.index)).attach(word, "nsubj")
        Word.supplied("must", "MD", word.index).attach(word, "aux")


def _shared_words(word: Word, head: Word) -> None:
    """In "it shall be refused and a note sent", "shall be" is meant twice. So is "that" in "says that A and that B"."""
    if word.relation != "conj" or not word.child(*SUBJECTS):
        return
    if head.relation == "ccomp":
        word.spend_child("that")
    if word.tag in ("VB", "VBN") and head.tag == word.tag and not word.child(*AUXILIARIES):
        for helper in head.every(*AUXILIARIES):
            helper.copy().attach(word)


def _lack(word: Word, _head: Word) -> None:
    """To lack something, or be free of it, is not to have it: it need not exist."""
    phrase = word.child("obl") if word.text in ("free", "devoid") and word.child("cop") else None
    if phrase and phrase.spend_child("of", "from"):
        phrase.relation, word.lemma, word.tag = "obj", "lack", "VB"
    if word.is_verb and word.lemma == "lack" and word.child("obj"):
        word.lemma = "have"
        Word.supplied("not", "RB", word.index).attach(word, "advmod")
