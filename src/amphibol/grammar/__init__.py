"""Trees, packed forests and dependencies."""

from amphibol.grammar.dependency import ROOT, Dependencies, best_heads, read_conllu
from amphibol.grammar.drawing import draw_svg, draw_text
from amphibol.grammar.forest import Forest
from amphibol.grammar.tree import Bracket, Tree, read_trees
from amphibol.grammar.treebank import BracketScore, score_brackets, strip_annotation

__all__ = [
    "ROOT",
    "Bracket",
    "BracketScore",
    "Dependencies",
    "Forest",
    "Tree",
    "best_heads",
    "draw_svg",
    "draw_text",
    "read_conllu",
    "read_trees",
    "score_brackets",
    "strip_annotation",
]
