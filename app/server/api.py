"""The routes under /api."""

import asyncio
from collections.abc import Awaitable, Callable
from random import Random
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardluck.jobs.play import lines
from cardluck.jobs.play.shapes import Finished, Setup, State
from cardluck.jobs.play.views import DIFFICULTIES, on_offer
from cardluck.model.errors import InputError
from cardluck.readers.games_file import RULES
from cardluck.server.coach import Coach
from cardluck.server.dealer import Dealer
from cardluck.server.guards import as_json
from cardluck.server.refusals import Refusal, body_of, value
from cardluck.server.session import Session
from cardluck.server.workers import Workers

Body = dict[str, Any]


class Api:
    def __init__(self, session: Session, workers: Workers, game: str | None, random: Random):
        self._session, self._workers, self._game = session, workers, game
        self._coach, self._dealer = Coach(session, workers), Dealer(session, workers, random)

    def routes(self) -> list[Route]:
        return [
            Route("/api/setup", self._setup),
            Route("/api/record", self._record),
            Route("/api/games", self._new_game, methods=["POST"]),
            self._of_a_game("GET", "", self._state),
            self._of_a_game("GET", "/review", self._review),
            self._of_a_game("POST", "/moves", self._move),
            self._of_a_game("POST", "/undo", self._undo),
            self._of_a_game("POST", "/give-up", self._give_up),
            self._of_a_game("POST", "/finish", self._finish),
            self._of_a_game("POST", "/hint", self._hint),
            self._of_a_game("POST", "/retry", self._retry),
        ]

    def start(self) -> None:
        """Compile every game's rules, and first those that the page is likeliest to need."""
        last = [saved.game for saved in self._session.store.games[-1:]]
        likely = [*filter(None, [self._game, *last])]
        compiling = [self._session.compile(game) for game in dict.fromkeys([*likely, *RULES])]
        all_done = asyncio.gather(*compiling, return_exceptions=True)
        all_done.add_done_callback(lambda _: self._workers.interrupt("compiler"))
        for game in dict.fromkeys(likely or [*RULES][:1]):
            self._session.load(game)

    def _of_a_game(
        self, method: str, path: str, answer: Callable[[int, Body], Awaitable[Any]]
    ) -> Route:
        async def endpoint(request: Request) -> Response:
            text, body = request.path_params["id"], await body_of(request)
            number = int(text) if text.isascii() and text.isdigit() and len(text) < 10 else 0
            await self._session.prepare(number)
            return as_json(await answer(number, body))

        return Route(f"/api/games/{{id}}{path}", endpoint, methods=[method])

    async def _setup(self, _: Request) -> Response:
        session, warm = self._session, self._coach.is_warm
        setup = Setup(
            games=[on_offer(game, session.is_compiled(game), warm(game)) for game in RULES],
            difficulties=list(DIFFICULTIES),
            game=self._game,
            playing=session.playing,
            latest=len(session.store.games) or None,
            file=str(session.store.path.absolute()),
            notices=session.store.notices,
        )
        return as_json(setup)

    async def _record(self, _: Request) -> Response:
        return as_json(await self._coach.record())

    async def _new_game(self, request: Request) -> Response:
        dealing = asyncio.ensure_future(self._dealer.deal(await body_of(request)))
        leaving = asyncio.ensure_future(request.receive())  # all that can follow the body
        await asyncio.wait([dealing, leaving], return_when=asyncio.FIRST_COMPLETED)
        leaving.cancel()
        if dealing.cancel():
            raise Refusal(409, "This deal was dropped, since nobody waits for it.")
        line = dealing.result()
        self._coach.warm_up(line.game)
        return as_json(self._session.begin(line))

    async def _state(self, number: int, _: Body) -> State:
        if number == self._session.playing:
            self._coach.warm_up(self._session.saved(number).game)
        return self._session.state(number)

    async def _move(self, number: int, body: Body) -> State:
        play = self._session.in_play(number, value(body, "revision", int))
        if "card" in body and "move" not in body:
            dropped = value(body, "card", str), value(body, "to", str)
            return self._session.save(play.after_drop(*dropped))
        return self._session.save(play.after_move(value(body, "move", str)))

    async def _undo(self, number: int, body: Body) -> State:
        play = self._session.in_play(number, value(body, "revision", int)).undone()
        return self._session.save(play, lines.helped(play.line, "undo"))

    async def _give_up(self, number: int, body: Body) -> State:
        play = self._session.in_play(number, value(body, "revision", int))
        line = lines.ended(play.line, "lost" if play.stuck else "given_up")
        return self._session.save(play, line)

    async def _finish(self, number: int, body: Body) -> Finished:
        before = self._session.in_play(number, value(body, "revision", int))
        after = before.finished()
        return {**self._session.save(after), "steps": list(after.steps(len(before.codes)))}

    async def _hint(self, number: int, body: Body) -> Body:
        return await self._coach.hint(number, value(body, "revision", int))

    async def _review(self, number: int, _: Body) -> Body:
        return await self._coach.review(number)

    async def _retry(self, number: int, body: Body) -> State:
        if number == self._session.playing:
            raise Refusal(409, "A game is tried again once it has ended.", playing=number)
        play = self._session.play(number)
        last = len(play.codes) + (not play.table.won)
        if not 1 <= (move := value(body, "from", int)) <= last:
            raise InputError(f"This game can be tried again from move 1 to move {last}.")
        self._dealer.stop_picking()
        self._coach.warm_up(play.line.game)
        return self._session.begin(play.back_to(play.before(move)).line, retry_of=play.line.id)
