"""A game that needs no compiler: every player tosses coins, and wins if the first is heads."""

import os
import time
from typing import Literal

import numpy as np
from pydantic import Field

from cardluck import Column, Settings


class Player(Settings):
    name: str
    skill: float = Field(default=0.5, ge=0, le=1)


class Rules(Settings):
    coins: int = Field(default=1, ge=1, le=5)
    bonus: float | None = None
    pause: float = 0.0
    fault: Literal["none", "raise", "die", "forget", "print"] = "none"


class Toy(Settings):
    rules: Rules = Field(default_factory=Rules)
    players: list[Player]
    record: list[Literal["tosses"]] = Field(default=[])


class ToyGame:
    name = "toy"
    version = int(os.environ.get("TOY_VERSION", "1"))
    rivals = False
    assumptions = ("Coins are fair.",)
    settings = Toy
    salt = 0.0

    def __init__(self):
        self.batches = []

    def tables(self, settings):
        keys = {
            "game": Column("int64", "The game."),
            "player": Column("int8", "Who.", tuple(player.name for player in settings.players)),
        }
        coins = {f"coin_{n}": Column("float64", "A toss.") for n in range(settings.rules.coins)}
        results = keys | {"game_win": Column("float64", "1 or 0."), "note": Column("bytes", "")}
        return {"results": results | coins} | dict.fromkeys(settings.record, keys)

    def play(self, settings, batch):
        self.batches.append(batch)
        time.sleep(settings.rules.pause * len(batch.games))
        match settings.rules.fault:
            case "raise":
                raise ZeroDivisionError("a bug in the game")
            case "die":
                os._exit(9)
            case "forget":
                return {"results": {"game": batch.games}}
            case "print":
                print("tossing", flush=True)
        game = np.repeat(batch.games, len(settings.players))
        player = np.tile(np.arange(len(settings.players)), len(batch.games))
        seed = batch.seed % 10_007  # a setting's seed is too large for a float to hold
        key = seed + 0.1 * batch.skill + 0.01 * batch.deal + 0.001 * batch.play + self.salt
        coins = {
            f"coin_{n}": ((game + key + n / 7 + player / 3) ** 2 * 0.6180339887) % 1
            for n in range(settings.rules.coins)
        }
        won = coins["coin_0"] < np.array([p.skill for p in settings.players])[player]
        notes = np.array([b"%d\0" % number for number in game], object)
        return {
            "results": {"game": game, "player": player, "game_win": won, "note": notes} | coins,
            "tosses": {"game": game[won], "player": player[won]},
        }


GAME = ToyGame()
