"""The short form of a report, for the terminal."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

import rich.table
from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from ..document import Section, Table
from ..text import plain

_MOST_ROWS = 16
_WIDEST = 100
_GAP = 2  # between columns
_LONGEST_UNWRAPPED = 24


def show(sections: Sequence[Section], path: Path | None = None) -> None:
    """Print every answer with its warnings, then the headline tables, then the report's path."""
    for section in sections:
        say(section.title, "bold")
        say(section.answer)
        if section.command:
            _console().print(Text(f"  {plain(section.command)}"), soft_wrap=True)
        for warning in section.warnings:
            say(f"Warning: {warning}", "bold yellow", stderr=True)
        say("")
    for section in sections:
        if section.headline:
            say(f"In figures: {section.title}", "bold")
            show_table(section.headline)
    if path:
        _console().print(Text(f"Report: {plain(str(path))}", style="bold"), soft_wrap=True)


def say(text: str, style: str = "", *, stderr: bool = False) -> None:
    """Print a paragraph. In a pipe it stays on one line, unless COLUMNS asks for a width."""
    out = _console(stderr)
    out.print(Text(plain(text), style=style), soft_wrap=not _has_width(out))


def show_table(table: Table) -> None:
    """Print a table as a grid if that breaks no word or figure, and else row by row."""
    out = _console()
    header, *rows = ([*map(plain, row)] for row in (table.header, *table.rows[:_MOST_ROWS]))
    say(table.caption)
    narrow = [[re.sub(r" (?=\([−+]?\d)", "\n", cell) for cell in row] for row in rows]
    if grid := _grid(header, rows, out.width) or _grid(header, narrow, out.width):
        out.print(grid)
    else:
        for name, *cells in rows:
            say(f"{header[0]}: {name}")
            for heading, cell in zip(header[1:], cells, strict=True):
                out.print(Padding.indent(Text(f"{heading}: {cell}".replace("?:", "?")), 2))
    if len(table.rows) > _MOST_ROWS:
        say(f"The report has {len(table.rows) - _MOST_ROWS:,} more rows.")
    say("")


def _grid(header: list[str], rows: list[list[str]], room: int) -> rich.table.Table | None:
    """Give each column what it needs, and then what is left to those that would wrap."""
    columns = list(zip(header, *rows, strict=True))
    widths = [max(_longest(name.split()), *map(_needs, cells), 1) for name, *cells in columns]
    spare = room - sum(widths) - _GAP * (len(widths) - 1)
    if spare < 0:
        return None
    grid = rich.table.Table(
        box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0)
    )
    for width, column in zip(widths, columns, strict=True):
        more = min(max(_longest("\n".join(column).split("\n")) - width, 0), spare)
        spare -= more
        grid.add_column(Text(column[0]), width=width + more, overflow="fold")
    for row in rows:
        grid.add_row(*map(Text, row))
    return grid


def _needs(cell: str) -> int:
    """Figures and short names stay whole; longer text may wrap."""
    whole = _longest(cell.split("\n"))
    if re.fullmatch(r"[^a-z]*( to [^a-z]*)*", cell) or whole <= _LONGEST_UNWRAPPED // 2:
        return whole
    return min(max(_longest(cell.split()), whole // 2 + 1), _LONGEST_UNWRAPPED)


def _longest(texts: Sequence[str]) -> int:
    return max(map(cell_len, texts), default=0)


def _has_width(console: Console) -> bool:
    """Some containers set COLUMNS to 0, which would leave room for nothing."""
    return console.is_terminal or os.environ.get("COLUMNS", "").lstrip("0").isdigit()


def _console(stderr: bool = False) -> Console:
    console = Console(stderr=stderr, highlight=False)
    console.width = min(console.width or _WIDEST, _WIDEST) if _has_width(console) else _WIDEST
    return console
