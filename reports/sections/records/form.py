"""Form over time in a score sheet."""

from collections.abc import Sequence
from functools import partial

from ....analysis.records.form import FEWEST_ROUNDS, Form, Period
from ... import charts, words
from ...charts import Drawing
from ...document import Figure, Section, Table

QUESTION = "Is anyone getting better?"
_MOST_DRAWN = 6
_METHOD = (
    "A player's lead in a round is their points less the others' mean, with those others' overall "
    "strength allowed for. The change is that of a straight line through the leads, in the order "
    "of play. Its interval is a jackknife over dates or games (over rounds, with fewer than six of "
    "those), and the verdict allows for the number of players (Bonferroni). Form is relative: if "
    f"everyone improves alike, nothing shows. Players with under {FEWEST_ROUNDS} rounds are "
    "left out."
)


def section(forms: Sequence[Form]) -> Section:
    clear = [form for form in forms if form.more_than_noise]
    shown = max(clear, key=lambda form: form.change.value) if clear else forms[0]
    change = (
        f"Over {words.count(shown.change.n, 'round')}, the lead of “{shown.name}” over the others "
        f"changed by {words.amount(shown.change, 1, 'points a round')}."
    )
    gained = words.listing([f"“{form.name}”" for form in clear if form.change.value > 0][:6])
    fell = words.listing([f"“{form.name}”" for form in clear if form.change.value < 0][:6])
    moves = [f"{gained} gained on the others"] * bool(gained) + [f"{fell} fell back"] * bool(fell)
    verdict = f"By more than noise, {' and '.join(moves)}."
    if not clear:
        verdict = "We cannot tell: nobody's form has changed by more than noise would explain."
    who = f"the {_MOST_DRAWN} who played most" if len(forms) > _MOST_DRAWN else "each player"
    caption = (
        f"The lead of {who} over an average opponent, as the rounds go by. Bands are 95% intervals."
    )
    changes = [
        (
            f.name,
            words.amount(f.change),
            "yes" if f.more_than_noise else "cannot tell",
            f"{f.change.n:,}",
        )
        for f in forms
    ]
    periods = [
        (form.name, _span(period), words.amount(period.lead), f"{period.lead.n:,}")
        for form in forms
        for period in form.periods
    ]
    blocks = (
        Figure("form", caption, partial(_draw, forms[:_MOST_DRAWN])),
        Table(
            "The change from each player's first round to their last.",
            ("Player", "Change in lead (points a round)", "More than noise?", "Rounds"),
            changes,
        ),
        Table(
            "Each period",
            ("Player", "When", "Lead (points a round)", "Rounds"),
            periods,
            folded=True,
        ),
    )
    return Section(QUESTION, f"{verdict} {change}", blocks, _METHOD)


def _span(period: Period) -> str:
    rounds = f"rounds {period.first_round:,} to {period.last_round:,}"
    dates = " to ".join(dict.fromkeys(filter(None, (period.first_date, period.last_date))))
    return f"{dates} ({rounds})" if dates else rounds


def _draw(forms: Sequence[Form]) -> Drawing:
    columns = 1 if len(forms) < 3 else 2
    rows = -(-len(forms) // columns)
    figure, grid = charts.canvas(rows, columns, 1.2 + 1.7 * rows, sharey=True, squeeze=False)
    for index, (form, axes) in enumerate(zip(forms, grid.flat, strict=False)):
        middles = [(period.first_round + period.last_round) / 2 for period in form.periods]
        axes.axhline(0, color=charts.GREY, linewidth=1)
        charts.curve(axes, middles, [period.lead for period in form.periods], index)
        charts.whole_ticks(axes, [period.first_round for period in form.periods])
        axes.set_title(charts.shorten(form.name, 30))
    for axes in grid.flat[len(forms) :]:
        axes.set_visible(False)
    figure.supxlabel("Round of the sheet", fontsize=11)
    figure.supylabel("Lead (points a round)", fontsize=11)
    return figure
