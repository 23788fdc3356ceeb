from .cfg import ALGORITHMS, Grammar
from .charts import DottedRule, cyk_table, draw_chart, earley_items
from .constituency import Constituency, Trial, check_constituency
from .dependency import ROOT, Dependencies, best_heads, read_conllu
from .drawing import draw_latex, draw_svg, draw_text
from .edits import Edit, delete, edit_tree, insert, move, replace
from .forest import Forest
from .generation import generate
from .heads import HEAD_RULES, head_child, head_indices, head_word
from .induction import random_pcfg, reestimate
from .markovization import learn_pcfg
from .normal_form import NormalForm
from .preferences import PRINCIPLES, compare_principles, node_count, ranked_by, reach_back
from .rules import Rule, Terminal
from .shift_reduce import shift_reduce_steps
from .tree import Bracket, Label, Tree, read_trees, split_label
from .treebank import BracketScore, score_brackets, strip_annotation

__all__ = [
    "ALGORITHMS",
    "Grammar",
    "DottedRule",
    "cyk_table",
    "draw_chart",
    "earley_items",
    "Constituency",
    "Trial",
    "check_constituency",
    "ROOT",
    "Dependencies",
    "best_heads",
    "read_conllu",
    "draw_latex",
    "draw_svg",
    "draw_text",
    "Edit",
    "delete",
    "edit_tree",
    "insert",
    "move",
    "replace",
    "Forest",
    "generate",
    "HEAD_RULES",
    "head_child",
    "head_indices",
    "head_word",
    "random_pcfg",
    "reestimate",
    "learn_pcfg",
    "NormalForm",
    "PRINCIPLES",
    "compare_principles",
    "node_count",
    "ranked_by",
    "reach_back",
    "Rule",
    "Terminal",
    "shift_reduce_steps",
    "Bracket",
    "Label",
    "Tree",
    "read_trees",
    "split_label",
    "BracketScore",
    "score_brackets",
    "strip_annotation",
]
