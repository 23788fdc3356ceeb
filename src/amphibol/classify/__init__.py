"""Text classification, regression and clustering on scikit-learn, and a sentiment lexicon grown from seed words."""

import lazy_loader

# The names are listed in the stub beside this file. Each is imported on first use, and then asks for its extra.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
