"""Text files as people save them."""

import codecs
import unicodedata
from pathlib import Path

from ...model.errors import InputError

# UTF-32 comes first, since its little-endian mark begins with UTF-16's.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8-sig"),
)


def read_text(path: Path, most_bytes: int) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends, as plain `\\n` text."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: cannot read the file: {cause}.") from None
    if len(data) > most_bytes:
        raise InputError(f"{path}: the file is too large; the limit is {most_bytes:,} bytes.")
    return decode(data, str(path))


def decode(data: bytes, source: str) -> str:
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
            return unicodedata.normalize("NFC", text)
    raise InputError(f"{source}: this is not a text file. Save it as plain text, in UTF-8.")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return (encoding,)
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4:  # in UTF-16, every other byte of Latin text is zero
        return ("utf-16-le" if odd > even else "utf-16-be",)
    return "utf-8", "cp1252"
