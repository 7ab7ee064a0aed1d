import shlex
from typing import Annotated

import typer


def command(
    file: Annotated[str, typer.Argument(help="The file to write, such as mine.yaml.")],
    study: Annotated[
        str | None, typer.Option("--from", metavar="STUDY", help="Copy this bundled study.")
    ] = None,
) -> None:
    """Write a commented experiment to edit."""
    from cardluck.jobs.studies import new
    from cardluck.reports.formats.terminal import plain

    path = plain(str(new(file, study)))
    print(f"Wrote {path}. Edit it, then: cardluck run {shlex.quote(path)}")
