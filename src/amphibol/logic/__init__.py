"""Lambda terms, first-order logic, models, entailment and semantic composition."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
