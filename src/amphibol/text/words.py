"""The closed lists of English words that tell a full stop from an abbreviation's dot."""

import re
from collections.abc import Iterable


def listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


def any_of(words: Iterable[str]) -> str:
    """A regular expression that matches any one of the words."""
    return f"(?:{'|'.join(map(re.escape, sorted(words)))})"


# Abbreviations are in lower case, without their last dot.
TITLES = listed("capt col dr ft gen gov hon lt maj messrs mr mrs ms mt prof rep rev sen sgt")
LINKING_ABBREVIATIONS = listed("a.k.a approx cf e.g eg esp excl i.e ie incl viz vs w.r.t")
TRAILING_ABBREVIATIONS = listed("a.m al etc ibid p.m resp")
NAME_ABBREVIATIONS = listed(
    "assn assoc ave blvd bros co conf corp dept esq govt inc intl jr ltd misc ph.d proc pty sr st univ"
)
# Most are words or units too, so they count only before a number: "No. 5", but "The answer is no."
NUMBER_ABBREVIATIONS = listed(
    "app art ca ch chap cl ed eq eqn eqs ex ext fig figs max min no nos nr op p para pp pt ref refs req rev "
    "sec sect tab tel v ver vol vols jan feb mar apr jun jul aug sep sept oct nov dec"
)
# These count before a word in lower case: "max. speed".
CLIPPED_WORDS = listed("avg fig ft hr hrs lb lbs max min no oz ref sec sq std temp vol")
# A capital after one of these names a thing and is no initial: "Exhibit A."
LETTERED_THINGS = listed(
    "annex appendix attachment category class clause exhibit figure group level option part phase plan "
    "point schedule section series table type vitamin"
)
UNITS = listed(
    "nm um µm μm mm cm m km ft mi mg g kg lb lbs oz ml mL ns us µs μs ms s sec secs min mins h hr hrs "
    "Hz kHz MHz GHz kB KB MB GB TB KiB MiB GiB TiB kb mb gb bps kbps Mbps Gbps mV V kV mA mAh mW W kW MW kWh "
    "Pa kPa MPa psi dB dBm mph kph rpm fps px pt dpi am pm AM PM"
)
# With a capital, these nearly always open a sentence.
SENTENCE_OPENERS = listed(
    "A After All Also Although An Any As At Because Before Both But Do During Each Every For He Her Here His "
    "How However If In It Its My Neither No Once Only Otherwise Our Please See She Since So Some Such That "
    "The Their Then There Therefore These They This Those Thus To Unless Upon Use We What When Whenever "
    "Where While Why You Your"
)
# No sentence ends with one of these.
UNFINISHED_AFTER = listed(
    "a an and any are as at be between by each every for from if in including into is its may must nor of on "
    "or per shall should than that the their to under unless upon via when whether which will with your"
)
MODALS = listed("can cannot may must shall should will")
