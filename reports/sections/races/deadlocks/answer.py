"""How often rounds get stuck, in plain sentences that lead with the worst setting."""

from .....analysis.core.intervals import Estimate
from .....analysis.races.deadlocks import Setting, Trouble, Worst
from ....players import situation
from ....words import brief, capital, count, listing, share, spelled

_TROUBLES = {
    Trouble.DEADLOCK: "end in deadlock",
    Trouble.TIME_LIMIT: "run out of time",
    Trouble.STALL: "stall for a while",
}


def answer(worst: Worst) -> str:
    found = worst.setting[1]
    if worst.trouble is None:
        games = count(found.stalled.n, "game")
        return f"Hardly ever: in {games}, we saw no round stall or end in deadlock."
    also = Trouble.DEADLOCK if worst.trouble is Trouble.STALL else Trouble.STALL
    finding = (
        f"with {_where(worst.setting)}, {_share(worst.trouble.share(found))} of rounds "
        f"{_TROUBLES[worst.trouble]}, and {_share(also.share(found))} {_TROUBLES[also]}."
    )
    if worst.best is None:
        return brief(capital(finding))
    best = worst.best[1]
    same_size = best.players == found.players
    where = situation(worst.best[0]) if same_size else _where(worst.best)
    return brief(
        f"At worst, {finding}",
        f"With {where}, {_share(worst.trouble.share(best))} {_TROUBLES[worst.trouble]}.",
        *["A larger table helps."] * (worst.larger_table_helps and same_size),
    )


def _where(setting: Setting) -> str:
    label, found = setting
    return listing([*filter(None, [spelled(found.players, "player"), situation(label)])])


def _share(found: Estimate) -> str:
    """What was never seen may still happen."""
    return share(found) if found.value else f"under {share(max(found.high, 0.001))}"
