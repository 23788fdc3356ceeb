"""The treebanks, brought to one convention."""

import gzip
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from amphibol.grammar.dependency import ROOT, Dependencies, read_conllu
from amphibol.grammar.tree import Bracket, Tree
from amphibol.grammar.treebank import strip_annotation

SHARED = Path(__file__).resolve().parents[2] / "shared"

# Whose bracketing habits a tree follows. The model learns each and ships with the first.
CONVENTIONS = ("masc", "gum", "craft")
GUM_COMMERCIAL_GENRES = frozenset({"academic", "bio", "court", "interview", "news", "voyage"})

PENN_TAGS = tuple(
    """CC CD DT EX FW IN JJ JJR JJS LS MD NN NNS NNP NNPS PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH VB VBD VBG
    VBN VBP VBZ WDT WP WP$ WRB $ `` '' , . : -LRB- -RRB- HYPH NFP ADD AFX GW XX""".split()
)
_TAG_SPELLINGS = {"-LSB-": "-LRB-", "-RSB-": "-RRB-", "PRO$": "PRP$", "BES": "VBZ", "HVS": "VBZ", "'": "''"}
_CRAFT_WRAPPERS = frozenset({"TITLE", "HEADING", "CAPTION", "CIT"})


class Tagged(NamedTuple):
    """Words `start` to `stop - 1` have the sense with this key. `is_counted` if WordNet's count includes this use."""

    start: int
    stop: int
    key: str
    is_counted: bool = False


@dataclass(frozen=True, slots=True)
class Example:
    """A sentence with whatever annotation its source has. A tag of None is not trained on."""

    words: tuple[str, ...]
    tags: tuple[str | None, ...]
    brackets: tuple[Bracket, ...] | None = None
    heads: tuple[int, ...] | None = None
    relations: tuple[str, ...] | None = None
    convention: str = "masc"
    senses: tuple[Tagged, ...] = ()
    doubts: Any = None  # `training.doubts.Doubts`, whose module needs this one.


def _lines(path: Path) -> list[str]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return file.readlines()


def genres(corpus: str, split: str) -> list[str]:
    """The genre of each sentence, in order."""
    return [line.split("\t")[1] for line in _lines(SHARED / "data" / corpus / f"{split}.index.tsv.gz")]


def trees(corpus: str, split: str) -> list[Tree]:
    """A treebank's trees without traces or function tags, with Penn's tags for quotes and for *to*."""
    lines = _lines(SHARED / "data" / corpus / f"{split}.trees.gz")
    stripped = (strip_annotation(Tree.from_text(line)) for line in lines)
    return [_normalized(tree, "", [])[0] for tree in stripped if tree]  # type: ignore[misc]


def dependencies(corpus: str, split: str) -> list[Dependencies]:
    """The sentences of `ud-ewt` or `gum`."""
    (path,) = (SHARED / "data" / corpus).glob(f"{'*' if corpus == 'ud-ewt' else ''}{split}.conllu.gz")
    return list(read_conllu(_lines(path)))


def _normalized(tree: Tree, parent: str, open_quotes: list[str]) -> tuple[Tree | str, ...]:
    if tree.is_tag:
        tag, word = _TAG_SPELLINGS.get(tree.label, tree.label), str(tree.children[0])
        if tag == "TO" and parent in ("PP", "WHPP"):
            tag = "IN"
        elif tag == '"':
            tag = "''" if word in open_quotes or word == "”" else "``"
            (open_quotes.remove if word in open_quotes else open_quotes.append)(word)
        return (Tree(tag, (word,)),)
    children = tuple(
        node
        for child in tree.children
        for node in (_normalized(child, tree.label, open_quotes) if isinstance(child, Tree) else (child,))
    )
    return children if tree.label in _CRAFT_WRAPPERS else (Tree(tree.label, children),)


def chains(tree: Tree) -> tuple[Bracket, ...]:
    """One bracket for each span under the root, with a unary chain written outermost first as `S+VP`."""
    labels: dict[tuple[int, int], list[str]] = {}
    for start, end, label in tree.brackets()[:-1]:
        labels.setdefault((start, end), []).insert(0, "NML" if label == "NX" else label)
    return tuple(Bracket(start, end, "+".join(chain)) for (start, end), chain in labels.items())


def is_sense_tagged(tag: str | None, keys: list[str]) -> bool:
    """Whether a SemCor token has a sense of its own. A name is tagged only as a person, group or place."""
    return bool(keys) and not (tag == "NNP" and re.match("(person|group|location)%", keys[0]))


def is_wordlike(word: str) -> bool:
    return bool(re.search(r"[A-Za-z0-9]", word))


def _from_tree(tree: Tree, convention: str) -> Example:
    # Only EWT's and GUM's punctuation tags follow one standard.
    known = tuple(tag if tag in PENN_TAGS and is_wordlike(word) else None for word, tag in tree.tagged())
    return Example(tuple(tree.words()), known, chains(tree), convention=convention)


def _from_dependencies(sentence: Dependencies) -> Example:
    tags = tuple(tag if tag in PENN_TAGS else None for tag in sentence.tags)
    return Example(sentence.words, tags, None, sentence.heads, sentence.relations)


def _gum() -> Iterator[Example]:
    sentences = zip(genres("gum", "train"), trees("gum", "train"), dependencies("gum", "train"), strict=True)
    for genre, tree, sentence in sentences:
        if genre in GUM_COMMERCIAL_GENRES:
            example = _from_dependencies(sentence)
            aligned = len(tree.words()) == len(example.words)
            yield replace(example, brackets=chains(tree), convention="gum") if aligned else example


def fingerprint(words: tuple[str, ...] | list[str]) -> str:
    """The same for one sentence however it was tokenized."""
    return re.sub(r"-[lr][rsc]b-|[^a-z0-9]", "", "".join(words).lower())


def held_out_fingerprints() -> frozenset[str]:
    """Dev and test sentences of every corpus: MASC and EWT both draw on the Enron e-mails."""
    sentences = []
    for split in ("dev", "test"):
        sentences += [tuple(tree.words()) for tree in trees("masc", split)]
        sentences += [item.words for corpus in ("ud-ewt", "gum") for item in dependencies(corpus, split)]
    return frozenset(fingerprint(words) for words in sentences if len(words) > 4)


def gold_examples() -> dict[str, list[Example]]:
    """The training splits that a shipped model may learn from, by corpus."""
    held_out = held_out_fingerprints()
    corpora = {
        "masc": [_from_tree(tree, "masc") for tree in trees("masc", "train")],
        "craft": [_from_tree(tree, "craft") for tree in trees("craft", "train")],
        "ewt": [_from_dependencies(sentence) for sentence in dependencies("ud-ewt", "train")],
        "gum": list(_gum()),
    }
    return {
        name: [example for example in examples if fingerprint(example.words) not in held_out]
        for name, examples in corpora.items()
    }


def join_hyphens(example: Example, rng: random.Random) -> Example:
    """Rejoin about half of the split compounds, so that the model takes either tokenization."""
    for hyphen in () if example.senses or example.doubts else range(len(example.words) - 2, 0, -1):
        words = example.words
        if hyphen + 1 < len(words) and words[hyphen] == "-" and example.tags[hyphen] in ("HYPH", None):
            joinable = words[hyphen - 1][-1].isalnum() and words[hyphen + 1][0].isalnum()
            if joinable and ("-" in words[hyphen + 1] or rng.random() < 0.5):
                example = _joined(example, hyphen - 1, hyphen + 2) or example
    return example


def _joined(example: Example, start: int, end: int) -> Example | None:
    """The example with words `start` to `end - 1` as one, or None if that would break its structure."""

    def moved(position: int) -> int:
        return position if position <= start else max(start, position - (end - start - 1))

    brackets, heads, relations, head = example.brackets, example.heads, example.relations, end - 1
    modifies = end < len(example.words) and (example.tags[end] or "").startswith(("NN", "JJ"))
    if brackets is not None:
        outer = [b for b in brackets if not (start <= b.start and b.end <= end)]
        if any(start < edge < end for b in outer for edge in b[:2]):
            return None
        outer += [b for b in brackets if b[:2] == (start, end) and not modifies]
        brackets = tuple(Bracket(moved(b.start), moved(b.end), b.label) for b in outer)
    if heads is not None and relations is not None:
        outward = [word for word in range(start, end) if not start <= heads[word] < end]
        if len(outward) != 1:
            return None
        (head,) = outward
        kept = [*range(start), head, *range(end, len(heads))]
        heads = tuple(ROOT if heads[word] == ROOT else moved(heads[word]) for word in kept)
        relations = tuple(relations[word] for word in kept)
    tag = example.tags[head]
    if modifies and tag not in ("NNP", "CD") and not (relations and relations[start] == "compound"):
        tag = "JJ"
    words = (*example.words[:start], "".join(example.words[start:end]), *example.words[end:])
    tags = (*example.tags[:start], tag, *example.tags[end:])
    return Example(words, tags, brackets, heads, relations, example.convention)
