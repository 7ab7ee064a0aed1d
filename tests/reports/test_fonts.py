"""Names in any script are drawn with an installed font. Here those are tiny ones of our own."""

import io

import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from matplotlib import font_manager
from PIL import Image

from cardluck.reports import charts
from cardluck.reports.document import Figure
from cardluck.reports.formats import fonts
from cardluck.reports.formats.pictures import as_drawing, as_png

NAMES = ["小明", "민준", "สมชาย", "कमल"]


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Install a font in which each of these letters is a black square."""
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda: list(map(str, tmp_path.iterdir())))
    monkeypatch.setattr(font_manager.fontManager, "ttflist", [*font_manager.fontManager.ttflist])
    (tmp_path / "damaged.ttf").write_bytes(b"no font")

    def install(family, letters):
        pen = TTGlyphPen(None)
        pen.moveTo((0, 0))
        for corner in ((0, 1000), (1000, 1000), (1000, 0)):
            pen.lineTo(corner)
        pen.closePath()
        glyphs = {".notdef": TTGlyphPen(None).glyph(), "square": pen.glyph()}
        font = FontBuilder(1000)
        font.setupGlyphOrder(list(glyphs))
        font.setupCharacterMap(dict.fromkeys(map(ord, letters), "square"))
        font.setupGlyf(glyphs)
        font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
        font.setupHorizontalHeader(ascent=1000, descent=0)
        font.setupNameTable({"familyName": family, "styleName": "Regular", "psName": "Squares"})
        font.setupOS2(usWeightClass=400)
        font.setupPost()
        font.save(tmp_path / f"{family}.ttf")
        fonts._families_for.cache_clear()

    yield install
    fonts._families_for.cache_clear()


def naming(names):
    def draw():
        figure, axes = charts.canvas()
        axes.set(frame_on=False, xticks=[], ylim=(-1, len(names)))
        axes.set_yticks(range(len(names)), names)
        return figure

    return Figure("names", "", draw)


def test_each_letter_is_drawn_from_a_font_that_has_it(install):
    for number, name in enumerate(NAMES):
        install(f"Script {number}", name)
    pixels = np.asarray(Image.open(io.BytesIO(as_png(naming(NAMES)))).convert("L"))
    ten_points = 180 * 10 / 72
    squares = (pixels < 128).sum() / ten_points**2
    assert squares == pytest.approx(len("".join(NAMES)), abs=1)


def test_the_fewest_fonts_without_serifs_are_taken_and_only_if_needed(install):
    for family, letters in {"A Serif": "小明", "B Sans": "小", "C Sans": "小明Zoë"}.items():
        install(family, letters)
    install("Last Resort", "小明민준")
    for name, more in {"Zoë": [], "小明": ["C Sans"], "민준": []}.items():
        [label] = as_drawing(naming([name])).axes[0].get_yticklabels()
        assert label.get_fontfamily() == ["sans-serif", *more]
