"""A hint and a review as the page shows them. They take seconds, so a worker makes them."""

from pathlib import Path
from random import Random
from typing import Any

from cardluck.analysis.solitaires.review import Mistake
from cardluck.jobs.coach.hint import hint_for
from cardluck.jobs.coach.review import review_of
from cardluck.jobs.play.dealing import random_deal
from cardluck.jobs.play.game import Play
from cardluck.jobs.play.reviews import Reviews
from cardluck.jobs.play.shapes import Interval, Told, Turn
from cardluck.readers.deals.games import read_move
from cardluck.readers.games_file import RULES, Line, Saved
from cardluck.reports.sections.solitaires import hint as hint_words
from cardluck.reports.sections.solitaires.review.figures import curve_figure
from cardluck.reports.sections.solitaires.review.game import decided, fall, luck_or_play

_TO_COMPILE = 0.05


def warm_up_hints(game: str) -> None:
    play = _begun(game)
    play.coach.advise(play.table, _TO_COMPILE)


def warm_up_reviews(game: str) -> None:
    play = _begun(game)
    review_of(play.coach.solitaire, play.game, _TO_COMPILE)


def _begun(game: str) -> Play:
    play = Play.of(random_deal(game, RULES[game](), Random(0)))
    return play.after_move(play.routes[0]["move"])


def hint(line: Line) -> dict[str, Any]:
    """Return a `Hinted` without its state."""
    play = Play.of(line)
    if play.stuck:
        return {"answer": play.stuck, "moves": [], "notes": []}
    found = hint_for(play.coach.solitaire, play.game)
    moves = [
        {
            **_routed(play, play.table, move.move, move.words),
            "chance": move.chance._asdict(),
            "chance_words": hint_words.chance_words(move),
        }
        for move in found.moves
    ]
    notes = hint_words.notes(found.moves, found.assumes)
    return {"answer": hint_words.answer(found.moves), "moves": moves, "notes": notes}


def keep_review(saved: Saved, folder: Path, play: Play | None = None) -> dict[str, Any]:
    """Return what only a search can say of an ended game, and search only the first time."""
    reviews = Reviews(folder)
    if (told := reviews.told(saved.digest)) is None:
        told = _told(play or Play.of(saved.line))
        reviews.keep(saved.digest, told)
    return told


def review(saved: Saved, folder: Path) -> dict[str, Any]:
    """Return a `Reviewed` without its state."""
    play = Play.of(saved.line)
    steps = list(play.steps(0))
    scenes = [play.start.scene(reveal=False), *(step["scene"] for step in steps)]
    moves = [step["route"] for step in steps]
    return keep_review(saved, folder, play) | {"scenes": scenes, "moves": moves}


def _told(play: Play) -> dict[str, Any]:
    found = review_of(play.coach.solitaire, play.game)
    mistakes = [_mistake(play, each) for each in found.mistakes]
    losing = next((each for each in mistakes if each["number"] == found.losing_move), None)
    if (number := found.losing_move) and not losing:
        played = _move(play, number, play.line.moves[number - 1], found.losing_words)
        losing = Turn(number=number, played=played, better=None, error=None, fall="")
    return {
        "answer": decided(found),
        "luck_or_play": luck_or_play(found),
        "assumes": found.assumes,
        "ending": found.ending.value,
        "result": found.result,
        "chance_at_deal": found.chance_at_deal,
        "luck": found.luck,
        "errors": found.errors,
        "curve": [Interval(value=at.value, low=at.low, high=at.high) for at in found.curve],
        "caption": curve_figure(found).caption,
        "mistakes": mistakes,
        "losing": losing,
    }


def _mistake(play: Play, found: Mistake) -> Turn:
    return Turn(
        number=found.number,
        played=_move(play, found.number, found.move, found.words) if found.move else None,
        better=_move(play, found.number, found.better, found.better_words),
        error=found.error,
        fall=fall(found),
    )


def _move(play: Play, number: int, move: str, words: str) -> Told:
    return _routed(play, play.table_after(number - 1), move, words)


def _routed(play: Play, table: Any, move: str, words: str) -> Told:
    return {**table.route(read_move(play.coach.solitaire, table, move)), "words": words}
