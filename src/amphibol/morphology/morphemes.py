"""The morphemes that WordNet lacks: affixes, bound roots and function words.

The lists are model-written, with an eye on which affixes are common in SIGMORPHON 2022's development words.
"""

from typing import NamedTuple


class Suffix(NamedTuple):
    """`takes` and `gives` hold WordNet's parts of speech. A `transparent` suffix is seldom a chance ending."""

    takes: str
    gives: str
    transparent: bool


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _suffixes(table: dict[str, str]) -> dict[str, Suffix]:
    return {
        form.rstrip("!"): Suffix(classes.partition(">")[0], classes.partition(">")[2], form.endswith("!"))
        for classes, forms in table.items()
        for form in forms.split()
    }


# "!" marks the transparent ones.
SUFFIXES = _suffixes(
    {
        "a>n": "ness! ity! cy",
        "a>r": "ly! ally!",
        "n>r": "wise! ward! wards",
        "n>a": "less! ful! like! esque! ic ical ial ual ar ous ious ary oid atic ine",
        "nv>a": "al y some able! ible ed",
        "v>a": "ive ative ory atory",
        "v>na": "ant ent ing",
        "na>a": "ish!",
        "na>na": "an ian ese arian ist!",
        "na>v": "ize! ise ify! ate en",
        "v>n": "ion ation! ition ment ance ence ancy ency or ee ure",
        "nv>n": "er age ery",
        "na>n": "ism! dom! hood! ship! ite ry",
        "n>n": "ess let ling ette eer ster ie ase ide yl ium itis osis oma emia ectomy! ology!",
    }
)
TRANSPARENT_PREFIXES = _words(
    """anti counter extra fore hyper inter intra mega mid mini mis multi non out over post pseudo quasi semi super
    ultra un under"""
)
PREFIXES = TRANSPARENT_PREFIXES | _words(
    """a after ante arch be bi circum co contra de demi di dis down dys em en endo epi ex exo hemi hypo il im in infra
    ir mal meta para peri pre pro re retro sub supra trans tri uni up"""
)
# Roots from Greek and Latin that occur only before, or only after, another morpheme.
INITIAL_ROOTS = _words(
    """acro aero agro allo amino andro angio anthropo astro audio auto baro benzo biblio bio bromo cardio centi chemo
    chloro chromo chrono cosmo cryo crypto cyano cyber cyclo cyto deca dermato eco ecto eigen electro entero equi ethno
    euro ferro fibro fluoro gastro geo giga glyco haemo halo helio hemato hemo hepato hepta hetero hexa histo holo homeo
    homo hydro hydroxy ideo immuno iodo iso kilo lipo litho lympho macro magneto mechano meso micro milli mono morpho
    myco myelo myo nano necro neo nephro neuro nitro nucleo octa oligo omni onco opto organo ortho osteo oxy palaeo
    paleo patho penta petro pharmaco philo phono phospho photo physio phyto pico piezo poly proto psycho pyro quadri
    radio sero socio spectro stereo techno tele tera tetra theo thermo thio topo uro vaso xeno zoo"""
)
FINAL_ROOTS = _words(
    """blast centric cide cracy crat cyte gamy gen genesis genic gon gram graph graphy logy lysis lytic mancy mania mer
    meter metry morph nomy onym pathy phage phile philia phobe phobia phone phore phyte plasty pod scope scopy sophy
    stomy tomy troph"""
)
FUNCTION_WORDS = _words(
    """a about above across after against all along although always among an and another any anybody anyone anything
    around as at because before behind below beneath beside besides between beyond both but by can cannot could despite
    down during each either else etc ever every everybody everyone everything except few for from he her here hers
    herself him himself his how however i if in into it its itself least less many may me might mine more most much must
    my myself neither never no nobody none nor not nothing of off on once one only onto or other others ought our ours
    ourselves out over per rather several shall she should since so some somebody someone something such than that the
    their theirs them themselves then there these they this those though through throughout thus till to too toward
    towards under unless until up upon us versus very via we what whatever when whenever where whereas whereby wherever
    whether which whichever while who whoever whom whose why will with within without would yes yet you your yours
    yourself yourselves"""
)
# The function words that are made of others.
FUNCTION_COMPOUNDS = {
    compound.replace("+", ""): compound.split("+")
    for compound in """any+body any+one any+thing can+not every+body every+one every+thing her+self him+self in+to
    it+self my+self no+body no+thing on+to some+body some+one some+thing through+out up+on what+ever when+ever
    where+by which+ever who+ever with+in with+out your+self""".split()
}
