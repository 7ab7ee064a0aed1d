"""A sheet that has been read, handed to the estimators."""

import html
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pathlib import Path

import pandas as pd

from cardluck.analysis.core.intervals import Estimate, TooLittleData
from cardluck.analysis.records.form import Form, form_over_time
from cardluck.analysis.records.ratings import Ratings, rate_players
from cardluck.analysis.records.score_sheet import (
    Basis,
    Pair,
    Player,
    meetings_of,
    pair_chances,
    player_means,
)
from cardluck.analysis.records.solitaire_log import GameLog, summarise_log
from cardluck.analysis.records.spread import PriorCheck
from cardluck.analysis.records.wild import tame
from cardluck.analysis.records.worse import Population, check_population, fit_speeds
from cardluck.analysis.solitaires.ladder import stand_on_ladder
from cardluck.jobs import tables
from cardluck.jobs.scores import doubts
from cardluck.jobs.scores.frames import log_frames, score_frames
from cardluck.jobs.scores.pointer import why_command
from cardluck.readers.sheets.names import game_key
from cardluck.readers.sheets.sheet import Measure, Reading, Round, Shape, Sheet
from cardluck.reports.sections.records import spread
from cardluck.reports.words import count


@dataclass(frozen=True, repr=False)
class Scores:
    """What a sheet shows. A score sheet has no `games`, and a solitaire log has only those."""

    file: str
    shape: Shape
    reading: Reading
    rounds: int = 0
    basis: Basis | None = None
    """What `p_worse` and the ratings rest on."""
    prior: Population | None = None
    """The prior of the pair that met most. Each pair's has the win curve of its own table size."""
    players: list[Player] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)
    ratings: Ratings | None = None
    """Fitted only with a report."""
    form: list[Form] = field(default_factory=list)
    games: list[GameLog] = field(default_factory=list)
    report: Path | None = None
    rows: pd.DataFrame = field(default_factory=pd.DataFrame, repr=False, compare=False)
    """The sheet as read, for the estimators: `round`, `player`, `points`, `date` and `session`;
    or for a log `game`, `date`, `won` and `lost`."""
    measure: Measure = Measure.POINTS
    """What the players' `points` are: points, places, or 1 for a win and 0 for a loss."""
    lower_wins: bool = False
    prior_check: PriorCheck | None = None
    """What the sheet says of how much its players differ."""
    warnings: list[str] = field(default_factory=list)
    """Those of the `reading`, and then any that the sheet contradicts the prior."""
    _speeds: dict[str, float] = field(default_factory=dict, repr=False)
    _why: str | None = field(default=None, repr=False)

    @property
    def tables(self) -> dict[str, pd.DataFrame]:
        """A score sheet's `pairs`, `players` and `form`; a log's `games`, `months` and `ladder`."""
        if self.shape is Shape.LOG:
            return log_frames(self.games)
        return score_frames(self.pairs, self.players, self.ratings, self.form)

    @property
    def table(self) -> pd.DataFrame:
        """The first of `tables`."""
        return next(iter(self.tables.values()))

    def __repr__(self) -> str:
        if self.shape is Shape.LOG:
            played = count(sum(game.played for game in self.games), "game")
            return f"<Scores of {self.file}: {played} of {count(len(self.games), 'solitaire')}>"
        players = count(len(self.players), "player")
        return f"<Scores of {self.file}: {count(self.rounds, 'round')} among {players}>"

    def _repr_html_(self) -> str:
        from cardluck.jobs.scores.sections import sections_of
        from cardluck.reports.formats.html import as_html

        return f"<p>{html.escape(self.reading.summary)}</p>{as_html(sections_of(self))}"


def analyse(file: str, sheet: Sheet, stated: Population, basis: str, *, rate: bool) -> Scores:
    if sheet.shape is Shape.LOG:
        doubts.of_wild_counts(sheet, rows := _log_rows(sheet))
        games, warnings = _games(rows), sheet.reading.warnings
        return Scores(file, sheet.shape, sheet.reading, games=games, rows=rows, warnings=warnings)
    rows, has_points = _score_rows(sheet), sheet.measure is Measure.POINTS
    on_wins = not has_points or rows["points"].isin((0, 1)).all()
    chosen = Basis.WINS if on_wins else Basis(basis)
    race = tables.preset_for(sheet.game, stated.game.preset)
    race = None if has_points and sheet.lower_wins else race
    preset = race or stated.game.preset
    wild, points = tame(rows) if has_points else (rows["points"].isna(), rows["points"])
    doubts.of_wild_scores(sheet, rows[wild])
    if race:
        doubts.of_cards(sheet, race)
    merits = rows.assign(points=-points if sheet.lower_wins else points)
    population, check, speeds = partial(_at_table, stated, preset), None, {}
    warnings = sheet.reading.warnings
    if meetings := meetings_of(merits, chosen):
        check = check_population(meetings, population)
        used = stated.widened(check)
        population = partial(_at_table, used, preset)
        speeds = fit_speeds(meetings, population) if race else {}
        warnings = warnings + spread.warnings(check, used, "sheet")
    pairs = [
        _with_stack(pair, preset) if race else replace(pair, speed_ratio=None)
        for pair in pair_chances(merits, population, chosen)
    ]
    ratings, form = None, []
    with suppress(TooLittleData):
        form = form_over_time(merits)
    with suppress(TooLittleData):
        ratings = rate_players(merits, chosen) if rate else None
    prior = population(max(pairs, key=lambda pair: pair.rounds).table_size if pairs else 2)
    players = player_means(rows, lower_wins=sheet.lower_wins)
    return Scores(
        file,
        sheet.shape,
        sheet.reading,
        len(sheet.rounds),
        chosen,
        prior,
        players,
        pairs,
        ratings,
        form,
        rows=rows,
        measure=sheet.measure,
        lower_wins=sheet.lower_wins,
        prior_check=check,
        warnings=warnings,
        _speeds=speeds,
        _why=why_command(file, sheet, race) if race else None,
    )


@lru_cache(maxsize=64)
def _at_table(prior: Population, preset: str, players: int) -> Population:
    size = min(players, tables.TABLE_SIZES[-1])
    return replace(prior, game=tables.simulated(preset, size, "round"))


def _score_rows(sheet: Sheet) -> pd.DataFrame:
    """Rows come player by player, in the sheet's order of the players."""
    rounds = sheet.rounds
    sessions: dict[object, int] = {}
    dated = len({played.day for played in rounds}) > 1

    def session(played: Round) -> int:
        return sessions.setdefault(played.day if dated else played.game, len(sessions))

    order = {name: place for place, name in enumerate(sheet.players)}
    records = [
        (number, name, points, played.day, session(played))
        for number, played in enumerate(rounds, start=1)
        for name, points in played.points.items()
    ]
    records.sort(key=lambda record: order[record[1]])
    return pd.DataFrame(records, columns=["round", "player", "points", "date", "session"])


def _with_stack(pair: Pair, preset: str) -> Pair:
    ratio = pair.speed_ratio
    assert ratio
    if pair.win_share.value < 0.5:
        ratio = Estimate(1 / ratio.value, 1 / ratio.high, 1 / ratio.low, ratio.n)
    return replace(
        pair, evening_stack=tables.handicaps(preset, pair.table_size).evening_stack(ratio)
    )


def _log_rows(sheet: Sheet) -> pd.DataFrame:
    """A log of several people keeps their games apart."""
    shared = len({tally.game[1] for tally in sheet.rounds}) > 1
    keys = {game: game_key(sheet, game) for game in {tally.game[0] for tally in sheet.rounds}}
    records = [
        (f"{game} ({player})" if shared else game, keys[game], tally.day, int(won), int(lost))
        for tally in sheet.rounds
        for (game, player), (won, lost) in [(tally.game, tally.points.values())]
    ]
    return pd.DataFrame(records, columns=["game", "simulated", "date", "won", "lost"])


def _games(rows: pd.DataFrame) -> list[GameLog]:
    games = []
    for name, own in rows.groupby("game", sort=False):
        won, lost = int(own["won"].sum()), int(own["lost"].sum())
        ladder = tables.ladder(own["simulated"].iloc[0])
        standing = stand_on_ladder(won, won + lost, ladder) if ladder else None
        games.append(summarise_log(str(name), own, standing))
    return games
