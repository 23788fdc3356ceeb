"""Formulas from the English model's analysis, with no grammar from the user."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
