"""Fit the networks of Klondike's expert by self-play, and write its networks.npz.

A network plays a round of games by its own best plans. Each position is then pulled towards a
blend of the result and of what was thought of the later positions, which is Sutton's TD(lambda).
A choice rests on small differences, which the luck of the next card would drown. So at each turned
card a rival plan is played too, and turns the same card, and the difference is learnt as well.
Raise the game's `version` when the weights change.
"""

from itertools import cycle, islice
from typing import Any, NamedTuple

import numpy as np
from fitting import FITTING_SEED, read_effort

from cardluck.model.klondike.players.expert.features import BLANK, PATTERNS, list_features
from cardluck.model.klondike.players.expert.network import (
    NETWORK,
    SCRATCH,
    STAGES,
    WEIGHTS_FILE,
    WIDTH,
    chance_of,
    read_out,
    stage_of,
)
from cardluck.model.klondike.players.expert.plans import (
    NO_PLAN,
    TREE,
    blindfold,
    find_plans,
    turn_card,
)
from cardluck.model.klondike.rules import new_board
from cardluck.model.klondike.settings import KlondikeRules
from cardluck.model.klondike.solver.position import POSITION, is_sure_win, read_board
from cardluck.model.native import Record, int64, jit
from cardluck.model.native.bits import count, lowest
from cardluck.model.native.records import copy, new_record, record
from cardluck.model.solitaire.dealing import random_deals
from cardluck.model.solitaire.visited import new_visited_set
from cardluck.model.streams import Purpose, below, new_stream, uniform


class Course(NamedTuple):
    games: int
    step: float
    rules: list[dict[str, Any]]


COURSES = {
    "packets": Course(300_000, 0.07, [*[{}] * 23, {"worry_back": False}, {"draw": 2}]),
    "free_stock": Course(40_000, 0.04, [*[{"draw": 1}] * 9, {"draw": 1, "worry_back": False}]),
    "few_passes": Course(
        30_000, 0.04, [{"draw": draw, "passes": passes} for draw in (1, 3) for passes in (1, 2, 3)]
    ),
}
"""The later networks start from the first."""

GAMES_A_ROUND = 250
MOST_PLANS_A_GAME = 22
DOUBT, LIMIT, PATIENCE = 0.25, 60, 400
LAMBDA = 0.4
CONTRAST = 6.0
"""What the difference from the rival counts for, beside a position's own chance."""
RIVAL_NOISE = 0.5
"""The rival is the next best plan, after up to so much is added to the log odds of each."""

SAMPLE = record(scratch=SCRATCH, features=np.int64, stage=np.int64, target=np.float32)
LESSON = record(chosen=SAMPLE, rival=SAMPLE, on_the_way=SAMPLE, plan=POSITION)
"""The ends of two plans, and a position on the way to the first. A missing one has no features."""


@jit
def play(
    network: Record,
    board: Record,
    tree: Record,
    seen: np.ndarray,
    stream: Record,
    lessons: np.ndarray,
) -> tuple[int, bool]:
    """Play a game. Return how many lessons it gave, and whether it was won."""
    layout, at = tree.layout, tree.nodes[0]
    read_board(board, layout, at)
    blindfold(layout, layout)
    for made in range(len(lessons)):
        lesson, best = lessons[made], plan(network, tree, seen)
        lesson.chosen.features = lesson.rival.features = 0
        note(tree, on_the_way(tree, best, stream), lesson.on_the_way)
        if best == NO_PLAN or is_sure_win(layout, tree.nodes[best]):
            break
        note(tree, best, lesson.chosen)
        copy(lesson.plan, tree.nodes[best])
        card, rival = any_card(at.down, stream), rival_of(tree, best, stream)
        if rival != NO_PLAN:
            note(tree, rival, lesson.rival)
            copy(at, tree.nodes[rival])
            turn_card(layout, at, card)
            reply = plan(network, tree, seen)
            lesson.rival.target = 0.0 if reply == NO_PLAN else chance_of(tree.nodes[reply].score)
        copy(at, lesson.plan)
        turn_card(layout, at, card)
    set_targets(lessons[: made + 1], 1.0 * (best != NO_PLAN))
    return made + 1, best != NO_PLAN


@jit
def plan(network: Record, tree: Record, seen: np.ndarray) -> int:
    return find_plans(network, tree, seen, DOUBT, int64(LIMIT), int64(PATIENCE))


@jit
def note(tree: Record, node: int, sample: Record) -> None:
    sample.features = list_features(tree.layout, tree.nodes[node], sample.scratch.features)
    sample.stage = stage_of(tree.nodes[node])


@jit
def on_the_way(tree: Record, best: int, stream: Record) -> int:
    node = best if best != NO_PLAN else tree.size - 1
    for _ in range(1 + below(stream, tree.nodes[node].depth)):
        node = tree.parents[node]
    return node


@jit
def any_card(cards: int, stream: Record) -> int:
    for _ in range(below(stream, count(cards))):
        cards &= cards - 1
    return lowest(cards)


@jit
def rival_of(tree: Record, best: int, stream: Record) -> int:
    rival, highest = NO_PLAN, -np.inf
    for node in range(1, tree.size):
        if node != best and tree.nodes[node].heads & BLANK:
            score = tree.nodes[node].score + RIVAL_NOISE * uniform(stream)
            if score > highest:
                rival, highest = node, score
    return rival


@jit
def set_targets(lessons: np.ndarray, result: float) -> None:
    """Go back through a game. A rival is as much better as it looked after the next card."""
    blend = thought = lessons[-1].on_the_way.target = result
    for lesson in lessons[-2::-1]:
        lesson.rival.target += blend - thought
        lesson.chosen.target = lesson.on_the_way.target = blend
        thought = chance_of(lesson.plan.score)
        blend = LAMBDA * blend + (1 - LAMBDA) * thought


@jit
def learn(
    network: Record, squares: np.ndarray, lessons: np.ndarray, order: np.ndarray, step: float
) -> None:
    slope = np.empty(WIDTH, np.float32)
    for number in order:
        chosen, rival, way = (
            lessons[number].chosen,
            lessons[number].rival,
            lessons[number].on_the_way,
        )
        descend(network, squares, way, error_of(network, way), slope, step)
        if chosen.features:
            error = error_of(network, chosen)
            if rival.features:
                gap = CONTRAST * (error_of(network, rival) - error)
                descend(network, squares, rival, gap, slope, step)
                error -= gap
            descend(network, squares, chosen, error, slope, step)


@jit
def error_of(network: Record, sample: Record) -> float:
    log_odds = read_out(network, sample.features, sample.stage, sample.scratch)
    return np.float64(chance_of(log_odds) - sample.target)


@jit
def descend(
    network: Record,
    squares: np.ndarray,
    sample: Record,
    error: float,
    slope: np.ndarray,
    step: float,
) -> None:
    """Take a step of AdaGrad on the cross-entropy. `squares` sums each row's squared slopes."""
    outputs, hidden, square = network.outputs[sample.stage], sample.scratch.hidden, 0.0
    squares[PATTERNS + sample.stage] += error * error
    rate = step / np.sqrt(squares[PATTERNS + sample.stage])
    for unit in range(len(slope)):
        slope[unit] = error * outputs[unit] * (hidden[unit] > 0)
        square += slope[unit] ** 2
        outputs[unit] -= rate * error * max(hidden[unit], 0)
    for pattern in sample.scratch.features.patterns[: sample.features]:
        squares[pattern] += square
        row_rate = np.float32(step) / np.sqrt(np.float32(squares[pattern]))
        for unit in range(len(slope)):
            network.rows[pattern, unit] -= row_rate * slope[unit]


def train(name: str, network: Record, course: Course, effort: float) -> None:
    rng, stream = np.random.default_rng(FITTING_SEED), new_stream(FITTING_SEED, Purpose.PLAY, 0)
    tree, seen = new_record(TREE), new_visited_set(1)
    lessons = np.zeros(GAMES_A_ROUND * MOST_PLANS_A_GAME, LESSON)
    squares = np.full(PATTERNS + STAGES, 10.0)
    all_rules = cycle([KlondikeRules(**rules) for rules in course.rules])
    rounds, wins = max(round(effort * course.games / GAMES_A_ROUND), 1), []
    for number in range(rounds):
        deals, end = random_deals(FITTING_SEED, number * GAMES_A_ROUND, GAMES_A_ROUND, 0), 0
        for deal, rules in zip(deals, islice(all_rules, GAMES_A_ROUND), strict=True):
            made, won = play(network, new_board(rules, deal), tree, seen, stream, lessons[end:])
            end += made
            wins.append(won)
        step = course.step * min(1.0, 2 * (1 - number / rounds))
        learn(network, squares, lessons, rng.permutation(end), step)
        if len(wins) >= 20_000 or number == rounds - 1:
            print(f"{name}: round {number + 1} of {rounds}, {np.mean(wins):.1%} won", flush=True)
            wins = []


def fit(effort: float) -> dict[str, np.ndarray]:
    """Return each network's rows, with its outputs under them."""
    first = new_record(NETWORK)
    first["rows"] = start = np.random.default_rng(FITTING_SEED).normal(0, 0.02, (PATTERNS, WIDTH))
    first["outputs"] = np.resize([0.25, -0.25], WIDTH)
    fitted: dict[str, np.ndarray] = {}
    for name, course in COURSES.items():
        network = first.copy() if fitted else first
        train(name, network, course, effort)
        # Patterns that never came up say nothing, and their zeros take no room in the file.
        rows = network["rows"] * (network["rows"] != start.astype(np.float32))
        fitted[name] = np.vstack([rows, network["outputs"]]).astype(np.float16)
    return fitted


if __name__ == "__main__":
    np.savez_compressed(WEIGHTS_FILE, **fit(read_effort(__doc__)))
