"""Why am I losing? Fit the simulated table to a real sheet, and report.

company.py      who played, and what the table file says of them
table.py        that table with its priors, and with causes switched off
rounds.py       its rounds in the sheet
simulations.py  the stored games that depend on the table alone
fitting.py      the sheet against those games
advice.py       changes, tried at the tables that fit
steps.py        all of these in turn
"""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardluck.experiments.planning.overrides import python_overrides
from cardluck.jobs.folders import report_folder, write_result, writing_in
from cardluck.jobs.planning import Experiment
from cardluck.jobs.scores.source import EXAMPLES, find_sheet, sheet_options
from cardluck.jobs.why.company import name_in, plan_for
from cardluck.readers.sheets import read_sheet

if TYPE_CHECKING:
    from cardluck.jobs.why.result import Why

_EXAMPLE_TABLE = "example:table"


def why(
    file: str | os.PathLike[str],
    *,
    table: Experiment | None = None,
    player: str | None = None,
    set: Mapping[str, Any] | None = None,
    out: str | os.PathLike[str] | None = None,
    game: str | None = None,
    sheet: str | Sequence[str] = (),
    columns: Mapping[str, str] | None = None,
    names: str | Sequence[str] = (),
    lower_wins: bool | None = None,
    day_first: bool | None = None,
    running_totals: bool | None = None,
    decimal_comma: bool | None = None,
    skip_unreadable: bool = False,
    progress: bool = True,
) -> "Why":
    """Say how much of a record is skill, shuffling, handicaps and luck, and what to change.

    `file` is a score sheet of 2 to 6 players of Ligretto, Dutch Blitz or Nertz. `table` is a path
    or a dict: an experiment of one cell that says what is known of them, and `set` overrides its
    dotted keys. `example:losing` and `example:table` are made-up ones. `player` is by default
    whoever won least. The report, the fitted table and the simulations go to `out`, and a later
    sheet of the same table reuses those simulations. The keywords from `game` to `skip_unreadable`
    read the sheet as for `scores`. `progress=False` leaves standard error quiet.

    The result has the fields of `cardluck why --json`, such as `causes`, `advice` and `fit`. Its
    `answer` is in words, and its `table` is the causes as a DataFrame.
    """
    options = sheet_options(
        sheet,
        columns,
        names,
        game=game,
        lower_wins=lower_wins,
        day_first=day_first,
        running_totals=running_totals,
        decimal_comma=decimal_comma,
        skip_unreadable=skip_unreadable,
        for_cards=True,
    )
    path = find_sheet(file)
    folder = report_folder(out, path, "why")
    read = read_sheet(path, options)
    table = EXAMPLES / "made-up-table.yaml" if table == _EXAMPLE_TABLE else table
    plan = plan_for(read, table, python_overrides(set or {}), player)
    # Imported only now, so that a refusal waits for no more than it must.
    from cardluck.jobs.why.rounds import TableRounds
    from cardluck.jobs.why.table import Table

    seated = Table.of(plan)
    rounds = TableRounds.of(read, seated)
    rounds.check()

    from cardluck.jobs.playing import playing
    from cardluck.jobs.why.steps import explain
    from cardluck.reports.sections.records.why import report_of

    kept = Path("runs", "why-simulations") if out is None else folder / "simulations"
    chosen = None if player is None else name_in(read, player, "--player")
    name = os.fsencode(file).decode(errors="replace")
    with writing_in(folder, "why"), playing(progress, keep_workers=True) as play:
        result = explain(name, rounds, chosen, folder, kept, play)
        play.say("Writing the report.")
        about = read.reading.summary, path.parent == EXAMPLES
        assumptions = seated.game.assumptions_of([seated.settings])
        report = report_of(result, result._sections, *about, assumptions)
        return write_result(folder, report, lambda page: replace(result, report=page))
