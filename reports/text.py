"""Users' text, made fit to show and to paste into a shell."""

import re
import shlex
import sys

# Controls, the marks that turn the direction of writing, and the halves of characters by which
# Python stands in for the bytes of a file's name that it cannot decode.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_BARE_ON_WINDOWS = re.compile(r"[\w+=:./-]+")


def plain(text: str) -> str:
    """Replace the characters that a terminal or a page would obey instead of showing."""
    return _CONTROLS.sub(lambda found: " " if found.group().isspace() else "\ufffd", text)


def plain_lines(text: str) -> str:
    return "\n".join(map(plain, text.split("\n")))


def quote(argument: str) -> str:
    """Return one argument of a command as this system's shell must be given it."""
    if sys.platform != "win32":
        return shlex.quote(argument)
    if _BARE_ON_WINDOWS.fullmatch(argument):
        return argument
    # cmd.exe knows only double quotes. A backslash is special only before one of them.
    inside = re.sub(r'(\\+)("|\Z)', r"\1\1\2", argument).replace('"', '""')
    # It fills in %NAME% even between quotes, but has no variable called "NAME".
    return '"' + re.sub(r"%(\w+)(?=%)", r'%"\1"', inside) + '"'
