"""How kernels are compiled, and run on every core."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, cast

import numba

_Function = TypeVar("_Function", bound=Callable[..., object])
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def kernel(signature: str, allocates: bool = True) -> Callable[[_Function], _Function]:
    """Compile at import, keep the result on disk, and release the GIL while running.

    One that makes no arrays can do without counting references to them.
    """
    compiler = numba.njit(
        signature, cache=True, nogil=True, error_model="numpy", fastmath={"contract"}, _nrt=allocates
    )
    return cast(Callable[[_Function], _Function], compiler)


def inlined(function: _Function) -> _Function:
    """A part of a kernel, compiled into each that calls it."""
    return cast(_Function, numba.njit(inline="always")(function))


def on_all_cores(work: Callable[[_Item], _Result], items: Iterable[_Item], most: int = 10) -> list[_Result]:
    """`work` for each item, in order. An error in one drops those not yet started."""
    with ThreadPoolExecutor(min(most, os.cpu_count() or 1)) as pool:
        return list(pool.map(work, items))
