"""Names, labels such as "valve 3", and dates become constants."""

from amphibol.discourse.agreement import Agreement
from amphibol.discourse.nouns import name_agreement
from amphibol.english.meaning.descriptions import attachments
from amphibol.english.meaning.determiners import QUANTIFYING_ADJECTIVES
from amphibol.english.meaning.scope import Operator, Setting, applied, jointly, predicate
from amphibol.english.meaning.story import Phrase, Story
from amphibol.english.meaning.symbols import property_name
from amphibol.english.meaning.words import Word, spelled, spend_all, vocabulary
from amphibol.lexicon import wordnet
from amphibol.logic import Term

_POINTING = vocabulary("today tomorrow tonight yesterday here there this that these those")
_VALUES = ("true", "false", "null")
_PARTS = ("compound", "flat", "amod", "nummod", "nmod:desc")
_THING = Agreement("singular", "neuter", 3, False)


def is_name(word: Word) -> bool:
    determiners = {each.text for each in word.every("det", "det:predet")}
    is_counted = any(each.index < word.index for each in word.every("nummod", "nmod:poss"))
    if is_counted or determiners - {"the"} or any(each.text in QUANTIFYING_ADJECTIVES for each in word.every("amod")):
        return False
    if word.tag.startswith("NNP"):
        # "The Canadian" and "Canadians" name no one.
        return not ((determiners or word.tag == "NNPS") and _is_sort_of_person(word))
    if word.text in _VALUES and not determiners and word.relation in ("obl", "obj", "nmod"):
        return True
    if word.tag == "CD":
        return (word.text[0].isdigit() or word.text == "zero") and not any(
            spelled(each.marker("case")) == "of" for each in word.every("nmod")
        )
    return word.text in _POINTING or (not determiners and (_is_letter(word) or _label(word) is not None))


def _is_sort_of_person(word: Word) -> bool:
    synsets = [sense.synset for sense in wordnet().senses(word.lemma, "n")]
    is_sort = any(each.lexname == "noun.person" and not each.related_ids("instance_hypernym") for each in synsets)
    return is_sort and not word.child("compound", "flat")


def _is_letter(word: Word) -> bool:
    return len(word.written) == 1 and word.written.isupper() and word.tag != "PRP"


def _label(word: Word) -> Word | None:
    after = (each for each in word.every("nummod", "flat", "appos", "dep") if each.index == word.index + 1)
    return next((each for each in after if word.is_noun and (each.tag == "CD" or _is_letter(each))), None)


def name(word: Word, story: Story, sink: list[Operator]) -> Phrase:
    """What else the phrase says of its bearer is presupposed."""
    label, has_determiner = _label(word), word.spend_child("the") is not None
    pieces = word.every(*_PARTS)
    pieces += [each for each in word.every("nmod:unmarked") if word.tag == "CD" or each.tag in ("CD", "NNP")]
    pieces += [label] if label and label not in pieces else []
    inside = [each for piece in pieces for each in piece.unspent()]
    words = sorted(
        [word, *(each for each in inside if each.relation in (*_PARTS, "nmod:unmarked") or each is label)],
        key=lambda each: each.index,
    )
    is_proper = word.tag.startswith("NNP") and not label
    written = tuple(each.written for each in words)
    agreement = name_agreement(written, word.tag, has_determiner) if is_proper else _THING
    label_text = spend_all(words)
    phrase = story.named(word, "0" if label_text == "zero" else label_text, agreement)
    nested: list[Operator] = []
    with story.watching() as needs:
        facts = attachments(word, story, nested, phrase, None)
    facts += [predicate(property_name(word.lemma))] if label else []

    def fact(setting: Setting) -> Term:
        return applied(nested, lambda inner: jointly(facts)(inner, phrase.value(inner)), setting)

    if facts:
        story.presuppose(fact, needs, sink)
    return phrase
