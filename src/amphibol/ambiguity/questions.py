"""Verbs that can report a question, which `wh-clause` and `if-clause` both start from."""

from amphibol.ambiguity import moves
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import OBJECTS, frontier, is_clause, is_passive
from amphibol.ambiguity.word_classes import (
    CLAUSE,
    INTRANSITIVE,
    TRANSITIVE,
    categories,
    is_agent,
    usually_takes,
)
from amphibol.grammar.edits import Edit, insert

# Verbs whose object can be the one who hears the question or its answer.
TELLING = frozenset(
    """advise alert ask assure call e-mail email inform instruct message notify phone ping question quiz remind
    show signal teach tell text update warn""".split()
)
# Verbs of noting down or finding out, which WordNet files under other activities.
_RECORDING = frozenset("check detect display document flag log mark monitor print record register test track".split())
_OF_THE_MIND = frozenset({"verb.communication", "verb.cognition", "verb.perception"})
_EVIDENT = frozenset("clear obvious apparent evident plain known unclear".split())


def asking_verb(sentence: Sentence, opener: Word) -> Word | None:
    """The verb just before *if* or *when*, if the clause that follows could be what it asks or tells."""
    verb = next(filter(is_clause, frontier(sentence, opener.index)), None)
    if verb is None or not verb.is_verb:
        return verb if verb and verb.text in _EVIDENT else None
    if any(child.index < opener.index for child in verb.every("ccomp", "xcomp")):
        return None
    objects = [child for child in verb.every(*OBJECTS) if verb.index < child.index < opener.index]
    if verb.lemma in TELLING:
        # Whatever is notified hears, but what is shown or told may be the content.
        takes_content = verb.lemma in ("ask", "show", "teach", "tell", "update", "call")
        hears = len(objects) == 1 and (not takes_content or objects[0].tag == "PRP" or is_agent(objects[0]))
        return verb if hears or not objects else None
    name = verb.lemma
    is_mental = not _OF_THE_MIND.isdisjoint(categories(name, "v")[:1]) and usually_takes(name, TRANSITIVE)
    reports = is_mental or name in _RECORDING or usually_takes(name, CLAUSE)
    return verb if reports and not objects and not is_passive(verb) else None


def clause_opened_by(sentence: Sentence, opener: Word) -> tuple[Word, range] | None:
    """The head and the words of the clause that starts with `opener`."""
    clause = opener.head.head if opener.head and opener.tag == "WP$" else opener.head
    if clause is None or clause.index < opener.index:
        # "When" sometimes heads its own clause as a free relative.
        clause = opener.child("advcl:relcl", "acl:relcl")
    if clause is None or sentence.phrase(clause).start < opener.index:
        return None
    return clause, sentence.run(opener.index, clause.stop)


def as_circumstance(sentence: Sentence, verb: Word, phrase: range) -> list[Edit]:
    """Put the clause first, and give the verb an object in its place if it needs one."""
    is_let = verb.head is not None and verb.head.text == "let" and verb.relation in ("xcomp", "ccomp")
    edits = moves.with_verb(sentence, verb.head if is_let and verb.head else verb, phrase)
    is_bare = verb.is_verb and verb.index + 1 == phrase.start and not verb.child("aux:pass")
    needs_object = (
        is_bare and verb.lemma != "know" and verb.lemma not in TELLING - {"show"} and _wants_object(verb.lemma)
    )
    return [insert(phrase.start, "it" * needs_object), *edits]


def _wants_object(verb: str) -> bool:
    return verb in _RECORDING or (usually_takes(verb, TRANSITIVE) and not usually_takes(verb, INTRANSITIVE))
