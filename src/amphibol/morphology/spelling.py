"""The transducer from a stem and a suffix, `fox^s#`, to the written word, `foxes`.

It is compiled when the package is built, so a change to the rules needs a reinstall.
"""

from functools import cache, reduce
from pathlib import Path
from string import ascii_lowercase

from amphibol.errors import FormatError, ModelError
from amphibol.lexicon.table import REBUILD
from amphibol.morphology.features import SUFFIX
from amphibol.morphology.fst import (
    Lookup,
    Transducer,
    accept,
    any_of,
    from_att,
    minimize,
    replace,
    rewrite,
    to_att,
    union,
)

STRESS = "ˈ"  # Ends a stem whose last syllable is short and stressed, so that its consonant doubles.
PACKED_TRANSDUCER = Path(__file__).parent / "packed" / "english-1.att"
_ALPHABET = ascii_lowercase + STRESS + "^#"
_CONSONANTS = "bcdfghjklmnpqrstvwxz"
_SUFFIXES = tuple({suffix for suffix in SUFFIX.values() if suffix})
_LONGEST_ENDING = 10  # More than the rules ever look at or change.


def morphotactics() -> Transducer:
    """The acceptor of regular words on the intermediate level."""
    stressed_ending = any_of("aeiouy") + any_of(_CONSONANTS) + accept(STRESS)
    stem = any_of(ascii_lowercase).star() + stressed_ending.optional()
    suffix = union(accept(f"^{suffix}") for suffix in _SUFFIXES)
    return stem + suffix + accept("#")


def spelling_rules() -> dict[str, Transducer]:
    """The rules by name, in the order that they apply."""
    vowel = any_of("aeiou")
    consonant = any_of(_CONSONANTS) | accept("qu")
    sibilant = (any_of("sxz") | accept("ch") | accept("sh")) + accept(STRESS).optional()
    vowel_suffix = accept("^") + vowel
    doubled = union(replace(letter + STRESS, letter * 2) for letter in _CONSONANTS)
    return {
        "k insertion": rewrite(replace("", "k"), _ALPHABET, left=vowel + accept("c"), right=vowel_suffix),
        "e insertion": rewrite(
            replace("^", "^e"), _ALPHABET, left=sibilant | consonant + accept("y"), right=accept("s#")
        ),
        "consonant doubling": rewrite(doubled, _ALPHABET, right=vowel_suffix),
        "y to i": rewrite(replace("y", "i"), _ALPHABET, left=consonant, right=accept("^e")),
        "ie to y": rewrite(replace("ie", "y"), _ALPHABET, right=accept("^i")),
        "e merging": rewrite(replace("e", ""), _ALPHABET, right=accept("^e")),
        "e deletion": rewrite(replace("e", ""), _ALPHABET, left=consonant | accept("u"), right=accept("^i")),
        "mark deletion": rewrite(union(replace(mark, "") for mark in STRESS + "^#"), _ALPHABET),
    }


def compile_transducer() -> Transducer:
    """Compose the morphotactics with each rule in turn."""
    return reduce(lambda done, rule: minimize(done @ rule), spelling_rules().values(), morphotactics())


def pack_transducer() -> None:
    PACKED_TRANSDUCER.parent.mkdir(exist_ok=True)
    PACKED_TRANSDUCER.write_text(to_att(compile_transducer()), encoding="utf-8")


def spell(intermediate: str) -> str:
    """The written form of a word on the intermediate level.

    >>> spell("fox^s#"), spell("begˈ^ing#"), spell("geese#")
    ('foxes', 'begging', 'geese')
    """
    spellings = _run(_lookup(inverted=False), intermediate, _ALPHABET) if "^" in intermediate else []
    return spellings[0] if spellings else intermediate.removesuffix("#")


def unspell(word: str) -> list[str]:
    """Every stem and suffix that would be spelled `word`, whether or not the stem exists.

    >>> unspell("foxes")
    ['fox^s#', 'foxe^s#']
    """
    if not word.endswith(_SUFFIXES):
        return []
    return _run(_lookup(inverted=True), word, ascii_lowercase)


def _run(lookup: Lookup, text: str, alphabet: str) -> list[str]:
    # Only the ending goes through, so the rest may hold digits, hyphens and accents.
    cut = max(len(text.rstrip(alphabet)), len(text) - _LONGEST_ENDING)
    return [text[:cut] + "".join(output) for output in lookup(text[cut:])]


@cache
def _lookup(*, inverted: bool) -> Lookup:
    return Lookup(spelling_transducer().invert() if inverted else spelling_transducer())


@cache
def spelling_transducer() -> Transducer:
    """The morphotactics composed with the spelling rules, as packed."""
    try:
        return from_att(PACKED_TRANSDUCER.read_text(encoding="utf-8"))
    except (OSError, UnicodeError, FormatError) as error:
        raise ModelError(f"{PACKED_TRANSDUCER} is missing or damaged. {REBUILD}") from error
