"""How often each estimator's 95% interval holds the truth, and whether "70% worse" means 70%."""

import argparse
import functools
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np
from known_answers import EXAMPLES, Answers
from made_up import SIGMA, Generator
from scipy.stats import binomtest

import cardluck
from cardluck.analysis.core.intervals import Estimate, wilson
from cardluck.analysis.core.rounds import Rounds
from cardluck.analysis.records.posterior import Prior, worse_given_record
from cardluck.analysis.records.win_curve import fit_win_curve

ROUNDS = 8
BANDS = (0.6, 0.7, 0.8, 0.9)


def coverage(example: Callable[[Generator], Answers], repeats: int, seed: int) -> Counter[str]:
    """Count the repeats in which each interval holds its truth. No interval is a miss."""
    held: Counter[str] = Counter()
    for repeat in range(repeats):
        for name, (estimate, truth) in example(np.random.default_rng([seed, repeat])).items():
            held[name] += estimate is not None and not estimate.excludes(truth)
    return held


def calibration(games: int, seed: int) -> dict[float, tuple[float, Estimate]]:
    """Tell each loser of some Ligretto rounds their chance of being the worse, and look.

    Returns what those in each band were told on average, and the share of them who are the slower.
    The win curve comes from other games than those that are judged.
    """
    speed = {"lognormal": {"median": 1, "sigma": SIGMA}}
    experiment = {
        "game": "ligretto",
        "seed": seed,
        "games": games,
        "rules": {"preset": "house"},
        "match": {"rounds": ROUNDS},
        "players": [{"name": name, "speed": speed} for name in "ab"],
    }
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "run")
        run = cardluck.run(experiment, out=out, workers=1, report=False, progress=False)
        rounds = Rounds(run.rows(["game", "round", "player", "speed", "points"]))
    results = np.sign(rounds["points"] @ [1, -1]).reshape(games, ROUNDS)
    leads = np.log(rounds["speed"][rounds.starts]) @ [1, -1]
    winners = (results * leads[:, None])[::2]
    prior = Prior(SIGMA * 2**0.5, fit_win_curve(winners[winners != 0]))
    p_worse = functools.cache(lambda won, lost: worse_given_record(won, lost, prior).p_worse)
    told, slower = [], []
    for place, (record, lead) in enumerate(zip(results[1::2], leads[1::2], strict=True)):
        played = record[: 1 + place % ROUNDS]  # one record a game, of every length in turn
        won, lost = int((played > 0).sum()), int((played < 0).sum())
        if won != lost:
            told.append(p_worse(min(won, lost), max(won, lost)))
            slower.append((lead < 0) == (won < lost))
    bands = {band: np.abs(np.array(told) - band) < 0.05 for band in BANDS}
    return {
        band: (
            float(np.mean(told, where=inside)),
            wilson(np.sum(slower, where=inside), inside.sum()),
        )
        for band, inside in bands.items()
        if inside.any()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=200)
    parser.add_argument("--games", type=int, default=30_000, help="of Ligretto, for calibration")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    held: dict[str, int] = {}
    print(f"95% intervals that hold the truth, of {options.repeats}:")
    for example in EXAMPLES:
        for name, hits in coverage(example, options.repeats, options.seed).items():
            held[name] = hits
            print(f"  {name:<40}{hits / options.repeats:7.1%}", flush=True)
    print(f"  {'all':<40}{sum(held.values()) / len(held) / options.repeats:7.1%}")
    print("Losers of 1 to 8 rounds of Ligretto:")
    for told, share in calibration(options.games, options.seed).values():
        found = f"{share.value:.1%} ({share.low:.1%} to {share.high:.1%})"
        print(f"  told {told:.1%} worse: {found} of {share.n:,} are")
    short = [
        name
        for name, hits in held.items()
        if binomtest(hits, options.repeats, 0.95, "less").pvalue < 0.05 / len(held)
    ]
    if short:
        raise SystemExit(f"Too narrow: {'; '.join(short)}")


if __name__ == "__main__":
    main()
