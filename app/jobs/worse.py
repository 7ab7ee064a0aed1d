"""Am I the worse player? The answer for a record of wins and losses."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from numbers import Integral, Real
from typing import TYPE_CHECKING

from cardluck.analysis.records.worse import DEFAULT_SPREAD, Population, Record, Source, judge_record
from cardluck.jobs import tables
from cardluck.model.errors import InputError, suggest
from cardluck.model.ligretto.presets import PRESETS
from cardluck.reports.document import Section
from cardluck.reports.sections.records import pointer
from cardluck.reports.sections.records.spread import warnings
from cardluck.reports.sections.records.worse import chance, sections

if TYPE_CHECKING:
    import pandas as pd

MOST_FOR_WHY = 6
"""The largest table that `cardluck why` fits."""
MOST_GAMES = 10**12
_NARROWEST, _WIDEST = 1e-6, 1000


@dataclass(frozen=True, repr=False)
class Worse(Record):
    """What a record says of the player who holds it. A notebook shows the answer in words."""

    warnings: list[str] = field(default_factory=list)

    @property
    def _sections(self) -> list[Section]:
        game = self.prior.game
        if game.players > MOST_FOR_WHY:
            return sections(self)
        rules = f" --preset {game.preset}" * (game.preset != "standard")
        return [*sections(self), pointer.of_record(f"cardluck why scores.csv{rules}")]

    @property
    def table(self) -> "pd.DataFrame":
        """`better_wins` and `p_worse` under each prior, by its `spread` or `gap_sd`."""
        import pandas as pd

        scale = "spread" if self.prior.gap_sd is None else "gap_sd"
        return pd.DataFrame(self.priors).set_index(scale)[["better_wins", "p_worse"]]

    def __repr__(self) -> str:
        tally = f"won {self.wins:,}, lost {self.losses:,}"
        return f"<Worse: {tally}; the chance of being the worse player is {chance(self.p_worse)}>"

    def _repr_html_(self) -> str:
        from cardluck.reports.formats.html import as_html

        return as_html(self._sections)


def worse(
    wins: int,
    losses: int,
    *,
    spread: float | None = None,
    gap_sd: float | None = None,
    unit: str = "round",
    preset: str = "standard",
    players: int = 2,
) -> Worse:
    """Return how likely a player with this record against one opponent is the worse of the two.

    Leave ties out. The prior is either `spread`, the SD of log speed among players (0.2 by
    default), carried through the win curve of the simulated game; or `gap_sd`, for a gap
    d ~ N(0, gap_sd²) that wins with probability Φ(d). The curve is that of a `round` or of a
    `match`, under the `preset`, with so many `players` at the table. A match goes to 99 in Ligretto
    (`standard`, `booklet`, `house`), to 75 in `dutch_blitz` and to 100 in `nertz`. At a larger
    table a win means finishing ahead of this one opponent.

    The result's `p_worse` is the probability; it has the fields of `cardluck worse --json`. Its
    `table` is a DataFrame of the answer under narrower and wider priors, and its `warnings` say
    if the record contradicts the prior.
    """
    _require_whole("wins", wins, 0, MOST_GAMES)
    _require_whole("losses", losses, 0, MOST_GAMES)
    stated = population(spread, gap_sd, preset, players, unit)
    record = judge_record(int(wins), int(losses), stated)
    return Worse(**vars(record), warnings=warnings(record.prior_check, stated, "record"))


def population(
    spread: float | None, gap_sd: float | None, preset: str, players: int, unit: str = "round"
) -> Population:
    """Check the options that state a prior, and look up their win curve."""
    if spread is not None and gap_sd is not None:
        raise InputError("give --spread or --gap-sd, not both: each states the whole prior.")
    for option, value in (("spread", spread), ("gap-sd", gap_sd)):
        if value is not None and not (isinstance(value, Real) and _NARROWEST <= value <= _WIDEST):
            raise InputError(f"--{option} must be from {_NARROWEST:f} to {_WIDEST}, not {value}.")
    _require_whole("players", players, tables.TABLE_SIZES[0], tables.TABLE_SIZES[-1])
    game = tables.simulated(
        one_of("preset", preset, list(PRESETS)), int(players), one_of("unit", unit, tables.UNITS)
    )
    if spread is None and gap_sd is None:
        return Population(DEFAULT_SPREAD, None, game)
    return Population(spread, gap_sd, game, Source.STATED)


def one_of(option: str, value: str, valid: Sequence[str]) -> str:
    name = "_".join(str(value).casefold().replace("-", " ").split())
    if name not in valid:
        raise InputError(f"--{option}: unknown name {value!r}. {suggest(value, valid)}")
    return name


def _require_whole(option: str, value: object, low: int, high: int) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise InputError(f"--{option} must be a whole number from {low} to {high:,}, not {value}.")
