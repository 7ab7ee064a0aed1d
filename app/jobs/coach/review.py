"""Review games: the chance at the deal, luck, errors, and the move that lost."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.solitaires.review import (
    Ending,
    Mistake,
    OverGames,
    Review,
    counted,
    over_games,
)
from cardluck.jobs.coach import assumed, coach_for
from cardluck.jobs.folders import report_folder, write_report, writing_in
from cardluck.model.solitaire.coach.interface import Coach, Line
from cardluck.model.solitaire.coach.review import Reviewed, review_game
from cardluck.model.solitaire.interface import Solitaire
from cardluck.model.solitaire.solving import find_solitaire
from cardluck.readers.deals import given_rules, label
from cardluck.readers.deals.formats import Written
from cardluck.readers.deals.games import Game, read_games
from cardluck.reports.document import Report
from cardluck.reports.sections.solitaires import review as words

_COMMAND = "review"
_LEAST_MISTAKE = 0.03
_MOST_MISTAKES = 5


class Reviews(list[Review]):
    """A review for each game, in order."""

    report: Path | None = None
    """The report's HTML file, if one was written."""

    @property
    def overall(self) -> OverGames | None:
        """The means a game, from two games on. Those with help count only if all had help."""
        games = counted(self)
        return over_games(games) if len(games) > 1 else None


def review(
    game: str,
    file: Written,
    *,
    rules: Mapping[str, Any] | None = None,
    out: str | os.PathLike[str] | None = None,
    report: bool = True,
) -> Reviews:
    """Split each game's result into the chance at the deal, luck and errors, and write a report.

    `file` is a path, or mappings like its JSON lines, each with a `deal` and its `moves`. The
    report goes to `out`, by default `runs/FILE-review`. The result is a list, whose items have the
    fields of the command's JSON and the `curve` of the chance. Its `report` is the page's path, and
    its `overall` has the means a game.
    """
    solitaire = find_solitaire(game)
    games = read_games(file, solitaire, given_rules(rules), ended=True)
    folder = folder_for(solitaire, file, out) if report else None
    return finish(solitaire, games, (review_of(solitaire, each) for each in games), folder)


def folder_for(solitaire: Solitaire, file: Written, out: str | os.PathLike[str] | None) -> Path:
    named = isinstance(file, str | os.PathLike) and os.fspath(file) != "-"
    return report_folder(out, Path(str(file) if named else solitaire.name), _COMMAND)


def finish(
    solitaire: Solitaire, games: Sequence[Game], found: Iterable[Review], folder: Path | None
) -> Reviews:
    reviews = Reviews(found)
    if folder and reviews:
        with writing_in(folder, _COMMAND):
            reviews.report = write_report(in_words(solitaire, games, reviews), folder)
    return reviews


def in_words(solitaire: Solitaire, games: Sequence[Game], reviews: Reviews) -> Report:
    page = words.report(solitaire.title, _by_name(reviews), reviews.overall)
    first, *others = page.sections
    with_help = counted(reviews)[0].helped
    doubts = _doubts_of_means([game for game in games if game.helped == with_help])
    return replace(page, sections=[replace(first, warnings=[*first.warnings, *doubts]), *others])


def _doubts_of_means(games: Sequence[Game]) -> Iterator[str]:
    if (kinds := len({game.rules for game in games})) > 1:
        yield f"The means mix games under {kinds} sets of rules. Split the file to part them."
    if (chosen := sum(game.chosen for game in games)) and games[1:]:
        yield (
            f"The means take in chosen deals ({chosen:,} of {len(games):,}), so they may not hold "
            "for random ones. On deals known to be winnable, luck averages above zero."
        )


def _by_name(reviews: Reviews) -> dict[str, Review]:
    """Games that share an id are told apart by their place in the file."""
    names = [label(each.id) for each in reviews]
    if len(set(names)) < len(names):
        names = [f"{name} (no. {place})" for place, name in enumerate(names, 1)]
    named = zip(names, reviews, strict=True)
    return {name + " (with help)" * each.helped: each for name, each in named}


def review_of(solitaire: Solitaire, game: Game, effort: float = 1.0) -> Review:
    coach = coach_for(solitaire, game.rules)
    start = solitaire.table(game.rules, game.start, game.redeals or 0)
    redeals, named = _trusted_redeals(solitaire, game), len(game.start.unknown) < 2
    found = review_game(coach, start, game.moves, redeals, named, effort)
    winnable, lost, _ = found.hindsight
    on_record = named and (solitaire.redeal is None or redeals is not None)
    ending = _ending(coach, found, on_record)
    losing = lost if ending == Ending.LOST_BY_A_MOVE else None
    mistakes = _mistakes(coach, game.moves, found, losing)
    return Review(
        id=game.id,
        result=int(ending == Ending.WON),
        chance_at_deal=found.steps[0].best.value,
        luck=sum(found.luck, 0.0),
        errors=sum(found.errors),
        mistakes=mistakes,
        losing_move=losing,
        could_have_known=any(each.number == losing for each in mistakes) if losing else None,
        ending=ending,
        winnable_after=winnable if winnable >= 0 else None,
        lost_after=lost if lost <= len(game.moves) else None,
        assumes=assumed(coach, start),
        curve=[Estimate(*step.best, n=0) for step in found.steps],
        losing_words=coach.explain(found.tables[winnable], (game.moves[winnable],))
        if losing
        else "",
        estimated=coach.hides(start),
        helped=game.helped,
    )


def _trusted_redeals(solitaire: Solitaire, game: Game) -> int | None:
    """A stream says what other play would have met only if it deals the boards on record."""
    if game.redeals is None:
        return None
    on_record = solitaire.table(game.rules, game.start, game.redeals)
    shuffled = solitaire.table(game.rules, game.start._replace(redealt=()), game.redeals)
    for move in game.moves:
        on_record.play(move)
        shuffled.play(move)
        if move == solitaire.redeal and on_record.picture(True) != shuffled.picture(True):
            return None
    return game.redeals


def _ending(coach: Coach, found: Reviewed, on_record: bool) -> Ending:
    winnable, lost, _ = found.hindsight
    if found.tables[-1].won:
        return Ending.WON
    if lost == 0:
        return Ending.NEVER_WINNABLE
    if winnable == len(found.tables) - 1:
        return Ending.STILL_WINNABLE
    if lost == winnable + 1:
        return Ending.LOST_BY_A_MOVE
    if coach.hides(found.tables[winnable + 1]) and not on_record:
        return Ending.NOT_ON_RECORD
    return Ending.OUT_OF_BUDGET


def _mistakes(coach: Coach, moves: list[int], found: Reviewed, losing: int | None) -> list[Mistake]:
    """The losing move is among them if it was a mistake at all."""
    errors = {at: found.mistake(at) for at, step in enumerate(found.steps) if step.better}
    clear = [at for at, error in errors.items() if error >= _LEAST_MISTAKE]
    clear.sort(key=lambda at: -errors[at])
    listed = [at for rank, at in enumerate(clear) if rank < _MOST_MISTAKES or at + 1 == losing]
    return [_mistake(coach, found, at, tuple(moves[at : at + 1])) for at in listed]


def _mistake(coach: Coach, found: Reviewed, at: int, played: Line) -> Mistake:
    table, step, notate = found.tables[at], found.steps[at], coach.solitaire.notate
    move, better = notate(played[0]) if played else None, notate(step.better[0])
    return Mistake(
        number=at + 1,
        move=move,
        words=coach.explain(table, played) if played else "no further move",
        better=better,
        better_words=coach.explain(table, step.better),
        error=found.mistake(at),
        best_chance=step.best.value,
        chosen_chance=step.best.value - found.mistake(at),
        scene=table.scene(reveal=False),
        route=table.route(played[0]) if played else None,
        better_route=table.route(step.better[0]),
    )
