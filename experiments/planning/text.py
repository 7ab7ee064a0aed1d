"""Text files as people save them."""

import os
import unicodedata
from pathlib import Path

from ...model.errors import InputError

# Left to choose among all that it knows, a detector takes a Windows file with “Zoë” for Korean.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        with open(os.path.expanduser(path), "rb") as file:  # no shell does that on Windows
            data = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: cannot read the file: {cause}.") from None
    if len(data) > most_bytes:
        raise InputError(f"{path}: the file is too large; the limit is {most_bytes:,} bytes.")
    return data


def read_text(path: Path, most_bytes: int) -> str:
    return decode(read_bytes(path, most_bytes), str(path))


def decode(data: bytes, source: str) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends, as plain `\\n` text."""
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    try:
        text = data.decode(found or "ascii")  # it names none for plain text with a control code
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise InputError(f"{source}: this is not a text file. Save it as plain text, in UTF-8.")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    return unicodedata.normalize("NFC", text)
