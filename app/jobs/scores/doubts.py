"""Warnings of figures that were read rightly, but can hardly have been played."""

from typing import TYPE_CHECKING

import pandas as pd

from cardluck.analysis.records.wild import far_out
from cardluck.readers.sheets.cells import quoted
from cardluck.readers.sheets.sheet import Sheet

if TYPE_CHECKING:
    from cardluck.model.ligretto.settings import Rules

_MOST_NAMED = 5
_MEND = "If it is a slip, mend it."


def of_wild_scores(sheet: Sheet, wild: pd.DataFrame) -> None:
    for number, name, points in wild[["round", "player", "points"]].to_numpy()[:_MOST_NAMED]:
        sheet.warn(
            f"The score {points:.15g} of {quoted(name)} in {sheet.at([sheet.rounds[number - 1]])} "
            f"lies far outside the rest. {_MEND} It is in the mean; but where players are "
            "compared, its round counts for no more than the most one-sided of the others."
        )
    if len(wild) > _MOST_NAMED:
        sheet.warn(f"So do {len(wild) - _MOST_NAMED:,} more scores.")


def of_wild_counts(sheet: Sheet, rows: pd.DataFrame) -> None:
    played = rows["won"] + rows["lost"]
    for index in rows.index[played.groupby(rows["game"]).transform(far_out)][:_MOST_NAMED]:
        place = sheet.at([sheet.rounds[index]])
        sheet.warn(f"The {played[index]} games in {place} lie far outside the rest. {_MEND}")


def fault_in_cards(laid: int, left: int, rules: "Rules", least: int, most: int) -> str | None:
    """Say why a stack of `least` to `most` cards cannot give these counts, if so."""
    if laid + left > rules.deck:
        return f"a deck has only {rules.deck} cards"
    if left > most:
        return f"a stack has only {most} cards"
    # Without building, a card leaves the stack only when one is laid.
    too_few = rules.build == "none" and laid < least - left
    return f"clearing that much of a stack takes {least - left} cards" if too_few else None


def of_cards(sheet: Sheet, preset: str) -> None:
    """Hold the cards laid and left against the deck and the stack of these rules."""
    counted = [(played, *own) for played in sheet.rounds for own in played.cards.items()]
    if not counted:
        return
    from cardluck.model.ligretto.settings import Rules

    rules = Rules.model_validate({"preset": preset})
    stack = rules.stack
    assert isinstance(stack, int)

    faults = [
        (played, name, cards, why)
        for played, name, cards in counted
        if (why := fault_in_cards(*cards, rules, stack, stack))
    ]
    if faults:
        played, name, (laid, left), why = max(faults, key=lambda found: sum(found[2]))
        others = [found[0] for found in faults if found[0] is not played]
        also = f" See also {sheet.at(others)}." if others else ""
        sheet.warn(
            f"The rules “{preset}” cannot give the {laid} laid and {left} left of {quoted(name)} "
            f"in {sheet.at([played])}: {why}.{also} Mend any slip, or name your rules with "
            "--preset or --game. A handicap may explain it, too."
        )
