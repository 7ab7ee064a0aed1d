"""What every section says of the cells and games that its analysis did not use."""

from collections.abc import Mapping
from dataclasses import replace

from ...analysis.core.labels import Label
from ..document import Block, Section, Table
from ..players import spoken_cell, spoken_part
from ..words import count


def with_omissions(
    section: Section,
    left_out: Mapping[Label, str],
    stand_in: Label | None,
    games_read: int | None,
    compared: bool,
) -> Section:
    """`stand_in` is the cell that gives the answer, if one before it had too little data."""
    name = spoken_part if compared else spoken_cell
    blocks: list[Block] = [*section.blocks]
    warnings = [*section.warnings]
    if left_out:
        caption = f"Left out of this answer: {count(len(left_out), 'setting')}"
        rows = [[name(label), why] for label, why in left_out.items()]
        blocks.append(Table.folding(caption, ["Setting", "Why"], rows))
    if stand_in:
        warnings.append(
            "The first setting has too little data for this question, so the first that counts "
            f"here is {name(stand_in)}."
        )
    if games_read:
        blocks.append(
            "To bound time and memory, only the first games of a large setting were read: as few "
            f"as {count(games_read, 'game')}. The sample sizes shown are those read."
        )
    return replace(section, blocks=blocks, warnings=warnings)
