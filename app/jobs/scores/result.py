"""A sheet that has been read, handed to the estimators."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import pandas as pd

from cardluck.analysis.core.intervals import Estimate, TooLittleData
from cardluck.analysis.records.form import Form, form_over_time
from cardluck.analysis.records.ratings import Ratings, rate_players
from cardluck.analysis.records.score_sheet import Basis, Pair, Player, pair_chances, player_means
from cardluck.analysis.records.solitaire_log import GameLog, summarise_log
from cardluck.analysis.records.worse import Population
from cardluck.analysis.solitaires.ladder import stand_on_ladder
from cardluck.jobs import tables
from cardluck.jobs.scores.frames import log_frames, score_frames
from cardluck.readers.sheets import Shape, Sheet
from cardluck.readers.sheets.log import Tally
from cardluck.readers.sheets.names import game_key
from cardluck.readers.sheets.reading import Reading
from cardluck.readers.sheets.rounds import Round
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

        return as_html(sections_of(self))


def analyse(
    file: str, sheet: Sheet, stated: Population, basis: str, game: str | None, *, rate: bool
) -> Scores:
    if sheet.shape is Shape.LOG:
        rows = _log_rows(sheet.tallies)
        return Scores(file, sheet.shape, sheet.reading, games=_games(rows), rows=rows)
    rows, preset = _score_rows(sheet), stated.game.preset
    chosen = Basis.WINS if rows["points"].isin((0, 1)).all() else Basis(basis)

    @cache
    def population(players: int) -> Population:
        size = min(players, tables.TABLE_SIZES[-1])
        return replace(stated, game=tables.simulated(preset, size, "round"))

    pairs = [
        _with_stack(pair, preset)
        if tables.preset_for(game, preset)
        else replace(pair, speed_ratio=None)
        for pair in pair_chances(rows, population, chosen)
    ]
    ratings, form = None, []
    with suppress(TooLittleData):
        form = form_over_time(rows)
    with suppress(TooLittleData):
        ratings = rate_players(rows, chosen) if rate else None
    prior = population(max(pairs, key=lambda pair: pair.rounds).table_size if pairs else 2)
    players = player_means(rows)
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
    )


def _score_rows(sheet: Sheet) -> pd.DataFrame:
    """Rows come player by player, in the sheet's order of the players."""
    rounds = sheet.rounds
    sessions: dict[object, int] = {}
    dated = len({played.when.day for played in rounds}) > 1

    def session(played: Round) -> int:
        return sessions.setdefault(played.when.day if dated else played.when.game, len(sessions))

    order = {name: place for place, name in enumerate(sheet.players)}
    records = [
        (number, name, points, played.when.day, session(played))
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


def _log_rows(tallies: list[Tally]) -> pd.DataFrame:
    """A log of several people keeps their games apart."""
    shared = len({tally.player for tally in tallies}) > 1
    records = [
        (
            f"{t.game} ({t.player})" if shared else t.game,
            game_key(t.game),
            t.day,
            t.won,
            t.lost,
        )
        for t in tallies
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
