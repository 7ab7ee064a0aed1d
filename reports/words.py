"""Numbers and doubt as reports spell them: rounded for an answer, in full for a table."""

import math
from collections.abc import Iterable, Sequence

from ..analysis.core.doubt import Doubt
from ..analysis.core.intervals import Estimate, through

MISSING = "–"
MOST_WORDS = 55
"""No answer is longer."""
USUAL_WORDS = 35
"""An answer takes on a side remark only within this length."""
_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_HEDGES = {
    Doubt.SURE: "{}",
    Doubt.PROBABLE: "probably {}, but that is not yet sure",
    Doubt.LEANING: "perhaps {}, but that could well be chance",
    Doubt.OPEN: "it is too early to say whether {}",
}


def number(value: float, digits: int = 1, signed: bool = False) -> str:
    """`−1,234.5`, with a real minus sign. What rounds to zero has no sign."""
    if math.isnan(value):
        return MISSING
    plus = "+" if signed and round(value, digits) > 0 else ""
    return f"{plus}{value:z,.{digits}f}".replace("-", "−").replace("inf", "∞")


def percent(share: float, digits: int = 1) -> str:
    """`61.3%`"""
    return MISSING if math.isnan(share) else f"{number(100 * share, digits)}%"


def share(found: Estimate | float) -> str:
    """A share for an answer: `61%`, `0.3%`, `over 99.9%`, or `about 60%` if known only roughly."""
    value = found.value if isinstance(found, Estimate) else found
    if rough := _roughly(found):
        return f"about {percent(rough, 0)}"
    if 0 < (edge := min(value, 1 - value)) < 0.001:
        return "under 0.1%" if value < 0.5 else "over 99.9%"
    return percent(value, int(0 < edge < 0.0095))


def _roughly(found: Estimate | float) -> float | None:
    """Round a share to the nearest five in 100, if it is known no better."""
    if isinstance(found, Estimate) and found.high - found.low > 0.15:
        return round(found.value * 20) / 20 if 0.025 < found.value < 0.975 else None
    return None


def shares(first: Estimate | float, second: Estimate | float) -> tuple[str, str]:
    """Two shares that are compared, with as many digits as it takes to tell them apart."""
    a, b = (one.value if isinstance(one, Estimate) else one for one in (first, second))
    swapped = ((_roughly(first) or a) - (_roughly(second) or b)) * (a - b) < 0
    if percent(a) != percent(b) and (swapped or share(first) == share(second)):
        digits = int(percent(a, 0) == percent(b, 0))
        return percent(a, digits), percent(b, digits)
    return share(first), share(second)


def rounded(found: Estimate | float, noun: str = "", figures: int = 2) -> str:
    """An amount for an answer, to two digits: `3.5`, `49 rounds`, or `about 230 rounds`."""
    value = found.value if isinstance(found, Estimate) else found
    if not math.isfinite(value):
        return f"{number(value)} {plural(noun)}".strip()
    near = float(f"{value:.{figures}g}")
    digits = len(f"{near:f}".rstrip("0").partition(".")[2])
    rough = isinstance(found, Estimate) and found.high - found.low > 0.2 * abs(value)
    about = "about " if rough or abs(near - value) > 0.5 else ""
    return f"{about}{number(near, digits)} {noun if near == 1 else plural(noun)}".strip()


def duration(seconds: float) -> str:
    """`45 seconds`, `12 minutes`, `2.1 hours`"""
    for size, unit in ((3600, "hour"), (60, "minute")):
        if seconds >= 1.65 * size:
            return rounded(seconds / size, unit)
    return rounded(seconds, "second")


def amount(estimate: Estimate, digits: int = 1, unit: str = "") -> str:
    """`35.7 s (35.3 to 36.0)`"""
    if math.isnan(estimate.value):
        return MISSING
    value = f"{number(estimate.value, digits)} {unit}".strip()
    return f"{value} ({number(estimate.low, digits)} to {number(estimate.high, digits)})"


def rate(estimate: Estimate, digits: int = 1) -> str:
    """`61.3% (60.6 to 62.0)`"""
    if math.isnan(estimate.value):
        return MISSING
    low, high = number(100 * estimate.low, digits), number(100 * estimate.high, digits)
    return f"{percent(estimate.value, digits)} ({low} to {high})"


def gain(estimate: Estimate, digits: int = 1) -> str:
    """A difference of two shares, for a table: `+4.1 in 100 (+3.2 to +5.0)`"""
    if math.isnan(estimate.value):
        return MISSING
    ends = (estimate.value, estimate.low, estimate.high)
    value, low, high = (number(100 * end, digits, signed=True) for end in ends)
    return f"{value} in 100 ({low} to {high})"


def in_100(estimate: Estimate) -> str:
    """A mean a game, under a heading that says "in 100": `12 (8 to 16)`"""
    return amount(through(lambda ends: 100 * ends, estimate), 0)


def plural(noun: str) -> str:
    return noun and noun + ("es" if noun.endswith(("ch", "s")) else "s")


def count(n: int, noun: str) -> str:
    """`1 game`, `20,000 games`, `3 matches`"""
    return f"{n:,} {noun if n == 1 else plural(noun)}"


def spelled(n: int, noun: str = "") -> str:
    """A count that names a thing, and is no result: `two riffles`, `no cells`, `12 cards`."""
    word = _SMALL[n] if 0 <= n < len(_SMALL) else f"{n:,}"
    return f"{word} {noun if n == 1 else plural(noun)}".strip()


def hedged(claim: str, doubt: Doubt) -> str:
    """`Probably Ann is better, but that is not yet sure.`"""
    return capital(_HEDGES[doubt].format(claim)) + "."


def brief(finding: str, caveat: str = "", *remarks: str) -> str:
    """Make an answer: the finding, what could overturn it, and side remarks while it stays short.

    Only very long names can crowd out the caveat, or cut the finding short.
    """
    told = [clipped(finding, MOST_WORDS)]
    last = caveat if len(f"{finding} {caveat}".split()) <= MOST_WORDS else ""
    for remark in remarks:
        if len(sentences(*told, remark, caveat).split()) <= USUAL_WORDS:
            told.append(remark)
    return sentences(*told, last)


def clipped(text: str, most: int = 8) -> str:
    """Cut a user's own words down to so many, so that an answer stays short."""
    words = text.split()
    return text if len(words) <= most else " ".join(words[:most]) + "…"


def listing(items: Sequence[str], joint: str = "and") -> str:
    """`a, b and c`"""
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def capital(text: str) -> str:
    """Start with a capital, and leave the other letters as they are."""
    return text[:1].upper() + text[1:]


def uncapital(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]


def within(setting: str, sentence: str) -> str:
    """Open a sentence with its setting, if it has one."""
    return f"With {setting}, {sentence}" if setting else capital(sentence)


def opening(name: str) -> str:
    """Like `capital`, for a name that may stand in quotes."""
    return f"“{capital(name[1:])}" if name.startswith("“") else capital(name)


def sentences(*some: str) -> str:
    """Join those that are not empty."""
    return " ".join(filter(None, some))


def quoted(names: Iterable[str], joint: str = "and") -> str:
    """`“a” and “b”`"""
    return listing([f"“{name}”" for name in names], joint)


def span(estimate: Estimate, noun: str) -> str:
    """`14 rounds (13 to 16)`, `1 round`, `at least 300 rounds`"""
    if math.isinf(estimate.high):
        least = round(estimate.low) if math.isfinite(estimate.low) else 0
        return f"at least {count(least, noun)}" if least else "no known time"
    value, low, high = (max(round(x), 1) for x in (estimate.value, estimate.low, estimate.high))
    return count(value, noun) if low == high else f"{count(value, noun)} ({low:,} to {high:,})"


def only_drawn(most: int, of: int, noun: str = "setting") -> str:
    """End a caption by saying so, if a figure has no room for all."""
    return f" Only {most} of {count(of, noun)} are drawn." if of > most else ""
