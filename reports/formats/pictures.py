"""Draw a figure in the reports' style."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial

from ..charts import STYLE, Drawing
from ..document import Figure

_DOTS_PER_INCH = 150


@lru_cache(maxsize=64)  # a comparison shows the figures of its parts again
def as_png(figure: Figure) -> bytes:
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from PIL import Image

    with _style():
        drawing = figure.draw()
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
        drawing = figure.draw()
        drawing.draw_without_rendering()  # makes the ticks, while the style is in force
    vars(drawing)["_repr_png_"] = partial(_saved, drawing)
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
