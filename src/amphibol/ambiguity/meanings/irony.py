"""Praise may be sincere, or mean its opposite: "That was a brilliant idea"."""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate, Option, edited, later
from amphibol.ambiguity.meanings.wording import in_place_of
from amphibol.ambiguity.sentence import ADJECTIVE_TAGS, Sentence, Word
from amphibol.ambiguity.syntax import first_verb, is_negated, subject_of
from amphibol.grammar.edits import Edit, as_run, insert

# Model-written: what a speaker may mean, and the praise that stands for it.
_ADJECTIVES = {
    "stupid": "bright brilliant clever genius ingenious inspired intelligent smart wise",
    "terrible": """amazing awesome excellent fabulous fantastic fine glorious great lovely magnificent marvellous
        marvelous nice outstanding perfect splendid stellar super superb terrific wonderful""",
    "unpleasant": "charming delightful pleasant fun",
    "unhelpful": "helpful useful",
    "dull": "exciting fascinating riveting thrilling",
    "unfunny": "hilarious",
    "inconsiderate": "considerate thoughtful",
    "stingy": "generous",
    "unimpressive": "impressive",
    "unoriginal": "original",
    "worrying": "comforting reassuring",
    "inconvenient": "convenient",
    "tasteless": "classy",
    "blatant": "subtle",
    "annoyed": "delighted thrilled overjoyed",
}
_OPPOSITES = {
    **{("JJ", word): meant for meant, words in _ADJECTIVES.items() for word in words.split()},
    **{("NN", word): "fool" for word in ("genius", "mastermind")},
    **{("NN", word): "nuisance" for word in ("joy", "treat", "delight")},
    **{("NN", word): "disaster" for word in ("masterpiece", "triumph")},
    **{("VB", word): "hate" for word in ("love", "adore")},
    **{("RB", word): "badly" for word in ("brilliantly", "beautifully", "splendidly", "wonderfully", "nicely", "well")},
}
_PRAISE = frozenset(word for _, word in _OPPOSITES)
_MAIN = ("root", "parataxis", "discourse", "appos")
_SINCERELY = "( and I mean that sincerely )"


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for word in sentence:
        if word.text not in _PRAISE or word.is_name:
            continue
        word_class = "JJ" if word.relation == "compound" else word.tag[:2]
        opposite, clause = _OPPOSITES.get((word_class, word.text)), _verdict(sentence, word)
        if opposite and clause and sentence.words[-1].text != "?":
            sincere = edited(_sincerely(sentence, clause))
            ironic = later(in_place_of, sentence, word, opposite)
            options = [
                Option("sincere", clause, "sincere", sincere),
                Option("ironic", subject_of(clause) or sentence[0], "ironic", ironic),
            ]
            yield Candidate(as_run(word), word, f"Is {sentence.quote(word)}", options)


def _verdict(sentence: Sentence, praise: Word) -> Word | None:
    """The main clause, if the praise is what it says and is given outright."""
    clause = praise
    if praise.relation in ("amod", "compound", "advmod") and praise.head:
        clause = praise.head
    if clause.relation == "obj" and clause.head and (clause.head.lemma == "do" or sentence[clause.start].is_wh):
        clause = clause.head
    if clause.relation not in _MAIN or is_negated(clause) or first_verb(clause).tag == "MD" or praise.child("conj"):
        return None
    if clause.child("expl", "csubj"):
        return None
    if praise.is_verb:
        subject = subject_of(praise)
        is_of_an_event = praise.child("xcomp", "ccomp", "advcl") or any(w.text == "just" for w in praise.children)
        return clause if subject and subject.text == "i" and is_of_an_event else None
    if praise.tag == "RB":
        is_outcome = clause.lemma in ("go", "do", "work", "handle", "play", "turn") and clause.tag in ("VBD", "VBN")
        return clause if is_outcome and sentence[praise.index - 1].text != "as" else None
    return clause if praise.tag in ADJECTIVE_TAGS or praise.is_noun else None


def _sincerely(sentence: Sentence, clause: Word) -> Edit:
    joined = [child.start for child in clause.every("conj", "parataxis") if child.index > clause.index]
    stop = clause.index + 1 if clause.relation == "discourse" else min([*joined, clause.stop])
    while sentence[stop - 1].tag in (".", ",", ":"):
        stop -= 1
    return insert(stop, _SINCERELY)
