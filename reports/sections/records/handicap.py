"""What a real record amounts to in Ligretto: a speed ratio, and the stack that evens the game."""

from collections.abc import Sequence

from ....analysis.records.handicap import EveningStack
from ....analysis.records.score_sheet import Pair
from ....analysis.records.worse import Verdict
from ... import words
from ...document import Section, Table
from .score_sheet import MOST_LISTED

_METHOD = (
    "Each pair's gap is read backwards through the win curve of simulated Ligretto, at their usual "
    "table size, as if speed were their only difference. The stack is the one at which a simulated "
    "player that much faster finishes ahead half of the time, at the nearest table size that was "
    "simulated. The intervals allow for the shortness of the record, not for the model, whose "
    "timings are assumptions."
)


def section(pairs: Sequence[Pair], preset: str) -> Section:
    """`pairs` has the pair that met most first."""
    main = pairs[0]
    assert main.speed_ratio
    assert main.evening_stack
    stack = main.evening_stack
    advice = (
        f"A stack of {_cards(stack)} for “{_faster(main)}”, against the usual {stack.usual}, "
        "would even the game."
    )
    if round(stack.cards.value) == stack.usual:
        advice = (
            f"No handicap is called for: the stack that evens the game for “{_faster(main)}” is "
            f"{_cards(stack)} cards, and the usual one is {stack.usual}."
        )
    elif main.verdict is Verdict.UNCLEAR:
        advice += " That is a best guess, since we cannot tell yet who is better."
    answer = (
        f"If this is Ligretto under {preset} rules, the record amounts to “{main.player}” playing "
        f"{words.amount(main.speed_ratio, 2, 'times as fast')} as “{main.opponent}”. {advice}"
    )
    rows = [
        (
            p.player,
            p.opponent,
            words.amount(p.speed_ratio, 2),
            _faster(p),
            _cards(p.evening_stack),
            f"{p.rounds:,}",
        )
        for p in pairs[:MOST_LISTED]
        if p.speed_ratio and p.evening_stack
    ]
    header = ("Player", "Opponent", "Speed ratio", "Larger stack for", "Cards in it", "Rounds")
    caption = (
        f"Each pair's speed ratio, and the stack that evens it if the other keeps {stack.usual}."
    )
    return Section(
        "Which stack would even the game?", answer, [Table(caption, header, rows)], _METHOD
    )


def _faster(pair: Pair) -> str:
    return pair.player if pair.win_share.value >= 0.5 else pair.opponent


def _cards(stack: EveningStack) -> str:
    cards, more = stack.cards, " or more" * stack.may_be_more
    return f"{cards.value:.0f} ({cards.low:.0f} to {cards.high:.0f}{more})"
