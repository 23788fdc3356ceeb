from .estimators import METHODS, TextClassifier, TextClusterer, TextRegressor
from .examples import Examples, read_examples
from .features import WEIGHTINGS, TextFeatures
from .linear import TextModel
from .loading import load_text_model
from .reports import ClassificationReport, ClassScore, ClusterReport, RegressionReport
from .sentiment import SentimentLexicon
from .tagging import Tagger
from .validation import cross_validate, evaluate

__all__ = [
    "METHODS",
    "WEIGHTINGS",
    "ClassScore",
    "ClassificationReport",
    "ClusterReport",
    "Examples",
    "RegressionReport",
    "SentimentLexicon",
    "Tagger",
    "TextClassifier",
    "TextClusterer",
    "TextFeatures",
    "TextModel",
    "TextRegressor",
    "cross_validate",
    "evaluate",
    "load_text_model",
    "read_examples",
]
