"""The list of games. Each is imported, and so compiled, only when it is first used."""

from importlib import import_module

from .errors import InputError, suggest
from .game import Game

GAMES = ("ligretto", "klondike", "freecell", "gaps")
RACES = ("dutch_blitz", "nertz")
"""Games that are Ligretto under other settings."""
ALIASES = {"rob": "gaps", "montana": "gaps"}


def find_game(name: str) -> Game:
    """Return a bundled game by name, or a user's own by `module:OBJECT`."""
    if ":" in name:
        return _import_game(name)
    folded = "_".join(name.casefold().replace("-", " ").split())
    folded = ALIASES.get(folded, folded)
    if folded in RACES:
        return getattr(import_module(".ligretto.game", __package__), folded.upper())
    if folded not in GAMES:
        raise InputError(f"unknown game '{name}'. {suggest(name, [*GAMES, *RACES, *ALIASES])}")
    return import_module(f".{folded}.game", __package__).GAME


def _import_game(name: str) -> Game:
    module, _, attribute = name.partition(":")
    try:
        game = getattr(import_module(module), attribute)
    except (ImportError, AttributeError, ValueError, TypeError) as error:
        raise InputError(
            f"cannot load the game '{name}': {error}. Install its module, or put it on PYTHONPATH."
        ) from None
    if not isinstance(game, Game):
        raise InputError(f"'{name}' is not a game: it does not follow cardluck.Game.")
    return game
