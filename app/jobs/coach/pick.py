"""Pick deals that are proved winnable, by how hard people find them."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from cardluck.analysis.core.intervals import wilson
from cardluck.experiments.planning.nodes import from_python
from cardluck.experiments.planning.validation import validate
from cardluck.jobs.coach import coach_for
from cardluck.jobs.solve.sources import NUMBERED_GAME, from_numbers, from_seed
from cardluck.model.errors import InputError
from cardluck.model.settings import Settings, Whole
from cardluck.model.solitaire.coach.grading import (
    GAMES,
    difficulty_of,
    is_proved_winnable,
    panel_wins,
)
from cardluck.model.solitaire.interface import Solitaire
from cardluck.model.solitaire.solving import find_solitaire
from cardluck.model.streams import Purpose, new_stream, shuffle
from cardluck.readers.deals import Deal, given_rules, read_rules
from cardluck.readers.deals.positions import write_start

_NUMBERS = 32_000
"""The deals that every FreeCell program numbers alike."""
_MOST_DEALS = 1000
_PATIENCE = 400
"""So many deals in a row that do not fit end the search."""


class Options(Settings):
    difficulty: Literal["easy", "medium", "hard"] | None = None
    count: Annotated[Whole, Field(ge=1, le=_MOST_DEALS)] = 1
    seed: Annotated[Whole, Field(ge=0, le=2**63 - 1)] = 1


def pick(
    game: str,
    *,
    difficulty: str | None = None,
    count: int = 1,
    seed: int = 1,
    rules: Mapping[str, Any] | None = None,
) -> list[dict[str, Any]]:
    """Return deals that are proved winnable, each as a JSON line of `cardluck pick` holds it.

    `difficulty` is `easy`, `medium` or `hard`, by how often players of about human strength win
    the deal; without it, any will do. `solve` and `hint` take the result as it is.
    """
    asked = from_python({"difficulty": difficulty, "count": count, "seed": seed}, "pick")
    options, solitaire = validate(Options, asked), find_solitaire(game)
    picked = each_pick(solitaire, read_rules(solitaire, given_rules(rules)), options)
    return [line for _, line in picked]


def each_pick(
    solitaire: Solitaire, rules: Any, options: Options
) -> Iterator[tuple[Deal, dict[str, Any]]]:
    coach, deals = coach_for(solitaire, rules), _deals(solitaire, rules, options.seed)
    for found in range(options.count):
        for deal in islice(deals, _PATIENCE):
            if not is_proved_winnable(coach, deal.cards):
                continue
            wins = wilson(won := panel_wins(coach, deal.cards), GAMES)
            if options.difficulty in (None, difficulty := difficulty_of(coach, won)):
                yield (
                    deal,
                    {
                        "id": deal.id,
                        "difficulty": difficulty,
                        "wins": {"value": wins.value, "low": wins.low, "high": wins.high},
                        "rules": rules.model_dump(mode="json"),
                        "deal": write_start(deal.cards, solitaire.layout(rules)),
                    },
                )
                break
        else:
            wanted = " and ".join(filter(None, ["winnable", options.difficulty]))
            raise InputError(
                f"after {found} found, none of {_PATIENCE} deals was {wanted} under these rules. "
                "Try another difficulty, seed or rule."
            )


def _deals(solitaire: Solitaire, rules: Any, seed: int) -> Iterator[Deal]:
    if solitaire.name != NUMBERED_GAME:
        yield from from_seed(_MOST_DEALS * _PATIENCE, seed, rules).deals
        return
    numbers = np.arange(1, _NUMBERS + 1)
    shuffle(new_stream(seed, Purpose.DEAL, game=0), numbers)
    for number in numbers.tolist():
        yield from from_numbers(range(number, number + 1), solitaire, rules).deals
