"""The chance through a game, and the table at a mistake."""

from collections.abc import Mapping
from typing import Any

from .....analysis.solitaires.review import Mistake, Review
from .... import charts
from ....document import Cards, Figure, Mark, Table
from ....words import count, sentences

_PRINTED = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})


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


def table_at(mistake: Mistake, fall: str) -> Cards:
    when = "when you stopped" if mistake.move is None else f"before move {mistake.number}"
    note = mistake.scene["note"]
    caption = sentences(f"The table {when}, which cut your chance {fall}.", note and f"{note}.")
    marks = [
        Mark("mistake", f"You played: {mistake.words}.", mistake.route),
        Mark("better", f"Better: {mistake.better_words}.", mistake.better_route),
    ]
    return Cards(mistake.scene, marks, _listed(caption, mistake.scene))


def _listed(caption: str, scene: Mapping[str, Any]) -> Table:
    """A line for each place, or for each row of slots."""
    lines: dict[str, list[str]] = {}
    for place in scene["places"]:
        name = {"slot": f"row {place.get('row')}", "foundation": place["label"]}
        lines.setdefault(name.get(place["kind"], place["name"]), []).append(_cards_of(place))
    order = "from the left" if "row 1" in lines else "top card last"
    rows = [[name.removeprefix("the "), ", ".join(parts)] for name, parts in lines.items()]
    return Table(caption, ["Place", f"Cards, {order}"], rows)


def _cards_of(place: Mapping[str, Any]) -> str:
    up = [card.translate(_PRINTED) for card in place["cards"] if card]
    down = len(place["cards"]) - len(up)
    showing = up if place["kind"] == "pile" else up[-place.get("fan", 1) :]
    parts = [f"{count(down, 'card')} face down"] * bool(down) + showing
    return ", ".join(parts) or ("gap" if place["kind"] == "slot" else "empty")
