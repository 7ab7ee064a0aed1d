"""One plan of handicaps with which everyone at a table wins an even share."""

import os
from typing import TYPE_CHECKING

from cardluck.jobs.experiment_file import check_target, write_experiment
from cardluck.jobs.handicap.table import check_table
from cardluck.jobs.planning import Experiment, checked_plan

if TYPE_CHECKING:
    from cardluck.jobs.handicap.result import FairTable


def handicap(
    table: Experiment, *, out: str | os.PathLike[str] | None = None, progress: bool = True
) -> "FairTable":
    """Plan the smallest handicaps after which everyone at a table wins an even share.

    `table` is a path or a dict: an experiment of one cell, of Ligretto, Dutch Blitz or Nertz. Its
    `match` says whether rounds or matches are to be even. The plan changes each player's `stack`,
    `row`, `turn` and `bonus`, and is confirmed on fresh seeds. `out` is a file for the experiment
    with the plan applied; only a file that an earlier call wrote, and nobody changed, is replaced.
    `progress=False` leaves standard error quiet.

    The result has the fields of `cardluck handicap --json`: the `plan`, with each player's `name`,
    those four keys and `share`, and whether it is `fair` to within 3 games in 100. Its `answer` is
    in words, and its `table` is the plan as a DataFrame.
    """
    plan = checked_plan(table, (), None)
    is_file = isinstance(table, str | os.PathLike)
    check_table(plan, str(table) if is_file else "the experiment")
    target = None if out is None else check_target(out, "handicap")
    # Imported only now, so that a refusal does not wait for pandas.
    from cardluck.jobs.handicap.result import fair_table
    from cardluck.jobs.handicap.search import search
    from cardluck.jobs.playing import playing

    with playing(progress) as play:
        found = search(plan, play)
    if target:
        write_experiment(target, found.experiment, "handicap")
    return fair_table(plan, found, target)
