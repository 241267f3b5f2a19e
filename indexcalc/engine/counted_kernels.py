"""The compiled loops for conditioning on the count. None subtracts, so rare counts keep their precision."""

import numpy as np

from .arrays import Floats, Ints
from .jit import kernel


@kernel("f8[:, ::1](i8[::1], i8[::1], i8, i8)")
def subset_counts(copies: Ints, steps: Ints, rows: int, width: int) -> Floats:
    """How many sets of K cards (rows) have j steps in all (columns): the product of (1 + x·y^step)^copies."""
    counts = np.zeros((rows, width))
    counts[0, 0] = 1
    cards = highest = 0
    for group in np.argsort(steps):
        step = steps[group]
        for _ in range(copies[group]):
            cards, highest = cards + 1, highest + step
            for size in range(min(cards, rows - 1), 0, -1):
                larger, smaller = counts[size, step:], counts[size - 1]
                for j in range(min(min(size * step, highest) + 1, width) - step):
                    larger[j] += smaller[j]
    return counts


@kernel("void(f8[:, ::1], i8, i8, i8[:, ::1], i8[::1], i8[::1], f8[::1], f8[::1], f8[:, ::1], i8)")
def fill_tilts(
    fewest: Floats,
    depth: int,
    low: int,
    classes: Ints,
    most: Ints,
    steps: Ints,
    by_size: Floats,
    by_count: Floats,
    tilts: Floats,
    first_column: int,
) -> None:
    """For each class, count the sets of discards from the shoe less that class, and scale that to a tilt.

    `fewest` is `subset_counts` for the shoe less `most` of each tag. A class puts back what it does not
    hold, one tag at a time; classes come sorted, so neighbours share all but the last few of those stages.
    """
    groups, count = len(steps), len(by_count)
    # What the stages from each one on can draw upon: how many cards back, and how many steps a card.
    rows, longest, shortest = np.ones(groups + 1, np.int64), np.zeros(groups + 1, np.int64), steps.copy()
    for group in range(groups - 1, -1, -1):
        rows[group] = min(rows[group + 1] + most[group], depth + 1)
        longest[group] = max(longest[group + 1], steps[group])
        shortest[group] = steps[min(group + 1, groups - 1) :].min()
    pad = (rows[0] - 1) * longest[0]
    stages = np.zeros((groups + 1, rows[0], pad + count))
    for back in range(rows[0]):
        for j in range(max(pad - low, 0), min(pad + count, fewest.shape[1] + pad - low)):
            stages[0, back, j] = fewest[depth - back, low - pad + j]

    for each in range(len(classes)):
        same, size = each > 0, 0
        for group in range(groups):
            size += classes[each, group]
            same = same and classes[each, group] == classes[each - 1, group]
            if same:
                continue
            spare, step = most[group] - classes[each, group], steps[group]
            for back in range(rows[group + 1]):
                start = pad - back * longest[group + 1]
                made = stages[group + 1, back, start : pad + count - back * shortest[group]]
                source = stages[group, back, start:]
                for j in range(len(made)):
                    made[j] = source[j]
                ways, last = 1.0, min(spare, depth - back)
                for taken in range(1, last + 1, 2):  # two at a time, to halve the stores
                    second = min(taken + 1, last)
                    one = ways * (spare - taken + 1) / taken
                    ways = one * (spare - taken) / (taken + 1) * (second > taken)
                    source = stages[group, back + taken, start - taken * step :]
                    further = stages[group, back + second, start - second * step :]
                    for j in range(len(made)):
                        made[j] += one * source[j] + ways * further[j]
        found, tilt, scale = stages[groups, 0, pad:], tilts[each, first_column:], by_size[size]
        for j in range(count):
            tilt[j] = found[j] * scale * by_count[j]


@kernel(
    "Tuple((i8[::1], i8[::1], f8[::1]))(i8[:, ::1], f8[:, ::1], i8[::1], i8[:, ::1], f8[::1], i8[::1], i8[::1])"
)
def dealer_terms(
    left: Ints, payoffs: Floats, taken: Ints, sets: Ints, ways: Floats, outcome: Ints, class_of: Ints
) -> tuple[Ints, Ints, Floats]:
    """For each hand, payoff × chance of the dealer's first `taken` sets, summed by class: hand, class, sum."""
    room = np.minimum(taken, class_of.max() + 1).sum()
    hands, classes, sums = np.empty(room, np.int64), np.empty(room, np.int64), np.empty(room)
    by_class = np.zeros(class_of.max() + 1)
    falling = np.ones((11, sets.sum(axis=1).max() + 1))  # for each rank, and last for any card
    found = 0
    for hand in range(len(left)):
        for rank in range(11):
            have = left[hand, rank] if rank < 10 else left[hand].sum()
            for drawn in range(1, falling.shape[1]):
                falling[rank, drawn] = falling[rank, drawn - 1] * max(have - drawn + 1, 0)
        for each in range(taken[hand]):
            term, size = ways[each] * payoffs[hand, outcome[each]], 0
            for rank in range(10):
                term *= falling[rank, sets[each, rank]]
                size += sets[each, rank]
            if term != 0:
                by_class[class_of[each]] += term / falling[10, size]
        for each in class_of[: taken[hand]]:
            if by_class[each] != 0:
                hands[found], classes[found], sums[found] = hand, each, by_class[each]
                by_class[each] = 0
                found += 1
    return hands[:found], classes[:found], sums[:found]


@kernel("void(i8[::1], i8[::1], f8[::1], f8[:, ::1], f8[:, ::1])")
def add_product(rows: Ints, columns: Ints, weights: Floats, dense: Floats, out: Floats) -> None:
    """Add a sparse matrix times a dense one to `out`. It is fastest with the rows sorted."""
    term = 0
    while term < len(rows):
        total, a, first = out[rows[term]], weights[term], dense[columns[term]]
        if term + 3 < len(rows) and rows[term] == rows[term + 1] == rows[term + 2] == rows[term + 3]:
            b, c, d = weights[term + 1], weights[term + 2], weights[term + 3]
            second, third, fourth = (
                dense[columns[term + 1]],
                dense[columns[term + 2]],
                dense[columns[term + 3]],
            )
            for j in range(len(total)):
                total[j] += a * first[j] + b * second[j] + c * third[j] + d * fourth[j]
            term += 4
        else:
            for j in range(len(total)):
                total[j] += a * first[j]
            term += 1


@kernel("void(f8[:, ::1], f8[::1], i8[:, ::1], i2[:, ::1], i2[::1], f8[:, :, ::1], f8[:, ::1])")
def tally_whole(
    values: Floats, chances: Floats, rows: Ints, whole: Ints, bets: Ints, gain: Floats, met: Floats
) -> None:
    """Add one depth's gains to the whole counts that the player would hold.

    `values` has a row for each count before the round: every tally row's gain, then every one's frequency.
    `rows` holds each tally row's play, cards seen and their steps; `whole` is indexed by those last two.
    """
    for count in range(len(chances)):
        chance, by_decision, value = chances[count], gain[bets[count]], values[count]
        for row in range(len(rows)):
            play, decision = rows[row, 0], whole[rows[row, 1], count + rows[row, 2]]
            by_decision[decision, play] += chance * value[row]
            met[decision, play] += chance * value[len(rows) + row]


@kernel("void(f8[:, ::1], f8[::1], i8[:, ::1], f8[::1], f8[::1], f8[:, ::1], f8[:, ::1])")
def tally_curve(
    values: Floats, chances: Floats, rows: Ints, origins: Floats, strides: Floats, gain: Floats, met: Floats
) -> None:
    """Add one depth's gains to evenly spaced decimal counts.

    With a given number of cards seen, point p falls at origin + p × stride steps. Between two running counts
    the gain and the frequency are interpolated apart, or the commoner count would pull the index its way.
    """
    last = len(chances) - 1
    for row in range(len(rows)):
        play, stride, origin = rows[row, 0], strides[rows[row, 1]], origins[rows[row, 1]] - rows[row, 2]
        first, beyond = int(np.ceil((-1 - origin) / stride)), int(np.ceil((last + 1 - origin) / stride))
        for point in range(max(first, 0), min(beyond, gain.shape[1])):
            place = origin + point * stride
            below = int(place + 2) - 2
            share = place - below
            lower, upper = min(max(below, 0), last), min(max(below + 1, 0), last)
            mass_lower, mass_upper = values[lower, len(rows) + row], values[upper, len(rows) + row]
            lower_met = chances[lower] * mass_lower * (0 <= below <= last)
            upper_met = chances[upper] * mass_upper * (0 <= below + 1 <= last)
            density = lower_met + share * (upper_met - lower_met)
            if density > 0:
                # A count that all but never occurs says nothing about the gain beside it.
                pull = 1.0 if lower_met < 1e-3 * upper_met else 0.0 if upper_met < 1e-3 * lower_met else share
                each = (1 - pull) * values[lower, row] / max(mass_lower, 1e-300)
                each += pull * values[upper, row] / max(mass_upper, 1e-300)
                gain[play, point] += stride * density * each
                met[play, point] += stride * density
