"""What must hold of any strategy. The tests try some games, and `benchmarks.soundness` the rest."""

from functools import cache
from itertools import product

from indexcalc import price
from indexcalc.engine.basic import deal_from
from indexcalc.engine.shoe import full_shoe
from indexcalc.game.cards import RANKS, cards_name
from indexcalc.game.hands import TWO_CARD_HANDS

MOST_LOST = 0.05


@cache
def first_hands(rules):
    """Each two-card hand and upcard, with every move's value off the top of the shoe."""
    dealt, found = deal_from(full_shoe(rules.decks), rules), []
    for (place, cards), up in product(enumerate(TWO_CARD_HANDS), range(10)):
        hit_or_stand, standing = dealt.hit_or_stand[place, up], dealt.standing[place, up]
        values = {action.value: option[place, up] for action, option in dealt.options.items()}
        values |= {"stand": hit_or_stand + min(standing, 0), "hit": hit_or_stand - max(standing, 0)}
        no_natural, natural = dealt.no_natural[place, up], dealt.natural[place, up]
        # Early surrender comes before the peek, and without a peek nothing is ruled out.
        chances = (
            no_natural + natural * (not rules.peek),
            no_natural + natural * (not rules.peek or rules.early_surrender),
        )
        found.append((cards, up, values, *chances))
    return found


def worst_first_hand(strategy):
    """The most that a move loses against the best for those cards, as a fraction of the bet; and which."""
    chart, losses = strategy.chart, []
    tags, unseen = chart.system.tags, 52 * chart.rules.decks - 3
    per_count = 52 * chart.options.count_per.decks / unseen if chart.system.balanced else 1
    for cards, up, values, chance, before_the_peek in first_hands(chart.rules):
        count = (chart.start_count + float(sum(tags[card] for card in (*cards, up)))) * per_count
        move, best = strategy.move(cards_name(cards), RANKS[up], count), max(values, key=values.get)
        loss = (values[best] - values[move]) / (before_the_peek if "surrender" in (move, best) else chance)
        losses.append((loss, f"{move} {cards_name(cards)} v {RANKS[up]}"))
    return max(losses)


def gain_over_basic(exact, strategy):
    return price(exact, strategy.cells.values())
