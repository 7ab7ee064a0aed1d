"""The rounds of a sheet that one table played, held against that table's rules."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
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
    table: Table
    rounds: Sequence[Round]
    only_wins: bool

    @classmethod
    def of(cls, sheet: Sheet, table: Table) -> "TableRounds":
        """Warn of every round that is left out."""
        names = table.names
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
            return cls(sheet, table, rounds, True)
        wild, _ = tame(pd.DataFrame({"round": points.index // len(names), "points": points}))
        slips = [
            rounds[n] for n in np.unique(wild.index[wild] // len(names)) if not rounds[n].cards
        ]
        if slips:
            sheet.warn(
                f"A score in {sheet.at(slips)} lies far outside the rest, so its round is left "
                "out. If it is a slip, mend it."
            )
        return cls(sheet, table, [played for played in rounds if played not in slips], False)

    @cached_property
    def scores(self) -> Scores:
        """Cards are scored by the table's rules, and are left out if those cannot give them."""
        table, sign, blank = self.table, -1 if self.sheet.lower_wins else 1, (np.nan, np.nan)
        points = sign * np.array([[r.points[n] for n in table.names] for r in self.rounds], float)
        cards = np.array([[r.cards.get(n, blank) for n in table.names] for r in self.rounds], float)
        scores = Scores(points, cards[..., 0], cards[..., 1], self.only_wins)
        if self.only_wins or self.faults:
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

    @cached_property
    def faults(self) -> list[_Fault]:
        """The counts that the table's rules cannot give."""
        settings, found = self.table.settings, []
        for player in settings.players:
            least, most = map(round, extremes(settings.stack_of(player)))
            for played in self.rounds:
                cards = played.cards.get(player.name)
                if cards and (why := fault_in_cards(*cards, settings.rules, least, most)):
                    found.append(_Fault(played, player.name, why))
        return found

    @cached_property
    def under_other_rules(self) -> list["TableRounds"]:
        """The same under each other preset that could give these counts."""
        found = []
        for preset in get_args(PresetName):
            other = replace(self, table=self.table.under(preset))
            with suppress(ValidationError):  # a stack of its own does not fit in that deck
                if other.table.settings.rules != self.table.settings.rules and not other.faults:
                    found.append(other)
        return found

    def check(self) -> None:
        if self.faults:
            self._check_counts()
        elif not self.only_wins:
            self._check_points()

    def _check_points(self) -> None:
        """Warn of points that were written beside cards, and are not what the rules give."""
        differing = [
            played
            for played, scored in zip(self.rounds, self.scores.points, strict=True)
            for name, points in zip(self.table.names, scored, strict=True)
            if name in played.with_both and not np.isclose(played.points[name], points)
        ]
        if rounds := list(dict.fromkeys(differing)):
            self.sheet.warn(
                f"The points in {self.sheet.at(rounds)} are not what the rules give for the cards "
                "beside them, so the cards are used. Mend any slip, or give your scoring with "
                "--per-card and --penalty, or in a table file."
            )

    def _check_counts(self) -> None:
        """Refuse the sheet, unless the rules were only assumed and may well be wrong."""
        table, faults = self.table, self.faults
        presets = [other.table.settings.rules.preset for other in self.under_other_rules]
        rounds = list(dict.fromkeys(fault.played for fault in faults))
        is_assumed = "rules" not in table.shared and table.game.name == "ligretto"
        if presets and is_assumed and len(rounds) > max(_MOST_SLIPS * len(self.rounds), 1):
            return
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
