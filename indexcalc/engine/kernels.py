"""The compiled loops of the ordinary analysis. Inner loops run along rows, where they vectorise."""

import numpy as np

from .arrays import Bools, Floats, Ints
from .dealer import BUST, DRAWING
from .jit import kernel

_BLOCK = 128  # hands weighed together: few enough to stay in the first-level cache
_MOST_DRAWS = 16


@kernel("f8[::1](f8[::1], f8, i8[:, ::1])")
def sequence_chances(shoe: Floats, used: float, removed: Ints) -> Floats:
    """The chance of drawing each set of cards in one given order. `used` is 0 for an infinite shoe, or 1."""
    chances = np.empty(len(removed))
    size = shoe.sum()
    for row in range(len(removed)):
        ways, orders, left = 1.0, 1.0, size
        for rank in range(10):
            for copy in range(removed[row, rank]):
                ways *= max(shoe[rank] - copy * used, 0.0)
                orders *= left
                left -= used
        chances[row] = ways / orders if ways > 0 else 0.0
    return chances


@kernel("f8[:, ::1](f8[::1], f8, i8[:, ::1], i8[::1], i8[::1], i8[::1], f8[::1], i8[::1])")
def dealer_outcomes(
    shoe: Floats,
    used: float,
    removed: Ints,
    rank: Ints,
    size: Ints,
    copies: Ints,
    ways: Floats,
    outcome: Ints,
) -> Floats:
    """The chance of each of the dealer's outcomes (rows) with each set of cards removed (columns).

    The tree may leave out its busts: they are what the other outcomes leave over.
    """
    result = np.zeros((DRAWING, len(removed)))
    left = np.zeros((10, _BLOCK))
    share = np.zeros((_MOST_DRAWS, _BLOCK))
    tally = np.empty((DRAWING, _BLOCK))
    path = np.zeros((_MOST_DRAWS, _BLOCK))  # the chance of the cards so far, over the number then left
    for first in range(0, len(removed), _BLOCK):
        count = min(_BLOCK, len(removed) - first)
        for j in range(count):
            cards = 0.0
            for r in range(10):
                left[r, j] = shoe[r] - used * removed[first + j, r]
                cards += left[r, j]
            for depth in range(_MOST_DRAWS):
                share[depth, j] = 1 / (cards - used * depth) if cards > used * depth else 0.0
            path[0, j] = share[0, j]
        # Whole blocks and unsigned indices leave these loops with no checks in them.
        tally[:] = 0
        for node in range(len(rank)):
            step, drawn, end = np.uint64(size[node]), np.uint64(rank[node]), np.uint64(outcome[node])
            taken, orders = used * copies[node], ways[node]
            if end == DRAWING:
                onward = step + np.uint64(1)
                for j in range(_BLOCK):
                    path[onward, j] = path[step, j] * (left[drawn, j] - taken) * share[onward, j]
            else:
                for j in range(_BLOCK):
                    tally[end, j] += orders * path[step, j] * (left[drawn, j] - taken)
        for each_outcome in range(DRAWING):
            for j in range(count):
                result[each_outcome, first + j] = tally[each_outcome, j]
    for j in range(len(removed)):
        others = 0.0
        for each_outcome in range(DRAWING):
            others += result[each_outcome, j] * (each_outcome != BUST)
        result[BUST, j] = 1 - others
    return result


@kernel("UniTuple(f8[:, ::1], 2)(f8[:, ::1], f8[:, ::1], i8[:, ::1], b1[:, ::1], b1)")
def draw_values(stand: Floats, mass: Floats, child: Ints, hits: Bools, choose: bool) -> tuple[Floats, Floats]:
    """The values of hitting and playing on, and of drawing just once.

    Later hands follow `hits`; if `choose` is set, `hits` is filled in with the best play.
    """
    rows, columns = stand.shape
    hit, once = np.empty((rows, columns)), np.empty((rows, columns))
    for row in range(rows - 1, -1, -1):
        on, one = hit[row], once[row]
        # Lose the bet whatever comes, then take that back for each card that does not bust.
        for j in range(columns):
            on[j] = one[j] = -mass[row, j]
        for later in child[row]:
            if later >= 0:
                stands, draws, weight, drawing = stand[later], hit[later], mass[later], hits[later]
                for j in range(columns):
                    on[j] += weight[j] + (draws[j] if drawing[j] else stands[j])
                for j in range(columns):
                    one[j] += weight[j] + stands[j]
        if choose:
            for j in range(columns):
                hits[row, j] = on[j] > stand[row, j]
    return hit, once


@kernel("void(f8[:, ::1], i8[:, ::1], b1[:, ::1])")
def spread_paths(paths: Floats, child: Ints, hits: Bools) -> None:
    """Add to each hand the orders of cards that reach it from hands that hit."""
    for row in range(len(paths)):
        for later in child[row]:
            if later >= 0:
                for j in range(paths.shape[1]):
                    if hits[row, j]:
                        paths[later, j] += paths[row, j]
