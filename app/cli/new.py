from typing import Annotated

import typer


def command(
    file: Annotated[str, typer.Argument(help="The file to write, such as mine.yaml.")],
    study: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="STUDY",
            help="Copy this bundled study; or `table`, to fill in for why.",
        ),
    ] = None,
) -> None:
    """Write a commented experiment to edit."""
    from cardluck.jobs.studies import is_table, new
    from cardluck.reports.text import plain, quote

    path = plain(str(new(file, study)))
    then = "why scores.csv --table" if is_table(study) else "run"
    print(f"Wrote {path}. Edit it, then: cardluck {then} {quote(path)}")
