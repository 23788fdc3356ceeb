"""What verbs say about the clauses and objects that they take. The lists are model-written.

A verb in none of them entails nothing about its clause, which is the safe default.
"""

from amphibol.english.meaning.words import vocabulary

FACTIVE = vocabulary(
    "aware discover find_out forget glad know learn notice realise realize recall regret remember reveal see sorry"
)
"""The that-clause is true, whether or not the verb is negated."""
PROVING = vocabulary("confirm demonstrate establish prove show")
"""The that-clause is true if the verb is."""
_WITH_TO = vocabulary("cause compel continue dare force get glad lucky remember")
_WITHOUT_TO = vocabulary(
    "become continue finish get grow hear keep leave make paint remain remember see stay turn watch"
)
_AVERTING_WITH_TO = vocabulary("decline forget refuse")
_AVERTING_WITHOUT_TO = vocabulary("avoid keep_from prevent prevent_from refrain_from stop_from")
DOUBTING = _AVERTING_WITH_TO | _AVERTING_WITHOUT_TO | vocabulary("deny doubt forbid hesitate prohibit_from reluctant")
"""After these, "any" means "some"."""
SAYING = vocabulary(
    """add agree announce argue ask assume believe claim expect explain feel guess hear hope know mean note promise
    reply report say see seem state suppose sure tell think write"""
)
"""These can be tacked on to what they report, as in "Ann left, Bob said"."""
UPWARD = ((FACTIVE | PROVING | SAYING | _WITH_TO | _WITHOUT_TO) - {"forget", "glad", "lucky", "regret", "sorry"}) | (
    vocabulary(
        """advise aim allow appear attempt begin consider convince decide intend need order persuade plan require start
        try urge use want wish"""
    )
)
"""What follows from the clause is believed, said or wanted too."""
SEEKING = vocabulary("ask_for demand desire hope_for look_for need require search_for seek want wish_for")
"""The object need not exist."""
IMAGINING = vocabulary("avoid dream_about dream_of forbid imagine prevent prohibit")
"""Nor need it here, and to prevent a large fire is not to prevent a fire."""
GIVING = vocabulary(
    "award give grant hand lend mail offer owe pass pay promise read sell send serve show teach tell throw write"
)
"""The object of "to" could be the first of two objects."""
LINKING = vocabulary(
    """appear appoint be become call consider crown declare deem dub elect feel find judge keep label look make name
    nominate prove remain render seem sound stay term title turn vote"""
)
"""A noun after one of these may describe the subject or the object."""
PASSIVE_MODALS = vocabulary("allow obligate oblige permit require suppose")
COLLECTIVE = vocabulary("assemble collide converge disperse gather marry meet separate unite")
"""With no object, these are said of a group and of none of its members."""
ENCIRCLING = vocabulary("encircle outnumber share surround")
"""These are said of a group even with an object."""
COMBINING = vocabulary("blend combine compare merge mix swap")
"""These are done to a group."""
GROUPS = vocabulary("couple crowd family group pair team trio")
WEATHER = vocabulary("drizzle hail pour rain snow thunder")


def outcome(verb: str, has_to: bool) -> bool | None:
    """Whether the verb makes its infinitive, participle or adjective true or false.

    >>> outcome("forget", True), outcome("forget", False), outcome("leave", False), outcome("leave", True)
    (False, None, True, None)
    """
    if verb in (_WITH_TO if has_to else _WITHOUT_TO):
        return True
    return False if verb in (_AVERTING_WITH_TO if has_to else _AVERTING_WITHOUT_TO) else None
