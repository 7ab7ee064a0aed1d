"""Compile a game's rules, or load them from the cache, before a person has to wait for them."""

from random import Random

from cardluck.jobs.play.dealing import numbered_deal, pasted_deal, random_deal
from cardluck.jobs.play.game import Play
from cardluck.jobs.play.views import kinds_of_deal, state_of
from cardluck.readers.games_file import RULES
from cardluck.reports.sections.play.choices import EXAMPLES

_MOVES = 60
"""Enough for a redeal of Gaps."""


def rehearse(game: str) -> None:
    """Do once all that the server does itself."""
    rules, random = RULES[game](), Random(0)
    Play.of(pasted_deal(game, rules, EXAMPLES[game], random))
    if "microsoft" in kinds_of_deal(game):
        numbered_deal(game, rules, 1, random)
    play = Play.of(random_deal(game, rules, random))
    for place in play.scene["places"]:
        play.table.takes(place["id"])
    for _ in range(_MOVES):
        if routes := state_of(0, play)["routes"]:
            play = play.after_move(random.choice(routes)["move"])
    Play.of(play.undone().line)
