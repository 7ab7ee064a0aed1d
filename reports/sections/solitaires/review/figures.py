"""The chance through a game, and the table at a mistake."""

import textwrap
from typing import Any

from .....analysis.solitaires.review import Mistake, Review
from .... import charts
from ....document import Figure

_BETTER: dict[str, Any] = {"edgecolor": charts.COLOURS[0], "linewidth": 2}
_PLAYED: dict[str, Any] = {"edgecolor": charts.COLOURS[1], "linewidth": 2, "linestyle": "--"}
_INCHES_A_ROW = 0.27
_FEWEST_COLUMNS = 9
_LETTERS_A_LINE = 60
_SUITS, _RED_SUITS, _FACE_DOWN = "♣♦♥♠", "♦♥", "##"


def curve_figure(review: Review) -> Figure:
    def draw() -> charts.Drawing:
        figure, axes = charts.canvas(height=3.2)
        moves, colour = range(len(review.curve)), charts.COLOURS[0]
        values, lows, highs = zip(
            *((at.value, at.low, at.high) for at in review.curve), strict=True
        )
        axes.step(moves, values, where="post", color=colour, marker="" if moves[1:] else "o")
        axes.fill_between(moves, lows, highs, step="post", color=colour, alpha=0.15, linewidth=0)
        if made := [(min(m.number, moves[-1]), m.chosen_chance) for m in review.mistakes]:
            style = charts.series(1) | {"linestyle": "none", "marker": "v", "markersize": 7}
            axes.plot(*zip(*made, strict=True), label="After a mistake", **style)
        if review.losing_move:
            axes.axvline(review.losing_move, color=charts.GREY, linestyle=":", label="Losing move")
        axes.set(xlabel="Moves made", ylabel="Chance of a win", ylim=(-0.04, 1.04))
        charts.whole_ticks(axes, moves)
        charts.percent_axis(axes)
        charts.legend(figure)
        return figure

    caption = "The chance after each move, with the best play from there on."
    caption += " Luck moves it both ways." * review.estimated
    if review.losing_move and review.curve[review.losing_move].value:
        caption += " Some is left after the losing move, as nobody could see that it was lost."
    return Figure("chance", caption, draw)


def table_figure(mistake: Mistake, fall: str) -> Figure:
    def draw() -> charts.Drawing:
        from matplotlib.patches import Rectangle

        rows = mistake.picture
        figure, axes = charts.canvas(height=1.0 + _INCHES_A_ROW * len(rows))
        columns = max(map(len, rows))
        margin = max(_FEWEST_COLUMNS - columns, 0) / 2 + 0.5
        axes.set(xlim=(-margin, columns - 1 + margin), ylim=(len(rows) - 0.4, -0.6))
        axes.set_axis_off()
        marks = dict(zip(mistake.cards, (_PLAYED, _BETTER), strict=True))
        marks.pop("", None)
        for down, row in enumerate(rows):
            for across, text in enumerate(row):
                _draw_place(axes, across, down, text, marks)
        lines = (f"Better: {mistake.better_words}", f"You played: {mistake.words}")
        figure.legend(
            [Rectangle((0, 0), 1, 1, fill=False, **style) for style in (_BETTER, _PLAYED)],
            [textwrap.fill(line, _LETTERS_A_LINE) for line in lines],
            loc="outside lower left",
        )
        return figure

    when = "when you stopped" if mistake.move is None else f"before move {mistake.number}"
    caption = f"The table {when}, which cut your chance {fall}. Better: {mistake.better_words}."
    return Figure("mistake", caption, draw)


def _draw_place(axes: Any, across: int, down: int, text: str, marks: dict[str, Any]) -> None:
    from matplotlib.patches import Rectangle

    is_card, is_hidden = text.endswith(tuple(_SUITS)), text == _FACE_DOWN
    if is_card or is_hidden or text in marks:
        style = marks.get(text) or {"edgecolor": charts.GREY, "linewidth": 0.5}
        face = "#D1D5DB" if is_hidden else "white"
        axes.add_patch(Rectangle((across - 0.46, down - 0.42), 0.92, 0.84, fc=face, **style))
    if not is_hidden:
        ink = "#B91C1C" if text.endswith(tuple(_RED_SUITS)) else "black"
        axes.text(
            across, down, text, ha="center", va="center", color=ink if is_card else charts.GREY
        )
