"""The keys under `rules:` in FreeCell."""

from typing import Annotated

from pydantic import Field

from ..settings import Settings, Whole

MOST_COLUMNS = 16
MOST_CELLS = 15


class FreeCellRules(Settings):
    """All cards lie face up. Columns build down in alternate colours, and any card may fill an
    empty one. Cards move one at a time, and stay on the foundations once there."""

    cells: Annotated[Whole, Field(ge=0, le=MOST_CELLS)] = 4
    """How many free cells there are. Each holds one card."""
    columns: Annotated[Whole, Field(ge=1, le=MOST_COLUMNS)] = 8
    """How many columns the cards are dealt into. Those on the left get the odd cards."""
