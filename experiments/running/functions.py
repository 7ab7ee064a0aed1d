"""A user's own Python functions, such as tactics, on their way to the game that calls them."""

from collections.abc import Callable, Mapping
from typing import Any

ByPlayer = Mapping[str, Callable[..., Any]]
Functions = Mapping[str, ByPlayer]
"""By kind: `tactics` or `shuffles`. A kind that nobody has is left out."""


def given_functions(**kinds: ByPlayer | None) -> Functions:
    return {kind: by_player for kind, by_player in kinds.items() if by_player}


def with_functions(game: Any, functions: Functions) -> Any:
    """A game takes each kind by a method, such as `with_tactics`."""
    for kind, by_player in functions.items():
        game = getattr(game, f"with_{kind}")(by_player)
    return game


def function_names(functions: Functions) -> dict[str, dict[str, str]]:
    """Return the same, with each function as a manifest names it."""
    return {
        kind: {
            player: getattr(function, "__qualname__", type(function).__qualname__)
            for player, function in by_player.items()
        }
        for kind, by_player in functions.items()
    }
