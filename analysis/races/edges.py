"""Which setting an answer about an edge should lead with, and how sure that edge is."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..core.cases import Measure, Verdict, compare
from ..core.doubt import Doubt, doubt_about
from ..core.intervals import FAIR_MARGIN
from ..core.labels import Label, counterparts


@dataclass(frozen=True)
class Edge:
    """A chance of winning, against an even share."""

    label: Label
    chance: Measure
    doubt: Doubt
    """That it is on the side of an even share where it seems to be."""
    elsewhere: Mapping[Label, Measure]
    """In the same setting of each other case."""
    least: tuple[Label, Measure] | None
    """The setting of the same case in which it is least, if that is clearly less."""

    @property
    def is_nil(self) -> bool:
        even = self.chance.neutral
        return self.chance.estimate.within(even - FAIR_MARGIN, even + FAIR_MARGIN)


def largest_edge(chances: Mapping[Label, Measure]) -> Edge:
    """Look in the first case. Only a clearly larger edge displaces the first, so noise cannot."""
    first, *others = (label for label in chances if label.case == next(iter(chances)).case)
    larger = [one for one in others if compare(chances[first], chances[one]) is Verdict.LARGER]
    label = max([first, *larger], key=lambda one: abs(chances[one].effect))
    chance = chances[label]
    less = [one for one in (first, *others) if compare(chance, chances[one]) >= Verdict.SMALLER]
    least = min(less, key=lambda one: chances[one].effect * chance.effect, default=None)
    return Edge(
        label,
        chance,
        doubt_about(chance.estimate, chance.neutral),
        {other: chances[other] for other in counterparts(label, chances)},
        (least, chances[least]) if least else None,
    )
