"""The section on what decides a round."""

from collections.abc import Mapping, Sequence
from functools import partial

from .....analysis.core.labels import Label
from .....analysis.races.logistic import Effect, WinModel
from .... import charts
from ....charts import Drawing
from ....document import Block, Figure, Section, Table
from ....figures import dot_figure
from ....formats.summary import listed
from ....labels import value_name
from ....words import capital, count, listing, number, percent, points, rate
from .factors import Habit

QUESTION = "What decides a round?"
_MOST_NAMED = 3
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
    models = listed(found)
    main = models[0]
    caption = (
        "What each change adds to the chance of winning a round, when the players are otherwise "
        "alike and their rows add up to the same. In real play other differences water it down, so "
        "a plain win rate moves less. Bars are 95% intervals."
    )
    gains = {"": {_short(effect): effect.gain for effect in main.effects}}
    figure = dot_figure("effects", caption, gains, "Change in win rate (points)", unit="", line=0)
    blocks: list[Block] = [figure, _table(models)]
    if main.calibration:
        caption = "The model's predictions against games that it never saw; the line is perfection."
        blocks += [_check(main), Figure("calibration", caption, partial(_calibration, main))]
    return Section(QUESTION, _answer(main, len(models) > 1), blocks, _METHOD, estimates=models)


def _answer(model: WinModel, named: bool) -> str:
    clear = [effect for effect in model.effects if effect.gain.excludes(0)]
    if not clear:
        return f"We cannot tell from {count(model.rounds, 'round')}: no factor stands out."
    # One of each kind, so that a sweep of shuffles does not crowd out all else.
    kinds = {_kind(effect): effect for effect in reversed(clear)}
    shown = [effect for effect in clear if effect in kinds.values()][:_MOST_NAMED]
    worth = listing([f"{effect.change} is worth {points(effect.gain)}" for effect in shown])
    text = f"In an otherwise even game{f' ({model.label})' if named else ''}, {worth}."
    if model.right:
        text += f" Knowing all this, one can name the winner of {rate(model.right)} of rounds."
    return text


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
        f"On held-out games, the prediction lies within the interval of the real win rate in "
        f"{len(model.calibration) - off} of {count(len(model.calibration), 'group')} of rounds. It "
        f"is furthest off, by {number(100 * abs(worst.observed.value - worst.predicted))} points, "
        f"where it predicts {percent(worst.predicted)} and players win {rate(worst.observed)}."
    )


def _table(models: Sequence[WinModel]) -> Table:
    several = len(models) > 1
    rows = [
        [
            *[model.label] * several,
            capital(effect.change),
            points(effect.gain),
            f"{model.rounds:,}",
        ]
        for model in models
        for effect in model.effects
    ]
    header = [*["Setting"] * several, "Change", "Worth", "Rounds"]
    caption = "What each change is worth; first the one that swayed these rounds most"
    return Table.folding(caption, header, rows)


def _calibration(model: WinModel) -> Drawing:
    figure, axes = charts.canvas(height=3.4)
    predicted = [bin.predicted for bin in model.calibration]
    observed = [bin.observed for bin in model.calibration]
    axes.axline((0, 0), slope=1, color=charts.GREY, linewidth=1)
    axes.vlines(predicted, [o.low for o in observed], [o.high for o in observed], charts.COLOURS[0])
    axes.plot(predicted, [o.value for o in observed], "o", color=charts.COLOURS[0])
    axes.set(xlabel="Predicted chance of a win", ylabel="Rounds really won")
    axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    charts.percent_axis(axes, "x")
    charts.percent_axis(axes, "y")
    return figure
