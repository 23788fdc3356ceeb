"""Whether a clause later in the sentence is the real subject: "It is clear that...". The lists are model-written."""

from functools import lru_cache

from amphibol.discourse.clauses import is_finite, is_infinitive, main_phrase, verb_of
from amphibol.discourse.nodes import Node
from amphibol.discourse.nouns import CACHE_SIZE
from amphibol.discourse.syntax import Syntax
from amphibol.lexicon import wordnet
from amphibol.text.words import listed

# The sorts of clause that each verb can have as its real subject.
_VERBS = {
    verb: listed(sorts)
    for sorts, verbs in {
        "statement": "come dawn emerge follow happen occur stand transpire turn",
        "statement likeness": "appear seem",
        "likeness": "feel look sound",
        "infinitive": "behoove cost pay suffice take",
        "question": "depend",
        "statement infinitive question": """amaze amuse annoy astonish bother bug disappoint frighten help hurt matter
            pain please sadden scare shock strike suck surprise upset worry""",
    }.items()
    for verb in verbs.split()
}
_VERB_IDIOMS = {"make": listed("difference sense"), "give": listed("pleasure"), "go": listed("saying")}
_PASSIVE_WITH_INFINITIVE = listed("advise agree decide forbid plan prohibit propose recommend suggest")
_PASSIVE_WITH_QUESTION = listed("decide determine know see specify state understand")
# With these, "it" does what the infinitive says.
_PERSONAL = listed(
    """able about apt available bound certain designed due eligible free here intended known liable likely meant quick
    ready set slow supposed sure there unable unlikely willing"""
)
# These judge an act. Other adjectives can judge a thing for an act: "it is easy to use", "it is too big to fit".
_OF_ACTS = listed(
    """advisable appropriate best better common critical crucial customary essential fair illegal imperative important
    legal mandatory natural necessary normal possible preferable rare reasonable rude sufficient uncommon unnecessary
    unusual usual vital wise wrong"""
)
_OF_QUESTIONS = listed(
    """amazing apparent appreciated best better certain clear debatable doubtful fine funny good great helpful important
    incredible interesting irrelevant known nice obvious ok okay questionable uncertain unclear unknown useful
    wonderful"""
)
_OF_GERUNDS = listed("fun good great hard nice pleasure pointless use useless weird worth worthwhile")
CLAUSE_NOUNS = listed(
    """belief case chance coincidence conclusion duty fact goal honor honour hope idea intent intention job mistake
    obligation opinion pity pleasure policy practice privilege responsibility secret shame surprise understanding view
    wonder"""
)
_DEGREE = listed("enough too")
# "It is hard to tell" leaves out a clause, not "it".
_KNOWING = listed("believe guess imagine know say tell think")
_WITHOUT_OBJECT = frozenset({1, 2, 4, 12, 13, 22, 23, 27})
_WITH_OBJECT = frozenset({8, 9, 11})


def head_of(predicate: Node) -> int:
    if predicate.mention:
        return predicate.mention.head
    while inner := predicate.child("ADJP"):
        predicate = inner
    return (predicate.child("JJ", "JJR", "JJS", "VBN", "NN") or predicate.child("RBR", "RBS") or predicate).start


def predicate_takes_clause(syntax: Syntax, predicate: Node, later: list[Node]) -> bool:
    """Whether a clause in the predicate, or among the nodes after it, is what the predicate is about."""
    place = head_of(predicate)
    head, first = syntax.lower[place], syntax.lower[predicate.start]
    if predicate.label == "PP" and first not in ("up", "in", "of", "against", "for"):
        return False
    inside = [child for child in predicate.children if child.start > place]
    if predicate.label == "NP" and head not in CLAUSE_NOUNS:
        inside = []
    for clause in (*inside, *later):
        sort = _sort_of_clause(syntax, clause)
        if (
            (sort == "statement" and (first != "so" or head in _OF_QUESTIONS))
            or (sort == "question" and head in _OF_QUESTIONS)
            or (sort == "gerund" and head in _OF_GERUNDS and not _lacks_object(syntax, clause))
            or (sort == "infinitive" and _judges_the_act(syntax, place, clause))
        ):
            return True
    return False


def _judges_the_act(syntax: Syntax, place: int, infinitive: Node) -> bool:
    head = syntax.lower[place]
    if head in _OF_ACTS:
        return True
    has_degree = not _DEGREE.isdisjoint(syntax.lower[max(place - 1, 0) : place + 2])
    if head in _PERSONAL or (has_degree and head not in ("difficult", "easy", "enough", "hard")):
        return False
    return not _lacks_object(syntax, infinitive)


def verb_takes_clause(syntax: Syntax, phrase: Node, rest: list[Node]) -> bool:
    """Whether a clause among the verb's complements is its real subject, as with "seems", "takes" and "is said"."""
    verb = verb_of(syntax, phrase)
    sorts = {_sort_of_clause(syntax, child) for child in rest}
    if phrase.child("VBN") and phrase.parent and verb_of(syntax, phrase.parent) == "be":
        return (
            "statement" in sorts
            or ("question" in sorts and verb in _PASSIVE_WITH_QUESTION)
            or ("infinitive" in sorts and verb in _PASSIVE_WITH_INFINITIVE)
        )
    wanted = _VERBS.get(verb, frozenset())
    if not _VERB_IDIOMS.get(verb, frozenset()).isdisjoint(syntax.lower[phrase.start : phrase.end][:5]):
        wanted = _VERBS["matter"]
    if verb == "mean" and "what" in syntax.lower[max(phrase.start - 3, 0) : phrase.start]:
        wanted = _VERBS["take"]
    if verb == "help" and not any(_sort_of_clause(syntax, child) == "question" for child in rest):
        # A tool "helps to find faults", and "it helps to know Latin".
        return "infinitive" in sorts and verb_of(syntax, main_phrase(rest[-1])) in (*_KNOWING, "be", "have")
    if "infinitive" in wanted:
        sorts |= {_sort_of_clause(syntax, each) for child in rest if child.label == "NP" for each in child.children}
    return not wanted.isdisjoint(sorts)


def _sort_of_clause(syntax: Syntax, node: Node) -> str | None:
    if node.label not in ("S", "SBAR", "VP"):
        return None
    first = syntax.lower[node.start]
    clause = node.child("S") or node
    is_set_off = (
        syntax.lower[node.start - 1] == "," and "," not in syntax.lower[max(node.start - 8, 0) : node.start - 1]
    )
    if first == "that" and node.label == "SBAR":
        return "statement" if not node.child("WHNP") else None
    if is_set_off:
        return None
    if first in ("to", "for", "not") and is_infinitive(clause):
        return "infinitive"
    if node.label != "SBAR":
        return "gerund" if syntax.tags[node.start] == "VBG" else None
    if first == "like" or syntax.lower[node.start : node.start + 2] in (("as", "if"), ("as", "though")):
        return "likeness"
    if first in ("whether", "if") or node.child("WHNP", "WHADVP", "WHADJP"):
        return "question"
    return "statement" if clause.start == node.start and is_finite(clause) else None


def _lacks_object(syntax: Syntax, clause: Node) -> bool:
    """In "it is easy to use", "it" is the missing object."""
    phrase = main_phrase((clause.child("S") or clause) if clause.label == "SBAR" else clause)
    if any(child.label == "PP" and child.end - child.start == 1 for child in phrase.children):
        return True
    if phrase.child("NP", "S", "SBAR", "ADJP", "VBN"):
        return False
    return _needs_object(verb_of(syntax, phrase), phrase.child("PP", "ADVP") is not None)


@lru_cache(CACHE_SIZE)
def _needs_object(verb: str, has_adverbial: bool) -> bool:
    senses = wordnet().senses(verb, "v")
    if verb in _KNOWING:
        return False
    if has_adverbial:
        return all(_WITHOUT_OBJECT.isdisjoint(sense.frames) for sense in senses[:3])
    return not senses or not _WITH_OBJECT.isdisjoint(senses[0].frames)
