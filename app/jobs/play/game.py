"""A game as a person plays it. Each change gives a new value, which counts once it is saved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from cardluck.jobs.coach import coach_for
from cardluck.jobs.play import runs
from cardluck.jobs.play.endings import goes_in_circles, obvious_finish
from cardluck.jobs.play.lines import Illegal, ended
from cardluck.jobs.play.shapes import Step, Told
from cardluck.model.errors import InputError
from cardluck.model.solitaire.coach.interface import Coach
from cardluck.model.solitaire.scenes import Route, Scene
from cardluck.model.solitaire.solving import find_solitaire
from cardluck.readers.deals.cards import quote
from cardluck.readers.deals.games import Game, read_games, read_move, write_moves
from cardluck.readers.games_file import Line
from cardluck.reports.sections.play import table as words

MOST_MOVES = 10_000
_WITH_RUNS = "freecell"


@dataclass(frozen=True)
class Play:
    line: Line
    coach: Coach
    start: Any
    """The table at the deal."""
    codes: tuple[int, ...]
    _as_read: Game

    @classmethod
    def of(cls, line: Line) -> Self:
        solitaire = find_solitaire(line.game)
        content = line.model_dump(include={"id", "rules", "deal", "redeals", "redealt", "moves"})
        try:
            [game] = read_games(content, solitaire, {})
        except InputError as error:
            cause = str(error).split(": ", 2)[-1]
            raise InputError(f"Game {line.id} of the games file is damaged: {cause}") from None
        # Only the stream shuffles, so that a redeal falls alike before and after an undo.
        game = game._replace(start=game.start._replace(redealt=()))
        table = solitaire.table(game.rules, game.start, game.redeals or 0)
        play = cls(line, coach_for(solitaire, game.rules), table, tuple(game.moves), game)
        try:
            whole = not game.start.unknown and play._position.piles == game.end.piles
        except ValueError:
            whole = False
        if not whole:
            raise InputError(f"Game {line.id} of the games file does not say how its cards fall.")
        return play

    @property
    def game(self) -> Game:
        """As far as it has been played, for a hint or a review."""
        return self._as_read._replace(moves=list(self.codes), end=self._position)

    def table_after(self, moves: int) -> Any:
        table = self.start.copy()
        table.play_all(self.codes[:moves])
        return table

    @cached_property
    def table(self) -> Any:
        return self.table_after(len(self.codes))

    @cached_property
    def scene(self) -> Scene:
        return self.table.scene(reveal=False)

    @cached_property
    def _position(self) -> Any:
        return self.coach.solitaire.position(self.coach.rules, self.table)

    @cached_property
    def routes(self) -> list[Route]:
        """In the order that a tap would try: home, onto a card, and then to an empty place."""
        places = {place["id"]: place for place in self.scene["places"]}

        def habit(route: Route) -> int:
            if route["card"] is None or (to := places[route["to"] or ""])["kind"] == "foundation":
                return 0
            if to["cards"]:
                return 1
            from_a_cell = places[route["from"] or ""]["kind"] == "cell"
            return 2 if (to["kind"] == "cell") != from_a_cell else 3

        routes = [self.table.route(move) for move in self.table.legal_moves()]
        routes += runs.run_routes(self._position) if self.line.game == _WITH_RUNS else []
        return sorted(routes, key=habit)

    @cached_property
    def finish(self) -> list[int]:
        return obvious_finish(self.coach, self.table)

    @cached_property
    def stuck(self) -> str:
        if not self.routes:
            return words.NO_MOVE
        return words.NO_USEFUL_MOVE if goes_in_circles(self.coach, self.table) else ""

    @property
    def last(self) -> Told | None:
        made = [step["route"] for step in self.steps(self.before(len(self.codes)))]
        if len(made) < 2:
            return made[0] if made else None
        run, told = runs.joined(made)  # type: ignore[arg-type]
        return {**run, "words": told}

    def steps(self, after: int) -> Iterator[Step]:
        """Yield each move after so many."""
        table = self.table_after(after)
        for move in self.codes[after:]:
            told = {**table.route(move), "words": table.explain(move)}
            table.play(move)
            yield Step(route=told, scene=table.scene(reveal=False))

    def before(self, number: int) -> int:
        """Count the moves before this one, from 1, or before the run that it is part of."""
        joined = set(self.line.joined or ())
        while number in joined:
            number -= 1
        return max(number - 1, 0)

    def after_move(self, move: str) -> Self:
        route = next((route for route in self.routes if route["move"] == move), None)
        if route is None:
            raise Illegal(f"The move {quote(move)} is not legal here.")
        is_run = self.line.game == _WITH_RUNS and route["count"] > 1
        table, codes = self.table.copy(), []
        for single in runs.single_moves(self._position, route) if is_run else [move]:
            codes.append(read_move(self.coach.solitaire, table, single))
            table.play(codes[-1])
        return self._with(codes, joined=is_run)

    def after_drop(self, card: str, place: str) -> Self:
        for route in self.routes:
            if (route["card"], route["to"]) == (card, place):
                return self.after_move(route["move"])
        if self.line.game == _WITH_RUNS and (lengths := runs.too_long(self._position, card, place)):
            raise Illegal(words.run_too_long(*lengths))
        raise Illegal(self.table.refusal(card, place))

    def finished(self) -> Self:
        if not self.finish:
            raise Illegal("The game cannot finish by itself yet.")
        return self._with(self.finish, joined=False)

    def undone(self) -> Self:
        if not self.codes:
            raise Illegal("There is no move to undo.")
        return self.back_to(self.before(len(self.codes)))

    def back_to(self, moves: int) -> Self:
        codes, line = self.codes[:moves], self.line
        changes = {
            "moves": line.moves[:moves],
            "joined": [number for number in line.joined or () if number <= moves] or None,
            "redealt": line.redealt and line.redealt[: codes.count(self.coach.solitaire.redeal)],
            "revision": line.revision + 1,
        }
        return replace(self, line=line.model_copy(update=changes), codes=codes)

    def _with(self, codes: Sequence[int], joined: bool) -> Self:
        line, made = self.line, len(self.codes)
        if made + len(codes) > MOST_MOVES:
            raise Illegal(f"A game may have {MOST_MOVES:,} moves. Undo some, or give it up.")
        more = write_moves(self.coach.solitaire, self.coach.rules, self.table, list(codes))
        more |= {"joined": list(range(made + 2, made + len(codes) + 1))} if joined else {}
        changes = {key: [*(getattr(line, key) or ()), *added] for key, added in more.items()}
        line = line.model_copy(update=changes | {"revision": line.revision + 1})
        play = replace(self, line=line, codes=(*self.codes, *codes))
        return replace(play, line=ended(line, "won")) if play.table.won else play
