from .chosen import formula_with

__all__ = ["formula_with"]
