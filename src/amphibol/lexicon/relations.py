"""Names for WordNet's parts of speech, lexicographer files and pointer symbols."""

from collections.abc import Collection

from amphibol.errors import AmphibolError

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
# The digit after the % of a sense key. 5 is a satellite adjective.
POS_OF_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}

# In the order of their numbers. WordNet 3.1 and Debian's 3.0 come without the file that lists them.
LEXNAMES = tuple(
    """adj.all adj.pert adv.all noun.Tops noun.act noun.animal noun.artifact noun.attribute noun.body noun.cognition
    noun.communication noun.event noun.feeling noun.food noun.group noun.location noun.motive noun.object
    noun.person noun.phenomenon noun.plant noun.possession noun.process noun.quantity noun.relation noun.shape
    noun.state noun.substance noun.time verb.body verb.change verb.cognition verb.communication verb.competition
    verb.consumption verb.contact verb.creation verb.emotion verb.motion verb.perception verb.possession verb.social
    verb.stative verb.weather adj.ppl""".split()
)

RELATIONS = {
    "antonym": "!",
    "hypernym": "@",
    "instance_hypernym": "@i",
    "hyponym": "~",
    "instance_hyponym": "~i",
    "member_holonym": "#m",
    "substance_holonym": "#s",
    "part_holonym": "#p",
    "member_meronym": "%m",
    "substance_meronym": "%s",
    "part_meronym": "%p",
    "attribute": "=",
    "derivation": "+",
    "topic_domain": ";c",
    "topic_member": "-c",
    "region_domain": ";r",
    "region_member": "-r",
    "usage_domain": ";u",
    "usage_member": "-u",
    "entailment": "*",
    "cause": ">",
    "also_see": "^",
    "verb_group": "$",
    "similar": "&",
    "participle": "<",
    "pertainym": "\\",
}


class UnknownNameError(AmphibolError, ValueError):
    """A relation or part of speech that WordNet does not have."""


def check_name(name: str, names: Collection[str], what: str) -> None:
    if name not in names:
        raise UnknownNameError(f"WordNet has no {what} {name!r}. Choose from: {', '.join(names)}.")
