"""What a word can be: a class such as N or AUX, with the tag that is printed for it."""

from typing import NamedTuple

# The first tag of a class is the one that it gets when a lexicon names the class alone.
_PENN_TAGS = {
    "N": "NN NNS NNP NNPS ADD FW GW XX",
    "V": "VB VBP VBZ VBD VBN VBG",
    "ADJ": "JJ JJR JJS AFX",
    "ADV": "RB RBR RBS RP",
    "AUX": "MD",
    "DET": "DT PDT PRP$",
    "PRON": "PRP",
    "WH": "WDT WP WP$ WRB",
    "NUM": "CD LS",
    "PREP": "IN",
    "CONJ": "CC",
    "TO": "TO",
    "THERE": "EX",
    "SS": "POS",
    "INTJ": "UH",
    "SYM": "SYM $ #",
    "PUNC": ", . : `` '' -LRB- -RRB- HYPH NFP",
}
CLASS_OF_PENN_TAG = {tag: word_class for word_class, tags in _PENN_TAGS.items() for tag in tags.split()}
USUAL_TAG = {word_class: tags.split()[0] for word_class, tags in _PENN_TAGS.items()}
USUAL_TAG |= {"BE": "VB", "THAT": "IN", "BOTH": "CC"}
# Universal Dependencies' other tags are classes by the same name.
_CLASS_OF_UNIVERSAL_TAG = {
    "NOUN": "N",
    "PROPN": "N",
    "VERB": "V",
    "ADP": "PREP",
    "CCONJ": "CONJ",
    "SCONJ": "CONJ",
    "PUNCT": "PUNC",
}
_FEATURE_OF_TAG = {"VBD": "ed", "VBN": "ed", "VBG": "ing", "PRP$": "possessive", "WP$": "possessive"}
FEATURES = frozenset({"nominative", "accusative", *_FEATURE_OF_TAG.values()})


class Reading(NamedTuple):
    """One use of a word. A rule can ask for its class, its tag or any of its features."""

    word_class: str
    tag: str
    features: tuple[str, ...] = ()

    @property
    def labels(self) -> frozenset[str]:
        return frozenset((self.word_class, self.tag, _FEATURE_OF_TAG.get(self.tag, self.tag), *self.features))


Readings = tuple[Reading, ...]


def reading_of_tag(tag: str) -> Reading:
    """A tag of another scheme than Penn's or Universal Dependencies' is its own class."""
    return Reading(CLASS_OF_PENN_TAG.get(tag) or _CLASS_OF_UNIVERSAL_TAG.get(tag, tag), tag)
