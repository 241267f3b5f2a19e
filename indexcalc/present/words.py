"""Charts and cells in plain words."""

from ..common.numbers import number_text, signed
from ..counting.options import DeckEstimate, Method, Rounding
from ..counting.systems import System, bundled_systems
from ..counting.true_count import LARGEST_INDEX, count_scale
from ..formula.ratings import is_reversed
from ..formula.snyder import index_factor
from ..game.rules import decks_name
from ..strategy.chart import Cell, Chart, When
from ..strategy.plays import Action, Play
from .grid import index_text, otherwise

METHOD_NAMES = {Method.FORMULA: "Snyder's formula", Method.EXACT: "exact method"}

_ROUNDING = {
    Rounding.NONE: "not rounded",
    Rounding.FLOOR: "floored",
    Rounding.TRUNCATE: "truncated",
    Rounding.ROUND: "rounded to the nearest",
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def title(chart: Chart) -> str:
    return f"{chart.system.name}, {decks_name(chart.rules.decks)}, {METHOD_NAMES[chart.options.method]}"


def system_note(system: System) -> str:
    """What a user of this system should be warned of, if anything."""
    if is_reversed(system):
        return (
            "Every sign is the reverse of the usual, so low counts favour you. "
            "The indices are right for these tags."
        )
    return system.note


def balance_line(system: System) -> str:
    balance = "balanced" if system.balanced else "unbalanced"
    return f"Sum over a deck: {number_text(system.deck_sum, sign=True)} ({balance})"


def read_back(system: System) -> str:
    """What was understood from tags that the user wrote."""
    same = [
        each.name + ", but not its starting count" * (each.final_count != system.final_count)
        for each in bundled_systems()
        if each.tags == system.tags
    ]
    return system.describe_tags() + "".join(f" (the tags of {name})" for name in same)


def count_name(chart: Chart) -> str:
    return "true count" if chart.system.balanced else "running count"


def count_line(chart: Chart) -> str:
    """Which kind of count the indices are in."""
    divisor = f" {chart.options.count_per.words}" if chart.system.balanced else " (not divided)"
    rounding = _ROUNDING[chart.options.rounding]
    return f"{capital(count_name(chart))}{divisor}, {rounding}, starting at {chart.start_count:g}"


def facts(chart: Chart) -> dict[str, str]:
    """All that went into a chart."""
    options = chart.options
    method = capital(METHOD_NAMES[options.method])
    if options.method is Method.EXACT:
        method += f", {100 * options.penetration:g}% penetration"
        if chart.system.balanced and options.deck_estimate is not DeckEstimate.EXACT:
            method += f", decks left judged to the nearest {options.deck_estimate} deck"
    elif options.scale_52_51:
        method += ", scaled by 52/51"
    lines = {
        "System": chart.system.name,
        "Tags": chart.system.describe_tags(),
        "Rules": chart.rules.describe(),
        "Method": method,
        "Tables": chart.source,
        "Count": count_line(chart),
        "Indices": chart.kept and f"only those {chart.kept}; basic strategy elsewhere",
        "Note": system_note(chart.system),
    }
    return {name: text for name, text in lines.items() if text}


def deed(play: Play) -> str:
    """The action, as an instruction."""
    if play.action is Action.INSURE:
        return "take insurance"
    verb = "stand on" if play.action is Action.STAND else play.action.value
    return f"{verb} {play.hand.words} v {play.upcard}"


def instruction(chart: Chart, cell: Cell) -> str:
    """When to take the action."""
    if cell.index is None:
        return f"{capital(cell.when)} {deed(cell.play)}"
    count = signed(round(cell.index, 1))
    if cell.when is When.ABOVE:
        return f"{capital(deed(cell.play))} at a {count_name(chart)} of {count} or more"
    return f"{capital(deed(cell.play))} at a {count_name(chart)} below {count}"


def sentence(chart: Chart, cell: Cell) -> str:
    moves = otherwise(chart, cell.play)
    instead = " or ".join(move.verb for move in moves) + (
        ", as the later steps say" if len(moves) > 1 else ""
    )
    endings = {When.ALWAYS: ".", When.NEVER: f"; {instead}."}
    text = instruction(chart, cell) + endings.get(cell.when, f"; otherwise {instead}.")
    if cell.rough:
        text += " This is rough: so far out, the formula may give an index where none exists."
    return text


def working_lines(chart: Chart, cell: Cell) -> list[str]:
    """The formula with this cell's numbers in it."""
    if cell.working is None:
        return []
    m, p, i, t = cell.working
    crossing = f"{cell.working.crossing:+.2f}" if round(i, 2) else "no number, since i is zero"
    known = f"{'−' if round(t, 2) < 0 else '+'} {abs(round(t, 2)):g}"
    lines = [f"(m × p / i) + t = ({m:.2f} × {p:g} / {i:.2f}) {known} = {crossing}"]
    factor = index_factor(chart.rules.decks, chart.options)
    if cell.index is not None and factor != 1:
        scaled = ", scaled by 52/51" if factor != chart.options.count_per.decks else ""
        reason = chart.options.count_per.words + scaled
        lines.append(f"× {factor:.4g} ({reason}) = {cell.working.crossing * factor:+.2f}")
    limit = LARGEST_INDEX * count_scale(chart.system, chart.options)
    if cell.index is None and abs(cell.working.crossing * factor) > limit:
        lines.append(f"That is beyond ±{limit:.3g}, so there is no index.")
    elif cell.index is None:
        folded = f"Only indices {chart.kept} are kept, or else these" if chart.kept else "These"
        lines.append(f"{folded} tags say almost nothing about this play.")
    return lines


def cell_words(cell: Cell, rounding: Rounding) -> str:
    return cell.when if cell.index is None else index_text(cell, rounding)


def money(units: float) -> str:
    """
    >>> money(0.01234), money(3e-7)
    ('0.0123 units per 100 rounds', 'under 0.0001 units per 100 rounds')
    """
    return f"{'under 0.0001' if abs(units) < 1e-4 else f'{units:.4f}'} units per 100 rounds"


def two_card_line(chart: Chart, cells: list[Cell]) -> str:
    parts = [f"{cell.play.hand.words}:\xa0{cell_words(cell, chart.options.rounding)}" for cell in cells]
    return f"By the two cards held:  {'   '.join(parts)}" if parts else ""


TERMS = {
    "m": "minus the gain from the play (for hit or stand, from hitting) in percent, with the known cards out",
    "p": "the sum of the squared tags over 52 cards",
    "i": "the sum of tag × effect of removal over the cards left",
    "t": "the known cards' tags",
}


RATINGS = {
    "BC": "Betting correlation: how closely the tags follow each card's effect on the whole game.",
    "PE": "Playing efficiency: this count's gain in play, over the gain from knowing every unseen card.",
    "IC": "Insurance correlation: how closely the tags follow each card's effect on insurance.",
}


def edge_line(game_value: float) -> str:
    """
    >>> edge_line(-0.004), edge_line(0.0018)
    ('House edge: 0.40%', 'House edge: -0.18% (yours)')
    """
    return f"House edge: {-game_value:.2%}" + " (yours)" * (game_value > 0)
