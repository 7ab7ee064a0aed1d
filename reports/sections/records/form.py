"""Form over time in a score sheet."""

from collections.abc import Sequence
from functools import partial

from ....analysis.core.doubt import Doubt
from ....analysis.records.form import FEWEST_ROUNDS, Form, Period
from ... import charts, words
from ...charts import Drawing
from ...document import Figure, Section, Table
from ...labels import does, whose

QUESTION = "Is anyone getting better?"
_MOST_DRAWN = 6
_GRADES = {
    Doubt.SURE: "yes",
    Doubt.PROBABLE: "probably",
    Doubt.LEANING: "perhaps",
    Doubt.OPEN: "cannot tell",
}
_METHOD = (
    "A player's lead in a round is their points less the others' mean, with those others' overall "
    "strength allowed for. The change is that of a straight line through the leads, in the order "
    "of play. Its interval is a jackknife over dates or games (over rounds, with fewer than six of "
    "those), and is widened for the number of players (Bonferroni). Form is relative: if "
    f"everyone improves alike, nothing shows. Players with under {FEWEST_ROUNDS} rounds are "
    "left out."
)


def section(forms: Sequence[Form], measure: str = "points") -> Section:
    """`forms` has those who played most first, and is empty if nobody played enough."""
    if not forms:
        too_few = f"We cannot tell: nobody has the {FEWEST_ROUNDS} rounds that this takes."
        return Section(QUESTION, too_few)
    lead = f"Lead ({measure} a round)"
    who = f"the {_MOST_DRAWN} who played most" if len(forms) > _MOST_DRAWN else "each player"
    caption = (
        f"The lead of {who} over an average opponent, as the rounds go by. Bands are 95% intervals."
    )
    changes = Table(
        f"The change in each player's lead, in {measure} a round, from their first round to their "
        "last. The ranges allow for looking at so many players.",
        ("Player", "Change", "More than chance?", "Rounds"),
        [(f.name, words.amount(f.change), _GRADES[f.doubt], f"{f.change.n:,}") for f in forms],
    )
    periods = [
        (form.name, _span(period), words.amount(period.lead), f"{period.lead.n:,}")
        for form in forms
        for period in form.periods
    ]
    blocks = (
        changes,
        Figure("form", caption, partial(_draw, forms[:_MOST_DRAWN], lead)),
        Table("Each period", ("Player", "When", lead, "Rounds"), periods, folded=True),
    )
    return Section(QUESTION, _answer(forms, measure[:-1]), blocks, _METHOD, headline=changes)


def _answer(forms: Sequence[Form], unit: str) -> str:
    names = [form.name for form in forms]
    # Of two who mirror each other, tell of the one who gained.
    first = max(forms, key=lambda f: (f.doubt, round(abs(f.change.value), 6), f.change.value))
    if first.doubt is Doubt.OPEN:
        change = forms[0].change
        hidden = words.rounded(max(-change.low, change.high), unit)
        return words.brief(
            "We cannot tell: no change in form stands out from chance.",
            f"{words.capital(whose(names[0], names))} lead may still have moved by up "
            f"to {hidden} a round.",
        )
    way = "gained on" if first.change.value > 0 else "lost ground to"
    size = words.rounded(abs(first.change.value), unit).removeprefix("about ")
    claim = f"{does(first.name, 'have', names)} {way} the others by about {size} a round"
    rest = sum(form.more_than_noise for form in forms if form is not first) * (len(forms) > 2)
    return words.brief(
        words.hedged(claim, first.doubt),
        "Form is relative, so it may be the others who changed.",
        f"{words.capital(words.spelled(rest, 'more player'))} changed too." * bool(rest),
    )


def _span(period: Period) -> str:
    rounds = f"rounds {period.first_round:,} to {period.last_round:,}"
    dates = " to ".join(dict.fromkeys(filter(None, (period.first_date, period.last_date))))
    return f"{dates} ({rounds})" if dates else rounds


def _draw(forms: Sequence[Form], lead: str) -> Drawing:
    columns = 1 if len(forms) < 3 else 2
    rows = -(-len(forms) // columns)
    figure, grid = charts.canvas(rows, columns, 1.2 + 1.7 * rows, sharey=True, squeeze=False)
    for index, (form, axes) in enumerate(zip(forms, grid.flat, strict=False)):
        middles = [(period.first_round + period.last_round) / 2 for period in form.periods]
        axes.axhline(0, color=charts.GREY, linewidth=1)
        charts.curve(axes, middles, [period.lead for period in form.periods], index)
        charts.whole_ticks(axes, [period.first_round for period in form.periods])
        axes.set_title(charts.shorten(form.name, 24))
    for axes in grid.flat[len(forms) :]:
        axes.set_visible(False)
    figure.supxlabel("Round of the sheet", fontsize="medium")
    figure.supylabel(lead, fontsize="medium")
    return figure
