"""Whether `why` is right as often as it says, on sheets from tables whose truth is known.

Each true table is played by itself, and with each set of causes alone, apart from the simulations
that `why` learns from. Speeds vary by 20%. Half of the players shuffle lazily, some in ways that
the default prior does not list. Nothing of this is declared.
"""

import argparse
import itertools
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np

from cardluck.analysis.core.intervals import Estimate, wilson
from cardluck.analysis.records.why.causes import split
from cardluck.analysis.records.why.emulator import relative_log_speed
from cardluck.analysis.records.why.priors import EVENING, HABIT, HABITS
from cardluck.analysis.records.why.scores import Kept, Scores
from cardluck.experiments.planning.planner import make_plan
from cardluck.jobs.playing import Playing, playing
from cardluck.jobs.why.advice import best_changes
from cardluck.jobs.why.fitting import check, fit
from cardluck.jobs.why.simulations import scores_of, simulate
from cardluck.jobs.why.table import Table
from cardluck.reports.words import rate

FOLDER = Path("runs/why-benchmark")
MIXED = {"method": "uniform"}
LAZY = [
    {"method": "none"},
    *({"method": "riffle", "times": times} for times in (1, 2, 3)),
    *({"method": "overhand", "times": times} for times in (2, 3, 4)),
    {"method": "overhand", "times": 2, "up_to": 5, "packet": 5},
    {"method": "riffle", "times": 3, "clump": 2},
    [{"method": "overhand", "times": 2}, {"method": "riffle"}],
]
DESIGNS = {
    "two": ("house", [{}, {}]),
    "four": ("standard", [{}, {}, {}, {}]),
    "handicap": ("standard", [{"stack": 8}, {}]),
}
TRUTH_GAMES, TRUTH_ROUNDS = 80, 50


def stated(preset: str, players: list[dict]) -> Table:
    named = [{"name": f"P{seat}"} | own for seat, own in enumerate(players)]
    return Table.of(make_plan({"game": "ligretto", "rules": {"preset": preset}, "players": named}))


def true_table(table: Table, number: int) -> Table:
    random = np.random.default_rng([len(table.players), number])
    players = [
        own
        | {"speed": float(np.exp(0.2 * random.standard_normal()))}
        | {"shuffle": LAZY[random.integers(len(LAZY))] if random.random() < 0.5 else MIXED}
        for own in table.players
    ]
    return replace(table, players=tuple(players), seed=1000 + number)


def sheet_of(table: Table, rounds: int, play: Playing) -> Scores:
    experiment = table.experiment(1, rounds) | {"seed": table.seed + 10**6}
    return scores_of(play.play(experiment))[0][0]


def games_at(table: Table, name: str, play: Playing) -> dict[frozenset, Scores]:
    """Play a true table with each set of its causes. The games are kept for a second run."""
    every = sorted(table.causes)
    sets = [frozenset(s) for n in range(len(every)) for s in itertools.combinations(every, n + 1)]
    cases = {" ".join(sorted(some)): {"players": table.only(some).seated()} for some in sets}
    run = play.play(table.experiment(TRUTH_GAMES, TRUTH_ROUNDS) | {"cases": cases}, FOLDER / name)
    games = scores_of(run)[0]
    return {some: games[n * TRUTH_GAMES :][:TRUTH_GAMES] for n, some in enumerate(sets)}


def holds(estimate: Estimate, value: float) -> bool:
    return estimate.low - 1e-9 <= value <= estimate.high + 1e-9


def coverage(design: str, sheets: int, rounds: int, play: Playing) -> None:
    """Every player's intervals count, but the precision shown is that of one a sheet."""
    table = stated(*DESIGNS[design])
    simulated = simulate(table, FOLDER, play)
    hits, widths = defaultdict(list), defaultdict(list)
    for number in range(sheets):
        truth = true_table(table, number)
        games, whole = games_at(truth, f"{design}/{number}", play), sheet_of(truth, rounds, play)
        shares = {some: own[:, :rounds].wins.mean(axis=(0, 1))[None] for some, own in games.items()}
        values = split(shares, whole.wins.mean(axis=0))
        values["speed"] = np.exp(relative_log_speed(traits_of(truth)))
        for kept in (Kept.CARDS, Kept.POINTS):
            fitted = fit(simulated, whole.keeping(kept))
            for seat, speed in enumerate(fitted.posterior.speeds()):
                found = {"speed": speed} | vars(fitted.causes(seat))
                for name in ("speed", *sorted(table.causes), "luck"):
                    hits[kept, name].append(holds(found[name], values[name][0, seat]))
                    widths[kept, name].append(found[name].high - found[name].low)
    for (kept, name), held in hits.items():
        covered = rate(wilson(np.mean(held) * sheets, sheets))
        width = np.median(widths[kept, name])
        print(f"{design}, {rounds} rounds, {kept}, {name}: {covered}, median width {width:.3f}")


def traits_of(table: Table) -> dict[str, np.ndarray]:
    """A habit that the prior does not list is -1."""
    shuffles = [own["shuffle"] for own in table.players]
    habits = [HABITS.index(own) if own in HABITS else -1 for own in shuffles]
    speeds = [own["speed"] for own in table.players]
    return {"speed": np.array([speeds]), HABIT: np.array([habits], float)}


def emulator(design: str, sheets: int, rounds: int, play: Playing) -> None:
    """How far the regression is from the truth, less the truth's own noise."""
    table = stated(*DESIGNS[design])
    learnt, squares = simulate(table, FOLDER, play).tables.emulator, []
    for number in range(sheets):
        truth = true_table(table, number)
        if (traits := traits_of(truth))[HABIT].min() >= 0:
            games = games_at(truth, f"{design}/{number}", play)[truth.causes][:, :EVENING]
            means, (mean, variance) = (
                games.features(learnt.scale).mean(axis=1),
                learnt.expect(traits),
            )
            noise = means.var(axis=0, ddof=1) / TRUTH_GAMES
            squares.append(((mean - means.mean(axis=0)) ** 2 - noise) / variance)
    print(f"{design}, {len(squares)} tables: off by {np.mean(squares) ** 0.5:.3f} of a round's SD")


def lazy(design: str, sheets: int, rounds: int, play: Playing) -> None:
    """Whether shuffling or skill is blamed more, where only one of them is at work."""
    table = stated(*DESIGNS[design])
    simulated = simulate(table, FOLDER, play)
    opponents = {
        "no shuffle": {"shuffle": {"method": "none"}},
        "two overhand shuffles": {"shuffle": {"method": "overhand", "times": 2}},
        "four overhand shuffles": {"shuffle": {"method": "overhand", "times": 4}},
        "one riffle": {"shuffle": {"method": "riffle", "times": 1}},
        "two riffles": {"shuffle": {"method": "riffle", "times": 2}},
        **{f"speed {speed}": {"speed": speed} for speed in (1.1, 1.2, 1.3, 1.6)},
    }
    for name, keys in opponents.items():
        equal = {"speed": 1, "shuffle": MIXED}
        right, lost = 0, 0.0
        for number in range(sheets):
            sheet = sheet_of(
                replace(table, players=(equal, equal | keys), seed=number), rounds, play
            )
            causes = fit(simulated, sheet).causes(0)
            right += (causes.shuffling.value < causes.skill.value) == ("shuffle" in keys)
            lost += sheet.wins[:, 1].mean() / sheets
        print(
            f"An opponent with {name} wins {lost:.0%}; told rightly: {rate(wilson(right, sheets))}"
        )


def flags(design: str, sheets: int, rounds: int, play: Playing) -> None:
    table = stated(*DESIGNS[design])
    misread = [(table.under("standard"), table, Kept.POINTS)] * (DESIGNS[design][0] != "standard")
    for read_as, played, kept in (
        *misread,
        (table, table, Kept.POINTS),
        (table, table, Kept.CARDS),
    ):
        simulated, flagged = simulate(read_as, FOLDER, play), 0
        for number in range(sheets):
            sheet = sheet_of(true_table(played, number), rounds, play).keeping(kept)
            checks, _ = check(read_as, fit(simulated, sheet).posterior, sheet, play)
            flagged += not all(one.ok for one in checks)
        presets = (table.settings.rules.preset for table in (played, read_as))
        about = f"{len(played.players)} players, {' read as '.join(presets)}, {kept}"
        print(f"{about}: flagged {rate(wilson(flagged, sheets))}")


def advice(design: str, sheets: int, rounds: int, play: Playing) -> None:
    table = stated(*DESIGNS[design])
    simulated, found = simulate(table, FOLDER, play), []
    for number in range(sheets):
        truth = true_table(table, number)
        sheet = sheet_of(truth, rounds, play).keeping((Kept.CARDS, Kept.POINTS)[number % 2])
        seat = int(sheet.wins.mean(axis=0).argmin())
        change, promised = best_changes(fit(simulated, sheet), seat, play)[0]
        cases = {"as it is": {}, "changed": change.overrides(truth)}
        keys = {"players": truth.named(), "cases": cases}
        wins = play.play(truth.experiment(8 * TRUTH_GAMES, EVENING) | keys).rows(["win"])
        before, after = wins["win"].to_numpy().reshape(2, -1, len(table.players)).mean(axis=1)
        found.append((promised.value, gained := (after - before)[seat], holds(promised, gained)))
    promised, gained, held = np.mean(found, axis=0)
    within = rate(wilson(round(held * sheets), sheets))
    print(f"{design}: promised {promised:.1%}, gained {gained:.1%}; within the interval: {within}")


PARTS = {part.__name__: part for part in (coverage, emulator, lazy, flags, advice)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--design", choices=DESIGNS, default="two")
    parser.add_argument("--sheets", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=30)
    given, start = parser.parse_args(), time.process_time()
    with playing(progress=False) as play:
        PARTS[given.part](given.design, given.sheets, given.rounds, play)
    print(f"{time.process_time() - start:.0f} s of this process's CPU")


if __name__ == "__main__":
    main()
