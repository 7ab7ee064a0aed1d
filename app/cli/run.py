import sys
from pathlib import Path
from typing import Annotated

import typer

from cardluck.cli import INTERRUPTED
from cardluck.reports.text import plain


def command(
    experiment: Annotated[str, typer.Argument(help="An experiment file, or a study's name.")],
    out: Annotated[
        str | None, typer.Option(metavar="DIR", help="The run folder; runs/NAME by default.")
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(metavar="N", help="Worker processes. By default a long run uses every core."),
    ] = None,
    engine: Annotated[
        str | None, typer.Option(metavar="compiled|simpy", help="Both give the same rows.")
    ] = None,
    overrides: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="KEY=VALUE", help="Override a key, such as players.me.speed=1.2."
        ),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    no_report: Annotated[
        bool, typer.Option("--no-report", help="Only play and store the games.")
    ] = False,
) -> None:
    """Play an experiment and report on it. Run it again to play only what is missing."""
    from cardluck.jobs.waits import showing_waits

    with showing_waits():
        _run(experiment, out, workers, engine, overrides or [], scheduler, no_report)


def _run(
    experiment: str,
    out: str | None,
    workers: int | None,
    engine: str | None,
    overrides: list[str],
    scheduler: str | None,
    no_report: bool,
) -> None:
    from cardluck.experiments.planning.overrides import parse_override
    from cardluck.jobs.planning import checked_plan, run_folder

    plan = checked_plan(experiment, list(map(parse_override, overrides)), engine)
    folder = run_folder(plan, out)
    try:
        from cardluck.jobs.run import play
        from cardluck.reports.formats import terminal

        played = play(plan, folder, workers, scheduler, {})
        if no_report:
            print(f"Run: {plain(str(folder))}")
            return
        from cardluck.jobs.report import build_report

        findings = build_report(played)
    except KeyboardInterrupt:
        _stop(folder)
        raise
    terminal.show(findings.sections, findings.path)


def _stop(folder: Path) -> None:
    from cardluck.experiments.running.pools import exit_if_working

    print(
        f"\nStopped. The games played so far are kept in {plain(str(folder))}. "
        "Run the same command again to go on.",
        file=sys.stderr,
    )
    exit_if_working(INTERRUPTED)
