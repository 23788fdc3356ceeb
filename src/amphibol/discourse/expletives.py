"""The "it" that stands for nothing. The word lists are model-written."""

from typing import Literal

from amphibol.discourse.clauses import RAISING, VERBS, main_phrase, subject_of, verb_of
from amphibol.discourse.extraposition import CLAUSE_NOUNS, head_of, predicate_takes_clause, verb_takes_clause
from amphibol.discourse.nodes import CLAUSES, Node
from amphibol.discourse.syntax import NAMES, Syntax
from amphibol.text.words import listed

Use = Literal["weather", "time", "extraposition", "cleft", "idiom"]

_LINKING = listed("appear be become feel get grow look prove remain seem sound stay turn")
_JUDGING = listed("believe consider deem feel find judge leave make render think")
_WEATHER_VERBS = listed("drizzle hail rain sleet snow thunder")
_WEATHER = listed(
    "breezy chilly cloudy foggy frosty humid misty overcast raining rainy snowing snowy stormy sunny windy"
)
_WEATHER_SOMEWHERE = listed("cold cool dark freezing hot light nice pouring quiet warm wet")
_SOMEWHERE = listed("here inside out outside there today tomorrow tonight yesterday")
_TIMES = listed(
    """a.m. afternoon am autumn dawn dusk early evening friday late midnight monday morning night noon o'clock p.m. pm
    saturday spring summer sunday thursday time tuesday wednesday winter"""
)
_PERIODS = listed("ages day days decades hours long minutes month months time week weeks while year years")
# After these a relative clause picks the thing out, and so is no cleft: "it is a tool that parses".
_DESCRIBING = listed("a all an another anything everything first last nothing one only same something")
_IDIOMS = tuple(
    (idiom.index("it"), idiom)
    for text in """as it were, as it happens, as it stands, as it turns out, as it turned out, when it comes to,
    when it came to, so be it, damn it, take it easy, call it a day, call it quits, hit it off, let 's face it,
    how 's it going, see to it that, take it that, rumor has it, rumour has it, legend has it, if it were not for,
    if it were n't for, if it was n't for, had it not been for, were it not for, it is up to you, it 's up to you,
    it remains to be seen""".split(",")
    if (idiom := tuple(text.split()))
)

# A parser may leave a relative pronoun without its SBAR.
_OPENERS = listed("SBAR WHNP")


def pleonastic(syntax: Syntax, word: int) -> Use | None:
    """Why the "it" at `word` stands for nothing: "weather", "time", "extraposition", "cleft" or "idiom". Else None."""
    if syntax.lower[word] != "it":
        return None
    for offset, idiom in _IDIOMS:
        if offset <= word and syntax.lower[word - offset : word - offset + len(idiom)] == idiom:
            return "idiom"
    node = syntax.node(word)
    above = node.parent
    if not above:
        return None
    if above.label in CLAUSES and (above.child("VP") or above.label != "S"):
        return _as_subject(syntax, above, node) if subject_of(above) is node else None
    return _as_object(syntax, node, above.parent if above.label == "S" and above.parent else above)


def _as_object(syntax: Syntax, it: Node, phrase: Node) -> Use | None:
    """As in "we find it hard to go" and "we made it home"."""
    verb, rest = verb_of(syntax, phrase), it.later_sisters()
    if it.parent and it.parent is not phrase:
        rest += it.parent.later_sisters()
    if verb in _JUDGING and rest and rest[0].label in ("ADJP", "NP"):
        return "extraposition" if predicate_takes_clause(syntax, rest[0], rest[1:]) else None
    arrives = verb == "make" and syntax.lower[it.end : it.end + 1] in (("to",), ("home",), ("through",), ("back",))
    return "idiom" if arrives else None


def _as_subject(syntax: Syntax, clause: Node, it: Node) -> Use | None:
    phrase = main_phrase(clause)
    while verb_of(syntax, phrase) in RAISING and (below := phrase.child("S")) and below.children[0].label == "VP":
        phrase = main_phrase(below)
    verb = verb_of(syntax, phrase)
    if verb in _WEATHER_VERBS:
        return "weather"
    rest = _complements(clause, phrase, it)
    if verb == "be" and _is_cleft(syntax, rest):
        return "cleft"
    if verb in _LINKING and (predicate := _predicate(clause, rest)):
        later = [child for child in rest if child.start >= predicate.end]
        if use := _setting(syntax, predicate, phrase):
            return use
        if predicate_takes_clause(syntax, predicate, later):
            return "extraposition"
    return "extraposition" if verb_takes_clause(syntax, phrase, rest) else None


def _complements(clause: Node, phrase: Node, it: Node) -> list[Node]:
    """What follows the verb, with any clause that hangs from an auxiliary."""
    rest = [child for child in phrase.children if child.start >= it.end and child.label not in VERBS]
    # Treebanks put a clause of its own over the adjective of "seems clear".
    rest = [
        child.children[0] if child.label == "S" and child.child("ADJP") is child.children[0] else child
        for child in rest
    ]
    while phrase is not clause and phrase.parent and not phrase.parent.child("CC"):
        rest += [later for later in phrase.later_sisters() if later.label == "SBAR"]
        phrase = phrase.parent
    return rest


def _predicate(clause: Node, rest: list[Node]) -> Node | None:
    """In "how hard it is to stop", the predicate comes first."""
    if clause.parent and (fronted := clause.parent.child("WHADJP")):
        return fronted
    for labels in (("ADJP", "NP", "JJ", "UCP"), ("PP",)):
        if predicate := next((child for child in rest if child.label in labels), None):
            return predicate
    return None


def _setting(syntax: Syntax, predicate: Node, phrase: Node) -> Use | None:
    head = syntax.lower[head_of(predicate)]
    if head in _WEATHER:
        return "weather"
    if head in _WEATHER_SOMEWHERE and not _SOMEWHERE.isdisjoint(syntax.lower[predicate.start : phrase.end]):
        return "weather"
    if head in _PERIODS and (phrase.child("VBN") or "since" in syntax.lower[predicate.start : phrase.end]):
        return "time"
    return "time" if head in _TIMES and syntax.lower[predicate.start] not in ("a", "an", "the") else None


def _is_cleft(syntax: Syntax, rest: list[Node]) -> bool:
    """As in "it was Ann who left" and "it is here that we met"."""
    phrases = [child for child in rest if child.children]
    if not phrases:
        return False
    focus = next((child for child in phrases if child.label in ("NP", "PP", "ADJP")), phrases[0])
    clause = next((child for child in phrases if child.label in _OPENERS and child.start >= focus.end), None)
    clause = clause or (focus.child("SBAR") if focus.label == "NP" else None)
    if not clause or focus.label == "ADJP":
        return False
    before, opener = syntax.lower[clause.start - 1 : clause.start + 1]
    if opener not in ("that", "who", "whom", "which") or (before, opener) == (",", "which"):
        return False
    if not focus.mention:
        return opener == "that"
    head = focus.mention.head
    if syntax.tags[head] in NAMES or syntax.tags[head] == "PRP":
        return True
    if syntax.lower[head] in CLAUSE_NOUNS or {"JJS", "RBS"} & set(syntax.tags[focus.start : head]):
        return False
    return _DESCRIBING.isdisjoint(syntax.lower[focus.start : head + 1])
