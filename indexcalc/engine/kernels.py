"""The compiled loops of the ordinary analysis. Inner loops run along rows, where they vectorise."""

import numpy as np

from .arrays import Bools, Floats, Ints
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


@kernel("f8[:, ::1](f8[::1], f8, i8[:, ::1], i8[::1], i8[::1], i8[::1], f8[::1], i8[::1], i8)")
def dealer_chances(
    shoe: Floats,
    used: float,
    removed: Ints,
    rank: Ints,
    size: Ints,
    copies: Ints,
    ways: Floats,
    slot: Ints,
    slots: int,
) -> Floats:
    """The chances of the dealer's endings, summed by slot (rows), with each set of cards removed (columns).

    The sets are those of a DealerTree. One that the dealer draws on from has the slot -1.
    """
    result = np.empty((slots, len(removed)))
    left = np.zeros((10, _BLOCK))
    share = np.zeros((_MOST_DRAWS, _BLOCK))
    tally = np.empty((slots, _BLOCK))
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
            step, drawn, end = np.uint64(size[node]), np.uint64(rank[node]), np.uint64(slot[node])
            taken, orders = used * copies[node], ways[node]
            if slot[node] < 0:
                onward = step + np.uint64(1)
                for j in range(_BLOCK):
                    path[onward, j] = path[step, j] * (left[drawn, j] - taken) * share[onward, j]
            else:
                for j in range(_BLOCK):
                    tally[end, j] += orders * path[step, j] * (left[drawn, j] - taken)
        for each in range(slots):
            for j in range(count):
                result[each, first + j] = tally[each, j]
    return result


@kernel("f8[:, ::1](f8[:, ::1], f8[:, ::1], i8[:, ::1], b1[:, ::1], b1)")
def hit_values(stand: Floats, mass: Floats, child: Ints, hits: Bools, choose: bool) -> Floats:
    """The values of hitting. Later hands follow `hits`, which `choose` fills in with the best play."""
    rows, columns = stand.shape
    hit = np.empty((rows, columns))
    saved = np.empty((rows, columns))  # what reaching a hand is worth, over losing the bet
    for place in range(rows - 1, -1, -1):
        row = np.uint64(place)
        for j in range(columns):
            hit[row, j] = -mass[row, j]
        for rank in range(10):
            if child[row, rank] >= 0:
                later = np.uint64(child[row, rank])
                for j in range(columns):
                    hit[row, j] += saved[later, j]
        if choose:
            for j in range(columns):
                hits[row, j] = hit[row, j] > stand[row, j]
        for j in range(columns):
            drawing, standing = hit[row, j], stand[row, j]
            saved[row, j] = mass[row, j] + (drawing if hits[row, j] else standing)
    return hit


@kernel("f8[:, ::1](f8[:, ::1], f8[:, ::1], i8[:, ::1], i8[::1])")
def one_card_values(stand: Floats, mass: Floats, child: Ints, rows: Ints) -> Floats:
    """For some of the hands, the values of drawing one card and standing."""
    once = np.empty((len(rows), stand.shape[1]))
    for place in range(len(rows)):
        for j in range(stand.shape[1]):
            once[place, j] = -mass[rows[place], j]
        for later in child[rows[place]]:
            if later >= 0:
                for j in range(stand.shape[1]):
                    once[place, j] += mass[later, j] + stand[later, j]
    return once


@kernel("void(f8[:, ::1], i8[:, ::1], b1[:, ::1])")
def spread_paths(paths: Floats, child: Ints, hits: Bools) -> None:
    """Add to each hand the orders of cards that reach it from hands that hit."""
    for row in range(len(paths)):
        for later in child[row]:
            if later >= 0:
                for j in range(paths.shape[1]):
                    if hits[row, j]:
                        paths[later, j] += paths[row, j]
