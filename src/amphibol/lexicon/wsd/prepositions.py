"""The functions of common prepositions, which WordNet lacks. The definitions are model-written."""

from amphibol.lexicon.wsd.lexicon import Meaning, OwnLexicon
from amphibol.lexicon.wsd.sentence import PREPOSITION

_PLACE = "location, region, area, building, structure or room"
_TIME = "time, period, day, date or hour"
_TOOL = "instrument, tool, implement, utensil, device or machine"
_PERSON = "person, animal, people or organization"

_DEFINITIONS = {
    "with": {
        "company": f"together with a {_PERSON}",
        "instrument": f"using an {_TOOL}",
        "part-of": "having as a part, component, organ, ingredient or feature",
        "manner": "showing a feeling, quality, attribute or trait",
    },
    "by": {
        "agent": f"done by a {_PERSON}",
        "means": "using a method, activity, vehicle or device",
        "place": f"next to a {_PLACE}, or to water",
        "deadline": f"no later than a {_TIME}",
    },
    "in": {
        "place": f"inside a container, {_PLACE}",
        "time": f"during a {_TIME}",
        "state": "in a state, condition or feeling",
        "medium": "expressed in a language, writing or communication",
    },
    "on": {
        "place": f"resting on a surface, furniture, {_PLACE}",
        "time": f"at the {_TIME} named",
        "topic": "about a subject, discipline, knowledge or idea",
    },
    "at": {
        "place": f"present at a {_PLACE}",
        "time": f"at the {_TIME} named",
        "level": "at a rate, price, magnitude or degree",
    },
    "for": {
        "purpose": "aiming at an activity, action or goal",
        "beneficiary": f"on behalf of a {_PERSON}",
        "duration": f"lasting a {_TIME}",
        "price": "in exchange for money, a payment or a monetary unit",
    },
    "from": {
        "place": f"leaving a {_PLACE}",
        "giver": f"sent by a {_PERSON}",
        "time": f"starting at a {_TIME}",
        "material": "made of a material or substance",
        "cause": "because of an illness, condition or feeling",
    },
}

_MEANINGS = [
    Meaning(f"{word}/{function}", word, PREPOSITION, definition)
    for word, functions in _DEFINITIONS.items()
    for function, definition in functions.items()
]
FUNCTIONS, PREPOSITIONS = frozenset(_MEANINGS), OwnLexicon(_MEANINGS)
