"""The rounds of a sheet that one table played, held against that table's rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, get_args

import numpy as np
import pandas as pd
from pydantic import ValidationError

from cardluck.analysis.records.why.scores import Kept, Scores
from cardluck.analysis.records.wild import tame
from cardluck.jobs.scores.doubts import fault_in_cards
from cardluck.jobs.why.table import Table
from cardluck.model.distributions import Distribution, Number, extremes
from cardluck.model.ligretto.presets import PresetName
from cardluck.readers.sheets.cells import listed, quoted
from cardluck.readers.sheets.sheet import Measure, Round, Sheet
from cardluck.reports.words import count

_MOST_SLIPS = 0.2
"""If a greater share of the rounds is impossible, the rules are at fault rather than the sheet."""


class _Fault(NamedTuple):
    played: Round
    name: str
    why: str


@dataclass(frozen=True)
class TableRounds:
    sheet: Sheet
    rounds: Sequence[Round]
    only_wins: bool

    @classmethod
    def of(cls, sheet: Sheet, names: Sequence[str]) -> "TableRounds":
        """Warn of every round that is left out."""
        rounds = [played for played in sheet.rounds if played.points.keys() == set(names)]
        if others := len(sheet.rounds) - len(rounds):
            sheet.warn(
                f"This is about the {count(len(rounds), 'round')} of {listed(names)}, and leaves "
                f"out {others:,} with other players. --player or --table chooses another company."
            )
        points = pd.Series([played.points[name] for played in rounds for name in names])
        are_wins = sheet.measure is not Measure.POINTS or points.isin((0, 1)).all()
        if sheet.lower_wins and not are_wins:
            sheet.warn("The lowest score wins here, unlike in the game, so only the wins are used.")
        if are_wins or sheet.lower_wins:
            return cls(sheet, rounds, True)
        wild, _ = tame(pd.DataFrame({"round": points.index // len(names), "points": points}))
        slips = [
            rounds[n] for n in np.unique(wild.index[wild] // len(names)) if not rounds[n].cards
        ]
        if slips:
            sheet.warn(
                f"A score in {sheet.at(slips)} lies far outside the rest, so its round is left "
                "out. If it is a slip, mend it."
            )
        return cls(sheet, [played for played in rounds if played not in slips], False)

    def scores(self, table: Table) -> Scores:
        """Cards are scored by the table's rules, and are left out if those cannot give them."""
        sign, blank = -1 if self.sheet.lower_wins else 1, (np.nan, np.nan)
        points = sign * np.array([[r.points[n] for n in table.names] for r in self.rounds], float)
        cards = np.array([[r.cards.get(n, blank) for n in table.names] for r in self.rounds], float)
        scores = Scores(points, cards[..., 0], cards[..., 1], self.only_wins)
        if self.only_wins or self.faults(table):
            return scores.keeping(Kept.WINS if self.only_wins else Kept.POINTS)
        settings = table.settings
        for seat, player in enumerate(settings.players):
            stack, penalty, bonus = map(
                _middle, (settings.stack_of(player), settings.penalty_of(player), player.bonus)
            )
            counted = ~np.isnan(cards[:, seat, 0])
            points[counted, seat] = table.game.rescore(
                settings.rules, *cards[counted, seat].T, stack=stack, penalty=penalty, bonus=bonus
            )
        return replace(scores, points=points)

    def faults(self, table: Table) -> list[_Fault]:
        settings, found = table.settings, []
        for player in settings.players:
            least, most = map(round, extremes(settings.stack_of(player)))
            for played in self.rounds:
                cards = played.cards.get(player.name)
                if cards and (why := fault_in_cards(*cards, settings.rules, least, most)):
                    found.append(_Fault(played, player.name, why))
        return found

    def other_tables(self, table: Table) -> Iterator[Table]:
        """Yield the table under each other preset that could give these counts."""
        for preset in get_args(PresetName):
            try:
                is_other = (other := table.under(preset)).settings.rules != table.settings.rules
            except ValidationError:  # a stack of its own does not fit in that deck
                continue
            if is_other and not self.faults(other):
                yield other

    def check_points(self, table: Table) -> None:
        """Warn of points that were written beside cards, and are not what the rules give."""
        if self.only_wins:
            return
        differing = [
            played
            for played, scored in zip(self.rounds, self.scores(table).points, strict=True)
            for name, points in zip(table.names, scored, strict=True)
            if name in played.with_both and not np.isclose(played.points[name], points)
        ]
        if rounds := list(dict.fromkeys(differing)):
            self.sheet.warn(
                f"The points in {self.sheet.at(rounds)} are not what the rules give for the cards "
                "beside them, so the cards are used. Mend any slip, or give your scoring with "
                "--per-card and --penalty, or in a table file."
            )

    def check_counts(self, table: Table) -> bool:
        """Whether the rules can give them all. Rules that were only assumed may well be wrong."""
        if not (faults := self.faults(table)):
            return True
        presets = [other.settings.rules.preset for other in self.other_tables(table)]
        rounds = list(dict.fromkeys(fault.played for fault in faults))
        is_assumed = "rules" not in table.shared and table.game.name == "ligretto"
        if presets and is_assumed and len(rounds) > max(_MOST_SLIPS * len(self.rounds), 1):
            return False
        played, name, why = min(faults, key=lambda fault: fault.played.lines)
        (laid, left), others = played.cards[name], [one for one in rounds if one is not played]
        raise self.sheet.refuse(
            f"the rules “{table.settings.rules.preset}” cannot give the {laid} laid and {left} "
            f"left of {quoted(name)}: {why}."
            + f" See also {self.sheet.at(sorted(others, key=lambda r: r.lines))}." * bool(others)
            + " Mend any slip, or give your rules and handicaps with --table."
            + f" --preset {' or '.join(presets)} could give these counts." * bool(presets),
            played.lines[0],
        )


def _middle(number: Number) -> float:
    return number.quantile(np.array([0.5]))[0] if isinstance(number, Distribution) else number
