from .chosen import formula_with
from .inference import Inference, infer
from .scopings import MOST_READINGS, iter_readings, readings

__all__ = ["MOST_READINGS", "Inference", "formula_with", "infer", "iter_readings", "readings"]
