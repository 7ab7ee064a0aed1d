"""The keys for what people do with their cards between rounds: gathering and shuffling."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    Field,
    TypeAdapter,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from ..distributions import Count, Drawn, Number, extremes
from ..settings import Settings, Whole, any_case, reject
from .terms import MOST_CARDS

MOST_SHUFFLES = 20
MOST_TIMES = 1000

Method = Literal["uniform", "none", "riffle", "faro", "overhand", "pile", "cut"]
CutPlace = Literal["middle", "anywhere"]
GatheredPart = Literal["laid", "hand", "row", "stack"]
Parts = list[Annotated[GatheredPart, any_case(GatheredPart)]]


class Shuffle(Settings):
    """How a player shuffles the gathered deck between rounds."""

    method: Annotated[Method, any_case(Method)] = "uniform"
    """`uniform` is a perfect mix, on which earlier play has no effect. `riffle` follows Gilbert,
    Shannon and Reeds; `faro` is a perfect riffle."""
    times: Annotated[Count, Drawn(whole=True, ge=0, le=MOST_TIMES)] = 1
    """How often the method is applied. 0 leaves the deck as it was gathered."""
    up_to: Whole | None = Field(default=None, ge=0, le=MOST_TIMES)
    """Draw the count afresh every round, from `times` to this, each equally likely."""
    clump: Annotated[Number, Drawn(ge=0, le=1000)] = 1.0
    """For `riffle`: multiplies the odds that the next card falls from the same half as the last.
    Above 1 is clumpier, below 1 neater."""
    in_shuffle: bool = False
    """For `faro`: the top card becomes the second, instead of staying on top."""
    packet: Annotated[Number, Drawn(ge=1)] = 8.0
    """For `overhand`: the mean number of cards in a packet."""
    piles: Annotated[Count, Drawn(whole=True, ge=1, le=MOST_CARDS)] = 4
    """For `pile`: how many piles the deck is dealt into."""
    place: Annotated[CutPlace, any_case(CutPlace)] = "middle"
    """For `cut`: near the `middle`, or `anywhere`, with every gap equally likely."""

    @model_validator(mode="after")
    def _count_upwards(self) -> Self:
        times = round(extremes(self.times)[1])
        if self.up_to is not None and self.up_to < times:
            reject(["up_to"], f"must be at least times ({times}), not {self.up_to}")
        return self


# A plain union would report a mistake twice, once for each thing that it might have been.
def _one_or_many(given: Any, _: ValidatorFunctionWrapHandler) -> Shuffle | list[Shuffle]:
    if isinstance(given, str):
        reject([], f"write the shuffle as {{method: {given[:20]}, times: 1}}")
    if not isinstance(given, list):
        return Shuffle.model_validate(given)
    if not 1 <= len(given) <= MOST_SHUFFLES:
        reject([], f"list 1 to {MOST_SHUFFLES} shuffles, not {len(given)}")
    return TypeAdapter(list[Shuffle]).validate_python(given)


def _parts_or_any(given: Any, _: ValidatorFunctionWrapHandler) -> list[str] | str:
    if isinstance(given, str) and given.strip().casefold() == "any":
        return "any"
    parts = TypeAdapter(Parts).validate_python(given) if isinstance(given, list) else []
    if sorted(parts) != sorted(every := get_args(GatheredPart)):
        reject([], f"list each of these once, in any order: {', '.join(every)}. Or write: any")
    return list(parts)


def _chance(given: Any, _: ValidatorFunctionWrapHandler) -> bool | float:
    if not (isinstance(given, int | float) and 0 <= given <= 1):
        reject([], f"must be true or false, or a chance from 0 to 1, not {given!r:.60}")
    return given if isinstance(given, bool) else float(given)


Shuffles = Annotated[Shuffle | list[Shuffle], WrapValidator(_one_or_many)]
Order = Annotated[Parts | Literal["any"], WrapValidator(_parts_or_any)]
Chance = Annotated[bool | Annotated[float, Field(ge=0, le=1)], WrapValidator(_chance)]


class Gather(Settings):
    """How a player's cards become a deck again after a round."""

    order: Order = Field(default=["laid", "hand", "row", "stack"])
    """The parts, top first, or `any` for an order that is drawn every round. Laid cards come pile
    by pile from the oldest, each from low to high."""
    upside_down: Chance = False
    """Reverse the gathered deck: always, never, or with this chance in each round."""


class OwnGather(Settings):
    """How one player gathers. A key that is left out is as in `rules.gather`."""

    order: Order | None = None
    """As `rules.gather.order`."""
    upside_down: Chance | None = None
    """As `rules.gather.upside_down`."""
