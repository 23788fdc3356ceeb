"""One spelling may be a form of two words: "saw" of "see" and of "saw", "axes" of "axe" and of "axis"."""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate, Option, later
from amphibol.ambiguity.meanings.wording import in_place_of
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import AUXILIARIES, RELATIVE_PRONOUNS, subject_of
from amphibol.ambiguity.word_classes import is_plural
from amphibol.grammar.edits import as_run

# The past of one verb and the present of another: that first verb, and a wording for each.
_WITH_AN_OBJECT = {
    "bore": ("bear", "carry", "weary"),
    "bound": ("bind", "tie", "set limits on"),
    "felt": ("feel", "touch", "put felt on"),
    "found": ("find", "discover", "establish"),
    "ground": ("grind", "crush", "earth"),
    "rent": ("rend", "tear", "lease"),
    "saw": ("see", "catch sight of", "use a saw on"),
    "smelt": ("smell", "sniff", "melt down"),
    "wound": ("wind", "coil", "injure"),
}
_WITHOUT_AN_OBJECT = {
    "bound": ("bind", "stick together", "leap"),
    "fell": ("fall", "tumble", "cut down trees"),
    "lay": ("lie", "rest", "produce eggs"),
}
# The same inflection of two words: each lemma with its wording.
_NOUNS = {
    "axes": (("axe", "chopping tool"), ("axis", "reference line")),
    "bases": (("base", "operating site"), ("basis", "underlying principle")),
    "ellipses": (("ellipse", "oval"), ("ellipsis", "omission mark")),
    "leaves": (("leaf", "piece of foliage"), ("leave", "period of absence")),
    "staves": (("stave", "set of music lines"), ("staff", "wooden pole")),
}
_VERBS = {
    "routed": (("route", "direct"), ("rout", "defeat")),
}


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for word in sentence:
        if word.text in _WITH_AN_OBJECT or word.text in _WITHOUT_AN_OBJECT:
            options = _past_or_present(sentence, word)
        elif word.text in _NOUNS and word.is_noun:
            options = _either_lemma(sentence, word, _NOUNS[word.text], "NNS")
        elif word.text in _VERBS and word.is_verb and _has_object(word) and not word.child("obl", "advmod"):
            options = _either_lemma(sentence, word, _VERBS[word.text], word.tag)
        else:
            continue
        if options:
            yield Candidate(as_run(word), word, f"Is {sentence.quote(word)}", options)


def _has_object(verb: Word) -> bool:
    return bool(verb.child("obj", "nsubj:pass"))


def _either_lemma(sentence: Sentence, word: Word, lemmas: tuple[tuple[str, str], ...], tag: str) -> list[Option]:
    rows = zip(("usual-lemma", "other-lemma"), (word.head or word, word.child("obj") or word), lemmas, strict=True)
    return [
        Option(name, anchor, f'a form of "{lemma}"', later(in_place_of, sentence, word, wording, tag))
        for name, anchor, (lemma, wording) in rows
    ]


def _past_or_present(sentence: Sentence, verb: Word) -> list[Option]:
    """Both are open only with no auxiliary, and with a subject that takes no "-s" in the present."""
    entry = (_WITH_AN_OBJECT if _has_object(verb) else _WITHOUT_AN_OBJECT).get(verb.text)
    subject = subject_of(verb)
    if not (entry and subject and verb.is_verb) or verb.child(*AUXILIARIES, "ccomp", "xcomp", "compound:prt"):
        return []
    if verb.relation == "conj" and verb.head and verb.head.tag == "VBD":
        return []
    if subject.text in RELATIVE_PRONOUNS and verb.head:
        subject = verb.head
    if not (is_plural(subject) or subject.text == "i" or subject.child("conj")):
        return []
    lemma, past, present = entry
    as_past = later(in_place_of, sentence, verb, past, "VBD")
    as_present = later(in_place_of, sentence, verb, present, "VBP")
    return [
        Option("past-of-one", subject, f'the past of "{lemma}"', as_past),
        Option("present-of-another", verb.child("obj") or verb, f'the present of "{verb.text}"', as_present),
    ]
