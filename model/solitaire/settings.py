"""The keys of a solitaire experiment: its rules, and who plays."""

from typing import Annotated, Any

from pydantic import Field, create_model, model_validator

from ..distributions import Count, Distribution, Drawn, Number
from ..errors import suggest
from ..settings import Settings, reject
from .interface import Solitaire

SOLVER, COACHED, OWN = "solver", "coached", "own"
MOST_NODES = 2**53
MOST_PLAYERS = 64
WHOLE_NUMBERS = ("depth", "budget")
NUMBERS = ("speed", "slip", *WHOLE_NUMBERS)
_USED_BY = {
    "depth": ("lookahead",),
    "slip": ("lookahead",),
    "budget": ("expert", SOLVER),
    "tips": (COACHED,),
}


class Player(Settings):
    """One player, alone with the deal."""

    name: str = Field(min_length=1, max_length=100)
    """Shown in reports, and used in keys such as `players.NAME.depth`."""
    strategy: str | None = None
    """`random`, `greedy`, `lookahead`, `expert`, `solver`, in Klondike `counting`, and in Gaps
    `choosing`. Those two games also have `coached`, who follows `tips`. `own` plays by your Python
    function. It may be left out if the player's name is one of these."""
    depth: Annotated[Count, Drawn(whole=True, ge=1, le=8)] | None = None
    """How many moves `lookahead` looks ahead. Each game has its own default."""
    slip: Annotated[Number, Drawn(ge=0, le=1)] | None = None
    """The chance that `lookahead`, at a real choice, makes a random sensible move instead."""
    budget: Annotated[Count, Drawn(whole=True, ge=1, le=MOST_NODES)] | None = None
    """How many positions `expert` or `solver` may search. Each game has its own default."""
    speed: Annotated[Number, Drawn(ge=1e-12)] = 1.0
    """Divides thinking and moving times. It changes no decision."""
    tips: list[str] | None = None
    """The tips that `coached` follows, by name; by default all. With `[]` it is `greedy`."""

    @property
    def rung(self) -> str:
        """The name of this player's strategy, as the ladder spells it."""
        return (self.name if self.strategy is None else self.strategy).strip().casefold()


class SolitaireSettings(Settings):
    """What each game's own settings have in common."""

    rules: Any
    players: list[Player]

    @property
    def drawn(self) -> list[str]:
        """The numbers that some player draws anew for each game."""
        return [
            number
            for number in NUMBERS
            if any(isinstance(getattr(player, number), Distribution) for player in self.players)
        ]


def strategies_of(solitaire: Solitaire) -> tuple[str, ...]:
    """Name the ladder's strategies, and then those that play only where a player asks for them."""
    return (*solitaire.ladder, *([COACHED] if solitaire.tips else []), OWN)


def tips_of(solitaire: Solitaire, player: Player) -> list[str]:
    """Name the tips that a player follows, in the game's order."""
    usual = solitaire.tips if player.rung == COACHED else ()
    return [tip for tip in solitaire.tips if tip in (usual if player.tips is None else player.tips)]


def settings_for(solitaire: Solitaire) -> type[SolitaireSettings]:
    """Return the settings model of one game."""

    def check(settings: SolitaireSettings) -> SolitaireSettings:
        for seat, player in enumerate(settings.players):
            if any(other.name == player.name for other in settings.players[:seat]):
                reject(["players", seat, "name"], f"two players are called '{player.name}'")
            _check_player(solitaire, seat, player)
        return settings

    rules = Field(default_factory=solitaire.rules, description=f"The rules of {solitaire.title}.")
    players = Field(
        default_factory=lambda: [Player(name=rung, strategy=rung) for rung in solitaire.ladder],
        min_length=1,
        max_length=MOST_PLAYERS,
        description="Each plays every deal alone. By default, one each from `random` to `solver`.",
    )
    validators: Any = {"check": model_validator(mode="after")(check)}
    return create_model(
        f"{solitaire.title}Settings",
        __base__=SolitaireSettings,
        __validators__=validators,
        rules=(solitaire.rules, rules),
        players=(list[Player], players),
    )


def _check_player(solitaire: Solitaire, seat: int, player: Player) -> None:
    if player.rung not in strategies_of(solitaire):
        advice = suggest(player.rung, strategies_of(solitaire))
        if player.strategy is None:
            reject(["players", seat], f"player '{player.name}' needs a strategy. {advice}")
        cause = f"{solitaire.title} has no strategy '{player.strategy}'. {advice}"
        reject(["players", seat, "strategy"], cause)
    for option, users in _USED_BY.items():
        if getattr(player, option) is not None and player.rung not in users:
            cause = f"'{player.rung}' has no {option}; that is for {' and '.join(users)}"
            reject(["players", seat, option], cause)
    for number, tip in enumerate(player.tips or ()):
        if tip not in solitaire.tips:
            cause = f"{solitaire.title} has no tip '{tip}'. {suggest(tip, solitaire.tips)}"
            reject(["players", seat, "tips", number], cause)
