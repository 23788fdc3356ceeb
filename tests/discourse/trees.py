"""Small trees for the tests, in which "word/TAG" stands for "(TAG word)"."""

import re

from amphibol.discourse import Syntax
from amphibol.grammar import Tree


def syntax_of(text: str) -> Syntax:
    return Syntax(Tree.from_text(re.sub(r"([^\s()]+)/([^\s()]+)", r"(\2 \1)", text)))


def clause(subject: str, rest: str) -> Syntax:
    return syntax_of(f"(S (NP {subject}) (VP {rest}))")
