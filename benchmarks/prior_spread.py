"""How often is a prior wrongly said to be contradicted, and is a very slow player seen as such?"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.stats import binom, norm

import cardluck
from cardluck.analysis.core.intervals import Estimate, wilson
from cardluck.analysis.records.score_sheet import Basis, meetings_of
from cardluck.analysis.records.worse import Population, check_population, check_record
from cardluck.jobs.worse import population

RECORDS = [
    (None, None, "standard", "round"),
    (None, None, "house", "round"),
    (None, None, "house", "match"),
    (0.05, None, "standard", "round"),
    (1.0, None, "standard", "round"),
    (None, 0.5, "standard", "round"),
    (None, 2.0, "standard", "round"),
]
SHEETS = [(2, 2, 10), (2, 2, 100), (4, 4, 5), (4, 4, 100), (10, 4, 10), (10, 4, 100), (6, 2, 60)]
"""Players in all, players in a round, and rounds."""


def record_alarms(games: int, prior: Population) -> float:
    """Sum the chances of the records that contradict the prior, if players are drawn from it."""
    leads = norm.ppf((np.arange(4000) + 0.5) / 4000) * prior.prior().sd
    shares = prior.prior().curve.chance(leads)
    flagged = [w for w in range(games + 1) if check_record(w, games - w, prior).contradicted]
    return float(sum(binom.pmf(wins, games, shares).mean() for wins in flagged))


def made_up(
    random: np.random.Generator, truth: Population, players: int, rounds: int
) -> pd.DataFrame:
    """Seat players at random. Each scores by their lead over the round's mean, and by luck."""
    prior, size = truth.prior(), truth.game.players
    skills = random.normal(0, prior.sd / np.sqrt(2), players)
    seated = np.argsort(random.random((rounds, players)))[:, :size]
    leads = skills[seated] - skills[seated].mean(axis=1, keepdims=True)
    points = prior.curve.gap(2 * leads) / 2 + random.normal(0, np.sqrt(0.5), leads.shape)
    columns = {"player": seated.ravel(), "points": points.ravel()}
    return pd.DataFrame(columns | {"round": np.repeat(np.arange(rounds), size)})


def sheet_alarms(
    truth: Population, prior: Population, players: int, rounds: int, basis: Basis, repeats: int
) -> Estimate:
    random, alarms = np.random.default_rng(1), 0
    for _ in range(repeats):
        meetings = meetings_of(made_up(random, truth, players, rounds), basis)
        assert meetings
        alarms += check_population(meetings, lambda _: prior).contradicted
    return wilson(alarms, repeats)


def played(folder: Path, speeds: list, tables: int, rounds: int) -> list[Path]:
    """Write sheets of simulated Ligretto, each with its own draw of any uncertain speed."""
    players = [{"name": f"P{seat}", "speed": speed} for seat, speed in enumerate(speeds)]
    experiment = {"game": "ligretto", "games": tables, "match": {"rounds": rounds}}
    run = cardluck.run(
        experiment | {"players": players}, out=folder / "run", workers=1, report=False
    )
    for game, rows in run.rows().groupby("game"):
        wide = rows.pivot(index="round", columns="player", values="points")
        wide.to_csv(folder / f"{game}.csv", index=False)
    return sorted(folder.glob("*.csv"))


def of_play(speeds: list, tables: int, rounds: int, **options: float) -> tuple[Estimate, float]:
    """Return the share of sheets that warn, and the median speed found for the first player."""
    with tempfile.TemporaryDirectory() as folder:
        found = [
            cardluck.scores(sheet, report=False, running_totals=False, lower_wins=False, **options)
            for sheet in played(Path(folder), speeds, tables, rounds)
        ]
    alarms = sum(one.prior_check.contradicted for one in found)
    ratios = [one._speeds["P0"] / one._speeds["P1"] for one in found]
    return wilson(alarms, tables), float(np.median(ratios))


def main(repeats: int) -> None:
    print("False alarms for a record of 10, 30 and 300, exactly")
    for spread, gap_sd, preset, unit in RECORDS:
        prior = population(spread, gap_sd, preset, 2, unit)
        shares = (f"{record_alarms(games, prior):.2%}" for games in (10, 30, 300))
        print(" ", spread, gap_sd, preset, unit, *shares, flush=True)
    print("Alarms for made-up sheets, on margins and on wins")
    for true, stated in ((0.2, None), (0.6, 0.6), (0.6, None)):
        for players, size, rounds in SHEETS:
            truth, prior = (population(one, None, "standard", size) for one in (true, stated))
            found = (sheet_alarms(truth, prior, players, rounds, b, repeats) for b in Basis)
            shares = (f"{one.value:.1%}" for one in found)
            print(f"  true {true}, stated {stated}:", players, size, rounds, *shares, flush=True)
    print("False alarms in simulated Ligretto, 50 rounds a sheet")
    for size in (2, 4):
        speeds = [{"lognormal": {"median": 1, "sigma": 0.2}}] * size
        print(f"  {size} players: {of_play(speeds, repeats, 50)[0].value:.1%}", flush=True)
    print("A slow player's speed in 50 rounds: true, found with --spread 0.2, and by default")
    for size in (2, 4):
        for slow in (0.35, 0.5, 0.8):
            speeds = [slow] + [1] * (size - 1)
            found = (of_play(speeds, repeats // 5, 50, **o)[1] for o in ({"spread": 0.2}, {}))
            print(f"  {size} players: {slow}", *(f"{one:.2f}" for one in found), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=200)
    main(parser.parse_args().repeats)
