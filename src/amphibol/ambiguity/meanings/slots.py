"""The slots and classes of words that the patterns in `phrases` can name."""

import re
from collections.abc import Callable, Iterable

from amphibol.ambiguity.sentence import ADJECTIVE_TAGS, CLOSERS, NOUN_TAGS, SEPARATORS, Sentence, Word
from amphibol.ambiguity.syntax import FORMS_OF_BE, with_of_phrase

MONTHS = "January February March April May June July August September October November December".split()
_MONTHS = frozenset(name.lower() for month in MONTHS for name in (month, month[:3], f"{month[:3]}."))
_DAYS = frozenset("monday tuesday wednesday thursday friday saturday sunday".split())
_PERIODS = frozenset(name + end for name in "second minute hour day week month year".split() for end in ("", "s"))
_TIME_WORDS = frozenset("today tomorrow tonight yesterday last next every".split())
_BEFORE_A_NOUN = frozenset({"det", "det:predet", "amod", "compound", "nmod:poss", "nummod", "advmod"})
_OPENS_AN_OBJECT = NOUN_TAGS | ADJECTIVE_TAGS | {"DT", "PRP", "PRP$", "CD", "$", "POS"}
_DAY_NUMBER = re.compile(r"\d\d?(st|nd|rd|th)?")
_WRITTEN_DATE = re.compile(r"\d{1,4}([/.-])\d\d?\1\d{2,4}")

_CLASSES: dict[str, Callable[[Word], bool]] = {
    "ADJECTIVE": lambda word: word.tag in ADJECTIVE_TAGS,
    "BE": lambda word: word.text in FORMS_OF_BE and word.tag != "POS",
    "DAY": lambda word: word.text in _DAYS,
    "END": lambda word: not word.text or word.text in SEPARATORS or word.text in CLOSERS,
    "HOUR": lambda word: bool(re.fullmatch(r"([5-9]|1[01])(:[0-5]\d)?|five|six|seven|eight|nine|ten", word.text)),
    "NOUN": lambda word: word.is_noun,
    "NUMBER": lambda word: word.tag == "CD",
    "PERIOD": lambda word: word.text in _PERIODS,
    "PLAIN": lambda word: word.tag == "JJ",
    "VERB": lambda word: word.tag == "VB",
}


def is_one_of(sentence: Sentence, position: int, names: Iterable[str]) -> bool:
    """Whether the word at `position` is one of these words, or in one of these classes."""
    word = sentence[position]
    # A contract writes "thirty (30) days".
    if word.text == ")" and sentence[position - 1].tag == "CD":
        word = sentence[position - 1]
    return any(_CLASSES[name](word) if name.isupper() else word.text == name for name in names)


def slot_end(sentence: Sentence, start: int, name: str, is_last: bool) -> int:
    """Where the slot that begins at `start` ends, which is `start` if nothing there fills it."""
    if name == "THING":
        return _thing_end(sentence, start, is_last)
    if name in _RUNS:
        return _RUNS[name](sentence, start)
    return start + _CLASSES[name](sentence[start])


def object_follows(sentence: Sentence, position: int) -> bool:
    """Whether a noun phrase starts here, other than one that says when."""
    word = sentence[position]
    if word.text == "of" or word.tag == "POS":
        return True
    noun = _noun_from(word)
    is_time = word.text in _TIME_WORDS or noun.text in _DAYS or noun.relation in ("obl:tmod", "obl:unmarked")
    return word.tag in _OPENS_AN_OBJECT and not is_time and not noun.relation.startswith("nsubj")


def _noun_from(word: Word) -> Word:
    while word.head and word.head.index > word.index and word.relation in _BEFORE_A_NOUN:
        word = word.head
    return word


def _thing_end(sentence: Sentence, start: int, is_last: bool) -> int:
    noun = _noun_from(sentence[start])
    if not (noun.is_noun or noun.tag in ("PRP", "DT")) or not object_follows(sentence, start):
        return start
    if is_last:
        return sentence.phrase(noun).stop
    return with_of_phrase(sentence, range(start, noun.index + 1)).stop


def _owner_end(sentence: Sentence, start: int) -> int:
    if sentence[start].tag == "PRP$":
        return start + 1
    owner = sentence[start]
    if owner.head and owner.relation in ("det", "nmod:poss") and owner.head.relation == "nmod:poss":
        owner = owner.head
    return owner.index + 2 if owner.index >= start and sentence[owner.index + 1].tag == "POS" else start


def _number_end(sentence: Sentence, start: int) -> int:
    stop = first = start + (sentence[start].tag == "$")
    while sentence[stop].tag == "CD":
        stop += 1
    if stop == first:
        return start
    if (sentence[stop].text, sentence[stop + 1].tag, sentence[stop + 2].text) == ("(", "CD", ")"):
        stop += 3
    return stop + (sentence[stop].text == "%")


def _date_end(sentence: Sentence, start: int) -> int:
    """The end of a date such as "Friday", "the 3rd", "3 May 2025" or "Friday, May 3, 2025"."""

    def is_day(position: int) -> bool:
        return bool(_DAY_NUMBER.fullmatch(sentence[position].text))

    word = sentence[start]
    if word.text in _DAYS:
        rest = start + 1 + (sentence[start + 1].text == ",")
        stop = start + 1 if sentence[rest].text in _DAYS else _date_end(sentence, rest)
        if stop > rest:
            return stop
        return start if sentence[start + 1].is_noun or sentence[start + 1].tag in ("POS", "CD") else start + 1
    if word.text == "tomorrow" or _WRITTEN_DATE.fullmatch(word.text):
        return start + (not sentence[start + 1].is_noun and sentence[start + 1].tag != "POS")
    day = start + (word.text == "the")
    month = day + 1 + (sentence[day + 1].text == "of")
    if word.text in _MONTHS and is_day(start + 1):
        stop = start + 2
    elif is_day(day) and sentence[month].text in _MONTHS:
        stop = month + 1
    elif day > start and is_day(day) and not sentence[day].text.isdigit() and not sentence[day + 1].is_noun:
        return day + 1
    else:
        return start
    year = stop + (sentence[stop].text == ",")
    return year + 1 if re.fullmatch(r"\d{4}", sentence[year].text) else stop


_RUNS = {"DATE": _date_end, "NUMBER": _number_end, "OWNER": _owner_end}
