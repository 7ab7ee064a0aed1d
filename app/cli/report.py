"""`cardluck report`"""

from pathlib import Path
from typing import Annotated

import typer


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A run folder.")],
    analysis: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME[:KEY=VALUE,...]",
            help="A further analysis, with its options. May be repeated.",
        ),
    ] = None,
) -> None:
    """Write a run's report again from its stored rows, with any further analyses."""
    from cardluck.jobs.report import report
    from cardluck.reports.formats.terminal import show

    findings = report(folder, analysis or ())
    show(findings.sections, findings.path)
