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
BRINGING_ABOUT = vocabulary(
    """become cause compel continue dare finish force get glad grow happy hear keep leave lucky make paint remain
    remember see stay turn watch"""
)
"""The infinitive, participle or adjective is true if the verb is."""
AVERTING = vocabulary("avoid cease decline forget quit refuse stop")
UPWARD = (
    (FACTIVE - {"forget", "glad", "regret", "sorry"})
    | PROVING
    | (BRINGING_ABOUT - {"glad", "happy", "lucky"})
    | vocabulary(
        """add advise agree aim allow announce appear argue ask assume attempt begin believe claim consider convince
        decide expect explain feel guess hope intend mean need note order persuade plan promise reply report require
        say seem start state suppose sure tell think try urge use want wish write"""
    )
)
"""What follows from the clause is believed, said or wanted too."""
SEEKING = vocabulary("desire hope_for look_for need require search_for seek want wish_for")
"""The object need not exist."""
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
WEATHER = vocabulary("drizzle hail pour rain snow thunder")
