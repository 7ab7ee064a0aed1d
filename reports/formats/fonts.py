"""Find installed fonts for the letters that matplotlib's own lacks, such as Chinese or Thai."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

_NO_REAL_LETTERS = ("lastresort", "adobeblank")
"""Fonts that claim every letter, and draw a box or nothing."""


class _Font(NamedTuple):
    file: str
    family: str
    regular: bool
    letters: frozenset[str]


def fallback_families(texts: Iterable[str]) -> list[str]:
    """Return the families that these texts need beside the one in force; usually none."""
    usual = font_manager.get_font(font_manager.findfont(font_manager.FontProperties()))
    letters = {letter for text in texts for letter in text if letter.isprintable()}
    lacking = frozenset(letter for letter in letters if not usual.get_char_index(ord(letter)))
    return _families_for(lacking) if lacking else []


@cache
def _families_for(letters: frozenset[str]) -> list[str]:
    # matplotlib's own list leaves out every font that was installed after its first use.
    fonts = list(filter(None, (_read(file, letters) for file in font_manager.findSystemFonts())))
    families = []
    while useful := [font for font in fonts if font.letters & letters]:
        best = min(useful, key=lambda font: _rank(font, letters))
        for font in useful:
            if font.family == best.family:
                font_manager.fontManager.addfont(font.file)
        families.append(best.family)
        letters -= best.letters
    return families


def _rank(font: _Font, letters: frozenset[str]) -> tuple[bool, bool, int, str, str]:
    """Prefer the look of our own font, and then few fonts, so that a name is all in one."""
    sans = any(word in font.family for word in ("Sans", "Gothic", "Hei", " UI", "PingFang"))
    return not font.regular, not sans, -len(font.letters & letters), font.family, font.file


def _read(file: str, letters: frozenset[str]) -> _Font | None:
    try:
        face = FT2Font(file)
        has = frozenset(letter for letter in letters if face.get_char_index(ord(letter)))
        entry = font_manager.ttfFontProperty(face) if has else None
    except (OSError, RuntimeError, ValueError):  # damaged, or made of pictures as emoji are
        return None
    if not entry or any(name in entry.name.lower().replace(" ", "") for name in _NO_REAL_LETTERS):
        return None
    regular = entry.style == "normal" and entry.weight in range(350, 501)
    return _Font(file, entry.name, regular, has)
