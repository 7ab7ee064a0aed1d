"""Draw a figure in the reports' style."""

import io
import textwrap
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial

from ..charts import STYLE, Drawing
from ..document import Figure

_DOTS_PER_INCH = 180
_LETTERS_AN_INCH = 11


@lru_cache(maxsize=64)  # a comparison shows the figures of its parts again
def as_png(figure: Figure) -> bytes:
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from PIL import Image

    with _style():
        drawing = _wrapped(figure.draw())
        drawing.set_dpi(_DOTS_PER_INCH)
        pixels, size = FigureCanvasAgg(drawing).print_to_buffer()
    picture = Image.frombuffer("RGBA", size, pixels).convert("RGB")
    png = io.BytesIO()
    # A palette makes the file a third of the size.
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(png, "PNG")
    return png.getvalue()


def as_drawing(figure: Figure) -> Drawing:
    """Return a matplotlib figure to change or save, which a notebook shows without pyplot."""
    with _style():
        drawing = _wrapped(figure.draw())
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
def _style() -> Iterator[None]:
    import matplotlib

    with matplotlib.rc_context(STYLE), warnings.catch_warnings():
        # The tables spell every name in full, so a letter that the font lacks is no loss.
        warnings.filterwarnings("ignore", message="Glyph .* missing")
        yield
