"""The experiment that a user gives as a table, and the same with other handicaps."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardluck.experiments.planning.plan import Plan
from cardluck.model.distributions import Distribution
from cardluck.model.errors import InputError
from cardluck.model.ligretto.game import LigrettoGame

KEYS = ("stack", "row", "turn", "bonus")


def check_one_race(plan: Plan, place: str, what: str) -> None:
    """`what` is wanted of the table, such as `a handicap`."""
    if plan.parts:
        raise InputError(f"{place}: compare: {what} is for one table. Give one experiment.")
    if not isinstance(plan.game, LigrettoGame):
        cause = f"{what} is for ligretto, dutch_blitz and nertz"
        raise InputError(f"{place}: game: {cause}, not for '{plan.experiment['game']}'.")
    if len(plan.cells) > 1 or plan.vary:
        key = "vary" if plan.vary else "cases" if len(plan.cases) > 1 else "sweep"
        raise InputError(
            f"{place}: {key}: {what} is for one table, and this experiment has "
            f"{len(plan.cells):,} cells. Leave out the {key}."
        )


def check_table(plan: Plan, place: str) -> None:
    check_one_race(plan, place, "a handicap")
    for player, own in zip(plan.cells[0].settings.players, handicaps_of(plan), strict=True):
        for key in KEYS:
            if isinstance(own[key], Distribution):
                raise InputError(
                    f"{place}: players.{player.name}.{key}: a plan starts from a fixed number, not "
                    "from a distribution. Give one, or leave the key out."
                )


def handicaps_of(plan: Plan) -> list[dict[str, Any]]:
    """Return each seat's stack, row, turn and bonus, be they the player's own or the table's."""
    assert isinstance(plan.game, LigrettoGame)
    settings = plan.cells[0].settings
    traits = (plan.game.traits_of(settings, player) for player in settings.players)
    return [{key: own[key] for key in KEYS} for own in traits]


def kinds_of(plan: Plan) -> tuple[int, ...]:
    """Number the seats so that players who are alike, and so are dealt alike, share a number."""
    settings = plan.cells[0].settings
    ways = [
        player.model_dump_json(exclude={"name"})
        + repr(settings.players[settings.shuffler_of(seat)].shuffles)
        for seat, player in enumerate(settings.players)
    ]
    return tuple(map(list(dict.fromkeys(ways)).index, ways))


def players_with(plan: Plan, handicaps: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """Return the players' keys as the user wrote them, and what these handicaps change."""
    players, written = plan.cells[0].settings.players, plan.cells[0].written["players"]
    written = written if isinstance(written, list) else [{}] * len(players)
    return [
        {"name": player.name, **keys} | {key: new[key] for key in KEYS if new[key] != old[key]}
        for player, keys, old, new in zip(
            players, written, handicaps_of(plan), handicaps, strict=True
        )
    ]


def experiment_with(plan: Plan, handicaps: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Without a name it is named after its file, and so gets a run folder of its own."""
    kept = {k: v for k, v in plan.experiment.items() if k not in ("name", "sweep", "cases")}
    return kept | plan.cells[0].written | {"players": players_with(plan, handicaps)}
