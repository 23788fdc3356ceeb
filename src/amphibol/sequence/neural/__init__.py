"""Feed-forward and recurrent taggers, and a recurrent language model. Using one imports PyTorch."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
