"""Head rules after Collins (1999): which child heads a phrase, and the dependencies that follow."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from amphibol.errors import FormatError
from amphibol.grammar.dependency import ROOT
from amphibol.grammar.tree import PUNCTUATION_TAGS, ROOT_LABELS, TRACE, Tree

_NOMINAL = "right NN|NNP|NNPS|NNS|NML|NX|POS|JJR|N|Nom; left NP PRP; right $|ADJP|PRN CD JJ|JJS|RB|QP PropN|Pro word"

# A rule is searches parted by ";". A search starts from the left or the right, and tries its categories in turn;
# "A|B" takes whichever comes first, and "word" is a word with no tag. If all fail, the head is the child at the
# end where the first search starts. NML, the roots and the textbook labels (N, V, P...) are added to Collins's.
HEAD_RULES: Mapping[str, str] = MappingProxyType(
    {
        "ADJP": "left NNS QP NN $ ADVP JJ VBN VBG ADJP JJR NP JJS DT FW RBR RBS SBAR Adj|A RB",
        "ADVP": "right RB RBR RBS FW ADVP TO CD JJR JJ IN NP JJS NN Adv",
        "AP": "right A|Adj AP",
        "CONJP": "right CC RB IN",
        "FRAG": "right",
        "INTJ": "left",
        "LST": "right LS :",
        "NAC": "left NN NNS NML NNP NNPS NP NAC EX $ CD QP PRP VBG JJ JJS JJR ADJP FW",
        "PP": "right IN TO VBG VBN RP FW P; left PP word",
        "PRN": "left",
        "PRT": "right RP",
        "QP": "left $ IN NNS NN JJ RB DT CD NCD QP JJR JJS",
        "RRC": "right VP NP ADVP ADJP PP",
        "S": "left TO IN VP S SBAR ADJP UCP NP",
        "SBAR": "left WHNP WHPP WHADVP WHADJP IN DT word S SQ SINV SBAR FRAG",
        "SBARQ": "left SQ S SINV SBARQ FRAG",
        "SINV": "left VBZ VBD VBP VB MD VP S SINV ADJP NP",
        "SQ": "left VBZ VBD VBP VB MD VP SQ",
        "UCP": "right",
        "VP": "left TO VBD VBN MD VBZ VB VBG VBP Aux V word VP ADJP NN NNS NP",
        "WHADJP": "left CC WRB JJ ADJP",
        "WHADVP": "right CC WRB",
        "WHNP": "left WDT WP WP$ WHADJP WHPP WHNP",
        "WHPP": "right IN TO FW",
        **dict.fromkeys(("NP", "NML", "NX", "Nom"), _NOMINAL),
        **dict.fromkeys(sorted(ROOT_LABELS), "left S|SQ|SINV|SBARQ"),
    }
)

_MARKS = PUNCTUATION_TAGS | {"-LRB-", "-RRB-", "HYPH", '"'}
_CONJUNCTIONS = frozenset({"CC", "CONJP", "Conj"})


class _Child(NamedTuple):
    """A child that has words: its place among its sisters, and the position of its head word."""

    place: int
    category: str
    word: int
    is_trace: bool


def head_child(tree: Tree, rules: Mapping[str, str] = HEAD_RULES) -> Tree | str | None:
    """The child that heads the node, or None if the node has no words."""
    _, head = _percolate(tree, rules)
    return tree.children[head.place] if head else None


def head_word(tree: Tree, rules: Mapping[str, str] = HEAD_RULES) -> str | None:
    """The word that heads the node, or None if it has no words.

    >>> head_word(Tree.from_text("(NP (NP (DT the) (NN key)) (PP (IN to) (NP (NNS doors))))"))
    'key'
    """
    _, head = _percolate(tree, rules)
    return tree.words()[head.word] if head else None


def head_indices(tree: Tree, rules: Mapping[str, str] = HEAD_RULES) -> list[int]:
    """For each of `tree.words()`, the position of the word that it depends on, or `ROOT`."""
    return _percolate(tree, rules)[0]


def _percolate(tree: Tree, rules: Mapping[str, str]) -> tuple[list[int], _Child | None]:
    """Pass head words up the tree. Returns each word's head, and the top node's head child."""
    heads: list[int] = []
    # A child with no words is None, which keeps its sisters' places right.
    stack: list[list[_Child | None]] = [[]]
    head = None
    for node, entering in tree.walk():
        if isinstance(node, str):
            category = "Conj" if node in ("and", "or", "but") else "word"
            stack[-1].append(_Child(len(stack[-1]), category, len(heads), False))
            heads.append(ROOT)
        elif entering:
            stack.append([])
        elif children := [child for child in stack.pop() if child]:
            head = _choose(children, rules.get(node.category, "left"))
            for child in children:
                heads[child.word] = ROOT if child is head else head.word
            stack[-1].append(_Child(len(stack[-1]), node.category, head.word, head.is_trace or node.label == TRACE))
        else:
            head = None
            stack[-1].append(None)
    return heads, head


def _choose(children: list[_Child], rule: str) -> _Child:
    # A trace or a punctuation mark heads a phrase only for want of anything else.
    spoken = [child for child in children if not child.is_trace] or children
    plain = [child for child in spoken if child.category not in _MARKS] or spoken
    starts_left, searches = _parsed(rule)
    found = (
        child
        for from_left, wanted in searches
        for child in (spoken if from_left else reversed(spoken))
        if child.category in wanted
    )
    head = next(found, plain[0 if starts_left else -1])
    return _first_conjunct(spoken, plain, head) if head in plain else head


def _first_conjunct(spoken: list[_Child], plain: list[_Child], head: _Child) -> _Child:
    """The head itself, or if it follows a conjunction, the first item of its list."""
    place = plain.index(head)
    if place < 2 or plain[place - 1].category not in _CONJUNCTIONS:
        return head
    place -= 2
    while place and plain[place - 1].category == plain[place].category:
        if spoken[spoken.index(plain[place]) - 1].category != ",":
            break
        place -= 1
    return plain[place]


@cache
def _parsed(rule: str) -> tuple[bool, list[tuple[bool, list[str]]]]:
    """Whether the rule starts from the left, and each search as its direction and categories."""
    searches = [search.split() for search in rule.split(";")]
    if any(search[:1] not in (["left"], ["right"]) for search in searches):
        raise FormatError(f"head rule {rule!r}: each search must start with 'left' or 'right', as in 'left VBD VP'")
    steps = [(side == "left", wanted.split("|")) for side, *categories in searches for wanted in categories]
    return searches[0][0] == "left", steps
