"""A report, or some sections, as HTML that needs no other file, in which users' text stays text."""

import base64
import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import jinja2

from ..document import Cards, Code, Figure, Report, Section, Table
from ..pages.scripts import inline
from ..text import plain_lines
from .pictures import as_png

PAGES = Path(__file__).parents[1] / "pages"
_LONGEST_UNWRAPPED = 34
_LETTERS = {"phone": 46, "page": 110}
"""How many fit across a table. A wider one is shown there row by row."""
_UNBROKEN = re.compile(r"\([^ ()]+ to [^ ()]+\)|\S+")


def page(report: Report, png_of: Callable[[Figure], bytes]) -> str:
    """Only a report with a card table has a script."""
    blocks = (block for section in report.sections for block in section.blocks)
    if any(isinstance(block, Cards) for block in blocks):
        script = inline(PAGES / "table/figure.js")
        return _render("report.html", png_of, report=report, script=script)
    return _render("report.html", png_of, report=report)


def as_html(sections: Sequence[Section]) -> str:
    """Return a piece of a page for a notebook. It restyles nothing else."""
    return _render("notebook.html", as_png, sections=sections)


def _render(template: str, png_of: Callable[[Figure], bytes], **values: Any) -> str:
    environment = templates()
    environment.tests.update(
        table=lambda block: isinstance(block, Table),
        figure=lambda block: isinstance(block, Figure),
        code=lambda block: isinstance(block, Code),
        cards=lambda block: isinstance(block, Cards),
    )
    environment.globals.update(
        picture=lambda figure: base64.b64encode(png_of(figure)).decode(),
        prose_columns=_prose_columns,
        too_wide_for=_too_wide_for,
    )
    return environment.get_template(template).render(values)


def templates() -> jinja2.Environment:
    """Return the package's page templates, which escape everything put into them."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([Path(__file__).parent / "templates", PAGES]),
        autoescape=True,
        finalize=_without_controls,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_function"] = lambda value, **options: json.dumps(
        _without_controls(value), **options
    )
    return environment


def _without_controls(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_without_controls(item) for item in value]
    if isinstance(value, dict):
        return {key: _without_controls(item) for key, item in value.items()}
    is_text = isinstance(value, str) and not hasattr(value, "__html__")  # or else our own markup
    return plain_lines(value) if is_text else value


def _prose_columns(table: Table) -> list[bool]:
    """Which columns hold text long enough to wrap."""
    return [
        any(len(row[column]) > _LONGEST_UNWRAPPED for row in table.rows)
        for column in range(len(table.header))
    ]


def _too_wide_for(table: Table) -> list[str]:
    """Text can wrap, so a column needs room for its longest word, or range in brackets."""
    letters = sum(
        max(map(len, _UNBROKEN.findall(" ".join(column))), default=0) + 2
        for column in zip(table.header, *table.rows, strict=True)
    )
    return [medium for medium, most in _LETTERS.items() if letters > most]
