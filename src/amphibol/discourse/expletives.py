"""The "it" that stands for nothing. The word lists are model-written."""

from functools import lru_cache

from amphibol.discourse.clauses import VERBS, is_finite, is_infinitive, main_phrase, subject_of, verb_of
from amphibol.discourse.nodes import CLAUSES, Node
from amphibol.discourse.nouns import CACHE_SIZE, listed
from amphibol.discourse.syntax import NAMES, Syntax
from amphibol.lexicon import wordnet

_RAISING = listed("appear begin cease continue go happen prove seem start tend turn use have")
_LINKING = listed("appear be become feel get grow look prove remain seem sound stay turn")
_WEATHER_VERBS = listed("drizzle hail rain sleet snow thunder")
_WEATHER = listed("breezy chilly cloudy foggy freezing frosty humid misty overcast rainy snowy stormy sunny windy")
_WEATHER_SOMEWHERE = listed("cold cool dark hot light nice pouring quiet warm wet")
_SOMEWHERE = listed("here outside out there today tonight yesterday tomorrow inside")
_TIMES = listed(
    """a.m. afternoon am autumn dawn dusk early evening friday late midnight monday morning night noon o'clock p.m. pm
    saturday spring summer sunday thursday time tuesday wednesday winter"""
)
_PERIODS = listed("ages day days decades hours long minutes month months time week weeks while year years")
_TAKE_A_CLAUSE = listed("appear follow happen matter seem transpire turn emerge occur stand")
_TAKE_LIKE = listed("appear feel look seem sound")
_TAKE_EITHER = listed(
    """amaze amuse annoy astonish bother cost disappoint frighten hurt matter pain pay please sadden scare shock strike
    suck suffice surprise take upset worry behoove"""
)
_PASSIVE_WITH_INFINITIVE = listed("advise agree decide forbid plan prohibit propose recommend suggest")
# With these, "it" does what the infinitive says.
_PERSONAL = listed(
    """able about apt available bound certain due eligible free known liable likely meant ready set slow supposed sure
    unable unlikely willing"""
)
_TAKE_A_GERUND = listed("fun good great nice pleasure pointless use useless worth worthwhile")
_CLAUSE_NOUNS = listed(
    """belief case chance coincidence conclusion duty fact goal honor honour hope idea intent intention job mistake
    obligation opinion pity pleasure policy practice privilege responsibility secret shame surprise thing
    understanding view wonder"""
)
_JUDGING = listed("believe consider deem feel find judge leave make render think")
_IDIOMS = tuple(
    tuple(idiom.split())
    for idiom in """as it were, as it happens, as it stands, as it turns out, as it turned out, when it comes to,
    when it came to, so be it, damn it, take it easy, call it a day, call it quits, hit it off, let 's face it,
    it depends, it 's okay, it 's ok, it 's alright, how 's it going, see to it that, take it that, rumor has it,
    rumour has it, legend has it, if it were not for, if it were n't for, if it was n't for, had it not been for,
    were it not for, it 's up to you, it is up to you""".split(",")
)


def pleonastic(syntax: Syntax, word: int) -> str | None:
    """Why the "it" at `word` stands for nothing: "weather", "time", "extraposition", "cleft" or "idiom". Else None."""
    if syntax.lower[word] != "it":
        return None
    for idiom in _IDIOMS:
        start = word - idiom.index("it")
        if start >= 0 and syntax.lower[start : start + len(idiom)] == idiom:
            return "idiom"
    node = syntax.node(word)
    above = node.parent
    if not above:
        return None
    if above.label in CLAUSES and (above.child("VP") or above.label != "S"):
        return _as_subject(syntax, above, node) if subject_of(above) is node else None
    return _as_object(syntax, node, above.parent if above.label == "S" and above.parent else above)


def _as_object(syntax: Syntax, node: Node, phrase: Node) -> str | None:
    """ "We find it hard to go", and "we made it home"."""
    verb = verb_of(syntax, phrase)
    rest = [*node.later_sisters(), *(node.parent.later_sisters() if node.parent and node.parent is not phrase else [])]
    if verb in _JUDGING and rest and rest[0].label in ("ADJP", "NP") and _has_extraposed(syntax, rest[0], rest[1:]):
        return "extraposition"
    following = syntax.lower[node.end : node.end + 1]
    if verb == "make" and following and following[0] in ("to", "home", "through", "back", "out", "in", "on", "."):
        return "idiom"
    return None


def _as_subject(syntax: Syntax, clause: Node, it: Node) -> str | None:
    phrase = main_phrase(clause)
    while verb_of(syntax, phrase) in _RAISING and (below := phrase.child("S")) and not subject_of(below):
        if not below.child("VP"):
            break
        phrase = main_phrase(below)
    verb = verb_of(syntax, phrase)
    if verb in _WEATHER_VERBS:
        return "weather"
    rest = [child for child in phrase.children if child.start >= it.end and child.label not in VERBS]
    rest = [
        child.children[0] if child.label == "S" and len(child.children) == 1 and not child.child("VP") else child
        for child in rest
    ]
    if phrase is not clause:
        rest += [
            later
            for above in phrase.ancestors()
            if clause.covers(above)
            for later in above.children
            if later.start >= phrase.end and later.label == "SBAR" and not above.child("CC")
        ]
    if verb in _LINKING and (found := _with_predicate(syntax, verb, rest)):
        return found
    return "extraposition" if _verb_takes_clause(syntax, phrase, verb, rest) else None


def _with_predicate(syntax: Syntax, verb: str, rest: list[Node]) -> str | None:
    predicate = next((child for child in rest if child.label in ("ADJP", "NP", "PP", "JJ", "UCP")), None)
    if verb == "be" and _is_cleft(syntax, rest):
        return "cleft"
    if not predicate:
        return None
    later = [child for child in rest if child.start >= predicate.end]
    head = syntax.lower[_head(syntax, predicate)]
    if head in _WEATHER:
        return "weather"
    if head in _WEATHER_SOMEWHERE and not _SOMEWHERE.isdisjoint(syntax.lower[predicate.start : rest[-1].end]):
        return "weather"
    if predicate.label != "PP":
        is_period = head in _PERIODS and (
            "been" in syntax.lower[: predicate.start][-3:] or "since" in syntax.lower[predicate.end :][:1]
        )
        if is_period or (head in _TIMES and syntax.lower[predicate.start] not in ("a", "an", "the")):
            return "time"
    return "extraposition" if _has_extraposed(syntax, predicate, later) else None


def _head(syntax: Syntax, predicate: Node) -> int:
    if predicate.mention:
        return predicate.mention.head
    while inner := predicate.child("ADJP"):
        predicate = inner
    return (predicate.child("JJ", "JJR", "JJS", "VBN", "NN") or predicate).start


def _is_cleft(syntax: Syntax, rest: list[Node]) -> bool:
    """ "It was Ann who left", "it is here that we met". In "it is a tool that parses", the "it" refers."""
    phrases = [child for child in rest if child.children]
    if not phrases:
        return False
    focus = next((child for child in phrases if child.label in ("NP", "PP", "ADJP")), phrases[0])
    clause = next((child for child in phrases if child.label == "SBAR" and child.start >= focus.end), None)
    clause = clause or (focus.child("SBAR") if focus.label == "NP" else None)
    if not clause or focus.label == "ADJP" or syntax.lower[clause.start] not in ("that", "who", "whom", "which"):
        return False
    if syntax.lower[clause.start - 1] == "," and syntax.lower[clause.start] == "which":
        return False
    if not focus.mention:
        return syntax.lower[clause.start] == "that" and focus.label != "NP"
    head = focus.mention.head
    if syntax.tags[head] in NAMES or syntax.tags[head] == "PRP":
        return True
    is_indefinite = syntax.lower[focus.start] in ("a", "an", "one", "something", "another")
    is_ranked = not listed("JJS RBS").isdisjoint(syntax.tags[focus.start : head])
    return not is_indefinite and not is_ranked and syntax.lower[head] not in _CLAUSE_NOUNS


def _has_extraposed(syntax: Syntax, predicate: Node, later: list[Node]) -> bool:
    """Whether a clause in or after the predicate is the real subject."""
    place = _head(syntax, predicate)
    head = syntax.lower[place]
    inside = [child for child in predicate.children if child.start > place]
    if predicate.label == "NP" and head not in _CLAUSE_NOUNS:
        inside = []
    is_degree = not listed("too enough so").isdisjoint(syntax.lower[predicate.start : place + 2])
    for clause in (*inside, *later):
        sort = _sort_of_clause(syntax, clause)
        if sort == "statement" and not (is_degree and syntax.lower[predicate.start] == "so"):
            return True
        if sort == "question" and predicate.label == "ADJP" and head in _OPEN_QUESTION:
            return True
        if sort == "infinitive" and head not in _PERSONAL and not _lacks_object(syntax, clause):
            return predicate.label != "PP" or syntax.lower[predicate.start] in ("up", "in", "of", "against")
        if sort == "gerund" and head in _TAKE_A_GERUND and not _lacks_object(syntax, clause):
            return True
    return False


_OPEN_QUESTION = listed(
    """amazing apparent appreciated best better certain clear debatable doubtful funny good great helpful important
    interesting irrelevant known nice obvious ok okay questionable uncertain unclear unknown useful wonderful"""
)


def _sort_of_clause(syntax: Syntax, node: Node) -> str | None:
    if node.label not in ("S", "SBAR", "VP") or syntax.lower[node.start - 1] == ",":
        return None
    first = syntax.lower[node.start]
    clause = node.child("S") or node
    if node.label == "SBAR" and (first in ("whether", "if") or node.child("WHNP", "WHADVP", "WHADJP")):
        return "question" if first != "that" else None
    if first in ("to", "for", "not") and is_infinitive(clause):
        return "infinitive"
    if (
        node.label == "SBAR"
        and (first == "that" or clause.start == node.start)
        and (first == "that" or is_finite(clause))
    ):
        return "statement"
    return "gerund" if syntax.tags[node.start] == "VBG" else None


def _lacks_object(syntax: Syntax, clause: Node) -> bool:
    """In "it is easy to use", "it" is the missing object."""
    phrase = main_phrase(clause.child("S") or clause if clause.label == "SBAR" else clause)
    if any(child.label == "PP" and child.end - child.start == 1 for child in phrase.children):
        return True
    if phrase.child("NP", "S", "SBAR", "ADJP") or phrase.child("VBN"):
        return False
    return _needs_object(verb_of(syntax, phrase), phrase.child("PP") is not None)


@lru_cache(CACHE_SIZE)
def _needs_object(verb: str, has_preposition: bool) -> bool:
    intransitive = {1, 2, 4, 12, 13, 22, 23, 27}
    senses = wordnet().senses(verb, "v")[: 3 if has_preposition else 1]
    if has_preposition:
        return all(intransitive.isdisjoint(sense.frames) for sense in senses)
    return all(not sense.frames.isdisjoint({8, 9, 11}) for sense in senses)


def _verb_takes_clause(syntax: Syntax, phrase: Node, verb: str, rest: list[Node]) -> bool:
    sorts = {_sort_of_clause(syntax, child) for child in rest}
    words = syntax.lower[phrase.start : phrase.end]
    if verb in _TAKE_LIKE and any(c.label == "SBAR" and syntax.lower[c.start] in ("like", "as") for c in rest):
        return True
    if verb in _TAKE_EITHER or (verb == "make" and ("sense" in words[:5] or "difference" in words[:5])):
        inner = {_sort_of_clause(syntax, each) for child in rest if child.label == "NP" for each in child.children}
        return bool((sorts | inner) & {"statement", "infinitive"}) or (
            verb != "take" and "question" in sorts and verb in ("matter", "make")
        )
    above = phrase.parent
    if phrase.child("VBN") and above and verb_of(syntax, above) == "be":
        asks = "question" in sorts and verb in ("know", "decide", "determine", "specify", "state", "understand")
        return asks or "statement" in sorts or ("infinitive" in sorts and verb in _PASSIVE_WITH_INFINITIVE)
    return (verb in _TAKE_A_CLAUSE or verb == "be") and "statement" in sorts
