"""Write a report as one HTML file that works offline, and as Markdown with its figures."""

import os
import re
from pathlib import Path

from .document import Figure, Report
from .formats import html, markdown
from .formats.pictures import as_png

HTML = "report.html"
MARKDOWN = "report.md"
FIGURES = "figures"
_OUR_FIGURE = re.compile(r"\d\d+-[a-z0-9-]*\.png")


def write_report(report: Report, folder: Path) -> Path:
    """Write both forms into `folder`, and return the HTML file's path."""
    figures = [b for section in report.sections for b in section.blocks if isinstance(b, Figure)]
    pictures = {figure: as_png(figure) for figure in figures}
    files = {figure: _file_name(place, figure) for place, figure in enumerate(figures, start=1)}
    (folder / FIGURES).mkdir(parents=True, exist_ok=True)
    for stale in (folder / FIGURES).iterdir():
        if _OUR_FIGURE.fullmatch(stale.name):
            stale.unlink()
    for figure, picture in pictures.items():
        write_whole(folder / files[figure], picture)
    write_whole(folder / MARKDOWN, markdown.page(report, files.__getitem__).encode())
    write_whole(folder / HTML, html.page(report, pictures.__getitem__).encode())
    return folder / HTML


def _file_name(place: int, figure: Figure) -> str:
    return f"{FIGURES}/{place:02}-{re.sub('[^a-z0-9]+', '-', figure.name.lower())[:40]}.png"


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file so that a reader finds the old content or the new, never a part."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
