import sys
from typing import Annotated

import typer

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
    from cardluck.experiments.planning.overrides import parse_override
    from cardluck.jobs.planning import checked_plan, run_folder
    from cardluck.jobs.waits import showing_waits

    with showing_waits():
        plan = checked_plan(experiment, list(map(parse_override, overrides or ())), engine)
        folder = run_folder(plan, out)
        try:
            from cardluck.jobs.run import play

            played = play(plan, folder, workers, scheduler, {})
            if no_report:
                print(f"Run: {plain(str(folder))}")
                return
            from cardluck.jobs.report import build_report
            from cardluck.reports.formats import terminal

            findings = build_report(played)
        except KeyboardInterrupt:
            print(
                f"\nStopped. The games played so far are kept in {plain(str(folder))}. "
                "Run the same command again to go on.",
                file=sys.stderr,
            )
            raise
        terminal.show(findings.sections, findings.path)
