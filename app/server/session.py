"""One person's games. Only the file's last game can be in progress.

All this runs on the event loop, and nothing is awaited between a check and its write.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from cardluck.jobs.play import lines
from cardluck.jobs.play.shapes import State
from cardluck.jobs.play.store import Store
from cardluck.jobs.play.views import state_of
from cardluck.model.errors import InputError
from cardluck.readers.games_file import Line, Saved, layout_of
from cardluck.server.refusals import Refusal
from cardluck.server.workers import Shared, Workers, in_thread

if TYPE_CHECKING:
    from cardluck.jobs.play.game import Play


class Session:
    def __init__(self, store: Store, workers: Workers) -> None:
        self.store, self._workers = store, workers
        self.on_end: Callable[[Saved], None] = lambda _: None
        self._compiled, self._loaded = Shared(keep=True), Shared(keep=True)
        self._last: Play | None = None
        """The file's last game, once its table has been laid out."""

    def compile(self, game: str) -> Awaitable[None]:
        """In a worker, since the compiler would hold up this process's answers."""
        return self._compiled.start(
            game, lambda: self._workers.call("compiler", "compiling:rehearse", game)
        )

    def load(self, game: str) -> Awaitable[None]:
        async def from_the_cache() -> None:
            await self.compile(game)
            await in_thread("compiling:rehearse", game)

        return self._loaded.start(game, from_the_cache)

    def is_compiled(self, game: str) -> bool:
        return self._compiled.is_done(game)

    @property
    def playing(self) -> int | None:
        games = self.store.games
        return len(games) if games and games[-1].status == "playing" else None

    def saved(self, number: int) -> Saved:
        """A game's number is its place in the file, since two files that were joined share ids."""
        if not 1 <= number <= len(self.store.games):
            raise Refusal(404, "There is no such game.")
        return self.store.games[number - 1]

    async def prepare(self, number: int) -> None:
        """Await this before anything else that takes a game's number."""
        await self.load(self.saved(number).game)

    def play(self, number: int) -> "Play":
        from cardluck.jobs.play.game import Play

        if number == len(self.store.games):
            self._last = self._last or Play.of(self.saved(number).line)
            return self._last
        line = self.saved(number).line
        left = line.status == "playing"  # as when two files were joined
        return Play.of(line.model_copy(update={"status": "given_up"}) if left else line)

    def state(self, number: int) -> State:
        self.check_nothing_shows(number)
        return state_of(number, self.play(number))

    def check_nothing_shows(self, number: int) -> None:
        """An earlier game on the deal in play has turned up cards that are now hidden again."""
        playing = self.playing or number
        if playing != number and self.saved(playing).layout == self.saved(number).layout:
            play = self.play(playing)
            if play.coach.hides(play.table):
                raise Refusal(
                    409,
                    "You are playing this deal again, and the earlier game would show its hidden "
                    "cards. It opens when you have finished or given up.",
                    playing=playing,
                )

    def in_play(self, number: int, revision: int) -> "Play":
        """Return the game, if it stands as the page believes."""
        play = self.play(number)
        if play.line.status != "playing":
            raise Refusal(409, "This game has ended.", state=self.state(number))
        if play.line.revision != revision:
            moved = "The game has moved on, perhaps in another tab. This is how it stands now."
            raise Refusal(409, moved, state=self.state(number))
        return play

    def save(self, play: "Play", line: Line | None = None) -> State:
        """Make this the game in progress, perhaps with a changed `line`."""
        play = replace(play, line=line) if line else play
        state = state_of(len(self.store.games), play)
        self.store.replace_last(play.line)
        self._last = play
        if play.line.status != "playing":
            self.on_end(self.store.games[-1])
        return state

    def begin(self, line: Line, retry_of: int | None = None) -> State:
        """Start a game, and give up any in progress: to look at a deal and leave it is a loss."""
        from cardluck.jobs.play.game import Play

        games, layout = self.store.games, layout_of(line.game, line.deal)
        if retry_of is None:
            retry_of = next((saved.id for saved in reversed(games) if saved.layout == layout), None)
        last = max([len(games), *(saved.id for saved in games)])  # lines may have been deleted
        play = Play.of(lines.opened(line, last + 1, retry_of))
        state, before = state_of(len(games) + 1, play), self._given_up()
        self.store.add(play.line, before)
        self._last = play
        if before:
            self.on_end(self.store.games[-2])
        return state

    def _given_up(self) -> Line | None:
        if not self.playing:
            return None
        saved, stuck = self.saved(self.playing), ""
        with suppress(InputError):  # a damaged line must not bar new games
            stuck = self.play(self.playing).stuck if self._loaded.is_done(saved.game) else ""
        return lines.ended(saved.line, "lost" if stuck else "given_up")
