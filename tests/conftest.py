import re
import signal
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


def pytest_terminal_summary(terminalreporter):
    """Say once for each reason why tests were skipped."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    for reason, tests in reasons.items():
        terminalreporter.write_line(f"{reason} ({tests} in all)", yellow=True, bold=True)


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True, scope="session")
def _hear_ctrl_c():
    """A test run in the background ignores Ctrl-C, and its child processes would too."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def toy(monkeypatch):
    """A game that needs no compiler, and lists the batches that it plays in this process."""
    monkeypatch.syspath_prepend(Path(__file__).parent / "experiments")
    from toy import GAME

    GAME.batches.clear()
    return GAME


@pytest.fixture(autouse=True)
def _no_terminal_width(monkeypatch):
    monkeypatch.delenv("COLUMNS", raising=False)


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Run the command line in this process, in an empty folder."""
    from cardluck.cli.main import main
    from cardluck.jobs.waits import COMPILING

    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["cardluck", *map(str, arguments)])
        capsys.readouterr()
        status = 0
        try:
            main()
        except SystemExit as stop:
            status = stop.code or 0
        out, err = capsys.readouterr()
        return Outcome(status, out, err.replace(f"{COMPILING}\n", ""))  # that depends on the cache

    return call


_NOT_PLAIN = {
    "an interval": r"\([−+]?[\d.,]+%? to [−+]?[\d.,∞]+%?\)",
    "a quoted “me” or bare value": r"“(me|you|[\d.]+)”",
    "a key or a cell's number": r"\b[a-z]+[._][a-z]{2,}|\bcell \d",
    "a word of method": r"\b(prior|posterior|held-out|Bayes|variance|variation|interval)\b",
    "a missing number": r"\bnan\b|\bNone\b|∞|–%| – ",
    "a slip of the template": r"  | [.,:]\s|\.\.|[{}]|^[a-z]|[^.?!…]$|\b[Yy]ou (wins|is|has)\b",
}


@pytest.fixture(scope="session")
def plain():
    """Check that an answer is short and in a player's words, and return it.

    Only an answer about the game's `score` may speak of points.
    """

    def check(answer, score=False):
        assert len(answer.split()) <= 55, f"{len(answer.split())} words: {answer}"
        assert len(re.findall(r"\d+(?:[.,]\d+)*", answer)) <= 8, f"too many numbers: {answer}"
        assert score or not re.search(r"\bpoints?\b", answer), f"points are the score: {answer}"
        for fault, pattern in _NOT_PLAIN.items():
            assert not re.search(pattern, answer), f"{fault}: {answer}"
        return answer

    return check
