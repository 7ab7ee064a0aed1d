"""How hard a deal is for people: how often a panel of players about as strong wins it."""

from itertools import cycle, islice

from ...streams import Purpose, new_stream
from ..dealing import stream_state
from ..interface import Budget, Verdict
from ..positions import Start
from ..solving import solve_checked
from .interface import Coach

DIFFICULTIES = ("easy", "medium", "hard")
GAMES = 60
"""The panel plays a deal so often."""

_SECONDS_FOR_A_PROOF = 0.3
_CHOOSING, _REDEALS = 2, 3
"""The `round` in the keys of the play streams. Experiments use 0 and 1."""


def is_proved_winnable(coach: Coach, deal: Start) -> bool:
    """Without a redeal, so that the proof holds however those fall."""
    budget = Budget(round(_SECONDS_FOR_A_PROOF * coach.nodes_a_second))
    return solve_checked(coach.solitaire, coach.rules, deal, budget).verdict == Verdict.WINNABLE


def panel_wins(coach: Coach, deal: Start) -> int:
    """Count the wins in `GAMES`, each with slips and redeals of its own."""
    wins = 0
    for game, strategy in enumerate(islice(cycle(coach.panel), GAMES)):
        chance, redeals = (
            stream_state(new_stream(0, Purpose.PLAY, game, use)) for use in (_CHOOSING, _REDEALS)
        )
        table = coach.solitaire.table(coach.rules, deal, redeals)
        coach.solitaire.sit(table, strategy, chance).play()
        wins += table.won
    return wins


def difficulty_of(coach: Coach, wins: int) -> str:
    return DIFFICULTIES[sum(wins / GAMES < least for least in coach.grades)]
