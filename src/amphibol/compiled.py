"""The one decorator for Numba kernels."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first call, cache on disk and release the GIL, keeping the signature for type checkers."""
    return cast("Function", njit(cache=True, nogil=True)(function))
