"""What skill is worth in several games, in sentences that put them in no order."""

from collections.abc import Mapping, Sequence
from typing import Literal

from .....analysis.core.intervals import Estimate
from .....analysis.core.labels import Label
from .....analysis.general.skill_or_luck import Faster, SkillShare
from ....words import brief, clipped, listing, percent, sentences, share, shares

Topic = Literal["spans", "shares"]

_MOST_TOLD = 3
_USUAL_RATIO = 1.2


def _by_experiment(found: Mapping[Label, SkillShare]) -> list[tuple[str, list[SkillShare]]]:
    """Gather each experiment's cells under its name, in the order listed."""
    groups: dict[tuple[str, str], list[SkillShare]] = {}
    for label, one in found.items():
        groups.setdefault((label.experiment, label.part), []).append(one)
    return [(name, cells) for (name, _), cells in groups.items()]


def on_spans(found: Mapping[Label, SkillShare], missing: Sequence[str]) -> str:
    """Empty if no game has a span, or a gap in speed."""
    firsts = [(clipped(name, 4), cells[0]) for name, cells in _by_experiment(found)]
    spans = [
        "{} to {} in {}".format(*shares(one.curve.weakest.wins, one.curve.best.wins), name)
        for name, one in firsts
        if one.curve
    ][:_MOST_TOLD]
    races = [_on_speed(name, one.faster) for name, one in firsts if one.faster]
    races = races[: 1 if spans else _MOST_TOLD]
    if not (spans or races):
        return ""
    solitaires = f"Skill lifts wins from {listing(spans)}." * bool(spans)
    short = [name for name, one in firsts if one.curve and not one.curve.has_expert]
    caveat = f"Our full expert did not play {listing(short[:_MOST_TOLD], 'or')}." * bool(short)
    return brief(sentences(solitaires, *races), _too_little(missing) or caveat)


def _on_speed(name: str, bands: Sequence[Faster]) -> str:
    band = min(bands, key=lambda band: abs(band.ratio - _USUAL_RATIO))
    faster = percent(band.ratio - 1, 0)
    return f"In {name}, being {faster} faster beats a rival {share(band.wins)} of the time."


def on_shares(found: Mapping[Label, SkillShare], missing: Sequence[str]) -> str:
    ranges = [(clipped(name, 4), _ends(cells)) for name, cells in _by_experiment(found)]
    told = [f"{_between(*ends)} in {name}" for name, ends in ranges[: _MOST_TOLD + 1]]
    finding = f"Skill's share depends on who plays: here {listing(told)}."
    caveat = "So this ranks no games." if ranges[1:] else "Among equals it has none."
    return brief(finding, _too_little(missing) or caveat)


def _ends(cells: Sequence[SkillShare]) -> tuple[Estimate, Estimate]:
    every = [share for one in cells for share in (one.share, *one.shares.values())]
    ranked = sorted(every, key=lambda share: share.value)
    return ranked[0], ranked[-1]


def _between(least: Estimate, most: Estimate) -> str:
    return " to ".join(dict.fromkeys(percent(end.value, 0) for end in (least, most)))


def _too_little(missing: Sequence[str]) -> str:
    return f"There is too little to go on for {clipped(missing[0], 4)}." if missing else ""
