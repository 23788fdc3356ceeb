"""Chunks from a Penn-style tree: flat phrases that end at their heads, much as in the CoNLL-2000 shared task."""

from itertools import groupby

from amphibol.grammar.tree import PUNCTUATION_TAGS, Tree
from amphibol.sequence.spans import LabelledSpan

_LABELS = {
    **{label: label for label in "NP VP PP SBAR ADJP ADVP PRT CONJP INTJ LST".split()},
    **{f"WH{label}": label for label in ("NP", "PP", "ADJP", "ADVP")},
    **dict.fromkeys(("NML", "NX", "QP", "NAC"), "NP"),
    **dict.fromkeys(("SQ", "SINV"), "VP"),
}
# The phrases that join their parent's chunk, if they come before its head.
_MODIFIERS = {
    "NP": frozenset("NML NX QP NAC ADJP WHADJP ADVP WHADVP UCP CONJP VP".split()),
    "ADJP": frozenset("NML QP ADJP ADVP WHADVP".split()),
    "ADVP": frozenset("QP ADVP".split()),
    "VP": frozenset({"ADVP"}),
}
_NOMINALS = frozenset({"NML", "NX", "QP"})
_NOT_AT_AN_EDGE = PUNCTUATION_TAGS | {"CC", "-LRB-", "-RRB-", "HYPH", "NFP", '"'}

# A chunk's label, and a number that tells it from its neighbours.
_Owner = tuple[str, int]


def chunks_of(tree: Tree) -> list[LabelledSpan]:
    """The tree must have no empty elements: see `grammar.strip_annotation`.

    >>> tree = Tree.from_text("(S (NP (NP (DT The) (NN key)) (PP (IN to) (NP (PRP it)))) (VP (MD may) (VP (VB fit))))")
    >>> [tuple(span) for span in chunks_of(tree)]
    [(0, 2, 'NP'), (2, 3, 'PP'), (3, 4, 'NP'), (4, 6, 'VP')]
    """
    tags, owners = [tag for _, tag in tree.tagged()], _owners(tree)
    for position in reversed(range(len(tags) - 1)):
        if tags[position] == "POS" and owners[position + 1][0] == "NP":
            owners[position] = owners[position + 1]
    spans = []
    for (label, _), run in groupby(range(len(tags)), owners.__getitem__):
        words = [word for word in run if tags[word] not in _NOT_AT_AN_EDGE or label == "CONJP"]
        if label and words:
            spans.append(LabelledSpan(words[0], words[-1] + 1, label))
    return spans


def _owners(tree: Tree) -> list[_Owner]:
    """Each word's chunk: that of the phrase above it, unless that phrase has joined a higher one."""
    owners: list[_Owner] = []
    stack: list[tuple[Tree | str, _Owner | None, bool]] = [(tree, None, False)]
    phrases = 0
    while stack:
        node, owner, is_absorbed = stack.pop()
        phrases += 1
        if isinstance(node, str) or node.is_tag:
            owners.append(owner or ("", 0))
        elif is_absorbed:
            stack += [(child, owner, True) for child in reversed(node.children)]
        else:
            owner = owner or (_LABELS.get(node.category, ""), phrases)
            stack += reversed(_children(node, owner))
    return owners


def _children(node: Tree, owner: _Owner) -> list[tuple[Tree | str, _Owner | None, bool]]:
    label = owner[0]
    kinds = [child.category if isinstance(child, Tree) else "word" for child in node.children]
    is_word = [isinstance(child, str) or child.is_tag for child in node.children]
    joins = [word or (label == "NP" and kind in _NOMINALS) for word, kind in zip(is_word, kinds, strict=True)]
    heads = [place for place, kind in enumerate(kinds) if joins[place] and kind not in _NOT_AT_AN_EDGE]
    head = heads[-1] if heads else -1
    # An auxiliary's verb phrase goes on with the same chunk; coordinated ones do not.
    main = kinds.index("VP") if label == "VP" and heads and kinds.count("VP") == 1 else -1
    found: list[tuple[Tree | str, _Owner | None, bool]] = []
    for place, (child, kind) in enumerate(zip(node.children, kinds, strict=True)):
        is_absorbed = joins[place] or (place < max(head, main) and kind in _MODIFIERS.get(label, ()) and place != main)
        found.append((child, owner if is_absorbed or place == main else None, is_absorbed))
    return found
