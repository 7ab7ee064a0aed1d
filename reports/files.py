"""A report's files: one of HTML that works offline, and Markdown with its figures."""

import re

from .document import Figure, Report
from .formats import html, markdown
from .formats.pictures import as_png

HTML = "report.html"
MARKDOWN = "report.md"
FIGURES = "figures"
OUR_FIGURE = re.compile(r"\d\d+-[a-z0-9-]*\.png")


def report_files(report: Report) -> dict[str, bytes]:
    """Return each file's content by its path in the report's folder, the figures first."""
    figures = [b for section in report.sections for b in section.blocks if isinstance(b, Figure)]
    pictures = {figure: as_png(figure) for figure in figures}
    names = {figure: _file_name(place, figure) for place, figure in enumerate(figures, start=1)}
    return {names[figure]: picture for figure, picture in pictures.items()} | {
        MARKDOWN: markdown.page(report, names.__getitem__).encode(),
        HTML: html.page(report, pictures.__getitem__).encode(),
    }


def _file_name(place: int, figure: Figure) -> str:
    return f"{FIGURES}/{place:02}-{re.sub('[^a-z0-9]+', '-', figure.name.lower())[:40]}.png"
