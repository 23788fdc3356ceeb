"""A word such as "sheep", "aircraft" or "the accused" has one form for one and for several.

Give the number, or add a word that shows it, such as "this", "each" or "all".
"""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate, Option, edited
from amphibol.ambiguity.sentence import EDGE, Sentence, Word
from amphibol.ambiguity.syntax import SUBJECTS, agreeing_verb, first_verb, needs_plural, needs_singular
from amphibol.ambiguity.word_classes import is_person, is_plural
from amphibol.grammar.edits import Edit, as_run, insert, replace

FLAGGED = ("The tower ordered the aircraft to hold.", "The court ordered the accused to pay the costs.")
QUIET = ("The tower ordered both aircraft to hold.", "The accused was ordered to pay the costs.")

# These lists are model-written.
_UNCHANGING = frozenset(
    """aircraft alms antelope barracks bass bellows biceps bison bream buffalo cannon caribou carp chamois chassis cod
    corps craft crossroads deer dice elk gallows gasworks grouse haddock hake halibut headquarters herring hovercraft
    innings ironworks kennels mackerel means mews moose mullet offspring perch pike plaice precis progeny quail
    reindeer rendezvous salmon series sheep shrimp species squid steelworks subspecies swine triceps trout tuna
    précis samurai waterfowl waterworks wildebeest wildfowl works""".split()
)
_UNCHANGING_ENDINGS = ("fish", "craft", "series")
_FALSE_ENDINGS = frozenset(
    "miseries nurseries selfish unselfish witchcraft handicraft statecraft stagecraft tradecraft woodcraft".split()
)
_PAIRS = frozenset(
    """binoculars boxers briefs calipers callipers clippers cutters dungarees earphones forceps glasses goggles
    headphones jeans leggings overalls pajamas pants pincers pliers pyjamas scales scissors secateurs shears shorts
    spectacles sunglasses tights tongs trousers tweezers""".split()
)
_PEOPLE = frozenset(
    """accused aggrieved assured beloved bereaved betrothed captured chosen condemned convicted dead deceased departed
    detained fallen guilty injured insured missing rescued undersigned wounded""".split()
)
_SILENT_DETERMINERS = frozenset({"the", "which", "whose"})
_COUNTING = frozenset(
    """all both countless different entire few individual lone many multiple numerous respective several single sole
    various whole""".split()
)
_COLLECTIONS = frozenset(
    """all any both brace couple dozen dozens each fleet flock group handful herd hundreds list many most none number
    one pair pairs rest school set sets several shoal some thousands""".split()
)
_BEFORE_NUMBERS = frozenset("first last next only other remaining same second third".split())
_AUDIENCES = frozenset(
    "all board class committee crew department everybody everyone family folks group guys household staff team".split()
)
_SHOWS_WHO = frozenset("yourself yourselves themself themselves".split())
_ANY_PERSON = frozenset("someone somebody anyone anybody".split())


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for word in sentence:
        if word.text in ("you", "they"):
            options = _pronoun(sentence, word)
        elif word.text in _PEOPLE:
            options = _people(sentence, word)
        elif word.text in _PAIRS or _is_unchanging(word.text):
            options = _things(sentence, word)
        else:
            continue
        if options:
            yield Candidate(as_run(word), word, f"Does {sentence.quote(word)} mean", options)


def _is_unchanging(noun: str) -> bool:
    return noun in _UNCHANGING or (noun.endswith(_UNCHANGING_ENDINGS) and noun not in _FALSE_ENDINGS)


def _options(sort: str, word: Word, one: Edit, several: Edit, unit: str = "") -> list[Option]:
    anchor = word.head or word
    return [
        Option(f"one-{sort}", anchor, f"one {unit}".strip(), edited(one)),
        Option(f"several-{sort}", anchor, "more than one", edited(several)),
    ]


def _open_determiner(sentence: Sentence, noun: Word) -> Word | None:
    """The noun's determiner, if neither that nor another word of its phrase shows a number."""
    determiner = noun.child("det", "nmod:poss")
    if determiner is None or determiner.index > noun.index or noun.relation in ("compound", "amod"):
        return None
    if determiner.relation == "det" and determiner.text not in _SILENT_DETERMINERS:
        return None
    if noun.child("nummod", "det:predet", "cop", "appos") or any(child.text in _COUNTING for child in noun.children):
        return None
    before = sentence[determiner.start - 1]
    counted = sentence[before.index - 1]
    is_part = before.text == "of" and (counted.text in _COLLECTIONS or counted.tag == "CD")
    return None if is_part or before.text in ("among", "amongst") else determiner


def _has_agreeing_verb(noun: Word) -> bool:
    verbs = [agreeing_verb(clause) for clause in noun.every("acl:relcl")]
    if noun.relation in SUBJECTS and noun.head and not noun.child("conj"):
        verbs.append(first_verb(noun.head))
        # After "see" or "let", the verb is an infinitive whatever its tag.
        if noun.head.head and noun.head.head.lemma in ("see", "hear", "watch", "let") and verbs[-1] is noun.head:
            return noun.head.tag == "VBZ"
    return any(verb and (needs_singular(verb) or needs_plural(verb)) for verb in verbs)


def _things(sentence: Sentence, noun: Word) -> list[Option]:
    determiner = _open_determiner(sentence, noun)
    if determiner is None or noun.is_name or (noun.text == "works" and sentence[noun.index + 1].text == "of"):
        return []
    start = determiner.stop
    while start < noun.index and (sentence[start].text in _BEFORE_NUMBERS or sentence[start].tag == "JJS"):
        start += 1
    one, several = ("one", "several") if start == determiner.stop else ("single", "group of")
    if noun.text in _PAIRS:
        unit = "set" if noun.text == "scales" else "pair"
        if _has_agreeing_verb(noun):
            after = noun.index + 1
            return _options("pair", noun, insert(after, f"( one {unit} )"), insert(after, f"( several {unit}s )"), unit)
        return _options("pair", noun, insert(start, one, unit, "of"), insert(start, f"several {unit}s of"), unit)
    if _has_agreeing_verb(noun):
        return []
    single = replace(
        range(start, noun.index + 1), one, range(start, noun.index), "die" if noun.text == "dice" else noun
    )
    return _options("thing", noun, single, insert(start, several))


def _people(sentence: Sentence, word: Word) -> list[Option]:
    after = sentence[word.index + 1]
    if sentence[word.index - 1].text != "the" or after.is_noun or after.tag == "JJ":
        return []
    if _open_determiner(sentence, word) is None or _has_agreeing_verb(word):
        return []
    return _options("person", word, insert(word.index + 1, "person"), insert(word.index + 1, "people"), "person")


def _pronoun(sentence: Sentence, word: Word) -> list[Option]:
    """Only where the sentence has already brought in both one person and several."""
    earlier, after = sentence.words[: word.index], sentence[word.index + 1]
    is_counted = after.text in ("all", "both", "each", "guys") or after.tag == "CD"
    if is_counted or after is EDGE or after.text.startswith("'") or sentence[word.index - 1].text == "of":
        return []
    if any(other.text == word.text for other in earlier) or any(other.text in _SHOWS_WHO for other in sentence):
        return []
    nouns = [other for other in earlier if other.is_noun and other.relation != "compound"]
    if word.text == "you":
        has_several = any(other.text in _AUDIENCES and other.relation != "det" for other in earlier)
        has_one = any(
            noun.tag == "NNP" and sentence.original(noun).istitle() and not noun.child("det") for noun in nouns
        )
        one, several = "( just one of you )", "( all of you )"
    else:
        has_several = any(is_plural(noun) and (noun.text == "others" or is_person(noun)) for noun in nouns)
        has_one = any(noun.tag == "NN" and (noun.text in _ANY_PERSON or is_person(noun)) for noun in nouns)
        one, several = "( that one person )", "( those several people )"
    if not (has_one and has_several):
        return []
    return _options(word.text, word, insert(after.index, one), insert(after.index, several), "person")
