"""The changes to a game's line that need no table."""

from datetime import datetime

from cardluck.model.errors import InputError
from cardluck.readers.games_file import Help, Line, Status


class Illegal(InputError):
    """The game as it stands does not allow this change."""


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def ended(line: Line, status: Status) -> Line:
    return line.model_copy(update={"status": status, "ended": now(), "revision": line.revision + 1})


def helped(line: Line, how: Help) -> Line:
    return line.model_copy(update={"helped": list(dict.fromkeys([*line.helped, how]))})


def opened(line: Line, new_id: int, retry_of: int | None) -> Line:
    """Make a new game of a line's deal and moves. A deal that was met before is help."""
    changes = {"id": new_id, "started": now(), "ended": None, "status": "playing", "revision": 0}
    again = {"retry_of": retry_of, "helped": [] if retry_of is None else ["retry"]}
    return line.model_copy(update=changes | again)
