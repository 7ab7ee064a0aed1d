"""Draw a figure in the reports' style."""

import io
import textwrap
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any

from ..charts import STYLE, Drawing
from ..document import Figure
from ..text import plain_lines

_DOTS_PER_INCH = 180
_LETTERS_AN_INCH = 11


@lru_cache(maxsize=64)  # a comparison shows the figures of its parts again
def as_png(figure: Figure) -> bytes:
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from PIL import Image

    with _drawn(figure) as drawing:
        drawing.set_dpi(_DOTS_PER_INCH)
        pixels, size = FigureCanvasAgg(drawing).print_to_buffer()
    picture = Image.frombuffer("RGBA", size, pixels).convert("RGB")
    png = io.BytesIO()
    # A palette makes the file a third of the size.
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(png, "PNG")
    return png.getvalue()


def as_drawing(figure: Figure) -> Drawing:
    """Return a matplotlib figure to change or save, which a notebook shows without pyplot."""
    with _drawn(figure) as drawing:
        drawing.draw_without_rendering()  # makes the ticks, while the style is in force
    vars(drawing)["_repr_png_"] = partial(_saved, drawing)
    return drawing


def _wrapped(drawing: Drawing) -> Drawing:
    """Wrap the labels that an edge would cut off. matplotlib's own way would read $x$ as maths."""
    width, height = drawing.get_size_inches()
    for axes in drawing.axes:
        box = axes.get_position(original=True)  # before the layout, so about the usual share
        across, up = width * box.width, height * box.height
        for label, inches in (
            (axes.xaxis.label, across),
            (axes.title, across),
            (axes.yaxis.label, up),
        ):
            letters = max(int(_LETTERS_AN_INCH * inches), 24)
            lines = label.get_text().splitlines()
            label.set_text("\n".join(textwrap.fill(line, letters) for line in lines))
    return drawing


def _saved(drawing: Drawing) -> bytes:
    drawing.savefig(png := io.BytesIO(), format="png")
    return png.getvalue()


@contextmanager
def _drawn(figure: Figure) -> Iterator[Drawing]:
    """Keep the style in force, with a font for every letter if one is installed."""
    import matplotlib

    from .fonts import fallback_families

    with matplotlib.rc_context(STYLE), warnings.catch_warnings():
        # The tables spell every name in full, so a letter that no font has is no loss.
        warnings.filterwarnings("ignore", message="Glyph .* missing")
        drawing = _without_controls(figure.draw())
        if more := fallback_families(text.get_text() for text in _texts(drawing)):
            matplotlib.rcParams["font.family"] = [*matplotlib.rcParams["font.family"], *more]
            drawing = _without_controls(figure.draw())  # a text takes its fonts as it is made
        yield _wrapped(drawing)


def _without_controls(drawing: Drawing) -> Drawing:
    for axis in (axis for axes in drawing.axes for axis in (axes.xaxis, axes.yaxis)):
        labels = [label.get_text() for label in axis.get_ticklabels()]
        if (shown := list(map(plain_lines, labels))) != labels:
            axis.set_ticks(axis.get_ticklocs(), shown)  # or each drawing would put them back
    for text in _texts(drawing):
        text.set_text(plain_lines(text.get_text()))
    return drawing


def _texts(drawing: Drawing) -> list[Any]:
    from matplotlib.text import Text

    return drawing.findobj(Text)
