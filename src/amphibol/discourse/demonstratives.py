"""A "this" or "that" with no noun, which points at something said rather than at a thing."""

from amphibol.discourse.clauses import main_phrase, subject_of, verb_of
from amphibol.discourse.nodes import CLAUSES
from amphibol.discourse.nouns import lemma_of, listed
from amphibol.discourse.syntax import NAMES, Syntax
from amphibol.lexicon import wordnet

_CONCRETE = listed("noun.animal noun.artifact noun.body noun.food noun.location noun.object noun.person noun.plant")


def points_at_clause(syntax: Syntax, word: int) -> bool:
    """Whether the word is a bare "this" or "that" which stands for a fact or an event.

    "This is my sister" presents a thing, "that of the pump" stands for a noun, and "that is," only rephrases.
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
    if not clause or clause.label not in CLAUSES or subject_of(clause) is not node:
        return True
    phrase = main_phrase(clause)
    predicate = next((child.mention for child in phrase.children if child.mention and child is not node), None)
    if not predicate or verb_of(syntax, phrase) != "be":
        return True
    noun, tag = syntax.lower[predicate.head], syntax.tags[predicate.head]
    senses = wordnet().senses(lemma_of(noun, tag), "n")
    return tag not in NAMES and tag != "PRP" and not (senses and senses[0].synset.lexname in _CONCRETE)
