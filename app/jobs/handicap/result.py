"""A plan that has been confirmed, as a user gets it."""

from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from cardluck.analysis.core.labels import Label, is_number
from cardluck.analysis.core.rounds import Rounds
from cardluck.analysis.races.endings import count_endings, cut_short
from cardluck.analysis.races.handicap import Seat, is_fair, win_shares
from cardluck.analysis.races.handicap.table import Handicap
from cardluck.experiments.planning.plan import Plan
from cardluck.jobs.handicap.search import Found
from cardluck.jobs.handicap.table import handicaps_of
from cardluck.questions.design import player_names, unit_of
from cardluck.reports.document import Section
from cardluck.reports.formats.html import as_html
from cardluck.reports.sections.races import endings
from cardluck.reports.sections.races.handicap import Card, sections


@dataclass(frozen=True, repr=False)
class FairTable:
    """Handicaps for a whole table. A notebook shows them as a card to follow."""

    plan: list[Seat]
    fair: bool
    """Whether everyone won an even share of the fresh games, to within 3 in 100."""
    unit: str
    """What the shares are of: `rounds` or `matches`."""
    answer: str
    warnings: list[str]
    out: Path | None
    _sections: list[Section] = field(repr=False, compare=False)

    @property
    def table(self) -> pd.DataFrame:
        """Each player's `stack`, `row`, `turn`, `bonus` and `share`."""
        return pd.DataFrame(self.plan).set_index("name")[[*Handicap._fields, "share"]]

    def __repr__(self) -> str:
        return f"{self.answer}\n{self.table}"

    def _repr_html_(self) -> str:
        return as_html(self._sections)


def fair_table(plan: Plan, found: Found, out: Path | None) -> FairTable:
    cell, after = plan.cells[0], Rounds(found.rows)
    shares = win_shares(after["game_win"][after.starts].mean(axis=0), len(after.starts))
    seats = [
        Seat(name, **own, share=share.value, share_interval=share, before=earlier)
        for name, own, share, earlier in zip(
            player_names(cell), found.handicaps, shares, found.before, strict=True
        )
    ]
    fair, sure = is_fair(shares)
    rules, target = cell.settings.rules, cell.settings.match.target
    card = Card(
        seats,
        given=[Handicap(**own) for own in handicaps_of(plan)],
        usual=Handicap(rules.stack, cell.settings.row, rules.turn, 0),
        fair=fair,
        sure=sure,
        title=cell.settings.title,
        unit=unit_of(cell),
        target=target,
        lengths=(found.rounds_before, len(after) / len(after.starts)),
        floor=rules.floor,
        penalties={
            player.name: player.penalty
            for player in cell.settings.players
            if is_number(player.penalty) and player.penalty != rules.penalty
        },
    )
    warnings = endings.warnings(cut_short([(Label(plan.name, 0), count_endings(found.rows))]))
    told = sections(card, warnings)
    return FairTable(seats, fair, card.unit, told[0].answer, warnings, out, told)
