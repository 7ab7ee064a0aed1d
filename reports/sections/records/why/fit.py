"""The real scores beside simulated ones, and whether the simulation could have given them."""

import numpy as np

from .....analysis.records.why.checks import LEVEL, MOST_ROUNDS, Aspect, Check
from .....analysis.records.why.explanation import Explanation
from .... import charts
from ....charts import Drawing
from ....document import Block, Figure, Section, Table
from ....labels import does, person, whose
from ....words import brief, capital, number, percent
from .backdrop import Backdrop, names_in

QUESTION = "Does the simulation fit this sheet?"
_BARS = 14
_ASPECTS = {
    Aspect.LEVEL: "Points in a round",
    Aspect.SPREAD: "How far scores swing (SD)",
    Aspect.CORRELATION: "How scores go together (correlation)",
    Aspect.LAID: "Cards laid",
    Aspect.LEFT: "Cards left",
    Aspect.LEAD: "{} points over the table's mean",
    Aspect.WINS: "{} share of wins",
}
_RULES = {"dutch_blitz": "Dutch Blitz", "nertz": "Nertz"}
_METHOD = (
    "Sheets of this length, or of {} rounds if it is longer, were played at tables drawn from the "
    "posterior. The ranges are widened for the number of checks, so that about {} of the "
    "simulation's own sheets pass them all. To pass is no proof that the simulation is right."
)


def section(found: Explanation, backdrop: Backdrop) -> Section:
    table = Table(
        "Each figure should lie within the range of simulated sheets.",
        ["Check", "This sheet", "Simulated sheets", "Fits?"],
        [_row(one, names_in(found)) for one in found.fit.checks],
    )
    blocks: list[Block] = [table]
    if not backdrop.sheet.only_wins:
        blocks.insert(0, _scores(found, backdrop))
    method = _METHOD.format(MOST_ROUNDS, percent(LEVEL, 0))
    headline = None if found.fit.ok else table
    return Section(QUESTION, answer(found, backdrop.rules), blocks, method, headline=headline)


def answer(found: Explanation, rules: str) -> str:
    fit = found.fit
    if fit.ok:
        if len(fit.checks) > len(found.players) and found.rounds >= 20:
            return f"Yes. The scores look like those of simulated {rules}, in every way we checked."
        return f"Nothing speaks against simulated {rules}, but this sheet allows only a weak check."
    if not fit.counts_possible:
        how = "its counts of cards are impossible there"
    else:
        failed = [one for one in fit.checks if not one.ok]
        how = _misfit(max(failed, key=lambda one: abs(one.distance)), names_in(found))
    if better := fit.better_preset:
        cure = f"It fits {_RULES.get(better, f'the {better} rules')}: add --preset {better}."
    else:
        cure = "No other preset fits either. State your own rules and handicaps in a table file."
    return brief(f"Simulated {rules} cannot have produced this sheet: {how}.", cure)


def _misfit(check: Check, among: list[str]) -> str:
    higher, name = check.distance > 0, check.player or ""
    scores, wins = does(name, "score", among), does(name, "win", among)
    more = "more" if higher else "less"
    against = f"{number(check.real)} a round, against {number(check.simulated.value)}"
    return {
        Aspect.LEVEL: f"the players score {against}",
        Aspect.SPREAD: f"its scores swing {more} from round to round",
        Aspect.CORRELATION: f"its scores rise and fall together {more}",
        Aspect.LAID: f"the cards laid are {against}",
        Aspect.LEFT: f"the cards left are {against}",
        Aspect.LEAD: f"{scores} too {'much' if higher else 'little'} for this table",
        Aspect.WINS: f"{wins} too {'often' if higher else 'seldom'} for this table",
    }[check.name]


def _row(check: Check, among: list[str]) -> list[str]:
    digits = 2 if check.name in (Aspect.CORRELATION, Aspect.WINS) else 1
    low, high = (number(end, digits) for end in (check.simulated.low, check.simulated.high))
    name = capital(_ASPECTS[check.name].format(whose(check.player or "", among)))
    return [name, number(check.real, digits), f"{low} to {high}", "yes" if check.ok else "no"]


def _scores(found: Explanation, backdrop: Backdrop) -> Figure:
    real, simulated = backdrop.sheet.points, backdrop.simulated.points
    names = names_in(found)

    def draw() -> Drawing:
        rows = (len(found.players) + 1) // 2
        figure, grid = charts.canvas(rows, 2, 0.9 + 1.7 * rows, sharex=True, sharey=True)
        low, high = min(real.min(), simulated.min()), max(real.max(), simulated.max())
        width = max(np.ceil((high - low) / _BARS), 1)
        edges = np.arange(np.floor(low) - 0.5, high + width, width)
        for seat, axes in enumerate(grid.flat):
            if seat >= len(found.players):
                axes.set_visible(False)
                grid.flat[seat - 2].tick_params(labelbottom=True)
                continue
            own, others = (
                np.histogram(points, edges)[0] / points.size
                for points in (real[:, seat], simulated[..., seat])
            )
            axes.stairs(own, edges, fill=True, color=charts.COLOURS[5], label="This sheet")
            axes.stairs(others, edges, color="black", linewidth=1.5, label="Simulated")
            axes.set_title(charts.shorten(capital(person(names[seat], names)), 24))
            charts.percent_axis(axes)
        figure.supxlabel("Points in a round", size="medium")
        figure.supylabel("Share of the rounds", size="medium")
        charts.legend(figure)
        return figure

    caption = "Each player's real scores, under the outline of those at the fitted tables."
    return Figure(
        "scores", caption + " A short sheet is bound to be ragged." * (len(real) < 100), draw
    )
