"""One batch of games at one table: its records, its output buffers, and the columns they make."""

from collections.abc import Iterator, Mapping

import numpy as np

from ...game import RESULTS, Batch, Columns
from ...native import Record
from ..parameters import draw_values, drawn_names
from ..rules.decks import DECK_STAGE
from ..rules.rounds import BUFFERED_ROWS, LANDING_ROW, RESULT, close_round, has_work, open_round
from ..settings import Ligretto
from ..view import Tactic
from .compiled import play_round, play_rounds
from .python_shuffles import PythonShuffle, shuffle_and_deal
from .seating import deck_shuffles, new_table, player_traits

_STAGES_BEFORE_SHUFFLING = 2


class BatchState:
    """Either `play` it, or go through its `rounds` and then ask for its `tables`."""

    def __init__(
        self, settings: Ligretto, batch: Batch, shuffles: Mapping[str, PythonShuffle] | None = None
    ) -> None:
        self.settings, self.batch, self._python_shuffles = settings, batch, shuffles or {}
        self._values = draw_values(settings, batch)
        self.shuffles = deck_shuffles(settings, self._values, self._python_shuffles)
        self.traits = player_traits(settings, self._values, self.shuffles)
        self.table = new_table(settings, batch, self.traits)

        players, recorded = len(settings.players), settings.record
        most_times = np.maximum(self.shuffles["times"], self.shuffles["up_to"]).max(axis=0).sum()
        stages = players * _STAGES_BEFORE_SHUFFLING + most_times + len(self._python_shuffles)
        self.results = _buffer(RESULT, players, True)
        self.openings = np.empty((settings.longest_row, len(self.results)), np.int8)
        self.landings = _buffer(LANDING_ROW, players * settings.rules.deck, "landings" in recorded)
        self.stages = _buffer(DECK_STAGE, stages, "decks" in recorded)
        fewest_rows = (batch.stop - batch.start) * players
        self._kept = {name: _Rows(fewest_rows) for name in (RESULTS, *recorded)}

    def play(self, tactics: Mapping[str, Tactic]) -> dict[str, Columns]:
        if self.batch.engine == "simpy" or tactics:
            from .simpy import Round  # the compiled engine need not import SimPy

            names = [player.name for player in self.settings.players]
            for table in self.rounds():
                Round(table, names, tactics).play()
        elif self._python_shuffles:
            for table in self.rounds():
                play_round(table)
        else:
            buffers = self.results, self.openings, self.landings, self.stages
            for _ in self._fills():
                play_rounds(self.table, self.traits, self.shuffles, *buffers)
        return self.tables()

    def rounds(self) -> Iterator[Record]:
        """Yield the table as each round is dealt. Score the round once the caller has played it."""
        for _ in self._fills():
            while has_work(self.table):
                open_round(self.table, self.traits, self.shuffles, self.stages)
                if self._python_shuffles:
                    shuffle_and_deal(self.table, self.settings, self._python_shuffles, self.stages)
                yield self.table
                close_round(self.table, self.results, self.openings, self.landings)

    def _fills(self) -> Iterator[None]:
        """Have the buffers filled, and drain them, until the last game is over."""
        while True:
            yield
            self._drain()
            if self.table.game_over and self.table.game >= self.table.last_game:
                return

    def _drain(self) -> None:
        table = self.table
        rows = _split(self.results[: table.results_written])
        for slot, values in enumerate(self.openings, start=1):
            rows[f"row_{slot}"] = values[: table.results_written]
        self._kept[RESULTS].append(rows)
        if "landings" in self._kept:
            self._kept["landings"].append(_split(self.landings[: table.landings_written]))
        if "decks" in self._kept:
            stages = self.stages[: table.stages_written]
            if self._python_shuffles:  # which are noted after every other stage of their round
                stages = stages[np.lexsort([stages[key] for key in ("player", "round", "game")])]
            self._kept["decks"].append(_card_rows(stages, table.rules))
        table.results_written = table.landings_written = table.stages_written = 0

    def tables(self) -> dict[str, Columns]:
        """Return the rows of all the games played."""
        tables = {name: rows.columns() for name, rows in self._kept.items()}
        rows = tables[RESULTS]
        for slot in range(self.traits["row"].min() + 1, len(self.openings) + 1):
            rows[f"row_{slot}"] = np.ma.masked_equal(rows[f"row_{slot}"], 0)
        if self.settings.match.most_rounds > 1:
            last_round = np.searchsorted(rows["game"], rows["game"], side="right")
            own_row = last_round - len(self.settings.players) + rows["seat"]
            for name in ("game_win", "game_ending"):
                rows[name] = rows[name][own_row]
        for name in drawn_names(self.settings):
            rows[name] = self._drawn(name)[rows["seat"], rows["game"] - self.batch.start]
        return dict(tables)

    def _drawn(self, name: str) -> np.ndarray:
        """Return a parameter by seat and game; NaN for a player who has no such shuffle."""
        games = self.batch.stop - self.batch.start
        return np.array([np.broadcast_to(own.get(name, np.nan), games) for own in self._values])


class _Rows:
    """Columns that grow. If there are no more rows than `expected`, each is copied only once."""

    def __init__(self, expected: int) -> None:
        self._expected, self._count = expected, 0
        self._columns: dict[str, np.ndarray] = {}

    def append(self, rows: dict[str, np.ndarray]) -> None:
        start, self._count = self._count, self._count + len(rows["game"])
        for name, values in rows.items():
            column = self._columns.get(name, values[:0])
            if len(column) < self._count or not start:
                larger = np.empty(max(self._expected, self._count, 2 * start), values.dtype)
                larger[:start] = column[:start]
                column = self._columns[name] = larger
            column[start : self._count] = values

    def columns(self) -> dict[str, np.ndarray]:
        return {name: column[: self._count] for name, column in self._columns.items()}


def _buffer(row: np.dtype, rows_a_round: int, wanted: bool) -> np.ndarray:
    return np.empty(BUFFERED_ROWS + rows_a_round if wanted else 0, row)


def _split(rows: np.ndarray) -> dict[str, np.ndarray]:
    return {name: rows[name] for name in rows.dtype.names or ()}


def _card_rows(stages: np.ndarray, rules: Record) -> dict[str, np.ndarray]:
    columns, deck = _split(stages), rules.deck
    cards = columns.pop("cards")[:, :deck].ravel()
    return {name: np.repeat(values, deck) for name, values in columns.items()} | {
        "position": np.tile(np.arange(deck, dtype=np.int16), len(stages)),
        "colour": np.array(rules.colour, np.int8)[cards],
        "value": np.array(rules.value, np.int8)[cards],
    }
