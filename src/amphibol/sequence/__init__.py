"""HMMs, CRFs, taggers, spans and the column files that they read and write."""

import lazy_loader

# The names are listed in the stub beside this file. Each is imported on first use, so spans do not wait for Numba.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
