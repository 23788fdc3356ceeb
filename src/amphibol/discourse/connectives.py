"""Discourse markers, and the relation that each signals. The table is model-written."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from amphibol.discourse.clauses import VERBS, clause_above, is_finite
from amphibol.discourse.nodes import CLAUSES, Node
from amphibol.discourse.syntax import Syntax
from amphibol.text.words import listed

# By where a marker must stand, and then by its relations, commonest first.
_TABLE = {
    "coordinator": {
        "addition": "and, nor",
        "contrast": "but, yet",
        "alternative": "or, or else",
    },
    "subordinator": {
        "cause": "because, 'cause, cause, now that, given that, seeing that",
        "cause time": "since",
        "time cause": "as",
        "time contrast": "while, whilst",
        "time condition": "when, whenever, once",
        "time": "after, before, until, till, as soon as",
        "condition": "if, unless, provided, provided that, providing that, as long as, so long as, in case, only if",
        "concession": "although, though, even though, even if, albeit, despite, in spite of",
        "contrast": "whereas",
        "alternative": "instead of, rather than",
        "manner": "by, without, as if, as though",
        "purpose": "in order to, in order that, so as to, lest",
        "purpose result": "so that",
    },
    "adverb": {
        "addition": "also, moreover, furthermore, additionally, what is more",
        "contrast": "however, conversely, on the other hand, on the contrary",
        "concession": "nevertheless, nonetheless",
        "result": "therefore, thus, hence, consequently, thereby, for this reason, for that reason",
        "example": "for example, for instance, e.g.",
        "restatement": "in other words, i.e., namely",
        "time": "meanwhile, afterwards, afterward, subsequently, thereafter, in the meantime",
        "sequence": "firstly, secondly, thirdly, lastly",
        "alternative": "alternatively",
    },
    "opener": {
        "addition": "in addition, besides, plus",
        "similarity": "similarly, likewise, in the same way",
        "contrast": "in contrast, by contrast, in comparison",
        "concession": "still, even so, all the same, that said, regardless, admittedly",
        "result": "so, as a result, as a consequence, accordingly, in turn",
        "cause": "after all",
        "condition": "in that case, if so, if not",
        "alternative": "instead, rather, otherwise",
        "example": "in particular, specifically",
        "restatement": "in fact, indeed, actually, that is",
        "summary": "in short, in summary, in conclusion, in sum, overall, to sum up, all in all",
        "time": "later, earlier, previously, eventually, after that, at the same time",
        "sequence": "first, second, third, next, finally, first of all",
        "sequence result": "then",
        "digression": "by the way, incidentally, anyway",
    },
}
_ASKING = listed("ask asked asks check determine know knew knows see sure tell wonder wondered wondering")
_BEFORE_AN_OPENER = listed("CC , : `` -LRB- UH")
# Only a comma tells these from "Still waters run deep" and "That is true".
_NEED_A_COMMA = listed("DT JJ NN")


@dataclass(frozen=True, slots=True)
class Marker:
    """The words at `span` tie the words at `unit` to what is said around them.

    There is more than one relation if the marker is ambiguous, as "since" is. The commonest comes first.
    """

    span: range
    relations: tuple[str, ...]
    unit: range


class _Entry(NamedTuple):
    words: tuple[str, ...]
    place: str
    relations: tuple[str, ...]


def _by_first_word() -> dict[str, list[_Entry]]:
    entries = [
        _Entry(tuple(phrase.split()), place, tuple(relations.split()))
        for place, rows in _TABLE.items()
        for relations, phrases in rows.items()
        for phrase in phrases.split(",")
    ]
    found = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: -len(entry.words)):
        found[entry.words[0]].append(entry)
    return dict(found)


_ENTRIES = _by_first_word()
DISCOURSE_RELATIONS = frozenset(name for rows in _TABLE.values() for names in rows for name in names.split())


def markers(syntax: Syntax) -> list[Marker]:
    """The words that join clauses. The "and" of "salt and pepper" and the "since" of "since May" do not."""
    found: list[Marker] = []
    for start, word in enumerate(syntax.lower):
        if found and start < found[-1].span.stop:
            continue
        for words, place, relations in _ENTRIES.get(word, ()):
            span = range(start, start + len(words))
            if syntax.lower[start : span.stop] == words and (unit := _UNIT_FINDERS[place](syntax, span)):
                found.append(Marker(span, relations, range(unit.start, unit.end)))
                break
    return found


def _after_coordinator(syntax: Syntax, span: range) -> Node | None:
    leaf = syntax.leaves[span.start]
    if not leaf.parent or (leaf.label != "CC" and span.start):
        return None
    if not any(map(str.isalnum, syntax.lower[: span.start])):
        return clause_above(leaf)
    joined = [child for child in leaf.parent.children if child.label in (*CLAUSES, "SBARQ", "VP")]
    return next((child for child in joined[1:] if child.start >= leaf.end), None)


def _under_subordinator(syntax: Syntax, span: range) -> Node | None:
    phrase = next((above for above in syntax.leaves[span.start].ancestors() if above.end > span.stop), None)
    if not phrase:
        return None
    if len(span) > 1:
        # Treebanks bracket these in many ways. "As soon as possible" and "in case of fire" have no clause.
        has_verb = not VERBS.isdisjoint(syntax.tags[span.stop : phrase.end])
        return phrase if has_verb and syntax.lower[span.stop] != "of" else None
    has_clause = phrase.label in ("SBAR", "PP") and phrase.child("S", "SINV")
    return phrase if has_clause and not _is_complement(syntax, phrase) else None


def _is_complement(syntax: Syntax, phrase: Node) -> bool:
    """Nothing is joined in "ask if it works", "the day when it broke", "as fast as it can" or "as shown"."""
    word, before = syntax.lower[phrase.start], syntax.lower[phrase.start - 1] if phrase.start else ""
    if word == "as":
        return not is_finite(phrase.children[-1]) or "as" in syntax.lower[max(phrase.start - 4, 0) : phrase.start]
    return word in ("if", "when") and (before in _ASKING or (phrase.parent is not None and phrase.parent.label == "NP"))


def _around_adverb(syntax: Syntax, span: range) -> Node | None:
    leaf = syntax.leaves[span.start]
    # As in "however hard it is" and "thus far".
    if leaf.label == "WRB" or syntax.lower[span.stop : span.stop + 1] == ("far",):
        return None
    return clause_above(leaf) or syntax.root


def _after_opener(syntax: Syntax, span: range) -> Node | None:
    leaf = syntax.leaves[span.start]
    opens = not span.start or syntax.tags[span.start - 1] in _BEFORE_AN_OPENER
    if not (opens or syntax.lower[span.start] == "then" or (leaf.label in ("IN", "CC") and len(span) == 1)):
        return None
    holder = next((above for above in leaf.ancestors() if above.start < span.start or above.end > span.stop), None)
    has_comma = syntax.lower[span.stop : span.stop + 1] == (",",)
    if not holder or holder.end <= span.stop or (leaf.label in _NEED_A_COMMA and not has_comma):
        return None
    if holder.label in (*CLAUSES, "SBARQ", "VP") or (holder.label == "SBAR" and holder.start == span.start):
        return next((later for later in holder.children if later.start >= span.stop and later.label == "S"), holder)
    return None


_UNIT_FINDERS = {
    "coordinator": _after_coordinator,
    "subordinator": _under_subordinator,
    "adverb": _around_adverb,
    "opener": _after_opener,
}
