"""Lists of plays, in words or in columns."""

import re
from collections.abc import Iterator
from itertools import pairwise, product

from ...common.errors import InputError
from ...common.numbers import quoted
from ...game.cards import UPCARDS
from ...game.hands import Hand
from ...strategy.own_chart import fixed_cell, index_cell
from ...strategy.plays import INSURANCE, Action
from ...strategy.selection import NamedSet
from .claims import Claim, Meanings, play_for
from .lines import Line
from .vocabulary import (
    ANY_MOVE,
    CARD,
    HAND,
    Condition,
    Section,
    move_named,
    read_condition,
    read_hands,
    read_upcard,
    read_upcards,
)

_VERSUS = r" ?(?<![b-df-il-ruvwyz])(?:vs?\.?|versus|against)(?![b-ce-il-su-z]) ?"
_UPCARD = rf"(?:[0-9]+|{CARD}|jack|queen|king)(?![a-z0-9])"
_PLAY = re.compile(
    rf"(?<![a-z0-9])(?P<hand>{HAND}){_VERSUS}(?:(?:the )?dealer(?:'s)? )?(?:an? (?=[2-9]|10|ace|ten))?"
    rf"(?P<upcards>{_UPCARD}(?:(?:-|/| to | or | and | & ){_UPCARD}(?=.*[^a-z][-+<>=]?[0-9]))*)"
)
_LIKE_A_PLAY = re.compile(
    rf"(?:[0-9]|\b[atjqk]{{1,2}}){_VERSUS}\w|\w{_VERSUS}(?:[0-9]|[at]\b)|{ANY_MOVE} (?:on |with "
    rf")?{HAND}(?![a-z0-9])"
    rf"|^{HAND}(?![a-z0-9]).{{0,14}}(?:{ANY_MOVE}|(?<![a-z0-9])[-+][0-9]|[0-9]\+)|^{HAND}(?:[ "
    rf":|]+(?:[a-z]{{1,2}}|[-+]?[0-9]+[-+*]?)\b){{3}}"
)
_INSURANCE = r"\b(?:insurance|insure|ins)\b"
_ASIDES = (
    r"^[-*•+>] |^#?[0-9]{1,3}[.):] ",
    r"[0-9.]+%|[0-9]+\.[0-9]{3,}",  # a play's worth
    r"\((?:basic|bs|normally|usually)[^)]*\)|\b(?:otherwise|else|instead of|rather than|unless "
    rf"you)(?: or| just| {ANY_MOVE})+",
    r"\b(?:in this range|or even money|no insurance(?=.*insurance))",
)
_FILLERS = (
    r"\b(?:a|an|any|at|the|is|of|on|if|when|with|for|to|and|then|only|take|buy|counts?|true|running|tc|rc|index|"
    r"you|your|should|it|them|do|play|down|reaches|instead)\b|[^\w<>]"
)
_NOT = r"\b(?:never|don'?t|do not|no|not|stop|decline)\b"


def entry_text(line: Line, kinds: list[str] | None) -> str:
    """A row of a table, as a line of words."""
    cells = dict(enumerate(line.cells))
    if kinds and sum(map(bool, line.cells)) > 1:
        cells = {place: cell for place, cell in cells.items() if kinds[place : place + 1] != ["unused"]}
        if "hand" in kinds and "upcard" in kinds:
            hand, upcard = (cells.pop(kinds.index(kind), "") for kind in ("hand", "upcard"))
            is_insurance = re.search(_INSURANCE, " ".join(line.cells))
            cells = {-1: "insurance" if is_insurance else f"{hand} v {upcard}" if upcard else hand, **cells}
    elif len(filled := list(filter(None, line.cells))) > 2 and not _PLAY.search(" | ".join(filled)):
        is_play = re.fullmatch(HAND, filled[0]) and read_upcard(filled[1]) and len(filled) < 6
        cells = {0: f"{filled[0]} v {filled[1]}", **dict(enumerate(filled[2:], 2))} if is_play else cells
    text = " | ".join(filter(None, cells.values()))
    for aside in _ASIDES:
        text = re.sub(aside, " ", text).strip()
    # A number in front is the entry's place in the list, if another is left to be its index.
    rest = re.sub(r"^[0-9]{1,3}[ |]+(?![ |]|v)", "", text)
    has_subject = _PLAY.search(rest) or re.search(_INSURANCE, rest)
    return (
        rest
        if has_subject and re.search("[0-9]|always|never|negative|positive", _PLAY.sub("", rest))
        else text
    )


def _entries(text: str) -> list[str]:
    """A line may hold several. A move before the first of them goes with those that name none."""
    subjects = sorted(
        [*_PLAY.finditer(text), *list(re.finditer(_INSURANCE, text))[:1]], key=lambda match: match.start()
    )
    cuts = [0]
    for earlier, later in pairwise(subjects):
        marks = list(
            re.finditer(
                r"[;|/•]|[,.](?![0-9])| and (?!up|above|below|over|under|higher|lower)",
                text[earlier.end() : later.start()],
            )
        )
        cuts.append(earlier.end() + marks[-1].end() if marks else later.start())
    entries = [text[start:end] for start, end in pairwise([*cuts, len(text)])]
    lead = re.search(ANY_MOVE, text[: subjects[0].start()])
    return [
        f"{lead[0]} {each}" if lead and _PLAY.search(each) and not re.search(ANY_MOVE, each) else each
        for each in entries
    ]


def _terms(words: str, entry: str) -> tuple[list[Action | None], Condition | None, bool, bool]:
    """The moves named, the count, whether it is denied, and whether it is said to hold at every count."""
    condition, rest = read_condition(words)
    moves = list(dict.fromkeys(map(move_named, re.findall(ANY_MOVE, rest))))
    is_denied = bool(re.search(_NOT, rest))
    left = re.sub(_FILLERS, " ", re.sub(f"{ANY_MOVE}|{_NOT}|always", " ", rest)).split()
    if left:
        raise InputError(f"In {quoted(entry.strip())}, {quoted(' '.join(left))} is not understood.")
    return moves, condition, is_denied, is_denied or bool(re.search("always|any count", words))


def insurance_claim(entry: str, meanings: Meanings) -> Claim:
    moves, condition, is_denied, is_fixed = _terms(
        re.sub(rf"{_VERSUS}(?:an )?(?:ace|a)\b|{_INSURANCE}", " ", entry), entry
    )
    if moves or not (condition or is_fixed):
        raise InputError(f"{quoted(entry.strip())} gives no count for insurance.")
    if condition is None:
        return Claim(fixed_cell(INSURANCE, not is_denied))
    above = meanings.rises(INSURANCE) if condition.above is None else condition.above != is_denied
    return Claim(index_cell(INSURANCE, above, condition.at))


def _claims(
    words: str, entry: str, hand: Hand, upcard: str, section: Section, meanings: Meanings
) -> Iterator[Claim]:
    moves, condition, is_denied, is_fixed = _terms(words, entry)
    if len(moves) == 2 and condition and condition.above is None:  # the usual move beside the departure
        moves = (
            [Action.SURRENDER]
            if Action.SURRENDER in moves
            else [x for x in moves if x is not meanings.basic_move(hand, upcard)]
        )
    if len(moves) > 1:
        raise InputError(f"{quoted(entry.strip())} names more than one move: give each its own line.")
    if not moves and section.mixed and play_for(Action.SURRENDER, hand, upcard) in NamedSet.I18_FAB4.plays:
        raise InputError(f"{quoted(entry.strip())} could be to stand or to surrender: say which.")
    if condition and not moves:
        yield meanings.bare(condition, hand, upcard, section)
    elif condition:
        side = (
            condition._replace(above=not condition.above)
            if is_denied and condition.above is not None
            else condition
        )
        yield from meanings.departure(moves[0], side, hand, upcard, section)
    elif not is_fixed:
        raise InputError(f"{quoted(entry.strip())} gives no count: add one, or write always or never.")
    elif moves and moves[0] is None:
        yield from meanings.fixed(
            meanings.usual_action(hand, upcard, section), is_denied, hand, upcard, False
        )
    else:
        action = (moves[0] if moves else None) or meanings.usual_action(hand, upcard, section)
        yield from meanings.fixed(action, not is_denied, hand, upcard, False)


def list_claims(text: str, section: Section, meanings: Meanings) -> list[Claim] | None:
    """None if it is not about any play."""
    if rule := re.fullmatch(
        rf"((?:always|{_NOT}) {ANY_MOVE})(?: on)? ({HAND}(?: (?:and|or) {HAND})*)\.?", text
    ):
        own = Section(Action.SPLIT) if "split" in text else section
        cases = product(read_hands(rule[2], own), UPCARDS)
        return [
            claim for hand, upcard in cases for claim in _claims(rule[1], text, hand, upcard, own, meanings)
        ]
    is_about_insurance = re.search(_INSURANCE, text) and (re.search("[0-9]", text) or len(text.split()) <= 4)
    if not (_PLAY.search(text) or is_about_insurance):
        return None
    claims: list[Claim] = []
    for entry in _entries(text):
        if not (match := _PLAY.search(entry)):
            claims.append(insurance_claim(entry, meanings))
            continue
        words = f"{entry[: match.start()]} {entry[match.end() :]}"
        own = section._replace(action=Action.SPLIT) if match["hand"] == "22" and "spl" in words else section
        as_written = own if own.action is not Action.SPLIT or match["hand"] == "22" else Section()
        for hand, upcard in product(read_hands(match["hand"], as_written), read_upcards(match["upcards"])):
            claims += _claims(words, entry, hand, upcard, own, meanings)
    return claims


def looks_like_a_play(text: str) -> bool:
    return bool(_LIKE_A_PLAY.search(text))
