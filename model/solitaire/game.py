"""Make a `Game`, which experiments can run, of any solitaire."""

from collections.abc import Mapping
from functools import cached_property

from ..game import RESULTS, Batch, Column, Columns
from .columns import result_columns
from .interface import Solitaire
from .settings import SolitaireSettings, settings_for

_ASSUMPTIONS = (
    "Every deal is perfectly shuffled, and every player gets the same deals.",
    "Players are programs. They see only what a person sees, and never undo a move. Only the "
    "solver knows every card.",
    "A move takes about {move:g} s, and a real choice about {think:g} s more. These times are "
    "assumed, not measured, and they affect nothing but the length of a game.",
)


class SolitaireGame:
    rivals = False

    def __init__(self, solitaire: Solitaire) -> None:
        self.solitaire = solitaire
        self.name = solitaire.name
        self.version = solitaire.version
        shared = (sentence.format(**solitaire.pace._asdict()) for sentence in _ASSUMPTIONS)
        self.assumptions = (*shared, *solitaire.assumptions)

    @cached_property
    def settings(self) -> type[SolitaireSettings]:
        return settings_for(self.solitaire)

    def tables(self, settings: SolitaireSettings) -> Mapping[str, Mapping[str, Column]]:
        return {RESULTS: result_columns(self.solitaire, settings)}

    def play(self, settings: SolitaireSettings, batch: Batch) -> Mapping[str, Columns]:
        from .play import play_batch  # reading a file should not wait for numba

        return {RESULTS: play_batch(self.solitaire, settings, batch)}
