from .composition import Analysis, SemanticGrammar
from .entailment import Verdict, countermodel, decide, entails, equivalent, satisfiable
from .errors import FormulaError, FormulaTypeError, NotFirstOrderError, UndefinedSymbolError
from .inference import infer_type
from .merging import distinct_readings
from .models import Model
from .parts import FALSE, TRUE, conjoin, disjoin, operands, rewrite, uncurry
from .recognition import is_formula
from .reduction import fresh_variable
from .scope import SCOPE, Quantifier, Store
from .terms import (
    And,
    Application,
    Binary,
    Binder,
    Constant,
    Equals,
    Exists,
    ForAll,
    Iff,
    Implies,
    Iota,
    Lambda,
    Not,
    Or,
    Symbol,
    Term,
    Variable,
)
from .types import Type

__all__ = [
    "FALSE",
    "SCOPE",
    "TRUE",
    "Analysis",
    "And",
    "Application",
    "Binary",
    "Binder",
    "Constant",
    "Equals",
    "Exists",
    "ForAll",
    "FormulaError",
    "FormulaTypeError",
    "Iff",
    "Implies",
    "Iota",
    "Lambda",
    "Model",
    "Not",
    "NotFirstOrderError",
    "Or",
    "Quantifier",
    "SemanticGrammar",
    "Store",
    "Symbol",
    "Term",
    "Type",
    "UndefinedSymbolError",
    "Variable",
    "Verdict",
    "conjoin",
    "countermodel",
    "decide",
    "disjoin",
    "distinct_readings",
    "entails",
    "equivalent",
    "fresh_variable",
    "infer_type",
    "is_formula",
    "operands",
    "rewrite",
    "satisfiable",
    "uncurry",
]
