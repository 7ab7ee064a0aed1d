"""From a request for a new game to its first line."""

import asyncio
from collections.abc import Mapping
from random import Random
from typing import Any

from cardluck.experiments.planning.nodes import from_python
from cardluck.experiments.planning.validation import validate
from cardluck.jobs.play.views import DIFFICULTIES, game_named, kinds_of_deal
from cardluck.model.errors import InputError, suggest
from cardluck.model.settings import Settings
from cardluck.readers.games_file import RULES, Line
from cardluck.server.refusals import Refusal, about, value
from cardluck.server.session import Session
from cardluck.server.workers import Workers, in_thread

_SEED_BITS = 128


class Dealer:
    def __init__(self, session: Session, workers: Workers, random: Random) -> None:
        self._session, self._workers, self._random = session, workers, random
        self._picking: asyncio.Future[Line] | None = None
        self._requests = 0

    async def deal(self, body: Mapping[str, Any]) -> Line:
        """If the person has gone on playing meanwhile, their game is not given up behind them."""
        with about("game"):
            game = game_named(value(body, "game", str))
        rules = _rules(game, body)
        with about("kind"):
            deal = value(body, "deal", dict, {})
            if (kind := value(deal, "kind", str, "random")) not in (kinds := kinds_of_deal(game)):
                raise InputError(f"This game has no {kind!r:.40} deals. {suggest('', kinds)}")
        self._requests += 1
        request, before = self._requests, self._standing()
        self.stop_picking()
        await self._session.load(game)
        line = await self._line(game, rules, kind, deal) if request == self._requests else None
        if not line or request != self._requests or before != self._standing():
            raise Refusal(409, "This deal was dropped, since play has gone on meanwhile.")
        return line

    def stop_picking(self) -> None:
        if self._picking and self._picking.cancel():
            self._workers.interrupt("hints")

    def _standing(self) -> tuple[int, int] | None:
        playing = self._session.playing
        return (playing, self._session.saved(playing).moves) if playing else None

    async def _line(self, game: str, rules: Settings, kind: str, deal: Any) -> Line | None:
        from cardluck.jobs.play import dealing

        if kind == "random":
            return dealing.random_deal(game, rules, self._random)
        if kind == "microsoft":
            with about("number"):
                return dealing.numbered_deal(game, rules, deal.get("number"), self._random)
        if kind == "pasted":
            with about("text"):
                text = value(deal, "text", str)
                return await in_thread("dealing:pasted_deal", game, rules, text, self._random)
        with about("difficulty"):
            if (difficulty := deal.get("difficulty") or None) not in (None, *DIFFICULTIES):
                raise InputError(f"There is no such difficulty. {suggest('', DIFFICULTIES)}")
            asked = game, rules, difficulty, self._random.getrandbits(_SEED_BITS)
            work = self._workers.call("hints", "dealing:winnable_deal", *asked)
            self._picking = picking = asyncio.ensure_future(work)
            try:
                await asyncio.wait([picking])
            finally:
                if self._picking is picking:  # a search that nobody awaits would hold up hints
                    self.stop_picking()
            return None if picking.cancelled() else picking.result()


def _rules(game: str, body: Mapping[str, Any]) -> Settings:
    with about("rules"):
        given = value(body, "rules", dict, {})
    for key in given:  # one at a time, to tell the page which is at fault
        with about(f"rules.{key:.40}"):
            validate(RULES[game], from_python({key: given[key]}, ""))
    return validate(RULES[game], from_python(given, ""))
