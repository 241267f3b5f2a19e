"""The compiled loops that sum gains by the count that the player holds.

`values` has a row for each count before the round: every tally row's gain, then every one's frequency.
Tally rows come in `groups` that bring the player to the same count. Each group is given as the cards seen,
their steps, its first row and the row beyond its last. `plays` says which play each row counts toward.
"""

import numpy as np

from ...common.arrays import Floats, Ints
from ...common.jit import kernel


@kernel("void(f8[:, ::1], f8[::1], i8[:, ::1], i8[::1], i2[:, ::1], i2[::1], f8[:, :, ::1], f8[:, ::1])")
def tally_whole(
    values: Floats,
    chances: Floats,
    groups: Ints,
    plays: Ints,
    whole: Ints,
    bets: Ints,
    gain: Floats,
    frequency: Floats,
) -> None:
    """Add one depth's gains to whole counts. `whole` is indexed by the cards seen and the steps."""
    rows = np.uint64(len(plays))
    for count in range(len(chances)):
        chance, bet = chances[count], np.uint64(bets[count])
        for group in range(len(groups)):
            decision = np.uint64(whole[np.uint64(groups[group, 0]), np.uint64(count + groups[group, 1])])
            for row in range(np.uint64(groups[group, 2]), np.uint64(groups[group, 3])):
                play = np.uint64(plays[row])
                gain[bet, decision, play] += chance * values[count, row]
                frequency[decision, play] += chance * values[count, rows + row]


@kernel("void(f8[:, ::1], f8[::1], i8[:, ::1], i8[::1], f8[::1], f8[::1], f8[:, ::1], f8[:, ::1])")
def tally_curve(
    values: Floats,
    chances: Floats,
    groups: Ints,
    plays: Ints,
    origins: Floats,
    strides: Floats,
    gain: Floats,
    frequency: Floats,
) -> None:
    """Add one depth's gains to evenly spaced decimal counts.

    With a given number of cards seen, point p falls at origin + p × stride steps. Between two running counts
    the gain and the frequency are interpolated apart, or the commoner count would pull the index its way.
    """
    counts, points = len(chances), gain.shape[1]
    each, often = np.zeros(counts + 2), np.zeros(counts + 2)  # with an empty count at either end
    starts, shares = np.zeros(counts + 2, np.uint64), np.empty(points)
    for group in range(len(groups)):
        stride = strides[groups[group, 0]]
        origin = origins[groups[group, 0]] - groups[group, 1] + 1
        for count in range(counts + 2):
            starts[count] = min(max(np.ceil((count - origin) / stride), 0), points)
        for count in range(counts + 1):
            for point in range(starts[count], starts[count + 1]):
                shares[point] = origin + point * stride - count
        for row in range(groups[group, 2], groups[group, 3]):
            for count in range(counts):
                mass = max(values[count, len(plays) + row], 0.0)
                each[count + 1] = values[count, row] / mass if mass else 0.0
                often[count + 1] = stride * chances[count] * mass
            play = np.uint64(plays[row])
            for count in range(counts + 1):
                density, more_often = often[count], often[count + 1] - often[count]
                # A count that all but never occurs says nothing about the gain beside it.
                lower = each[count + 1] if often[count] < 1e-3 * often[count + 1] else each[count]
                rise = 0.0 if often[count + 1] < 1e-3 * often[count] else each[count + 1] - lower
                for point in range(starts[count], starts[count + 1]):
                    here = density + shares[point] * more_often
                    gain[play, point] += here * (lower + shares[point] * rise)
                    frequency[play, point] += here


@kernel("void(f8[:, ::1], i8[:, ::1], f8[::1])")
def add_choices(values: Floats, choices: Ints, weights: Floats) -> None:
    """In turn, where each choice's second column is positive, add a multiple of its third to its first."""
    for count in range(len(values)):
        for each in range(len(weights)):
            if values[count, np.uint64(choices[each, 1])] > 0:
                worth = values[count, np.uint64(choices[each, 2])]
                values[count, np.uint64(choices[each, 0])] += weights[each] * worth
