"""How much of a record is skill, shuffling, handicaps and luck; and who is worse without those."""

from .....analysis.core.doubt import Doubt
from .....analysis.core.intervals import Estimate
from .....analysis.records.why.explanation import Explanation, Player
from .....analysis.records.why.scores import Kept
from .... import charts
from ....charts import Drawing
from ....document import Block, Figure, Section, Table
from ....labels import does, whose
from ....words import (
    amount,
    brief,
    capital,
    count,
    gain,
    hedged,
    number,
    opening,
    percent,
    rate,
    share,
)
from .backdrop import MISFIT, Backdrop, asker, names_in

_WIDE = 0.15
"""Skill's part is known only roughly if its interval reaches further than this to either side."""
_MANY = 100
"""From so many rounds on, doubt is not put down to the length of the sheet."""
_METHOD = (
    "We simulated many tables, with all that the table file leaves open drawn from its prior, and "
    "learnt by regression what scores each table gives. The tables were then weighed by how well "
    "they explain the sheet's {}, allowing for one round's effect on the next. Each range holds 95 "
    "in 100 of that posterior. Skill, shuffling and handicaps were switched on in every order, and "
    "each is given the mean of what it adds. Luck is the rest."
)
_USED = {Kept.WINS: "wins", Kept.POINTS: "points", Kept.CARDS: "cards laid and left"}


def question(found: Explanation) -> str:
    who, lead = asker(found), _own(found).won - 1 / len(found.players)
    verb = "do" if who == "you" else "does"
    if abs(lead) < 1e-6:
        return f"Why {verb} {who} win an even share?"
    return f"Why {verb} {who} {'win' if lead > 0 else 'lose'}?"


def section(found: Explanation, backdrop: Backdrop) -> Section:
    shown = [name for name in vars(found.causes) if name in (*backdrop.at_work, "luck")]
    rows = [[capital(name), gain(getattr(found.causes, name), 0)] for name in shown]
    caption = f"Rounds that each cause gives {asker(found)} or takes away, from {_rounds(found)}"
    own = Table(caption, ["Cause", "Rounds"], rows)
    rows = [
        [one.name, percent(one.won, 0), *(gain(getattr(one.causes, name), 0) for name in shown)]
        for one in found.players
    ]
    everyone = Table("The same for everyone", ["Player", "Won", *map(capital, shown)], rows, True)
    blocks: list[Block] = [_steps(found, shown), own, everyone]
    return Section(
        question(found), answer(found), blocks, _METHOD.format(_USED[found.kept]), (), own
    )


def answer(found: Explanation) -> str:
    main, even = found.main_cause, 1 / len(found.players)
    size: Estimate = getattr(found.causes, main.name)
    won = f"{opening(asker(found))} won {percent(_own(found).won, 0)} of {_rounds(found)}"
    many = f"about {count(round(100 * abs(size.value)), 'round')} in 100"
    cause = f"{'bad' if size.value < 0 else 'good'} luck" if main.name == "luck" else main.name
    effect = f"{'cost' if size.value < 0 else 'give'}{'' if cause == 'handicaps' else 's'} {many}"
    unsure = "It is too early to say" if found.rounds < _MANY else "The sheet does not show"
    lead = {
        Doubt.SURE: f"The main cause is {cause}, which {effect}.",
        Doubt.PROBABLE: f"The main cause is probably {cause}, which {effect}.",
        Doubt.LEANING: f"The main cause may be {cause}, which {effect}.",
        Doubt.OPEN: f"{unsure} why. Our best guess is {cause}, which {effect}.",
    }[Doubt.of(main.chance)]
    if abs(size.value) < 0.005:
        lead = "No cause makes a difference that we can see."
    return brief(f"{won}, where {percent(even, 0)} is even. {lead}", caveat(found))


def caveat(found: Explanation) -> str:
    if not found.fit.ok:
        return MISFIT
    if found.sharper.now <= _WIDE * 2 / len(found.players):
        return "That holds if real people play as our simulated ones do."
    if found.rounds < _MANY:
        return "With so few rounds, the sizes are known only roughly."
    return "Several causes give results like these, so the sizes are known only roughly."


def worse_section(found: Explanation, backdrop: Backdrop) -> Section:
    who, pair = asker(found), len(found.players) == 2
    title = f"{'Are' if who == 'you' else 'Is'} {who} {_worse(pair)}?"
    attentive = any(one.attention for one in found.players)
    rows = [
        [
            one.name,
            amount(one.speed, 2),
            *[rate(one.attention, 0) if one.attention else "as stated"] * attentive,
            rate(one.by_skill, 0),
        ]
        for one in found.players
    ]
    header = ["Player", "Speed", *["Attention"] * attentive, "Would win by skill alone"]
    caption = "Speed is against the table's mean."
    caption += (
        "" if attentive else " It stands for all of skill: a sheet cannot tell it from attention."
    )
    table = Table(caption, header, rows)
    return Section(title, worse_answer(found), [table], headline=table)


def worse_answer(found: Explanation) -> str:
    if found.p_worse is None:
        return "No: the table file makes everyone equally skilled."
    among, pair = names_in(found), len(found.players) == 2
    is_worse = found.p_worse >= 0.5
    chance = max(found.p_worse, 1 - found.p_worse)
    how = _worse(pair) if is_worse else "the better player" if pair else "above this table's level"
    told = "over 99%" if chance > 0.99 else percent(chance, 0)
    claim = hedged(f"{does(found.player, 'are', among)} {how} ({told} likely)", Doubt.of(chance))
    alone = (
        f"With perfect shuffles and no handicaps, {whose(found.player, among)} share of rounds "
        f"would be {share(_own(found).by_skill)}."
    )
    return brief(f"{claim} {alone}", "" if found.fit.ok else MISFIT)


def _worse(pair: bool) -> str:
    return "the worse player" if pair else "below this table's level"


def _own(found: Explanation) -> Player:
    return next(one for one in found.players if one.name == found.player)


def _rounds(found: Explanation) -> str:
    return count(found.rounds, "round")


def _steps(found: Explanation, shown: list[str]) -> Figure:
    even, won = 1 / len(found.players), _own(found).won

    def draw() -> Drawing:
        figure, axes = charts.canvas(height=1.2 + 0.45 * (len(shown) + 2))
        axes.barh([0, len(shown) + 1], [even, won], 0.6, color=charts.GREY)
        names, reached = [f"An even share: {percent(even, 0)}"], even
        for row, name in enumerate(shown, start=1):
            part: Estimate = getattr(found.causes, name)
            axes.barh(row, part.value, 0.6, reached, color=charts.COLOURS[part.value < 0])
            axes.hlines(row, reached + part.low, reached + part.high, color="black", linewidth=1)
            axes.vlines(reached, row - 1.3, row + 0.3, color=charts.GREY, linewidth=0.8)
            names.append(f"{capital(name)}: {number(100 * part.value, 0, signed=True)}")
            reached += part.value
        axes.vlines(won, len(shown) - 0.3, len(shown) + 1.3, color=charts.GREY, linewidth=0.8)
        axes.set_yticks(range(len(shown) + 2), [*names, f"Really won: {percent(won, 0)}"])
        axes.set(xlabel="Share of the rounds", ylim=(len(shown) + 1.6, -0.6))
        axes.set_xlim(0, min(axes.get_xlim()[1] + 0.03, 1))
        axes.grid(axis="y", visible=False)
        charts.percent_axis(axes, "x")
        return figure

    caption = (
        f"From an even share to {whose(found.player, names_in(found))} real one. Each bar "
        "starts where the one above ends, and its black line shows where it could end. "
        "The figures are rounded."
    )
    return Figure("causes", caption, draw)
