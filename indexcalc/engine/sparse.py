"""Sparse matrices, for one use: multiplying dense ones."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ..common.arrays import Floats, Ints
from .counted.kernels import add_product


class Sparse(NamedTuple):
    rows: Ints
    columns: Ints
    weights: Floats

    def add_product(self, dense: Floats, out: Floats) -> Floats:
        add_product(*self, np.ascontiguousarray(dense), out)
        return out

    def times(self, dense: Floats, height: int) -> Floats:
        return self.add_product(dense, np.zeros((height, dense.shape[1])))


def sum_of(parts: Iterable[Sparse]) -> Sparse:
    """With its rows in order, and no entry that is zero."""
    rows, columns, weights = map(np.concatenate, zip(*parts, strict=True))
    order = np.flatnonzero(weights)
    order = order[np.argsort(rows[order], kind="stable")]
    return Sparse(rows[order], columns[order], weights[order])
