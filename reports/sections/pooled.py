"""What a report says of `vary`, and a section that has taken all its settings together."""

from collections.abc import Sequence
from dataclasses import replace

from ..document import Section
from ..words import brief, count, listing


def as_pooled(section: Section, settings: int, plausible: bool) -> Section:
    tables = count(settings, "plausible table" if plausible else "table")
    note = (
        f"These figures take {tables} together, each with other values of what is uncertain, and "
        "equally many games from each. The ranges in brackets are those of the whole. They leave "
        "out how much one table differs from another, which the analysis “sensitivity” shows."
    )
    answer = brief(section.answer, f"That is over {tables} together.")
    return replace(section, answer=answer, blocks=[*section.blocks, note])


def what_varies(keys: Sequence[str], held: Sequence[str], part: str) -> str:
    """For the list of assumptions. `part` names the experiment, within a comparison."""
    where = f"In “{part}”, these" if part else "These"
    text = f"{where} keys differ from table to table: {listing(keys)}."
    return f"{text} The experiment holds {listing(held)} fixed." if held else text
