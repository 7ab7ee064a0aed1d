"""A family's table: what is known of it, what is not, and the same with causes switched off."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from cardluck.analysis.records.why.causes import Cause
from cardluck.analysis.records.why.priors import ATTENTION, HABIT, HABITS, SPEED
from cardluck.experiments.planning.nodes import assign, from_python
from cardluck.experiments.planning.plan import Plan
from cardluck.model.distributions import Distribution
from cardluck.model.ligretto.game import LigrettoGame
from cardluck.model.ligretto.parameters import drawn_names, key_of, parameters
from cardluck.model.ligretto.settings import Ligretto

Keys = dict[str, Any]

_HANDICAPS = ("stack", "row", "turn", "penalty", "bonus")


def cause_of(key: str) -> Cause:
    """For a player's key, or the name of a drawn trait."""
    if key.startswith("shuffle") or key in (HABIT, "gather"):
        return Cause.SHUFFLING
    return Cause.HANDICAPS if key in _HANDICAPS else Cause.SKILL


def seat_name(seat: int) -> str:
    """Simulated players have no names, so that the same games serve any family."""
    return f"seat {seat + 1}"


@dataclass(frozen=True)
class Table:
    game: LigrettoGame
    seed: int
    names: tuple[str, ...]
    shared: Keys
    """The `rules`, `timings` and `match`, as written."""
    players: tuple[Keys, ...]
    """Without their names. One who has no `shuffle` has an unknown habit."""
    unstated_speeds: tuple[int, ...] = ()

    @classmethod
    def of(cls, plan: Plan) -> "Table":
        """Give the skills that a plan of one cell leaves out their default priors."""
        assert isinstance(plan.game, LigrettoGame)
        written, seated = plan.cells[0].written, plan.cells[0].settings.players
        players = [{k: v for k, v in own.items() if k != "name"} for own in written["players"]]
        unstated = tuple(seat for seat, own in enumerate(players) if "speed" not in own)
        fixed = [own for own in players if isinstance(own.get("speed"), int | float)]
        for own in fixed if fixed[1:] else ():  # one speed alone fixes nothing but the scale
            own.setdefault("attention", ATTENTION)
        return cls(
            plan.game,
            plan.seed,
            tuple(player.name for player in seated),
            {key: written[key] for key in ("rules", "timings", "match") if key in written},
            tuple({"speed": SPEED} | own for own in players),
            unstated,
        )

    @cached_property
    def settings(self) -> Ligretto:
        """With a perfect mix in place of each unknown habit."""
        return self.game.settings.model_validate(self.shared | {"players": self.named()})

    @property
    def unstated_habits(self) -> list[int]:
        return [seat for seat, own in enumerate(self.players) if "shuffle" not in own]

    @property
    def drawn(self) -> list[str]:
        return drawn_names(self.settings)

    @property
    def kinds(self) -> list[int]:
        """Number the seats, alike where the players and the shuffling of their decks are."""
        shufflers = (self.players[self.settings.shuffler_of(seat)] for seat in self.seats)
        ways = [
            json.dumps([own | {"shuffle": shuffler.get("shuffle")}], sort_keys=True)
            for own, shuffler in zip(self.players, shufflers, strict=True)
        ]
        return list(map(ways.index, ways))

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def causes(self) -> frozenset[Cause]:
        """Those that can make a difference at this table."""
        return frozenset(cause for cause in Cause if self.only(set(Cause) - {cause}) != self)

    def only(self, causes: Collection[Cause]) -> "Table":
        """Switch the other causes off: everyone shuffles perfectly, or is alike in the rest."""

        def stays(key: str, value: Any) -> bool:
            is_common = all(own.get(key) == value for own in self.players) and _is_fixed(value)
            return cause_of(key) in causes or (is_common and key != "shuffle")

        mixed = {} if Cause.SHUFFLING in causes else {"shuffle": HABITS[0]}
        players = [{k: v for k, v in own.items() if stays(k, v)} | mixed for own in self.players]
        shared = {k: v for k, v in self.shared.items() if Cause.SKILL in causes or _is_fixed(v)}
        return replace(self, shared=shared, players=tuple(players))

    def at(self, traits: Mapping[str, Any]) -> "Table":
        """Put a value in place of all that is unknown. `traits` has one for each seat."""
        players = []
        for seat, player in enumerate(self.settings.players):
            own = from_python(self.players[seat], "")
            for name, value in parameters(self.settings, player).items():
                if isinstance(value, Distribution):
                    number = from_python(_plain(traits[name][seat], value), "")
                    own = assign(own, key_of(name, player), number, "")
            unknown = seat in self.unstated_habits
            habit = {"shuffle": HABITS[int(traits[HABIT][seat])]} if unknown else {}
            players.append(own.plain() | habit)
        return replace(self, players=tuple(players), unstated_speeds=())

    def under(self, preset: str) -> "Table":
        rules = self.shared.get("rules", {}) | {"preset": preset}
        return replace(self, shared=self.shared | {"rules": rules})

    def named(self) -> list[Keys]:
        return [{"name": name} | own for name, own in zip(self.names, self.players, strict=True)]

    def seated(self) -> list[Keys]:
        return [{"name": seat_name(seat)} | own for seat, own in enumerate(self.players)]

    def as_file(self) -> Keys:
        return {"game": self.game.name, "seed": self.seed} | self.shared | {"players": self.named()}

    def experiment(self, games: int, rounds: int) -> Keys:
        """Return games of so many rounds, however the family's own end."""
        heading = {"game": self.game.name, "seed": self.seed, "games": games}
        return heading | self.shared | {"match": {"rounds": rounds}, "players": self.seated()}


def _is_fixed(value: Any) -> bool:
    """Whether there is no distribution within a written value."""
    if isinstance(value, dict):
        return not value.keys() & Distribution.model_fields and all(map(_is_fixed, value.values()))
    return not isinstance(value, list) or all(map(_is_fixed, value))


def _plain(value: float, drawn: Distribution) -> float:
    low, high = drawn.support()
    short = min(max(float(f"{value:.3g}"), low), high)
    return int(value) if float(value).is_integer() else short
