"""Where a verb can take two objects, it may be unclear where the first ends, or whether it receives the second.

Name the receiver with "to" or "for".
"""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate, Option, edited
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import bare_nouns
from amphibol.ambiguity.word_classes import TWO_OBJECTS, can_be, in_general, is_agent, is_sort_of, usually_takes
from amphibol.grammar.edits import insert, replace
from amphibol.morphology import inflect

FLAGGED = ("The shop sent her baby clothes.", "The agency found him a reliable driver.")
QUIET = ("The shop sent the customer a receipt.", "The shop sent clothes to her baby.")

# The verbs whose receiver takes "for". The rest take "to".
_MAKING_OR_GETTING = frozenset(
    """bake book build buy call cook cut draw fetch find fix get knit make mix order paint pour prepare print
    reserve save""".split()
)
# Verbs of transfer, many of which WordNet gives no frame with two objects.
_TRANSFERRING = frozenset(
    """ask assign award bring deliver deny e-mail email fax feed forward give grant hand issue leave lend mail offer
    owe pass pay post promise read rent sell send serve ship show sing take teach tell text throw write""".split()
)
# Verbs whose second noun may describe the first, with a verb and a link that say so.
_DESCRIBING = {
    "find": ("find", "to be"), "call": ("describe", "as"), "make": ("turn", "into"),
    "name": ("name", "as"), "appoint": ("appoint", "as"), "leave": ("leave", "as"), "keep": ("keep", "as"),
    "declare": ("declare", "to be"), "paint": ("paint", "as"), "elect": ("elect", "as"),
}  # fmt: skip
_ARTICLES = frozenset({"a", "an", "the", "some"})


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for verb in sentence:
        if not verb.is_verb or sentence[verb.index + 1].tag not in ("DT", "PRP", "PRP$", "NNP", "NNS"):
            continue
        if verb.child("aux:pass") or verb.relation == "amod":
            continue
        name = verb.lemma
        gives = name in _MAKING_OR_GETTING or name in _TRANSFERRING or usually_takes(name, TWO_OBJECTS)
        if gives and (candidate := _where_it_ends(sentence, verb)):
            yield candidate
        if name in _DESCRIBING and (candidate := _receives_or_is(sentence, verb)):
            yield candidate


def _where_it_ends(sentence: Sentence, verb: Word) -> Candidate | None:
    """In "gave her dog biscuits", the receiver is "her" or "her dog", or there is none."""
    first, nouns = sentence[verb.index + 1], bare_nouns(sentence, verb.index + 2)
    if nouns is None or (first.text != "her" and first.tag not in ("DT", "PRP$")):
        return None
    last, focus = sentence[nouns[-1]], range(first.index, nouns.stop)
    # The second object has no article, which a singular count noun would need.
    if last.is_name or in_general(last) or sentence[nouns.stop].text in ("to", "of"):
        return None
    link = "for" if verb.lemma in _MAKING_OR_GETTING else "of" if verb.lemma == "ask" else "to"
    cuts = [cut for cut in nouns[1:] if _can_receive(sentence[cut - 1])]
    options = []
    for cut in [nouns.start] * (first.text == "her") + cuts[:2]:
        receiver, given = range(first.index, cut), range(cut, nouns.stop)
        name = "her" if cut == nouns.start else "receiver"
        gloss = f"{sentence.original(given)} {link} {sentence.original(receiver)}"
        options.append(Option(name, sentence[cut - 1], gloss, edited(replace(focus, given, link, receiver))))
    if options and (first.text not in ("a", "an") or last.tag == "NN"):
        to_another = edited(insert(focus.stop, link, "someone"))
        options.append(Option("one-object", last, "one thing, with no receiver named", to_another))
    return Candidate(focus, last, f"Does {sentence.quote(focus)} mean", options) if len(options) > 1 else None


def _can_receive(noun: Word) -> bool:
    return noun.is_noun and (is_agent(noun, 4) or is_sort_of(noun.lemma, "structure", "facility"))


def _receives_or_is(sentence: Sentence, verb: Word) -> Candidate | None:
    """In "found him a good assistant", he gets an assistant or he is one."""
    start = verb.index + 1
    if sentence[start].tag == "PRP" or sentence[start].text == "her":
        first: range | None = range(start, start + 1)
    else:
        first = bare_nouns(sentence, start + (sentence[start].tag in ("DT", "PRP$")))
    if first is None or sentence[first[-1]].text == "it":
        return None
    has_article = sentence[first.stop].text in _ARTICLES
    second = bare_nouns(sentence, first.stop + has_article + (sentence[first.stop + 1].tag == "RB"))
    if second is None or not (has_article or sentence[first[-1]].tag in ("PRP", "NNS")):
        return None
    receiver, thing = range(start, first.stop), range(first.stop, second.stop)
    noun, (synonym, link) = sentence[second[-1]], _DESCRIBING[verb.lemma]
    if not can_be(noun.text, "NN", "NNS"):
        return None
    describing = edited(replace(verb, inflect(synonym, verb.tag)), insert(thing.start, link))
    focus = range(start, second.stop)
    options = [
        Option("gets", verb, f"get {sentence.original(thing)}", edited(replace(focus, thing, "for", receiver))),
        Option("is", sentence[first[-1]], "count as that", describing),
    ]
    return Candidate(focus, noun, f"Does {sentence.quote(receiver)}", options)
