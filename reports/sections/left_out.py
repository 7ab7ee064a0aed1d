"""What every section says of the cells and games that its analysis did not use."""

from collections.abc import Mapping
from dataclasses import replace

from ..document import Block, Section, Table
from ..words import count


def with_omissions(
    section: Section, left_out: Mapping[str, str], stand_in: str | None, games_read: int | None
) -> Section:
    """`stand_in` is the cell that gives the answer, if one before it had too little data."""
    blocks: list[Block] = [*section.blocks]
    warnings = [*section.warnings]
    if left_out:
        caption = f"Left out of this answer: {count(len(left_out), 'setting')}"
        blocks.append(Table.folding(caption, ["Setting", "Why"], list(left_out.items())))
    if stand_in:
        warnings.append(
            "The first setting has too little data for this question, so the first that counts "
            f"here is {stand_in}."
        )
    if games_read:
        blocks.append(
            "To bound time and memory, only the first games of a large setting were read: as few "
            f"as {count(games_read, 'game')}. The sample sizes shown are those read."
        )
    return replace(section, blocks=blocks, warnings=warnings)
