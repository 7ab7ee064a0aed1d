"""A game from outside the package with known answers: points are skill plus standard noise."""

from typing import Literal

import numpy as np
from pydantic import Field

from cardluck import Column, Settings


class Player(Settings):
    name: str
    aim: float = 0.0
    points: int = 0  # a head start, named like a result
    coach: float | None = None
    grip: Literal["loose", "tight"] = "loose"


class Rules(Settings):
    spread: float = 0.0
    rounds: int = 1
    first_round: int = 0
    column: str = "aim"
    dropouts: bool = False
    missing: str | None = None
    measured: bool = False


class DartsSettings(Settings):
    rules: Rules = Field(default_factory=Rules)
    players: list[Player]


class Darts:
    name, version, rivals, assumptions, settings = "darts", 1, True, (), DartsSettings

    def tables(self, settings):
        kinds = {"game": "int64", "round": "int16", "player": "int8"}
        floats = ("points", "win", "game_win", "duration", settings.rules.column)
        columns = {name: Column(kind, "") for name, kind in kinds.items()}
        columns["player"] = Column("int8", "", tuple(player.name for player in settings.players))
        return {"results": columns | {name: Column("float64", "") for name in floats}}

    def play(self, settings, batch):
        rules, rows = settings.rules, []
        usual = np.array([player.aim + (player.grip == "tight") for player in settings.players])
        for game in batch.games:
            skill, deal, play = (
                np.random.default_rng([batch.seed, game, stream, index])
                for stream, index in enumerate((batch.skill, batch.deal, batch.play))
            )
            aim, shape = usual + rules.spread * skill.normal(size=len(usual)), (rules.rounds, 2)
            points = aim + 0.6 * deal.normal(size=shape) + 0.8 * play.normal(size=shape)
            for (number, seat), scored in np.ndenumerate(points):
                won = seat == points[number].argmax(), seat == points.sum(axis=0).argmax()
                if not (rules.dropouts and number and seat):
                    keys = game, rules.first_round + number, seat
                    rows.append((*keys, scored, *won, 60, scored if rules.measured else aim[seat]))
        columns = dict(zip(self.tables(settings)["results"], np.array(rows).T, strict=True))
        if rules.missing:
            columns[rules.missing][columns["game"] % 7 == 0] = np.nan
        return {"results": columns}


GAME = Darts()
