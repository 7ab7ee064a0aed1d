"""Who on a score sheet most needs help, and what would even the game."""

import json
from collections.abc import Sequence

from ....analysis.records.handicap import EveningStack, Need
from ....analysis.records.score_sheet import Pair
from ....analysis.records.worse import Simulated
from ... import words
from ...document import Block, Code, Section, Table
from ...labels import does, person, rules_name
from .pointer import ASSUMES
from .score_sheet import MOST_LISTED

QUESTION = "Who needs help, and what would even the game?"
_LARGEST_TABLE = 12
_METHOD = (
    "Each pair's gap is read backwards through the win curve of simulated {}, at their usual "
    "table size, as if speed were their only difference; the players' speeds are fitted to all "
    "pairs at once. A pair's stack is the one at which a simulated player that much faster "
    "finishes ahead of the other half of the time, at the nearest table size that was simulated. "
    "The intervals allow for the shortness of the record, not for the model, whose timings are "
    "assumptions."
)


def section(need: Need, pairs: Sequence[Pair], game: Simulated) -> Section:
    """`pairs` has the pair that met most first."""
    rules = rules_name(game.title, game.preset)
    slowest_first = sorted(need.speeds.items(), key=lambda one: (one[0] != need.player, one[1]))
    speeds = Table.folding(
        f"The speeds that the record amounts to, if this is {rules}. {ASSUMES}.",
        ("Player", "Speed"),
        [(name, words.number(speed, 2)) for name, speed in slowest_first],
    )
    blocks: list[Block] = [speeds]
    if need.table[1:]:
        blocks += [
            "For one plan that evens the whole table, or whole matches, save this as "
            "table.yaml and run: "
            "cardluck handicap table.yaml",
            Code(_experiment(need, game)),
        ]
    blocks.append(_pairs(need, pairs))
    method = _METHOD.format(rules)
    return Section(QUESTION, _answer(need, rules), blocks, method, headline=speeds)


def _answer(need: Need, rules: str) -> str:
    pair, stack, names = need.rival, need.rival.evening_stack, [*need.speeds]
    assert stack
    duel = pair.table_size == 2
    other = person(pair.opponent if pair.player == need.player else pair.player, names)
    share = f"about {words.percent(need.ahead, 0)}" if need.ahead >= 0.01 else "under 1%"
    record = f"beating {other if duel else 'a typical opponent'} in {share} of rounds"
    if need.is_slight:
        behind = f"{words.capital(does(need.player, 'are', names))} a little behind at most"
        return words.brief(f"No handicap is called for so far. {behind}, {record}.")
    finding = words.hedged(f"{does(need.player, 'need', names)} help most, {record}", need.doubt)
    if not duel:
        return words.brief(
            finding, "To even the whole table, give the speeds to “cardluck handicap”."
        )
    cards = f"{stack.cards.value:.0f}{' or more' * stack.may_be_more}"
    return words.brief(
        finding,
        f"If this is {rules}, a stack of {cards} for {other}, not {stack.usual}, "
        "would about even it.",
    )


def _experiment(need: Need, game: Simulated) -> str:
    quoted = {
        name: json.dumps(name, ensure_ascii=False).replace("<", "\\u003c")
        for name in need.table[:_LARGEST_TABLE]
    }
    players = [f"  - {{name: {quoted[name]}, speed: {need.speeds[name]:.2f}}}" for name in quoted]
    heading = [
        f"game: {game.title.lower().replace(' ', '_')}",
        f"rules: {{preset: {game.preset}}}",
        f"match: {{rounds: 1}}  # or, to even whole matches: {{target: {game.target}}}",
    ]
    return "\n".join([*heading, "players:", *players])


def _pairs(need: Need, pairs: Sequence[Pair]) -> Table:
    own_first = sorted(pairs, key=lambda pair: need.player not in (pair.player, pair.opponent))
    rows = [
        (
            f"{p.player} v {p.opponent}",
            words.amount(p.speed_ratio, 2),
            p.player if p.win_share.value >= 0.5 else p.opponent,
            _cards(p.evening_stack),
            f"{p.rounds:,}",
        )
        for p in own_first[:MOST_LISTED]
        if p.speed_ratio and p.evening_stack
    ]
    assert need.rival.evening_stack
    header = ("Pair", "Speed ratio", "Larger stack for", "Cards in it", "Rounds")
    caption = (
        "Each pair's speed ratio, and the stack that evens those two alone if everyone else keeps "
        f"{need.rival.evening_stack.usual}. These stacks do not add up to a fair table."
    )
    return Table.folding(caption, header, rows)


def _cards(stack: EveningStack) -> str:
    cards, more = stack.cards, " or more" * stack.may_be_more
    return f"{cards.value:.0f} ({cards.low:.0f} to {cards.high:.0f}{more})"
