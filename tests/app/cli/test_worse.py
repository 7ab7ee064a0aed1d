import json
import subprocess
import sys

import pytest

import cardluck


@pytest.mark.parametrize(
    ("wins", "losses", "sd", "known"),
    [(0, 1, 0.5, 0.647584), (0, 1, 1, 0.75), (3, 7, 0.5, 0.843126), (206, 209, 0.5, 0.558131)],
)
def test_known_values(cli, wins, losses, sd, known):
    status, out, _ = cli("worse", "--wins", wins, "--losses", losses, "--gap-sd", sd, "--json")
    assert (status, json.loads(out)["p_worse"]) == (0, pytest.approx(known, abs=1e-6))


def test_the_answer_states_its_prior_and_what_would_settle_it(cli):
    out = " ".join(cli("worse", "--wins", 3, "--losses", 7).out.split())
    for part in ("(81% likely)", "standard rules", "0.2 (used)", "within 26 more rounds", "end 52"):
        assert part in out
    assert "You are the worse" in cli("worse", "--wins", 0, "--losses", 9, "--unit", "match").out


@pytest.mark.parametrize(("preset", "chance"), [("standard", 61), ("house", 69)])
def test_one_loss_is_told_with_its_rules(cli, preset, chance):
    answer = cli("worse", "--wins", 0, "--losses", 1, "--preset", preset).out.splitlines()[1]
    assert f"({chance}% likely)" in answer
    assert f"under {preset} rules" in answer


def test_a_loss_says_more_where_skill_counts_for_more():
    usual = cardluck.worse(0, 1).p_worse
    for option in ({"spread": 0.4}, {"unit": "match"}, {"preset": "House"}, {"players": 8}):
        assert cardluck.worse(0, 1, **option).p_worse > usual > 0.5
    answers = [row.p_worse for row in cardluck.worse(0, 1).priors]
    assert answers == sorted(answers)


@pytest.mark.parametrize(
    ("wins", "losses", "verdict"),
    [
        (0, 0, "cannot tell"),
        (5000, 5400, "worse"),
        (10**12, 0, "better"),
        (10**12, 10**12, "cannot tell"),
    ],
)
@pytest.mark.parametrize("prior", [["--spread", "0.2"], ["--gap-sd", "1000"]])
def test_records_of_any_length(cli, wins, losses, verdict, prior):
    arguments = ("worse", "--wins", wins, "--losses", losses, *prior)
    assert json.loads(cli(*arguments, "--json").out)["verdict"] == verdict


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--wins -1", "--wins must be a whole number"),
        ("--spread 0.2 --gap-sd 1", "not both"),
        ("--spread 0", "--spread must be"),
        ("--gap-sd nan", "--gap-sd must be"),
        ("--players 13", "from 2 to 12"),
        ("--preset huose", "Did you mean 'house'"),
        ("--unit year", "round, match"),
    ],
)
def test_bad_options(cli, options, message):
    status, out, err = cli("worse", "--wins", 1, "--losses", 2, *options.split())
    assert (status, out) == (2, "")
    assert message in err


def test_it_waits_for_no_heavy_import():
    program = (
        "import sys; from cardluck.cli.main import app; "
        "app('worse --wins 1 --losses 2'.split(), standalone_mode=False); "
        "print({'pandas', 'numba', 'scipy.stats', 'matplotlib', 'jax'} & set(sys.modules))"
    )
    out = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", program], capture_output=True, check=True
    )
    assert out.stdout.endswith(b"set()\n")


@pytest.mark.parametrize(
    ("preset", "game", "target"),
    [("booklet", "Ligretto", 99), ("dutch_blitz", "Dutch Blitz", 75), ("Nertz", "Nertz", 100)],
)
def test_each_game_has_its_own_name_and_match(cli, preset, game, target):
    out = cli("worse", "--wins", 1, "--losses", 4, "--unit", "match", "--preset", preset).out
    assert f"assumes matches of {game}" in out
    assert f"matches to {target}" in out
    assert ("Ligretto" in out) == (game == "Ligretto")
