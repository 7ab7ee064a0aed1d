"""The report on reviewed games: `games.py` over them all, and `game.py` for each."""

from collections.abc import Mapping

from .....analysis.solitaires.review import OverGames, Review
from ....document import Report, Section
from ....words import count
from . import game, games

MOST_IN_FULL = 5


def sections(reviews: Mapping[str, Review], overall: OverGames | None) -> list[Section]:
    """`reviews` are by the games' names. Of many, those with the most errors are told in full."""
    if len(reviews) < 2:
        return [part for review in reviews.values() for part in game.sections(review)]
    worst = sorted(reviews, key=lambda name: -reviews[name].errors)[:MOST_IN_FULL]
    told = [game.in_one_section(name, reviews[name]) for name in reviews if name in worst]
    return [*games.sections(reviews, overall), *told]


def report(title: str, reviews: Mapping[str, Review], overall: OverGames | None) -> Report:
    introduction = (
        "A result is the chance at the deal, plus luck, less errors. An error is the chance that "
        "a move gave away, against the best move. Luck is the change in chance when a card is "
        "turned or the cards are dealt again."
    )
    if len(reviews) > MOST_IN_FULL:
        introduction += f" The {MOST_IN_FULL} games with the most errors are told in full."
    assumptions = list(dict.fromkeys(review.assumes for review in reviews.values()))
    return Report(
        f"{count(len(reviews), 'game')} of {title}, reviewed",
        f"{introduction} {assumptions[0]}",
        sections(reviews, overall),
        [*assumptions, "A game that stops before it is won counts as given up."],
    )
