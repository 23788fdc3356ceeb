"""The decorators for Numba kernels."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first call, cache on disk and release the GIL, keeping the signature for type checkers."""
    return cast("Function", njit(cache=True, nogil=True, no_cfunc_wrapper=True)(function))


def inner_kernel(function: Function) -> Function:
    """For a function that only kernels call. With no entry from Python, it compiles in half the time."""
    return cast("Function", register_jitable(no_cpython_wrapper=True, no_cfunc_wrapper=True)(function))
