"""The textbook tests for constituency, each carried out as edits to a tree."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from amphibol.grammar.dependency import ROOT
from amphibol.grammar.edits import Edit, covering, delete, edit_tree, insert, move, replace, top_node
from amphibol.grammar.heads import head_indices
from amphibol.grammar.tree import PUNCTUATION_TAGS, TRACE, Tree, split_label


class _Pronoun(NamedTuple):
    subject: str
    object: str
    owner: str
    question: str


_IT, _THINGS = _Pronoun("it", "it", "its", "what"), _Pronoun("they", "them", "their", "what")
_HE, _SHE = _Pronoun("he", "him", "his", "who"), _Pronoun("she", "her", "her", "who")
_PEOPLE = _Pronoun("they", "them", "their", "who")
# A tree does not say whom or what a name stands for, so the reader chooses.
_NAME = _Pronoun("he/she/it", "him/her/it", "his/her/its", "who/what")
_PRONOUNS = {
    **dict.fromkeys("he him man boy father brother son king uncle husband".split(), _HE),
    **dict.fromkeys("she her woman girl mother sister daughter queen aunt wife".split(), _SHE),
    **dict.fromkeys("they them people men women children boys girls students friends".split(), _PEOPLE),
    **dict.fromkeys(("i", "me"), _Pronoun("I", "me", "my", "who")),
    **dict.fromkeys(("we", "us"), _Pronoun("we", "us", "our", "who")),
    "you": _Pronoun("you", "you", "your", "who"),
}
_DO = {"VB": "do", "VBP": "do", "VBZ": "does", "VBD": "did", "VBG": "doing", "VBN": "done"}
_BE = frozenset("be am is are was were been being 's 're 'm".split())
_HAVE_AND_DO = frozenset("have has had having 've do does did".split())
# For grammars whose one verb tag does not show the tense.
_IRREGULAR_PASTS = frozenset(
    """ate began bit bought broke brought built came caught chose did drank drew drove fell felt flew found gave got
    had heard held hid kept knew left lost made met paid ran rode said sang sat saw sent shot slept sold spoke stole
    stood swam taught thought threw told took was went were won wore wrote""".split()
)
_PLACE_WORDS = frozenset(
    "above across at behind below beside between here in inside into near on onto outside over to under".split()
)
_TIME_WORDS = frozenset(
    """after before during until when while yesterday today tomorrow tonight noon midnight dawn morning afternoon
    evening night day week month year monday tuesday wednesday thursday friday saturday sunday""".split()
)
# Tags that can stand over a name, whose capital must stay wherever it moves.
_NAME_TAGS = frozenset({"NNP", "NNPS", "PropN", "PN", "Name", "NP", "N", ""})
_FUNCTION_WORDS = frozenset("a an the this that these those it he she we you they my his her our their".split())
_NOMINALS = frozenset({"NML", "NX", "Nom", "N", "NN", "NNS"})
_ADVERBS = {"TMP": "then", "LOC": "there", "DIR": "there", "MNR": "so"}
_ADVERBIAL_QUESTIONS = {"then": "when", "there": "where", "so": "how"}
_SPACE_TO_CLOSE = re.compile(r" (?=[,.;:?!%)]|n't\b|'(?:s|re|m|ve|ll|d)?(?: |$))|(?<=[($]) ")


@dataclass(frozen=True, slots=True)
class Trial:
    """What one test makes of the sentence."""

    test: str
    tree: Tree
    sentence: str


@dataclass(frozen=True, slots=True)
class Constituency:
    """Whether the tree has a node over some words, and the sentences that put that claim to the test.

    `category` is that node's, or None if there is none. Printing then marks each sentence with `*`.
    """

    category: str | None
    answer: str
    trials: tuple[Trial, ...]

    @property
    def is_constituent(self) -> bool:
        return self.category is not None

    def __str__(self) -> str:
        star = "" if self.is_constituent else "*"
        return "\n".join([self.answer, *(f"{trial.test + ':':17}{star}{trial.sentence}" for trial in self.trials)])


def check_constituency(tree: Tree, words: range | str, conjunct: Tree | None = None) -> Constituency:
    """Test a run of words, given by position (traces do not count) or as the text of its first occurrence.

    A constituent gets the tests that suit its category and place; any other run gets them all. Coordination joins
    the words to `conjunct`, or else to a copy of themselves.
    """
    tree = _without_traces(tree)
    phrase = _Phrase(_uncapitalized(tree), _run(tree.words(), words))
    is_capitalized = any(word[:1].isupper() for _, word in _first_word(tree))
    trials = []
    for test, edited in (*_substitution(phrase), *_movement(phrase), *_coordination(phrase, conjunct)):
        shown = _without_stray_commas(edited)
        shown = _capitalized(shown) if is_capitalized else shown
        trials.append(Trial(test, shown, _text(shown.words())))
    return Constituency(phrase.category, _answer(tree, phrase), tuple(trials))


def _run(sentence: list[str], words: range | str) -> range:
    if isinstance(words, range):
        if words and words.step == 1 and words.start >= 0 and words.stop <= len(sentence):
            return words
        raise ValueError(f"{words} is not a run of one or more of the tree's words, which are {range(len(sentence))}")
    wanted, folded = words.lower().split(), [word.lower() for word in sentence]
    for start in range(len(sentence)):
        if wanted and folded[start : start + len(wanted)] == wanted:
            return range(start, start + len(wanted))
    raise ValueError(f"{words!r} is not in {' '.join(sentence)!r}; put a space between each two of the tree's words")


class _Phrase:
    """A run of words, and where it stands in the tree."""

    def __init__(self, tree: Tree, run: range) -> None:
        self.tree, self.top, self.words = tree, top_node(tree), [word.lower() for word in tree.words()]
        self.tags, self.spans = _tags(tree), self.top.spans()
        # The sentence without its final punctuation.
        self.body = range(self._trimmed(range(len(self.words))).stop)
        core = self._trimmed(run)
        same = [(node, span) for node, span in self.spans if span and self._trimmed(span) == core]
        self.node = same[0][0] if same else None
        self.is_whole = self.node is self.top
        self.run = self.body if self.is_whole else same[0][1] if same else run
        self.above = [(node, span) for node, span in self.spans if _holds(span, core) and self._trimmed(span) != core]
        # A word with no tag is a leaf of the tree all the same.
        self.category = self.node.category if self.node else "word" if len(run) == 1 else None
        self.head = self.run.start + (head_indices(self.node).index(ROOT) if self.node else 0)

    def _trimmed(self, run: range) -> range:
        """Without the punctuation at its ends, which treebanks attach as they please."""
        inner = [position for position in run if self.tags[position] not in PUNCTUATION_TAGS]
        return range(inner[0], inner[-1] + 1) if inner else run

    @property
    def parent(self) -> str:
        return self.above[-1][0].category if self.above else ""

    @property
    def is_subject(self) -> bool:
        if self.category != "NP":
            return False
        return self.parent in ("SQ", "SINV") or (
            self.parent == "S" and self._precedes_verb(self.run, self.above[-1][1])
        )

    def _precedes_verb(self, run: range, clause: range) -> bool:
        return any(node.category == "VP" and run.stop <= span.start < clause.stop for node, span in self.spans)

    @property
    def is_free(self) -> bool:
        """Whether it lies outside every island: no noun phrase, coordination or wh-clause holds it."""
        for node, _ in self.above:
            below = {child.category for child in node.children if isinstance(child, Tree)}
            if node.category not in ("S", "VP", "PP", "SBAR", "ADJP") or below & {"CC", "Conj", "WHNP", "WHADVP"}:
                return False
        return True

    @property
    def in_statement(self) -> bool:
        """Whether the sentence is a clause with a subject, and so no question, command or fragment."""
        below = [child.category for child in self.top.children if isinstance(child, Tree)]
        return self.top.category == "S" and "VP" in below and bool({"NP", "S", "SBAR"} & {*below[: below.index("VP")]})

    @property
    def is_past(self) -> bool:
        """Whether the main verb is in the past tense."""
        return self.verb_tag(head_indices(self.top).index(ROOT)) == "VBD"

    def verb_tag(self, position: int) -> str:
        """Penn's tag for a verb, guessed from its spelling if the tree uses other tags."""
        word, tag = self.words[position], self.tags[position]
        if tag in _DO:
            return tag
        if word in _IRREGULAR_PASTS or (word.endswith("ed") and not word.endswith("eed")):
            return "VBD"
        return "VBG" if re.search(r"[aeiou].*ing$", word) else "VBZ" if _ends_in_s(word) else "VB"


def _holds(outer: range, inner: range) -> bool:
    return outer.start <= inner.start and inner.stop <= outer.stop


def _ends_in_s(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "this"))


def _tags(tree: Tree) -> list[str]:
    tags = {span.start: node.category for node, span in tree.spans() if node.is_tag}
    return [tags.get(position, "") for position in range(len(tree.words()))]


def _answer(original: Tree, phrase: _Phrase) -> str:
    words, run = original.words(), phrase.run

    def quoted(span: range) -> str:
        return f'"{_text(words[span.start : span.stop])}"'

    if phrase.category is not None:
        return f"{quoted(run)} is a constituent: {phrase.category}."
    for node, span in phrase.spans:
        if span.start < run.start < span.stop < run.stop or run.start < span.start < run.stop < span.stop:
            return f"{quoted(run)} is not a constituent: it cuts through the {node.category} {quoted(span)}."
    node, span = phrase.above[-1]
    return f"{quoted(run)} is not a constituent: it is only part of the {node.category} {quoted(span)}."


def _node(label: str, *children: Tree | str) -> Tree:
    return Tree(label, children)


def _pronoun(phrase: _Phrase) -> _Pronoun:
    if phrase.node is None:
        return _IT
    head = phrase.head - (phrase.tags[phrase.head] == "POS")
    word, tag = phrase.words[head], phrase.tags[head]
    is_joined = any(child in ("and", _node("CC", "and"), _node("Conj", "and")) for child in phrase.node.children)
    is_name = tag in _NAME_TAGS and phrase.tree.words()[head][:1].isupper()
    known = _PRONOUNS.get(word, _NAME if is_name and tag != "NNPS" else _IT)
    if is_joined or tag in ("NNS", "NNPS") or (known == _IT and tag != "NN" and _ends_in_s(word)):
        return _THINGS if known == _IT else _PEOPLE
    return known


def _adverb(phrase: _Phrase) -> str | None:
    """*Then*, *there* or *so*, if one of them can stand for the phrase."""
    functions = split_label(phrase.node.label).functions if phrase.node else ()
    first, last = phrase.words[phrase.run.start], phrase.words[phrase.run.stop - 1]
    for function in functions:
        if function in _ADVERBS:
            return _ADVERBS[function]
    if phrase.category in ("PP", "ADVP"):
        if first in _TIME_WORDS or (last in _TIME_WORDS and (first in _PLACE_WORDS or phrase.category == "ADVP")):
            return "then"
        return "there" if first in _PLACE_WORDS else "so" if last.endswith("ly") else None
    if phrase.category == "SBAR" and first in _TIME_WORDS:
        return "then"
    return "so" if phrase.category in ("ADJP", "AP") and phrase.parent == "VP" else None


def _main_verb(phrase: _Phrase) -> tuple[range, int]:
    """The words of a verb phrase that follow its auxiliaries, and the position of their verb."""
    node, run, verb = phrase.node, phrase.run, phrase.head
    while node and _is_auxiliary(phrase, verb):
        inner = [child for child in node.children if isinstance(child, Tree) and child.category == "VP"]
        spans = [span for other, span in phrase.spans if inner and other is inner[0] and verb < span.start < run.stop]
        if not spans:
            break
        node, run = inner[0], spans[0]
        verb = run.start + head_indices(node).index(ROOT)
    return run, verb


def _do(phrase: _Phrase, thing: Tree) -> Edit:
    """Put *do* and `thing` for a verb phrase. Auxiliaries stay, since they carry the tense, and so does *be*."""
    run, verb = _main_verb(phrase)
    if phrase.words[verb] in _BE:
        return replace(range(verb + 1, run.stop), thing)
    tag = phrase.verb_tag(verb)
    return replace(run, _node("VP", _node(tag, _DO[tag]), thing))


def _is_auxiliary(phrase: _Phrase, verb: int) -> bool:
    word = phrase.words[verb]
    return phrase.tags[verb] in ("MD", "TO", "Aux") or word in _BE or word in _HAVE_AND_DO


def _substitution(phrase: _Phrase) -> Iterator[tuple[str, Tree]]:
    category, pronoun, adverb = phrase.category, _pronoun(phrase), _adverb(phrase)
    if category == "VP":
        yield "substitution", edit_tree(phrase.tree, [_do(phrase, _node("ADVP", _node("RB", "so")))])
        return
    if adverb or _is_complement_clause(phrase):
        form = _node("ADVP", _node("RB", adverb or "so"))
    elif category == "NP" and phrase.tags[phrase.head] == "POS":
        form = _node("PRP$", pronoun.owner)
    elif category in ("NP", None):
        form = _node("NP", _node("PRP", pronoun.subject if phrase.is_subject else pronoun.object))
    elif category in _NOMINALS:
        form = _node("NNS", "ones") if pronoun.subject == "they" else _node("NN", "one")
    else:
        return
    yield "substitution", edit_tree(phrase.tree, [replace(phrase.run, form)])


def _is_complement_clause(phrase: _Phrase) -> bool:
    opener = phrase.words[phrase.run.start]
    is_plain = opener == "that" or not phrase.tags[phrase.run.start].startswith(("IN", "W", "TO"))
    return phrase.category in ("S", "SBAR") and phrase.parent == "VP" and is_plain


def _question_word(phrase: _Phrase) -> str | None:
    if adverb := _adverb(phrase):
        return "what" if phrase.category in ("ADJP", "AP") else _ADVERBIAL_QUESTIONS[adverb]
    if phrase.category == "NP":
        return _pronoun(phrase).question
    if phrase.category == "VP":
        return None if phrase.words[_main_verb(phrase)[1]] in _BE else "what"
    return "what" if phrase.category is None or _is_complement_clause(phrase) else None


def _movement(phrase: _Phrase) -> Iterator[tuple[str, Tree]]:
    """Fronting, the clefts, and a question with its answer. All need a statement to start from."""
    tree, run, category = phrase.tree, phrase.run, phrase.category
    asks, is_verbal = _question_word(phrase), category == "VP"
    is_movable = phrase.is_free and not phrase.is_whole and (asks or category in ("PP", "ADVP"))
    if category is not None and not (is_movable and phrase.in_statement):
        return
    # A tensed verb would have to lose its tense to move, and a tree does not give the bare form.
    moves = not is_verbal or (phrase.parent == "VP" and _is_auxiliary(phrase, run.start - 1))
    if moves and run.start and not phrase.is_subject:
        yield "fronting", edit_tree(tree, move(run, 0, after=[_node(",", ",")]))
    focus, be = covering(tree, run), _node("VBD", "was") if phrase.is_past else _node("VBZ", "is")
    if not is_verbal and category not in ("S", "SBAR", "ADJP", "AP"):
        clause = _node("SBAR", _node("IN", "that"), _remainder(phrase, delete(run)))
        cleft = replace(phrase.body, _node("NP", _node("PRP", "it")), _node("VP", be, *focus, clause))
        yield "it-cleft", edit_tree(tree, [cleft])
    if asks is None:
        return
    wh = (
        _node("WHADVP", _node("WRB", asks))
        if asks in _ADVERBIAL_QUESTIONS.values()
        else _node("WHNP", _node("WP", asks))
    )
    if moves:
        gap = _do(phrase, _node(TRACE, "*")) if is_verbal else delete(run)
        cleft = replace(phrase.body, _node("SBAR", wh, _remainder(phrase, gap)), _node("VP", be, *focus))
        yield "pseudo-cleft", edit_tree(tree, [cleft])
    # The question word stays in place, which needs no change to the verb.
    asked = _do(phrase, wh) if is_verbal else replace(run, wh)
    stop = range(phrase.body.stop, len(phrase.words))
    yield "question", edit_tree(tree, [asked, replace(stop, _node(".", "?"))])
    yield "fragment answer", _node("FRAG", *focus, *covering(tree, stop))


def _remainder(phrase: _Phrase, gap: Edit) -> Tree:
    """The clause that a cleft leaves behind, without the sentence's last punctuation."""
    rest = edit_tree(phrase.top, [gap, delete(range(phrase.body.stop, len(phrase.words)))])
    return _without_stray_commas(_without_traces(rest))


def _coordination(phrase: _Phrase, conjunct: Tree | None) -> Iterator[tuple[str, Tree]]:
    own = covering(phrase.tree, phrase.run)
    if phrase.is_whole and len(own) > 1:
        own = [Tree(phrase.top.label, tuple(own))]
    # Subjects joined by "or" still agree with the verb.
    added = [_node("CC", "or" if phrase.is_subject else "and"), *([conjunct] if conjunct else own)]
    if phrase.node is None:
        edit = insert(phrase.run.stop, *added)
    else:
        joined = [*own, *added]
        edit = replace(phrase.run, *(joined if phrase.is_whole else [_node(phrase.node.label, *joined)]))
    yield "coordination", edit_tree(phrase.tree, [edit])


def _without_traces(tree: Tree) -> Tree:
    return edit_tree(tree, [delete(span) for node, span in tree.spans() if node.label == TRACE])


def _without_stray_commas(tree: Tree) -> Tree:
    """Without the commas that a move has left at either end, or before other punctuation."""
    words = [*tree.words(), "."]
    stray = [at for at, word in enumerate(words) if word == "," and (at == 0 or words[at + 1] in (",", ".", "?", "!"))]
    return edit_tree(tree, [delete(range(at, at + 1)) for at in stray])


def _first_word(tree: Tree) -> list[tuple[range, str]]:
    """The first word that is no punctuation mark, with its position; empty if there is none."""
    return [(range(at, at + 1), word) for at, word in enumerate(tree.words()) if word[:1].isalnum()][:1]


def _uncapitalized(tree: Tree) -> Tree:
    """Without the capital that the first word has only for being first."""
    for run, word in _first_word(tree):
        is_common = _tags(tree)[run.start] not in _NAME_TAGS and word.istitle() and word != "I"
        if is_common or word.lower() in _FUNCTION_WORDS:
            return edit_tree(tree, [replace(run, word.lower())])
    return tree


def _capitalized(tree: Tree) -> Tree:
    return edit_tree(tree, [replace(run, word[0].upper() + word[1:]) for run, word in _first_word(tree)])


def _text(words: list[str]) -> str:
    spaced = " ".join(words).replace("-LRB-", "(").replace("-RRB-", ")")
    return _SPACE_TO_CLOSE.sub("", spaced)
