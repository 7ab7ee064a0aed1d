"""The headlines whose range can be asked for, in a reader's words."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from .....analysis.core.labels import Key, Swept
from ....labels import case_name, change_name, does, key_name, person
from ....words import number, percent, rounded, share


def _rounded(value: float) -> str:
    return rounded(value).removeprefix("about ")


def _more_or_fewer(change: float) -> str:
    size = number(100 * abs(change), int(abs(change) < 0.01))
    return f"{size} {'fewer' if change < 0 else 'more'}"


def _against(usual: float, less: str, more: str, value: float) -> str:
    return f"{percent(abs(value / usual - 1), 0)} {less if value < usual else more}"


@dataclass(frozen=True)
class Measure:
    before: str
    after: str
    """The words around the number: `Ann wins`, `of rounds`."""
    axis: str
    spell: Callable[[float], str] = share
    is_share: bool = True
    neutral: float | None = None
    """The value that means no effect. The answer leads with the cell furthest from it."""
    lowest_leads: bool = False
    """Otherwise, and with no `neutral`, the highest does."""


def win_rate(player: str, unit: str, even: float | None) -> Measure:
    axis = f"{unit} won by {person(player)}"
    return Measure(does(player, "win"), f"of {unit}", axis, neutral=even)


def change(player: str, unit: str, first: str | Swept) -> Measure:
    """`first` is the case or swept value that the others are set against."""
    usual = case_name(first) if isinstance(first, str) else change_name(first, player)
    axis = f"{unit} won by {person(player)}, against {usual}"
    return Measure(
        does(player, "win"), f"of 100 {unit} than with {usual}", axis, _more_or_fewer, neutral=0.0
    )


def fair_count(most: float) -> Measure:
    def spell(value: float) -> str:
        return f"{most:g} or more" if value >= most else number(value, 0)

    return Measure("a fair game takes", "shuffles", "shuffles for a fair game", spell, False)


def break_even(player: str, key: Key, usual: float | None, tried: tuple[float, float]) -> Measure:
    """`usual` is the opponents' value, if they have one."""
    name, by_speed = key_name(key, player), key.path == ("speed",) and bool(usual)

    def spell(value: float) -> str:
        text = _against(usual or 1, "slower", "faster", value) if by_speed else _rounded(value)
        if tried[0] < value < tried[1]:
            return text
        outward = (value <= tried[0]) == (value < (usual or 0)) if by_speed else value > tried[0]
        return f"{'over' if outward else 'under'} {text}"

    level = f"with a {name} of" if key.path in (("stack",), ("row",)) else f"with {name} at"
    before = f"{does(player, 'break')} even {'when' if by_speed else level}"
    return Measure(before, "", f"{name} for an even game", spell, False, usual)


def worse_given_loss(contest: str) -> Measure:
    claim = f"the loser of {contest} is the worse player"
    return Measure(claim, "of the time", claim)


def wait(unit: str) -> Measure:
    return Measure(
        "finding the better player takes", unit, f"{unit} until 95% sure", _rounded, False
    )


def luck(source: str) -> Measure:
    return Measure(f"{source} decides", "of the result", f"share of the result due to {source}")


PLAY_NEEDED = Measure(
    "finding the better player takes",
    "play",
    "play needed, against the usual rules",
    partial(_against, 1.0, "less", "more"),
    neutral=1.0,
    lowest_leads=True,
)
DEADLOCKS = Measure("a deadlock ends", "of rounds", "rounds that end in a deadlock")
STALLS = Measure("play stalls in", "of rounds", "rounds with a stall")
LOWER_ROW = Measure("a clearly lower row wins", "of rounds", "rounds won by a clearly lower row")
EARLY_LEAD = Measure("the early leader wins", "of rounds", "rounds won by the early leader")
ROUND_LENGTH = Measure("a round lasts", "seconds", "seconds in a round", _rounded, False)
