"""Word vectors: counted, reduced, trained by skip-gram or read from files; and the questions that they answer."""

import lazy_loader

# The names are listed in the stub beside this file. Each is imported on first use, so queries do not wait for Numba.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
