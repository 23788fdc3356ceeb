"""A noun may name one thing or an amount of stuff, and "a little", "some" and "more" go with both."""

from collections.abc import Iterator
from functools import lru_cache

from amphibol.ambiguity.candidate import Candidate, Option, edited
from amphibol.ambiguity.meanings.wording import inflected
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import first_verb, needs_singular
from amphibol.ambiguity.word_classes import categories, is_sort_of
from amphibol.grammar.edits import replace
from amphibol.morphology import inflect

# Model-written: a noun, a wording for one of them, and a wording for an amount of it.
_ROWS = """business: firm: trade, cake: whole cake: sliced cake, change: alteration: money in coins,
    chocolate: individual chocolate: loose chocolate, cloth: rag: fabric, company: firm: companionship,
    cord: ready-made lead: cord off the reel, cork: bottle stopper: cork material, country: nation: countryside,
    exercise: set task: physical activity, experience: memorable event: practical knowledge, film: movie: film stock,
    fire: blaze: gunfire, glass: drinking glass: glass material, hair: single hair: hair growth,
    ice: frozen dessert: frozen water, iron: clothes iron: iron metal, lamb: young sheep: lamb meat,
    light: lamp: illumination, memory: recollection: storage capacity, nickel: five-cent coin: nickel metal,
    oak: oak tree: oak timber, paper: document: blank paper, pepper: pepper pod: ground pepper,
    pine: pine tree: pine timber, play: stage drama: slack, property: building: real estate,
    rock: boulder: rock material, room: walled room: free space, rubber: eraser: rubber material,
    space: gap: spare capacity, speech: formal address: spoken language, stone: pebble: stone material,
    string: text value: twine, study: piece of research: studying, talk: lecture: chatter,
    tape: cassette: adhesive tape, tin: metal can: tin metal, toast: tribute with a drink: toasted bread,
    wood: forest: timber, work: work of art: labour"""
_BOTH = {noun: (one, stuff) for noun, one, stuff in (row.strip().split(": ") for row in _ROWS.split(","))}
_SERVED = ("beverage", "cheese", "soup", "frozen dessert", "sauce", "salad", "curry")
# What each determiner becomes before one thing and before stuff.
_DETERMINERS = {
    "a little": ("a small", "a small amount of"),
    "some": ("one particular", "a quantity of"),
    "any": ("a single", "any amount of"),
    "no": ("no", "no"),
    "more": ("a greater number of", "a greater amount of"),
}
_COUNTING = frozenset({"several", "many", "few", "both"})
_CACHED = 1 << 12


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for noun in sentence:
        if noun.tag not in ("NN", "NNS") or noun.relation in ("compound", "nmod:poss"):
            continue
        before = sentence[noun.index - 1]
        if before.text == "little" and sentence[noun.index - 2].text == "a":
            found = _one_or_stuff(sentence, noun, "a little")
        elif before.text in _DETERMINERS:
            found = _one_or_stuff(sentence, noun, before.text)
        elif noun.tag == "NNS" and (before.tag == "CD" or before.text in _COUNTING):
            found = _servings_or_sorts(sentence, noun)
        else:
            found = _creatures_or_food(sentence, noun) if noun.relation == "obj" and not noun.children else None
        if found:
            yield found


@lru_cache(_CACHED)
def _wordings(noun: str) -> tuple[str, str] | None:
    """Plain words for one of the thing and for the stuff, if the noun can be both."""
    if noun in _BOTH:
        return _BOTH[noun]
    if _is_eaten_animal(noun):
        return f"live {noun}", f"{noun} meat"
    if is_sort_of(noun, *_SERVED):
        return f"serving of {noun}", noun
    return (f"whole {noun}", noun) if categories(noun)[:1] == ("noun.food",) else None


@lru_cache(_CACHED)
def _is_eaten_animal(noun: str) -> bool:
    senses = categories(noun)
    is_both = "noun.food" in senses and "noun.animal" in senses[:2] and senses[0] in ("noun.food", "noun.animal")
    return is_both and not is_sort_of(noun, "foodstuff", "egg", "dish", "body part")


def _one_or_stuff(sentence: Sentence, noun: Word, determiner: str) -> Candidate | None:
    wordings = _wordings(noun.text)
    # With no word of its own for the stuff, only "a little" tells the two apart.
    if wordings is None or (wordings[1] == noun.text and determiner != "a little"):
        return None
    (one, stuff), (counted, measured) = wordings, _DETERMINERS[determiner]
    if determiner == "more":
        if noun.relation.startswith("nsubj") and noun.head and needs_singular(first_verb(noun.head)):
            return None
        one = inflected(one, "NNS")
    focus = range(noun.index - len(determiner.split()), noun.index + 1)
    return _candidate(sentence, focus, {"count": f"{counted} {one}", "mass": f"{measured} {stuff}"})


def _servings_or_sorts(sentence: Sentence, noun: Word) -> Candidate | None:
    if not is_sort_of(noun.lemma, *_SERVED) or noun.lemma in ("drink", "beverage"):
        return None
    wordings = {"servings": f"servings of {noun.lemma}", "sorts": f"kinds of {noun.lemma}"}
    return _candidate(sentence, range(noun.index, noun.index + 1), wordings)


def _creatures_or_food(sentence: Sentence, noun: Word) -> Candidate | None:
    """A bare noun is stuff, unless its plural looks the same, as in "I like fish"."""
    if not _is_eaten_animal(noun.text) or inflect(noun.text, "NNS") != noun.text:
        return None
    wordings = {"count": f"live {noun.text}", "mass": f"{noun.text} as food"}
    return _candidate(sentence, range(noun.index, noun.index + 1), wordings)


def _candidate(sentence: Sentence, focus: range, wordings: dict[str, str]) -> Candidate:
    noun = sentence[focus.stop - 1]
    options = [
        Option(name, anchor, f'"{wording}"', edited(replace(focus, wording)))
        for anchor, (name, wording) in zip((noun, noun.head or noun), wordings.items(), strict=True)
    ]
    return Candidate(focus, noun, f"Does {sentence.quote(focus)} mean", options)
