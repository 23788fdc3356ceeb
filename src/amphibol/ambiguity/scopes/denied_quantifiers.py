"""A negative and a quantifier: "all tests did not pass", "did not answer two questions"."""

from collections.abc import Iterator

from amphibol.ambiguity import moves
from amphibol.ambiguity.candidate import Candidate, edited, later
from amphibol.ambiguity.scopes.denial import Denial
from amphibol.ambiguity.scopes.quantifiers import Quantifier, core, extent, is_property, opening, quantifiers
from amphibol.ambiguity.scopes.rewrites import end_of, in_singular, remark, there_is
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import first_verb
from amphibol.ambiguity.word_classes import category, is_plural
from amphibol.grammar.edits import Edit, Part, delete, insert, replace
from amphibol.morphology import inflect

_LONGEST_FOCUS = 14
_FOR_EVERY = {"everyone": "one", "everybody": "body", "everything": "thing", "everywhere": "where"}


def in_subject(denial: Denial) -> Iterator[Candidate]:
    sentence, subject = denial.sentence, denial.clause.child("nsubj", "nsubj:pass")
    verb_start = min(first_verb(denial.clause).index, denial.negative.index)
    if subject is None or not denial.is_not or subject.index > verb_start:
        return
    focus = range(opening(sentence, subject), denial.negative.index + 1)
    if len(focus) > _LONGEST_FOCUS:
        focus = range(focus.start, subject.index + 1)
    found = quantifiers(sentence)
    quantifier = found.get(subject)
    if quantifier and quantifier.word.index == focus.start and quantifier.is_universal:
        none, some = later(_none_does, denial, quantifier), later(_not_all_do, denial, quantifier)
        name = "both" if quantifier.word.text == "both" else quantifier.sort
        yield denial.doubt(f"{name}-subject", focus, subject, ("deny it of each one", none), ("only of some", some))
    elif quantifier and quantifier.word.text == "many" and quantifier.word.index == focus.start:
        if cleft := there_is(sentence, quantifier, extent(sentence, subject)):
            few = edited(insert(focus.start, "not"), *denial.affirmed())
            yield denial.doubt(
                "many-subject", focus, subject, ("deny it of many", edited(*cleft)), ("say it of few", few)
            )
    elif quantifier is None and len(joined := subject.every("conj")) == 1:
        link = joined[0].child("cc")
        if link and link.text == "and":
            neither, one = (
                later(_neither_does, denial, focus.start, link),
                later(_one_does_not, denial, focus.start, link),
            )
            yield denial.doubt("and-subject", focus, link, ("deny it of each one", neither), ("of at least one", one))
        elif link and link.text == "or" and not subject.child("cc:preconj"):
            neither = later(_neither_does, denial, focus.start, link)
            one = edited(insert(focus.start, "either"), remark(sentence, sentence.phrase(subject).stop, "or both"))
            yield denial.doubt("or-subject", focus, link, ("deny it of at least one", one), ("of each one", neither))
    elif quantifier is None:
        yield from _inside_subject(denial, subject, focus.stop)


def _inside_subject(denial: Denial, subject: Word, stop: int) -> Iterator[Candidate]:
    """As in "the results of all the tests were not recorded"."""
    found = quantifiers(denial.sentence)
    for part in (found[each] for each in subject.every("nmod") if each in found):
        if part.is_universal and not part.is_pronoun:
            none, some = later(_none_does, denial, part, agrees=False), later(_some_do_not, denial.sentence, part)
            focus = range(part.word.index, max(stop, part.noun.index + 1))
            yield denial.doubt("in-subject", focus, part.head, ("deny it of each one", none), ("only of some", some))


def _none_does(denial: Denial, quantifier: Quantifier, agrees: bool = True) -> list[Edit]:
    sentence, word, head = denial.sentence, quantifier.word, quantifier.head
    if quantifier.is_pronoun:
        return [replace(word, "no one" if word.text == "everyone" else "no" + _FOR_EVERY[word.text]), *denial.shifted()]
    if word.text == "both":
        edits = [replace(word, "neither", _of_the(sentence, quantifier)), *denial.shifted()]
        return _singular(denial, edits) if agrees else edits
    if word is head and not quantifier.is_partitive:
        said = "nothing" if sentence[word.index + 1].text == "that" else "none"
    else:
        is_bare = word.relation == "det" and not head.child("nummod", "nmod:poss")
        said = "no" if is_bare else f"none {_of_the(sentence, quantifier)}"
    return [replace(word, said), *denial.shifted()]


def _of_the(sentence: Sentence, quantifier: Quantifier) -> str:
    """What must follow "none" or "any" in the place of "all" or "both"."""
    after = sentence[quantifier.word.index + 1]
    if quantifier.word is quantifier.head:
        return ""
    return "of" if after.tag in ("DT", "PRP$") else "of the"


def _not_all_do(denial: Denial, quantifier: Quantifier) -> list[Edit]:
    word = quantifier.word
    if word.text == "both":
        return _singular(denial, [replace(word, "at least one", _of_the(denial.sentence, quantifier))])
    said: Part = word if word.text != "each" else "every one" if word is quantifier.head else "every"
    return [replace(word, "not", said), *denial.affirmed()]


def _some_do_not(sentence: Sentence, quantifier: Quantifier) -> list[Edit]:
    if quantifier.sort == "every":
        return [replace(quantifier.word, "at least one")]
    return [replace(quantifier.word, "at least one", _of_the(sentence, quantifier))]


def _neither_does(denial: Denial, start: int, link: Word) -> list[Edit]:
    both = start + (denial.sentence[start].text == "both")
    edits = [replace(range(start, both), "neither"), replace(link, "nor"), *denial.shifted()]
    return edits if link.head and (is_plural(link.head) or link.head.text == "i") else _singular(denial, edits)


def _one_does_not(denial: Denial, start: int, link: Word) -> list[Edit]:
    both = start + (denial.sentence[start].text == "both")
    if link.head and (is_plural(link.head) or link.head.tag == "PRP"):
        return [replace(range(start, both), "either"), replace(link, "or")]
    return _singular(denial, [replace(range(start, both), "at least one of")])


def _singular(denial: Denial, edits: list[Edit]) -> list[Edit]:
    """The edits, with the clause's verb made to agree with a singular subject."""
    verb, clause = first_verb(denial.clause), denial.clause
    if verb.text == "do" and delete(verb) in edits:
        kept = (edit for edit in edits if edit.run.start != clause.index)
        return [*kept, replace(clause, inflect(clause.lemma, "VBZ"))]
    return [*edits, *in_singular(verb)]


def after_verb(denial: Denial) -> Iterator[Candidate]:
    sentence, found = denial.sentence, quantifiers(denial.sentence)
    arguments = denial.dependents("obj", "iobj", "obl", "obl:agent", "obl:unmarked")
    if denial.clause.child("case") and denial.clause.index > denial.negative.index:
        arguments.append(denial.clause)
    for head in (each for argument in arguments for each in (argument, *argument.every("nmod"))):
        quantifier = found.get(head)
        # "At all" only adds force, and "more than two" is always under the negative.
        if quantifier is None or is_property(head) or quantifier.word.index != opening(sentence, head):
            continue
        focus = denial.up_to(quantifier.word.index + 1)
        if quantifier.is_universal and not denial.is_by_subject:
            none, some = later(_not_any, sentence, quantifier), later(_only_some, sentence, quantifier)
            name = "both" if quantifier.word.text == "both" else quantifier.sort
            yield denial.doubt(f"{name}-object", focus, head, ("deny it of each one", none), ("only of some", some))
        elif head in arguments and not quantifier.is_measure and (doubt := _counted(denial, quantifier, focus)):
            yield doubt


def _not_any(sentence: Sentence, quantifier: Quantifier) -> list[Edit]:
    word = quantifier.word
    if quantifier.is_pronoun:
        return [replace(word, "any" + _FOR_EVERY[word.text])]
    is_bare = word.relation == "det" and word.text != "both" and not quantifier.head.child("nummod", "nmod:poss")
    on = "on" * (quantifier.head.relation == "obl:unmarked" and quantifier.noun.text not in ("time", "week", "year"))
    return [
        replace(word, on, "either" if word.text == "both" else "any", "" if is_bare else _of_the(sentence, quantifier))
    ]


def _only_some(sentence: Sentence, quantifier: Quantifier) -> list[Edit]:
    head = quantifier.head
    preposition = head.child("case") if head.relation != "nmod" else None
    some = "one" if quantifier.word.text == "both" else "some"
    if head.relation == "obl:unmarked" and (category(head) == "noun.time" or head.text == "time"):
        some = f"some {inflect(head.lemma, 'NNS')}"
    elif quantifier.is_pronoun:
        some = {"everything": "some things", "everywhere": "in some places"}.get(head.text, "some people")
    return [remark(sentence, end_of(sentence, quantifier), "only", preposition or "", some, "at most")]


def _counted(denial: Denial, quantifier: Quantifier, focus: range) -> Candidate | None:
    """Some things are left out, or not so many are taken in."""
    sentence, word, head = denial.sentence, quantifier.word, quantifier.head
    words, noun = extent(sentence, head), range(word.index + 1, extent(sentence, head).stop)
    phrase: list[Part] = [words]
    if quantifier.sort == "number":
        fewer = [insert(word.index, "as many as")]
    elif quantifier.sort == "one":
        fewer = [replace(word, "a single", word if quantifier.is_partitive else "")]
    elif word.text in ("many", "several"):
        fewer = [insert(word.index, "more than"), replace(word, "a few" if word.text == "many" else "one or two")]
    elif word.text == "most":
        fewer = [replace(word, "more than half", _of_the(sentence, quantifier))]
    elif word.text == "some" and quantifier.is_several:
        fewer = [replace(word, "any")]
    elif word.text in ("a", "an") and head.relation == "obj" and _is_simple_past(denial):
        fewer, phrase, focus = [replace(word, "any")], ["one", noun], denial.up_to(core(sentence, head).stop)
    else:
        return None
    left_out = later(_left_out, denial, quantifier, phrase)
    name = f"{quantifier.sort}-object" + "-of-none" * denial.is_by_subject
    gloss = "all of them" if quantifier.sort in ("a", "one", "some") else "say that there are not so many"
    return denial.doubt(name, focus, head, ("leave out particular ones", left_out), (gloss, edited(*fewer)))


def _is_simple_past(denial: Denial) -> bool:
    verb = first_verb(denial.clause)
    return verb.text == "did" or (verb is denial.clause and verb.tag == "VBD")


def _left_out(denial: Denial, quantifier: Quantifier, phrase: list[Part]) -> list[Edit]:
    sentence, word, words = denial.sentence, quantifier.word, extent(denial.sentence, quantifier.head)
    if word.text != "most" and (cleft := there_is(sentence, quantifier, *phrase)):
        return cleft
    if word.text != "most" and not quantifier.is_partitive:
        return [replace(word, "one" if quantifier.sort == "a" else word, "particular")]
    if fronted := moves.before_clause(sentence, denial.clause, words, "as for"):
        return [*fronted, insert(words.start, "them" if quantifier.is_several else "that one")]
    return [remark(sentence, words.stop, "particular ones" if quantifier.is_several else "a particular one")]
