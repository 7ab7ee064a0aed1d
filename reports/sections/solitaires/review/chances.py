"""How a chance reads, and whose play it is for."""

from ....words import percent

ALL_BUT_SURE = 0.995


def chance(value: float) -> str:
    """`61%`. Rounding never makes it look certain."""
    if 0 < value < 1 and max(value, 1 - value) >= ALL_BUT_SURE:
        return "over 99%" if value > 0.5 else "under 1%"
    return percent(value, 0)


def whose_play(hidden: str, rough: bool) -> str:
    """`hidden` is what the player cannot know: `cards`, `redeals` or `nothing`."""
    if hidden == "nothing":
        return "Every card is known, so a chance is that of perfect play: the game is won or lost."
    if hidden == "redeals":
        whose = (
            "Chances are those of our expert, which searches millions of positions but knows no "
            "redeal. What a redeal is worth to it is estimated from the runs that stay."
        )
    else:
        whose = (
            "Chances are estimates of how often our expert would win, which sees no hidden card "
            "and remembers the stock. They come from a quicker player's games on guesses at the "
            "hidden cards, scaled to the expert's record."
        )
    return whose + " That was fitted under other rules, so they are rough." * rough
