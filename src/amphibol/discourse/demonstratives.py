"""A "this" or "that" with no noun, which points at something said rather than at a thing."""

from collections.abc import Sequence

from amphibol.discourse.clauses import clause_above, is_finite, main_phrase, subject_of, verb_of
from amphibol.discourse.nodes import CLAUSES
from amphibol.discourse.syntax import NAMES, Syntax
from amphibol.lexicon import wordnet
from amphibol.morphology import lemma
from amphibol.text.words import listed

_CONCRETE = listed("noun.animal noun.artifact noun.body noun.food noun.location noun.object noun.person noun.plant")
_HANDLING = listed("verb.body verb.consumption verb.contact")
_ADVERBIAL = listed("although as because if since so though unless when whereas while")


def points_at_clause(syntax: Syntax, word: int) -> bool:
    """Whether the word is a bare "this" or "that" which stands for a fact or an event.

    "This is my sister" and "eat this" present things, "that of the pump" stands for a noun, and "that is," only
    rephrases.
    """
    if syntax.lower[word] not in ("this", "that") or syntax.tags[word] != "DT":
        return False
    mention = syntax.mention_at(word)
    if not mention or syntax.lower[word + 1 : word + 2] in (("of",), ("which",)) or len(mention.span) > 2:
        return False
    if syntax.lower[word : word + 3] in (("that", "is", ","), ("that", "is", "to")):
        return False
    node = syntax.node(word)
    clause = node.parent
    if clause and clause.label == "VP":
        senses = wordnet().senses(verb_of(syntax, clause), "v")
        return not (senses and senses[0].synset.lexname in _HANDLING)
    if not clause or clause.label not in CLAUSES or subject_of(clause) is not node:
        return syntax.lower[word - 1 : word] != ("like",)
    phrase = main_phrase(clause)
    predicate = next((child.mention for child in phrase.children if child.mention and child is not node), None)
    if not predicate or verb_of(syntax, phrase) != "be":
        return True
    noun, tag = syntax.lower[predicate.head], syntax.tags[predicate.head]
    senses = wordnet().senses(lemma(noun, tag), "n")
    return tag not in NAMES and tag != "PRP" and not (senses and senses[0].synset.lexname in _CONCRETE)


def clauses_meant(sentences: Sequence[Syntax], word: int) -> list[tuple[int, range]]:
    """The clauses that a "this" at `word` of the last sentence could point at, as sentence numbers and spans.

    First comes what was said just before it, in its own sentence or else the one before. Then come the clauses which
    end that stretch, since only those are still open: "Ann said [that the pump failed]. This worried us."
    """
    number = len(sentences) - 1
    said = _said_before(sentences[number], word)
    if not said:
        if not number:
            return []
        number -= 1
        said = range(len(sentences[number].words))
    syntax = sentences[number]
    whole = _trimmed(syntax, said)
    if not whole:
        return []
    last = syntax.leaves[whole[-1]]
    inner = [above for above in last.ancestors() if above.label == "S" and is_finite(above) and subject_of(above)]
    spans = [range(above.start, whole.stop) for above in reversed(inner) if above.start > whole.start]
    return [(number, span) for span in dict.fromkeys([whole, *spans])]


def _said_before(syntax: Syntax, word: int) -> range | None:
    """The nearest whole clause of the same sentence that ends before the word."""
    below = syntax.leaves[word]
    for above in below.ancestors():
        for sister in reversed(above.children):
            clause = sister.child("S") if sister.label == "SBAR" else sister
            if sister.end > below.start or not clause or clause.label not in CLAUSES or not clause.child("VP"):
                continue
            # An imperative is a whole clause, and the opening of "To stop it, do this" is not.
            if subject_of(clause) or (sister is clause and not above.child("VP")):
                return range(clause.start, clause.end)
        opens_reason = below.label == "SBAR" and syntax.lower[below.start] in _ADVERBIAL
        if opens_reason and above.label == "VP" and (main := clause_above(above)):
            return range(main.start, below.start)
        below = above
    return None


def _trimmed(syntax: Syntax, span: range) -> range:
    words = [word for word in span if any(map(str.isalnum, syntax.words[word]))]
    return range(words[0], words[-1] + 1) if words else range(0)
