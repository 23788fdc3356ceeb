"""The readings of a word that no list holds: from its shape, from WordNet, or else from its ending."""

import re
from collections import defaultdict
from collections.abc import Mapping

from amphibol.lexicon import wordnet
from amphibol.morphology import analyses, penn_tags
from amphibol.morphology import features as f
from amphibol.sequence.rules.readings import Reading, reading_of_tag
from amphibol.text import ATOM

_SHAPES = {
    re.compile(r"[.?!]*[?!][.?!]*"): ".",
    re.compile(r"\.\.+|--+"): ", :",
    re.compile(r"[:;=]-?[()DP]+|[\W_]{2,}"): "NFP",
    re.compile(r"[\W_]"): "SYM",
    re.compile(r"(?:https?://|www\.).*|[^@]+@[^@]+|[^@]+\.(?:com|org|net|edu|gov)"): "ADD",
    re.compile(r"\d+(?:st|nd|rd|th)"): "JJ",
    re.compile(r"\d+'?s"): "NNS",
    re.compile(r"[-+'.]?\d[\d\W]*"): "CD",
    re.compile(re.escape(ATOM)): "NN",
}
_ENDINGS = {
    re.compile(r"..ly$"): "RB",
    re.compile(r"..ing$"): "VBG NN",
    re.compile(r"..ed$"): "VBN VBD",
    re.compile(r"..(?:[ai]ble|al|ful|ic|ish|ive|less|ous)$"): "JJ",
    re.compile(r"..(?:i[sz]e|ify)$"): "VB VBP",
    re.compile(r".[^siu]s$"): "NNS VBZ",
    re.compile(r""): "NN VB VBP",
}
# WordNet counts lemmas, not forms. These are rough shares of a lemma's uses that each form takes.
_FORMS = {
    f.SINGULAR: {"NN": 0.75},
    f.PLURAL: {"NNS": 0.25},
    f.BASE: {"VB": 0.2, "VBP": 0.08},
    f.THIRD_SINGULAR: {"VBZ": 0.05},
    f.PAST: {"VBD": 0.15},
    f.PAST_PARTICIPLE: {"VBN": 0.2},
    f.PRESENT_PARTICIPLE: {"VBG": 0.1},
    f.ADJECTIVE: {"JJ": 1.0},
    f.COMPARATIVE: {"JJR": 0.2},
    f.SUPERLATIVE: {"JJS": 0.2},
    f.ADVERB: {"RB": 0.5},
    f.COMPARATIVE_ADVERB: {"RBR": 0.02},
    f.SUPERLATIVE_ADVERB: {"RBS": 0.02},
}
_COUNT_OF_AN_UNSEEN_SENSE = 0.3
_PERIPHERAL = frozenset({"JJ", "RB"})
_RAREST_PERIPHERAL = 0.02
_TAGS = (*_SHAPES.values(), *_ENDINGS.values(), *(tag for tags in _FORMS.values() for tag in tags), "NNP NNPS")
GUESSABLE = tuple(map(reading_of_tag, dict.fromkeys(" ".join(_TAGS).split())))


def tag_weights(word: str) -> dict[str, float]:
    """About how often WordNet's concordances have the word with each Penn tag."""
    weights: dict[str, float] = {}
    for analysis in analyses(word):
        senses = wordnet().senses(analysis.lemma, f.POS[analysis.features])
        uses = sum(sense.count + _COUNT_OF_AN_UNSEEN_SENSE for sense in senses)
        for tag, share in _FORMS.get(analysis.features, {}).items():
            weights[tag] = max(weights.get(tag, 0), uses * share)
    return weights


def by_class(weights: Mapping[str, float]) -> dict[str, float]:
    """The weights of tags, summed for each class."""
    totals: dict[str, float] = defaultdict(float)
    for tag, weight in weights.items():
        totals[reading_of_tag(tag).word_class] += weight
    return totals


def guess_readings(word: str, *, is_name: bool) -> tuple[Reading, ...]:
    """Likeliest first. `is_name` says that the word has a capital which its place does not account for."""
    return tuple(map(reading_of_tag, _guess_tags(word, is_name)))


def _guess_tags(word: str, is_name: bool) -> list[str]:
    if shaped := next((tags for shape, tags in _SHAPES.items() if shape.fullmatch(word)), None):
        return shaped.split()
    weights = tag_weights(word.lower())
    # A rare adjective or adverb would only give rules a chance to go wrong.
    least = _RAREST_PERIPHERAL * sum(weights.values())
    tags = sorted(
        (tag for tag in weights if weights[tag] >= least or tag not in _PERIPHERAL), key=lambda t: -weights[t]
    )
    if word[:1].isupper() and (is_name or not tags or _is_mostly_a_name(word)):
        if "JJ" in tags and wordnet().senses(word, "a")[0].lemma[0].isupper():
            return ["JJ", "NNP"]
        return ["NNPS" if "NNS" in penn_tags(word) - penn_tags(word.lower()) else "NNP"]
    if tags:
        return tags
    if _is_mostly_a_name(word):
        return ["NNP"]
    return next(tags for ending, tags in _ENDINGS.items() if ending.search(word)).split()


def _is_mostly_a_name(word: str) -> bool:
    senses = wordnet().senses(word)
    return 2 * sum(sense.count + 1 for sense in senses if sense.lemma[0].isupper()) > sum(
        sense.count + 1 for sense in senses
    )
