"""Numba, with the function's types kept for the type checker."""

from collections.abc import Callable
from typing import TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe import numbers
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., object])

Bools = NDArray[np.bool_]
Ids = NDArray[np.int32]
Longs = NDArray[np.int64]
Words = NDArray[np.uint64]

trailing_zeros = cast(Callable[[np.uint64], int], numbers.trailing_zeros)


def jit(function: Function) -> Function:
    return cast(Function, numba.njit(cache=True)(function))
