"""The games of the family. Each is the same race under other settings."""

from typing import Any, Literal, NamedTuple

PresetName = Literal["standard", "house", "booklet", "dutch_blitz", "nertz"]


class Preset(NamedTuple):
    title: str
    """What people call the game."""
    target: int
    """The total to which a match is usually played."""
    rules: dict[str, Any]
    """Those that differ from the plain defaults."""
    rows: tuple[int, ...] = (5, 4, 3)
    """Unless `row` is set: for two players, three, and so on. The last holds for larger tables."""


_BUILDING = {"stack_top_playable": True, "hand_shuffle": "never", "build": "alternate"}

PRESETS = {
    "standard": Preset("Ligretto", 99, {}),
    "house": Preset(
        "Ligretto", 99, {"sets": 2, "stack": 20, "row": 5, "hand_shuffle": "every_pass"}
    ),
    "booklet": Preset("Ligretto", 99, {"stack_top_playable": True, "hand_shuffle": "every_pass"}),
    "dutch_blitz": Preset("Dutch Blitz", 75, _BUILDING, rows=(5, 3)),
    "nertz": Preset(
        "Nertz", 100, _BUILDING | {"values": 13, "stack": 13, "row": 4, "move_piles": True}
    ),
}
