"""The transducer from a base and a derivational suffix, `happy+ness`, to the written word, `happiness`."""

from functools import cache
from string import ascii_lowercase

from amphibol.morphology.fst import Lookup, Transducer, accept, any_of, minimize, replace, union
from amphibol.morphology.morphemes import SUFFIXES

_LONGEST_ENDING = 9  # A suffix, and what it changes before it.
_AFTER_A_CUT = "al an ar ary ate ial ian ic ical ify ine ism ist ite ity ize ise oid ous"


def seam_transducer() -> Transducer:
    """Unlike the rules of inflection these are optional, as in "dryness" and "likeable": the lexicon chooses."""
    vowel_first = [suffix for suffix in SUFFIXES if suffix[0] in "aeiouy"]
    doubling = " ".join(f"{letter}:{letter * 2}" for letter in "bdglmnprt")
    changes = [
        (": y:i", list(SUFFIXES)),
        (f"e: {doubling}", vowel_first),
        ("y: a: o: um: us: is: on:", _AFTER_A_CUT.split()),
        ("ate:", ["able", "ant", "ee"]),
        ("ble:bil ous:os", ["ity"]),
        ("le: ll:l ue:u", ["ly"]),
        ("fy:fic ply:plic", ["ation"]),
        ("de:s d:s mit:miss cede:cess ceed:cess scribe:script ceive:cept duce:duct vert:vers", ["ion", "ive"]),
        ("sis:t", ["ic", "ical"]),
        ("ce:t", ["ial"]),
        ("t: te:", ["cy"]),
        ("ge:g", ["ment"]),
    ]
    seams = (
        union(replace(*pair.split(":")) for pair in pairs.split()) + replace("+", "") + union(map(accept, suffixes))
        for pairs, suffixes in changes
    )
    return any_of(ascii_lowercase).star() + minimize(union(seams))


def without_suffix(word: str) -> list[tuple[str, str]]:
    """Every base and suffix that could be spelled `word`, whether or not the base exists.

    >>> ("happy", "ness") in without_suffix("happiness")
    True
    """
    cut = max(len(word.rstrip(ascii_lowercase)), len(word) - _LONGEST_ENDING)
    splits = ("".join(output).partition("+") for output in _unspelling()(word[cut:]))
    return [(word[:cut] + ending, suffix) for ending, _, suffix in splits]


@cache
def _unspelling() -> Lookup:
    return Lookup(seam_transducer().invert())
