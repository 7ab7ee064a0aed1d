"""The keys under `rules:` in Klondike."""

from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from ..settings import Settings, Whole, reject

UNLIMITED = "unlimited"
MOST_PASSES = 1000


class KlondikeRules(Settings):
    """Seven piles, built down in alternate colours, and a stock of 24 cards."""

    draw: Annotated[Whole, Field(ge=1, le=24)] = 3
    """How many cards are turned from the stock at a time."""
    passes: int | Literal["unlimited"] = "unlimited"
    """How many times the stock may be gone through, or `unlimited`. 1 allows no redeal."""
    worry_back: bool = True
    """Whether a card may come back from a foundation to a pile."""

    @field_validator("passes", mode="before")
    @classmethod
    def _read_passes(cls, given: Any) -> Any:
        if given is None or (isinstance(given, str) and given.strip().casefold() == UNLIMITED):
            return UNLIMITED
        if type(given) not in (int, float) or not 1 <= given <= MOST_PASSES or given % 1:
            reject([], f"should be a whole number from 1 to {MOST_PASSES}, or '{UNLIMITED}'")
        return int(given)
