"""The short form of a report, for the terminal."""

import re
from collections.abc import Sequence
from pathlib import Path

import rich.table
from rich import box
from rich.console import Console
from rich.text import Text

from ..document import Section, Table

_MOST_ROWS = 16
_WIDTH_IN_A_PIPE = 120
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """Replace the characters that a terminal would obey instead of showing."""
    return _CONTROLS.sub(lambda found: " " if found.group().isspace() else "\ufffd", text)


def show(sections: Sequence[Section], path: Path | None = None) -> None:
    """Print each section's answer and headline table, its warnings, and the report's path."""
    out, err = _console(stderr=False), _console(stderr=True)
    for section in sections:
        out.print(Text(plain(section.title), style="bold"))
        out.print(Text(plain(section.answer)), soft_wrap=not out.is_terminal)
        if section.headline:
            show_table(section.headline)
        for warning in section.warnings:
            err.print(Text(f"Warning: {plain(warning)}", style="yellow"), soft_wrap=True)
        out.print()
    if path:
        out.print(Text(f"Report: {plain(str(path))}", style="bold"), soft_wrap=True)


def show_table(table: Table) -> None:
    grid = rich.table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name in table.header:
        grid.add_column(Text(plain(name)), overflow="fold")
    for row in table.rows[:_MOST_ROWS]:
        grid.add_row(*(Text(plain(cell)) for cell in row))
    out = _console(stderr=False)
    out.print()
    out.print(grid)
    if len(table.rows) > _MOST_ROWS:
        out.print(f"The report has {len(table.rows) - _MOST_ROWS:,} more rows.")


def _console(stderr: bool) -> Console:
    console = Console(stderr=stderr, highlight=False)
    if not console.is_terminal:
        console.width = _WIDTH_IN_A_PIPE
    return console
