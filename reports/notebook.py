"""Sections as a notebook shows them."""

from collections.abc import Sequence

from .document import Section
from .html import render
from .pictures import as_png


def as_html(sections: Sequence[Section]) -> str:
    """Return a piece of a page, with its figures inside it. It restyles nothing else."""
    return render("notebook.html", as_png, sections=sections)
