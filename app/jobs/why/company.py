"""Who sat at the table, and what is stated of them. A mistake here is answered at once."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cardluck.experiments.planning.nodes import Node, from_python
from cardluck.experiments.planning.overrides import Override
from cardluck.experiments.planning.plan import Plan
from cardluck.experiments.planning.planner import make_plan
from cardluck.experiments.planning.sources import open_source
from cardluck.jobs import tables
from cardluck.jobs.handicap.table import check_one_race
from cardluck.jobs.planning import Experiment
from cardluck.jobs.worse import MOST_FOR_WHY
from cardluck.model.errors import InputError, suggest
from cardluck.model.games import find_game
from cardluck.model.ligretto.game import LigrettoGame
from cardluck.model.settings import is_count
from cardluck.readers.sheets.cells import listed, name_key, quoted
from cardluck.readers.sheets.sheet import Shape, Sheet

_WHAT = "`cardluck why`"
_LONGEST_NAME = 100
"""As for a player of an experiment, since the fitted table is one."""


def plan_for(
    sheet: Sheet, table: Experiment | None, overrides: Sequence[Override], player: str | None
) -> Plan:
    """Seat the table's players, and the sheet's others who play with them, by the sheet's names."""
    if sheet.shape is Shape.LOG:
        raise sheet.refuse(
            f"this is a log of solitaire games, and {_WHAT} is for the score sheet of a race. "
            "`cardluck scores` reads a log."
        )
    table = {} if table is None else table
    place = os.fspath(table) if isinstance(table, str | os.PathLike) else "the table"
    root = open_source(table).root
    given = root.value.get("players", Node([], root.place))
    size = int(given.value) if is_count(given.value) else None
    if not (_may_be_a_race(root) and (size is not None or isinstance(given.value, list))):
        check_one_race(make_plan(table), place, _WHAT)  # one of which says what is wrong
    if "game" not in root.value:
        overrides = [Override("game", Node(_game_of(sheet), sheet.source)), *overrides]
    stated = [_named(sheet, one) for one in (given.value if size is None else ())]
    names = [one.value["name"].value for one in stated]
    wanted = [name_in(sheet, player, "--player")] if player is not None else []
    others = [name for name in _company(sheet, names, wanted, size) if name not in names]
    if long := [name for name in (*names, *others) if len(name) > _LONGEST_NAME]:
        cause = f"the name {quoted(long[0])} has over {_LONGEST_NAME} characters"
        raise sheet.refuse(f"{cause}. Shorten it in the sheet.")
    players = [*stated, *(from_python({"name": name}, sheet.source) for name in others)]
    plan = make_plan(table, [Override("players", Node(players, given.place)), *overrides])
    check_one_race(plan, place, _WHAT)
    if {one.name for one in plan.cells[0].settings.players} != {*names, *others}:
        raise InputError("--set: this changes who plays. Name the players in a file for --table.")
    return plan


def name_in(sheet: Sheet, name: object, place: str) -> str:
    """Return a name as the sheet spells it."""
    spelt = {name_key(own): own for own in sheet.players}
    if (key := name_key(" ".join(str(name).split()))) not in spelt:
        cause = f"{sheet.source} has no player {quoted(str(name))}."
        raise InputError(f"{place}: {cause} {suggest(name, sheet.players)}")
    return spelt[key]


def _named(sheet: Sheet, player: Node) -> Node:
    if not (isinstance(player.value, dict) and "name" in player.value):
        player.refuse("players", "give each player their name in the sheet, as in `- name: Ann`.")
    name = player.value["name"]
    spelt = name_in(sheet, name.plain(), f"{name.place}: players")
    return player.with_entries({"name": replace(name, value=spelt)})


def _may_be_a_race(root: Node) -> bool:
    try:
        game = find_game(str(root.plain().get("game", "ligretto")))
    except InputError:
        return False
    return isinstance(game, LigrettoGame) and "compare" not in root.value


def _game_of(sheet: Sheet) -> str:
    if (preset := tables.preset_for(sheet.game, "standard")) is None:
        raise sheet.refuse(
            f"this is a sheet of {quoted(sheet.game or '')}, and {_WHAT} simulates Ligretto, Dutch "
            "Blitz and Nertz. If it is one of those, say so in a file for --table."
        )
    return "ligretto" if preset == "standard" else preset


def _company(sheet: Sheet, named: list[str], wanted: list[str], size: int | None) -> list[str]:
    """Return just those `named` if they played alone, or else who played with them most often."""
    needed = {*named, *wanted}
    met = Counter(frozenset(played.points) for played in sheet.rounds)
    sizes = range(2, MOST_FOR_WHY + 1) if size is None else [size]
    possible = [who for who, _ in met.most_common() if needed <= who and len(who) in sizes]
    if not possible or len(possible[0]) > MOST_FOR_WHY:
        among = f", among them {listed(dict.fromkeys([*named, *wanted]))}" if needed else ""
        count = f"2 to {MOST_FOR_WHY}" if size is None or possible else size
        raise sheet.refuse(f"no round has scores for {count} players{among}, as {_WHAT} needs.")
    company = frozenset(named) if frozenset(named) in possible else possible[0]
    return [name for name in sheet.players if name in company]
