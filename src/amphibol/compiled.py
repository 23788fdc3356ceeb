"""The decorators for Numba kernels."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile on first call, cache on disk and release the GIL, keeping the signature for type checkers."""
    return cast("Function", njit(cache=True, nogil=True, **_OPTIONS)(function))


def float_kernel(function: Function) -> Function:
    """A kernel that may reorder sums to use SIMD. It must meet no infinity, and can neither allocate nor raise."""
    options = {"fastmath": True, "error_model": "numpy", "_nrt": False, **_OPTIONS}
    return cast("Function", njit(cache=True, nogil=True, **options)(function))


def inner_kernel(function: Function) -> Function:
    """Compile into the kernels that call it, more quickly than on its own. Python calls run uncompiled."""
    return register_jitable(no_cpython_wrapper=True, **_OPTIONS)(function)
