"""Changes that a person can make, tried at the tables that fit the sheet.

A first trial picks the promising ones. A second prices them on fresh games, since the best of many
looks better than it is.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.records.why.causes import Cause
from cardluck.analysis.records.why.gains import Kind, gain_at_one_table
from cardluck.analysis.records.why.priors import EVENING, HABITS
from cardluck.jobs.playing import Playing
from cardluck.jobs.why.fitting import Fitted, at_each, tables_drawn
from cardluck.jobs.why.table import Keys, Table, seat_name
from cardluck.model.ligretto.handling import MOST_SHUFFLES

FIRST_TRIAL, SECOND_TRIAL = (16, 16), (64, 20)
"""Tables, and games at each."""
_MOST_RIVALS, _MOST_FAIR, _MOST_SLY = 2, 4, 1
_ADDED = (Kind.ONCE_MORE, Kind.CUT)
"""These add a step to a habit, which differs from table to table."""


@dataclass(frozen=True)
class Change:
    kind: Kind
    keys: Keys = field(default_factory=dict)
    seat: int | None = None
    """The player whose `keys` they are; None for the table's."""
    about: int | None = None
    """The player whom the advice names, if not that one."""

    def overrides(self, table: Table) -> Keys:
        """Return the change as `--set` takes it, for a table with nothing unknown."""
        if self.seat is None:
            return self.keys
        keys, steps = self.keys, _steps(table.players[self.seat])
        if self.kind in _ADDED:
            keys = {"shuffle": [*steps, _added(steps)[_ADDED.index(self.kind)]]}
        return {f"players.{table.names[self.seat]}.{key}": value for key, value in keys.items()}


def best_changes(fitted: Fitted, seat: int, playing: Playing) -> list[tuple[Change, Estimate]]:
    """Return the fair ones and then the sly ones, each with the greatest gain first."""

    def tried(changes: Sequence[Change], size: tuple[int, int], step: int) -> list[Any]:
        tables = tables_drawn(fitted.table, fitted.posterior, size[0])
        gains = _gains(tables, changes, seat, size[1], step, playing)
        return sorted(zip(changes, gains, strict=True), key=lambda p: (p[0].kind.sly, -p[1].value))

    ranked = [change for change, _ in tried(list(_changes(fitted, seat)), FIRST_TRIAL, step=1)]
    fair, sly = ([c for c in ranked if c.kind.sly == is_sly] for is_sly in (False, True))
    return tried([*fair[:_MOST_FAIR], *sly[:_MOST_SLY]], SECOND_TRIAL, step=2)


def _changes(fitted: Fitted, seat: int) -> Iterator[Change]:
    table, settings = fitted.table, fitted.table.settings
    if Cause.SHUFFLING in table.causes:
        yield Change(Kind.ALL_MIX, {"players.*.shuffle": HABITS[0]})
    helped = fitted.parts[Cause.SHUFFLING].mean(axis=0)
    lazy = [o for o in table.seats if _may_be_lazy(table.players[settings.shuffler_of(o)])]
    rivals = sorted(set(lazy) - {seat}, key=lambda owner: -helped[owner])[:_MOST_RIVALS]
    for owner in [*rivals, *{seat} & set(lazy)]:
        shuffler = settings.shuffler_of(owner)
        yield Change(Kind.MIX, {"shuffle": HABITS[0]}, shuffler)
        if len(_steps(table.players[shuffler])) + len(_ADDED) <= MOST_SHUFFLES:
            yield Change(Kind.ONCE_MORE, seat=shuffler)
            yield Change(Kind.CUT, seat=shuffler, about=owner)
    if settings.shuffler_of(seat) == seat:
        yield Change(Kind.NO_SHUFFLE, {"shuffle": {"method": "none"}}, seat)
        yield Change(Kind.TWO_OVERHAND, {"shuffle": {"method": "overhand", "times": 2}}, seat)

    rules, tactics = settings.rules, settings.players[seat].tactics
    if tactics.hold_back == "none":
        yield Change(Kind.HOLD_BACK, {"tactics.hold_back": "hand"}, seat)
    if tactics.delay == 0:
        yield Change(Kind.DELAY, {"tactics.delay": 2}, seat)
    if rules.build != "none" and tactics.build != "useful":
        yield Change(Kind.BUILD, {"tactics.build": "useful"}, seat)
    yield from house_rules(table)


def house_rules(table: Table) -> Iterator[Change]:
    """A rule of which a player has their own would change only for the others, so it stays."""
    rules, own = table.settings.rules, {key for player in table.players for key in player}
    for kind, key, value, is_new in (
        (Kind.TURN_ONE, "turn", 1, rules.turn > 1),
        (Kind.HALF_STACK, "stack", rules.stack // 2, rules.stack > 3),
        (Kind.STACK_TOP, "stack_top_playable", True, not rules.stack_top_playable),
        (Kind.NO_PENALTY, "penalty", 0, rules.penalty > 0),
    ):
        if is_new and key not in own:
            yield Change(kind, {f"rules.{key}": value})


def _gains(
    tables: Sequence[Table],
    changes: Sequence[Change],
    seat: int,
    games: int,
    step: int,
    playing: Playing,
) -> list[Estimate]:
    longest = max(len(_steps(own)) for table in tables for own in table.players)
    cases: dict[str, Keys] = {"as it is": {}}
    for number, change in enumerate(changes):
        keys = change.keys
        if change.kind in _ADDED:
            keys = {f"shuffle.{longest + _ADDED.index(change.kind)}.times": 1}
        whose = "" if change.seat is None else f"players.{seat_name(change.seat)}."
        cases[f"change {number}"] = {whose + key: value for key, value in keys.items()}
    ready = [_with_idle_steps(table, longest) for table in tables]
    rows = playing.play(at_each(ready, games, EVENING, step) | {"cases": cases}).rows(
        ["seat", "win"]
    )
    wins = rows["win"][rows["seat"] == seat].to_numpy()
    shares = wins.reshape(len(tables), len(cases), games, EVENING).mean(axis=-1)
    before, *after = np.moveaxis(shares, 1, 0)
    return [gain_at_one_table(changed - before) for changed in after]


def _with_idle_steps(table: Table, longest: int) -> Table:
    """End each habit with the steps that advice may add, done 0 times, at the same place."""

    def ready(own: Keys) -> Keys:
        steps = _steps(own)
        idle = [{"method": "none"}] * (longest - len(steps))
        added = [step | {"times": 0} for step in _added(steps)]
        return own | {"shuffle": [*steps, *idle, *added][:MOST_SHUFFLES]}

    return replace(table, players=tuple(map(ready, table.players)))


def _steps(player: Keys) -> list[Keys]:
    shuffle = player.get("shuffle", {})
    return shuffle if isinstance(shuffle, list) else [shuffle]


def _added(steps: Sequence[Keys]) -> list[Keys]:
    """One more of the player's last real shuffle, or else an overhand one; and a cut."""
    done = [step for step in steps if str(step.get("method")).casefold() not in ("none", "cut")]
    again = done[-1] if done else {"method": "overhand"}
    once = {key: value for key, value in again.items() if key != "up_to"} | {"times": 1}
    return [once, {"method": "cut", "place": "anywhere"}]


def _may_be_lazy(player: Keys) -> bool:
    return "shuffle" not in player or HABITS[0] not in _steps(player)
