"""The section on what decides a round."""

from collections.abc import Mapping
from functools import partial

from .....analysis.core.labels import Label
from .....analysis.races.logistic import Decider, Effect, WinModel, find_decider
from .... import charts
from ....charts import Drawing
from ....document import Block, Figure, Section, Table
from ....figures import dot_figure
from ....formats.summary import listed
from ....labels import value_name
from ....players import situation
from ....words import brief, capital, clipped, count, gain, percent, rate, share, shares, within
from ...cases import cases_table
from .. import edges
from .factors import Habit

QUESTION = "What decides a round?"
_LONGEST_CHANGE = 14  # words
_FORESEEN = 0.9  # where the favourite wins more, luck needs no mention
_METHOD = (
    "A logistic regression (statsmodels) of one player's share of a round's win on their leads "
    "over the opponents' mean, with speed and attention as ratios. A weak log-F prior keeps it "
    "finite where someone always wins. Errors are clustered by game, and Bonferroni's rule makes "
    "one model's intervals hold together at 95%. The opening row counts only as far as the other "
    "factors do not explain it, so a shuffle gets the credit for the rows it brings. A very long "
    "run is fitted on its first games. The check refits on four games in five and predicts the "
    "fifth."
)


def section(found: Mapping[Label, WinModel]) -> Section:
    decider = find_decider(found)
    main = found[decider.edge.label if decider else next(iter(found))]
    caption = (
        "What each change adds to the chance of winning a round, when the players are otherwise "
        "alike and their rows add up to the same. In real play other differences water it down, so "
        "a plain win rate moves less. Bars are 95% intervals."
    )
    gains = {"": {_short(effect): effect.gain for effect in main.effects}}
    figure = dot_figure("effects", caption, gains, "Extra wins in 100 rounds", unit="", line=0)
    blocks: list[Block] = [_table(found), figure]
    if decider:
        checks = edges.checks(decider.edge, f"with {decider.effect.change}")
        blocks += cases_table(decider.edge.label.case, checks)
    if main.calibration:
        caption = "The model's predictions against games that it never saw; the line is perfection."
        blocks += [_check(main), Figure("calibration", caption, partial(_calibration, main))]
    return Section(QUESTION, answer(decider, main), blocks, _METHOD, estimates=listed(found))


def answer(decider: Decider | None, model: WinModel) -> str:
    if decider is None:
        return f"We cannot tell from {count(model.rounds, 'round')}: nothing stands out."
    edge, where = decider.edge, situation(decider.edge.label)
    even, wins = shares(model.even, edge.chance.estimate)
    finding = (
        f"{clipped(decider.effect.change, _LONGEST_CHANGE)} takes you "
        f"from winning {even} of otherwise even rounds to {wins}."
    )
    # One of another kind, so that a sweep of shuffles does not crowd out all else.
    others = [effect for effect in decider.others if _kind(effect) != _kind(decider.effect)]
    remarks = [
        capital(f"{effect.change} takes you to {share(model.even + effect.gain.value)}.")
        for effect in others[:1]
    ]
    luck = ""
    if model.right and model.right.high < _FORESEEN:
        luck = f"Still, the favourite wins only {share(model.right)} of rounds."
    return brief(within(where, finding), edges.proviso(edge) or luck, *remarks)


def _kind(effect: Effect) -> str:
    if isinstance(effect.factor, Habit) and not effect.tangled:
        return effect.factor.instead_of
    return effect.change


def _short(effect: Effect) -> str:
    is_habit = isinstance(effect.factor, Habit) and not effect.tangled
    return value_name(effect.factor.column) if is_habit else effect.change


def _check(model: WinModel) -> str:
    worst = max(model.calibration, key=lambda bin: abs(bin.observed.value - bin.predicted))
    off = sum(bin.observed.excludes(bin.predicted) for bin in model.calibration)
    return (
        f"In games that the model never saw, it predicts the real win rate in "
        f"{len(model.calibration) - off} of {count(len(model.calibration), 'group')} of rounds. It "
        f"is furthest off where it predicts {percent(worst.predicted)} and players win "
        f"{rate(worst.observed)}."
    ) + (f" Its favourite wins {rate(model.right)} of those rounds." if model.right else "")


def _table(models: Mapping[Label, WinModel]) -> Table:
    several = len(models) > 1
    rows = [
        [
            *[capital(situation(label))] * several,
            capital(effect.change),
            gain(effect.gain),
            f"{model.rounds:,}",
        ]
        for label, model in models.items()
        for effect in model.effects
    ]
    header = [*["Setting"] * several, "Change", "Extra wins", "Rounds"]
    caption = "What each change is worth in an even game; first the one that swayed rounds most"
    return Table.folding(caption, header, rows)


def _calibration(model: WinModel) -> Drawing:
    figure, axes = charts.canvas(height=3.4)
    predicted = [bin.predicted for bin in model.calibration]
    observed = [bin.observed for bin in model.calibration]
    axes.axline((0, 0), slope=1, color=charts.GREY, linewidth=1)
    charts.scatter(axes, predicted, observed)
    axes.set(xlabel="Predicted chance of a win", ylabel="Rounds really won")
    axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    charts.percent_axis(axes, "x")
    charts.percent_axis(axes, "y")
    return figure
