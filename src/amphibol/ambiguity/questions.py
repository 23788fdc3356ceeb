"""Verbs that can report a question, which `wh-clause` and `if-clause` both start from."""

from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import OBJECTS, frontier, is_clause
from amphibol.ambiguity.word_classes import CLAUSE, is_agent, takes

# Verbs whose object can be the one who hears the question or its answer.
TELLING = frozenset(
    """advise alert ask call e-mail email inform instruct message notify phone ping question quiz remind show
    signal teach tell text update warn""".split()
)
# Verbs that take a question although WordNet gives them no frame for a clause.
_FINDING_OUT = frozenset(
    """check clarify detect display document flag highlight indicate investigate log mark monitor record
    register specify test track verify""".split()
)


def asking_verb(sentence: Sentence, opener: Word) -> Word | None:
    """The verb just before *if* or *when*, if the clause that follows could be what it asks or tells."""
    verb = next(filter(is_clause, frontier(sentence, opener.index)), None)
    if verb is None or not verb.is_verb:
        return None
    if any(child.index < opener.index for child in verb.every("ccomp", "xcomp")):
        return None
    objects = [child for child in verb.every(*OBJECTS) if verb.index < child.index < opener.index]
    if verb.lemma in TELLING:
        # Whatever is notified hears, but what is shown or told may be the content.
        takes_content = verb.lemma in ("ask", "show", "teach", "tell", "update", "call")
        hears = len(objects) == 1 and (not takes_content or objects[0].tag == "PRP" or is_agent(objects[0]))
        return verb if hears or not objects else None
    reports = verb.lemma in _FINDING_OUT or takes(verb.lemma, CLAUSE)
    return verb if reports and not objects and not verb.child("aux:pass") else None


def clause_opened_by(sentence: Sentence, opener: Word) -> tuple[Word, range] | None:
    """The head and the words of the clause that starts with `opener`."""
    clause = opener.head
    if clause is None or clause.index < opener.index:
        # "When" sometimes heads its own clause as a free relative.
        clause = opener.child("advcl:relcl", "acl:relcl")
    if clause is None or sentence.phrase(clause).start < opener.index:
        return None
    return clause, sentence.run(opener.index, clause.stop)


def acting_verb(verb: Word) -> Word:
    """The verb that a condition is put in front of: *let* in "let me know"."""
    above = verb.head
    return above if above and above.text == "let" and verb.relation in ("xcomp", "ccomp") else verb
