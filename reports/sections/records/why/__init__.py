"""Why a player loses: the causes, what to change, and how far the simulation can be trusted."""

from collections.abc import Sequence
from dataclasses import replace

from .....analysis.records.why.explanation import Explanation
from ....document import Code, Report, Section
from ....words import uncapital
from . import advice, causes, fit, sharper
from .backdrop import Backdrop

_OF_SHEETS = (
    "The sheet holds every round, in the order of play, and nobody's skill or habits change in it.",
    "A shuffle that is stated is done the same way in every round.",
)


def sections(found: Explanation, backdrop: Backdrop, handicap: Sequence[Section]) -> list[Section]:
    """A sheet that the simulation cannot have produced is told so first."""
    told = [causes.section(found, backdrop), causes.worse_section(found, backdrop)]
    if found.advice:
        told.append(advice.section(found))
    if handicap:
        card, check = handicap
        guess = f"For our one best guess at this table, {uncapital(card.answer)}"
        note = f"{check.answer} To plan for the matches that your table file states, run:"
        command = Code(f"cardluck handicap {backdrop.fitted_table}")
        blocks = [*card.blocks, *check.blocks, note, command]
        told.append(replace(card, answer=guess, blocks=blocks))
    checked, sharpened = fit.section(found, backdrop), sharper.section(found, backdrop)
    return [*told, checked, sharpened] if found.fit.ok else [checked, *told, sharpened]


def report_of(
    found: Explanation, told: Sequence[Section], read: str, made_up: bool, model: Sequence[str]
) -> Report:
    about = read + " It is a made-up example: nobody played these games." * made_up
    return Report(causes.question(found), about, told, (*_OF_SHEETS, *model))
