"""Brings a tree to the shape that the rules expect: it mends the parser's common slips, and fills in ellipsis."""

from amphibol.discourse.nouns import noun_agreement
from amphibol.english.meaning.adjectives import adjective_share
from amphibol.english.meaning.descriptions import ANYONE
from amphibol.english.meaning.rewordings import reword
from amphibol.english.meaning.verb_classes import LINKING
from amphibol.english.meaning.words import AUXILIARIES, SUBJECTS, Word, spelled
from amphibol.lexicon import wordnet
from amphibol.morphology import lemma, penn_tags

_BEFORE_SUBJECT = ("not", "only", "at least", "at most", "exactly", "more than", "no more than", "up to")
# The share of a participle's uses as an adjective that makes it one; more where the parser saw a passive.
_FOR_ADJECTIVE, _FOR_PASSIVE = 0.33, 0.7
_ARTICLES = ("a", "an", "each", "every", "no")
_LEFT_BEHIND = (*SUBJECTS, *AUXILIARIES, "conj", "cc", "mark", "punct", "advcl", "cc:preconj")


def repaired(root: Word, previous: Word | None) -> Word:
    """The new root. `previous` is that of the sentence before."""
    top = Word(-1, "", "", "", "", "")
    root.attach(top)
    for word in list(root.below()):
        _settle_noun(word)
        _settle_complement(word)
        _settle_participle(word)
        _gather_determiner(word)
        _raise_clause(word)
        _share_object(word)
        _lift_case(word)
        _fill_ellipsis(word, previous)
    for word in list(top.below()):
        reword(word)
    return top.children[0].attach(None)


def _retag(word: Word, tag: str) -> None:
    word.tag, word.lemma = tag, lemma(word.text, tag)


def _settle_noun(word: Word) -> None:
    """ "A Greek" is a noun, "Fido" is a name, and "another" is "an other"."""
    is_argument = word.relation in (*SUBJECTS, "obj", "iobj", "obl", "obl:agent", "nmod", "nmod:poss")
    article = next((each for each in word.every("det") if each.text in _ARTICLES), None)
    if word.tag == "ADD" or (word.tag in ("FW", "UH") and is_argument):
        _retag(word, "NNP" if word.written[0].isupper() or word.tag == "ADD" else "NN")
    elif word.tag in ("JJ", "VB", "VBG") and article and word.text != "few" and wordnet().senses(word.text, "n"):
        _retag(word, "NN")
    elif word.tag == "NN" and is_argument and _is_unknown_name(word):
        _retag(word, "NNP")
    elif word.text == "another" and word.relation == "det" and word.head:
        word.text = "a"
        Word(word.index + 1, word.written, "other", "other", "JJ", "amod").attach(word.head)


def _is_unknown_name(word: Word) -> bool:
    is_alone = all(each.relation in ("case", "cc", "conj", "punct") for each in word.children)
    is_known = word.text in ANYONE or wordnet().senses(word.lemma, "n")
    return is_alone and word.written[0].isupper() and not is_known


def _settle_complement(word: Word) -> None:
    """A noun after a verb is its object, unless the verb is one such as "become"."""
    if (
        word.relation != "xcomp"
        or word.tag not in ("NN", "NNS", "NNP")
        or word.head is None
        or word.child("mark", "cop")
    ):
        return
    if "VBG" in penn_tags(word.text) and not word.child("det"):
        _retag(word, "VBG")
    elif word.head.lemma not in LINKING and not word.child("case"):
        for first in word.head.every("obj"):
            first.relation = "iobj"
        word.relation = "obj"


def _settle_participle(word: Word) -> None:
    """The tagger wavers between adjective and verb for "closed" and "tired". One word must get one predicate."""
    is_modifier = word.relation == "amod" or word.child("cop", "aux:pass") is not None
    if not is_modifier or word.tag not in ("JJ", "VBN", "VBG") or word.child("obl:agent", "obj", "xcomp"):
        return
    tag = "VBG" if word.text.endswith("ing") else "VBN"
    verb = lemma(word.text, tag)
    if verb == word.text or tag not in penn_tags(word.text):
        return
    least = _FOR_PASSIVE if word.child("aux:pass") else _FOR_ADJECTIVE
    if adjective_share(word.text, verb) > least or (tag == "VBG" and word.tag == "JJ"):
        tag = "JJ"
    _retag(word, tag)


def _gather_determiner(word: Word) -> None:
    """The "not" of "not all dogs bark" belongs to the subject, and an "or" before the subject to the clause."""
    if subject := word.child(*SUBJECTS):
        for conjunction in subject.every("cc") if word.relation == "conj" else ():
            conjunction.attach(word)
        start = subject.unspent()[0].index
        for other in word.every("advmod", "obl"):
            if spelled(words := other.unspent()) in _BEFORE_SUBJECT and words[-1].index == start - 1:
                other.attach(subject, "advmod")


def _raise_clause(word: Word) -> None:
    """In "the size may be greater than 5 bytes", the clause is often hung from "greater", and that from "bytes"."""
    if word.relation == "amod" and word.head and word.child("cop") and not word.head.child("cop"):
        for child in word.every(*SUBJECTS, *AUXILIARIES):
            child.attach(word.head)


def _share_object(word: Word) -> None:
    """In "create and mount a disk", the object is the first verb's too, if that needs one and has nothing after it."""
    *middle, last = word.every("conj") or [word]
    theme = last.child("obj")
    if last is word or theme is None or {word.tag, last.tag} != {"VB"}:
        return
    if theme.tag not in ("NN", "NNS") or noun_agreement(theme.text, theme.tag).animate:
        return  # As in "must win and call her mother".
    after = [each for each in word.unspent() if word.index < each.index < last.index and each.relation != "cc"]
    if after == middle and not word.child("obj", "aux:pass") and all(map(_needs_object, (word, *middle))):
        theme.attach(word)


def _needs_object(verb: Word) -> bool:
    frames = [text for sense in wordnet().senses(verb.lemma, "v")[:1] for text in sense.frame_texts]
    return bool(frames) and all(" ----s some" in text for text in frames)


def _lift_case(word: Word) -> None:
    """ "It is the case that" is "it is true that"."""
    clause, it = word.child("acl:relcl", "acl", "ccomp", "csubj"), word.child("nsubj", "expl")
    if word.text == "case" and clause and it and it.text == "it" and clause.unspent()[0].text == "that":
        clause.unspent()[0].attach(clause, "mark")
        word.spend_child("the")
        it.relation, clause.relation, word.tag, word.lemma = "expl", "csubj", "JJ", "true"


def _fill_ellipsis(word: Word, previous: Word | None) -> None:
    """In "Ann left, and Bob did too", a copy of the first verb phrase goes under "did"."""
    if word.text == "so" and (verb := word.child("cop")) and word.head:
        # "So is Bob" is parsed as if Bob were "so".
        verb.attach(word.head, word.relation)
        for child in [*word.children, word]:
            child.attach(verb, "advmod" if child is word else "")
        word = verb
    is_helper = word.tag == "MD" or (word.is_verb and word.lemma in ("be", "do", "have"))
    if not is_helper or not word.child(*SUBJECTS) or word.child("obj", "xcomp", "ccomp", "expl", "obl", "aux:pass"):
        return
    source = word.head if word.relation in ("conj", "advcl") else previous if word.relation == "root" else None
    is_standard = any(each.text in ("than", "as") for each in word.every("mark")) and source and not source.is_verb
    if source is None or word.head is None or source.child("expl") or is_standard:
        return
    if (word.lemma == "be") != (not source.is_verb or any(each.lemma == "be" for each in source.every(*AUXILIARIES))):
        return
    twin = source.copy()
    twin.children = [each for each in twin.children if each.relation not in _LEFT_BEHIND and each.text != "not"]
    twin.attach(word.head, word.relation)
    word.spend_child("so", "either")
    for child in list(word.children):
        child.attach(twin)
    word.attach(twin, "aux" if source.is_verb else "cop")
    if twin.tag == "VBN" and word.lemma == "do":
        twin.tag = "VB"
