"""The error that a user's mistake raises, and help with spelling."""

from collections.abc import Iterable
from difflib import get_close_matches

_MOST_NAMES_LISTED = 16


class InputError(ValueError):
    """Something a user gave us cannot be used. The message names the file, place and cause."""


class FaultyFunction(InputError):
    """A user's function has broken its contract, so none of the rows that it gave is to be kept."""


def suggest(name: object, valid: Iterable[str]) -> str:
    """Return a sentence with the valid name nearest to `name`, or else with the valid names."""
    names = {option.casefold(): option for option in valid}
    nearest = get_close_matches(str(name)[:100].casefold(), names, n=1)
    if nearest:
        return f"Did you mean '{names[nearest[0]]}'?"
    listed = list(names.values())
    more = ", ..." if len(listed) > _MOST_NAMES_LISTED else "."
    return f"Choose from: {', '.join(listed[:_MOST_NAMES_LISTED])}{more}"
