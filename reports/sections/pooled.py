"""What a section says when it has taken all settings of `vary` together."""

from dataclasses import replace

from ..document import Section
from ..words import brief, count


def as_pooled(section: Section, settings: int, plausible: bool) -> Section:
    tables = count(settings, "plausible table" if plausible else "table")
    note = (
        f"These figures take {tables} together, each with other values of what is uncertain, and "
        "equally many games from each. The ranges in brackets are those of the whole. They leave "
        "out how much one table differs from another, which the analysis “sensitivity” shows."
    )
    answer = brief(section.answer, f"That is over {tables} together.")
    return replace(section, answer=answer, blocks=[*section.blocks, note])
