"""What a run holds, and what can be asked of it."""

from collections.abc import Sequence
from pathlib import Path

from ...analysis.core.labels import Label
from ..document import Block, Section, Table
from ..players import spoken_cell, spoken_part
from ..words import count, listing

UNFINISHED = "This run is not finished. Run the same command again to play the rest."


def size(games: Sequence[int]) -> str:
    """`20,000 simulated games in 2 settings`, from the games in each cell."""
    settings = f" in {count(len(games), 'setting')}" if len(games) > 1 else ""
    return f"{count(sum(games), 'simulated game')}{settings}"


def section(
    title: str,
    folder: Path,
    games: Sequence[tuple[Label, int]],
    analyses: Sequence[str],
    compared: bool,
    finished: bool,
) -> Section:
    naming = spoken_part if compared else spoken_cell
    rows = [[str(label.cell), naming(label), f"{n:,}"] for label, n in games]
    blocks: list[Block] = [Table.folding("The cells", ["Cell", "Setting", "Games"], rows)]
    if analyses:
        blocks.append(f"Its analyse() method takes {listing(analyses, 'or')}.")
    if compared:
        blocks.append("Each of its parts is a run with rows and analyses of its own.")
    answer = f"The folder {folder} holds {size([n for _, n in games])}."
    return Section(title, answer, blocks, warnings=[] if finished else [UNFINISHED])
