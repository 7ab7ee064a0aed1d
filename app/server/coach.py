"""Hints, reviews and the record: what is asked of the workers, and in which order."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

from cardluck.jobs.play import lines
from cardluck.jobs.play.shapes import Record
from cardluck.readers.games_file import Saved
from cardluck.server.refusals import Refusal
from cardluck.server.session import Session
from cardluck.server.workers import Shared, Workers


class Coach:
    def __init__(self, session: Session, workers: Workers) -> None:
        self._session, self._workers, self._folder = session, workers, session.store.folder
        self._warm, self._tasks = Shared(keep=True), Shared(keep=False)
        self._hinting = asyncio.Lock()
        self._hint: tuple[tuple[int, int], dict[str, Any]] | None = None
        self._waiting: dict[str, Saved] = {}
        """Games to review when nobody asks for another, the last first."""
        self._tried: set[str] = set()
        session.on_end = self._review_later

    def warm_up(self, game: str) -> None:
        """Compile while the person plays. A review shares much with a hint, so it comes second."""

        def hints() -> Awaitable[None]:
            return self._workers.call("hints", "coaching:warm_up_hints", game)

        async def reviews() -> None:
            await self._warm.start(game, hints)
            await self._workers.call("reviews", "coaching:warm_up_reviews", game)

        self._warm.start(("reviews", game), reviews)

    def is_warm(self, game: str) -> bool:
        return self._warm.is_done(game)

    async def hint(self, number: int, revision: int) -> dict[str, Any]:
        """A hint that comes too late is not sent. That is no help, nor is one without a move."""
        self._session.in_play(number, revision)
        async with self._hinting:
            line = self._session.in_play(number, revision).line
            if not self._hint or self._hint[0] != (number, revision):
                found = await self._workers.call("hints", "coaching:hint", line)
                self._hint = (number, revision), found
        play = self._session.in_play(number, revision)
        line = lines.helped(play.line, "hint") if self._hint[1]["moves"] else play.line
        return self._hint[1] | {"state": self._session.save(play, line)}

    async def review(self, number: int) -> dict[str, Any]:
        if number == self._session.playing:
            raise Refusal(409, "A game is reviewed once it has ended.", playing=number)
        self._session.check_nothing_shows(number)
        saved = self._session.saved(number)
        found = await self._tasks.start(
            saved.digest,
            lambda: self._workers.call("reviews", "coaching:review", saved, self._folder),
        )
        return found | {"state": self._session.state(number)}

    async def record(self) -> Record:
        games, under_way = self._session.store.games.copy(), {*self._waiting}
        ended = len(games) - bool(self._session.playing)
        brief = [saved._replace(text="") for saved in games]
        record, missing = await self._workers.call(
            "record", "record:record_of", brief, ended, self._folder
        )
        for saved in (games[index] for index in missing):
            if saved.digest not in self._tried:
                self._review_later(saved)
        lacking = {games[index].digest for index in missing}
        record["reviewing"] = len(lacking & (under_way | self._waiting.keys()))
        return record

    def _review_later(self, saved: Saved) -> None:
        self._tried.add(saved.digest)
        self._waiting[saved.digest] = saved
        self._tasks.start("backlog", self._review_all)

    async def _review_all(self) -> None:
        """One at a time, so that a review which is asked for waits for one other at most."""
        while self._waiting:
            saved = self._waiting[next(reversed(self._waiting))]
            with suppress(Exception):  # told to whoever asks for it
                await self._workers.call("reviews", "coaching:keep_review", saved, self._folder)
            del self._waiting[saved.digest]
