"""A clause that starts with "when", "where" or "who" may be a question, or may say when, where or which.

For the question, write "at what time" or "which person". Otherwise put the clause first, or write "that".
"""

from collections.abc import Iterator

from amphibol.ambiguity import moves
from amphibol.ambiguity.candidate import Candidate, Option, edited, later
from amphibol.ambiguity.questions import TELLING, as_circumstance, asking_verb, clause_opened_by
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import OBJECTS, name_of, sites
from amphibol.grammar.edits import replace

FLAGGED = ("Tell the operator when the backup starts.", "Ask the engineer who approved the change.")
QUIET = ("Stop the pump when the tank is full.", "Thank the engineer who approved the change.")

_AS_QUESTION = {
    "when": "at what time", "where": "in what place", "who": "which person", "whom": "which person",
    "which": "which one", "whose": "which person's",
}  # fmt: skip


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for opener in sentence:
        if opener.text not in _AS_QUESTION or not (found := clause_opened_by(sentence, opener)):
            continue
        (clause, phrase), verb = found, asking_verb(sentence, opener)
        if verb is None or sentence[opener.index + 1].text == "to":
            continue
        if any(word.is_wh for word in verb.every(*OBJECTS) if word is not opener) or _ends_a_free_relative(verb):
            continue  # In "what we mean when", the verb has its object.
        if opener.text == "where" and clause.relation == "acl:relcl" and verb.lemma not in TELLING:
            continue  # It describes the place just named.
        asked = edited(replace(opener, _AS_QUESTION[opener.text]))
        options = [Option("question", verb, "the thing that is asked or told", asked)]
        options += _as_modifier(sentence, verb, opener, phrase)
        if len(options) > 1:
            yield Candidate(phrase, clause, f"Is {sentence.quote(phrase)}", options)


def _ends_a_free_relative(verb: Word) -> bool:
    return verb.head is not None and verb.head.text == "what"


def _as_modifier(sentence: Sentence, verb: Word, opener: Word, phrase: range) -> list[Option]:
    if opener.text in ("when", "where"):
        gloss = f"the {'time' if opener.text == 'when' else 'place'} of {sentence.quote(verb)}"
        return [Option("circumstance", opener, gloss, later(as_circumstance, sentence, verb, phrase))]
    nouns = sites(sentence, opener.index).nouns
    if not nouns or verb.lemma not in TELLING:
        return []
    gloss = f"a description of {sentence.quote(name_of(nouns[0]))}"
    described = edited(replace(opener, "that"))
    if opener.text == "whose":
        described = later(moves.resume, sentence, nouns[0], phrase)
    return [Option("description", nouns[0], gloss, described)]
