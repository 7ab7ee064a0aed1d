"""The first line of a new game: a random deal, a winnable one, a numbered or a pasted one."""

import re
from random import Random
from typing import Any

import numpy as np

from cardluck.experiments.planning.text import decode
from cardluck.jobs.coach.pick import Options, each_pick
from cardluck.jobs.play.lines import now
from cardluck.jobs.solve.sources import NUMBERED_GAME, from_numbers
from cardluck.model.cards import DECK
from cardluck.model.errors import InputError
from cardluck.model.solitaire.dealing import LAST_DEAL
from cardluck.model.solitaire.interface import Solitaire
from cardluck.model.solitaire.positions import Position, Start
from cardluck.model.solitaire.solving import find_solitaire
from cardluck.readers.deals import spell_redeals
from cardluck.readers.deals.formats import of_game, text_entries
from cardluck.readers.deals.games import games_of
from cardluck.readers.deals.positions import write_start
from cardluck.readers.games_file import Line, Source

_PASTED = "The pasted text"
_NUMBER = re.compile(r"#? ?(\d{1,12}|\d{1,3}(?:[,. _']\d{3}){1,3})")
_STREAM_BITS = 63


def random_deal(game: str, rules: Any, random: Random) -> Line:
    cards = np.array(random.sample(range(DECK), DECK), np.int8)
    return _line(find_solitaire(game), rules, cards, Source(kind="random"), random)


def winnable_deal(game: str, rules: Any, difficulty: Any, seed: int) -> Line:
    """This can take minutes."""
    solitaire, random = find_solitaire(game), Random(seed)
    options = Options(difficulty=difficulty, seed=random.getrandbits(_STREAM_BITS))
    try:
        [(deal, picked)] = each_pick(solitaire, rules, options)
    except InputError:
        wanted = " and ".join(filter(None, ["winnable", difficulty]))
        raise InputError(
            f"None of several hundred deals was {wanted} under these rules. Try other rules, "
            "another difficulty or a random deal."
        ) from None
    # Elsewhere a deal's number would give its hidden cards away.
    number = deal.id if game == NUMBERED_GAME else None
    source = Source(kind="winnable", difficulty=picked["difficulty"], number=number)
    return _line(solitaire, rules, deal.cards, source, random)


def numbered_deal(game: str, rules: Any, given: object, random: Random) -> Line:
    spelt = _NUMBER.fullmatch(" ".join(str(given).split()))
    number = int(re.sub(r"\D", "", spelt[1])) if spelt and not isinstance(given, float) else 0
    if not 1 <= number <= LAST_DEAL:
        raise InputError(f"A deal's number is a whole number from 1 to {LAST_DEAL:,}.")
    solitaire = find_solitaire(game)
    [deal] = from_numbers(range(number, number + 1), solitaire, rules).deals
    return _line(solitaire, rules, deal.cards, Source(kind="microsoft", number=number), random)


def pasted_deal(game: str, rules: Any, text: str, random: Random) -> Line:
    """A line's own rules hold before those chosen, and its moves lead to where the game starts."""
    solitaire, chosen = find_solitaire(game), rules.model_dump(mode="json")
    try:
        text = decode(text.encode(errors="replace"), _PASTED)  # as if it were a file
        entries = list(of_game(text_entries(text, _PASTED, solitaire.layout(rules)), game))
        if len(entries) > 1:
            raise InputError(f"{_PASTED} has {len(entries):,} deals. Paste one.")
        for _, content in entries:
            if isinstance(content, dict):
                own = content.get("rules")
                content["rules"] = chosen | (own if isinstance(own, dict) else {})
        [read] = games_of(entries, solitaire, {})
    except InputError as error:
        told = re.sub(r"give --rule (\w+)=(\d+)", r"set the \1 to \2", str(error))
        raise InputError(told.replace(": deal 1:", ":")) from None
    rules, start = read.rules, _filled(read.end, random)
    if solitaire.table(rules, start).won:
        raise InputError("This game is won already.")
    redeals = read.redeals
    if solitaire.redeal is not None and start.passes_used:  # its file counts only the deals left
        rules, redeals = rules.model_copy(update={"deals": rules.deals - start.passes_used}), None
    source = Source(kind="pasted", filled=len(read.end.unknown) or None)
    return _line(solitaire, rules, start, source, random, redeals)


def _filled(position: Position, random: Random) -> Position:
    """Deal the cards that nobody named to the places left for them."""
    unknown = sorted(position.unknown)
    dealt = dict(zip(unknown, random.sample(unknown, len(unknown)), strict=True))
    return position._replace(
        piles=tuple(tuple(dealt.get(card, card) for card in pile) for pile in position.piles),
        stock=tuple(dealt.get(card, card) for card in position.stock),
        unknown=frozenset(),
    )


def _line(
    solitaire: Solitaire,
    rules: Any,
    start: Start,
    source: Source,
    random: Random,
    redeals: int | None = None,
) -> Line:
    redeals = random.getrandbits(_STREAM_BITS) if redeals is None else redeals
    return Line(
        id=0,
        game=solitaire.name,  # type: ignore[arg-type]
        rules=rules.model_dump(mode="json"),
        source=source,
        started=now(),
        status="playing",
        helped=[],
        deal=write_start(start, solitaire.layout(rules)),
        redeals=None if solitaire.redeal is None else spell_redeals(redeals),
        moves=[],
    )
