"""Experiment files: as people save them, with mistakes, past the limits, and mangled."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardluck import InputError
from cardluck.experiments.planning.overrides import parse_override
from cardluck.experiments.planning.planner import make_plan

GOOD = """\
name: lazy
game: ligretto
games: 20000
rules: {preset: house, penalty: 1.5}
players:
  - {name: Zoë, speed: 1.25, shuffle: {method: riffle, times: 2}}
  - name: no
    attention: {uniform: {low: 0.5, high: 1}}
sweep:
  players.Zoë.shuffle.times: [0, 1, 7]
cases:
  house: {}
  quick: {players.no.speed: 2}
"""


def read(folder, content, *overrides):
    file = folder / "my file.yaml"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return make_plan(file, list(map(parse_override, overrides)))


def meaning(plan):
    return plan.name, plan.games, [(cell.case, cell.swept, cell.settings) for cell in plan.cells]


def test_cases_are_crossed_with_the_sweep(tmp_path):
    seen = [
        (cell.case, cell.settings.players[0].shuffle.times, cell.settings.players[1].speed)
        for cell in read(tmp_path, GOOD).cells
    ]
    assert seen == [("house", n, 1) for n in (0, 1, 7)] + [("quick", n, 2) for n in (0, 1, 7)]


@pytest.mark.parametrize(
    "saved",
    [
        *(GOOD.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        GOOD.replace("\n", "\r\n"),
        GOOD.replace("\n", "\r"),
        GOOD.replace("20000", "2e4"),
        GOOD.replace("20000", "20_000"),
        GOOD.replace("ligretto", "Ligretto").replace("riffle", "RIFFLE"),
        GOOD.replace("name: Zoë", "name: Zoe\u0308"),
        GOOD.replace("  ", "\u00a0 "),
        f"---\n{GOOD}...\n",
    ],
    ids=range(13),
)
def test_files_as_people_save_them(tmp_path, saved):
    assert meaning(read(tmp_path, saved)) == meaning(read(tmp_path, GOOD))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("games:", "gmaes:", "line 3: unknown key 'gmaes'. Did you mean 'games'?"),
        ("game:", "gaem:", "line 2: unknown key 'gaem'. Did you mean 'game'?"),
        ("ligretto", "ligreto", "line 2: game: unknown game 'ligreto'. Did you mean 'ligretto'?"),
        ("speed: 1.25", "sped: 1", "line 6: players.Zoë.sped: unknown key 'sped'. Did you mean"),
        ("sweep:", "games: 5\nsweep:", "line 9: duplicate key 'games'; it is also at line 3"),
        ("20000", "true", "line 3: games: must be a whole number, not true"),
        ("20000", "2.5", "line 3: games: must be a whole number, not 2.5"),
        ("20000", "'5'", "not '5'. Write it without quotes"),
        ("20000", "0", "line 3: games: must be at least 1"),
        ("20000", "1e11", "line 3: games: must be at most 10,000,000,000"),
        ("20000", "20,000", "thousands with no comma"),
        ("penalty: 1.5", "stack: 80", "line 4: rules.stack: a stack of 80 and a row of 5 do not"),
        ("players.Zoë", "players.Zoe", "line 10: players.Zoe.shuffle.times: there is no 'Zoe'"),
        ("[0, 1, 7]", "[0, -1]", "line 10: players.Zoë.shuffle.times: must be at least 0"),
        ("[0, 1, 7]", "[0, 1, 1.0]", "listed twice"),
        ("[0, 1, 7]", "[]", "line 10"),
        ("[0, 1, 7]", "[0,5, 1,5]", "line 10: this list seems to have decimal commas"),
        ("1.25", "1,25", "line 6: speed: the number has a decimal comma"),
        ("{uniform: {low: 0.5, high: 1}}", "0,9", "line 8: players.no.attention: must be a number"),
        ("1.25", ".nan", "line 6: players.Zoë.speed: must be a number"),
        ("    attention", "\tattention", "line 8: this line has a tab"),
        ("{players.no.speed: 2}", "{seed: 2}", "line 13: seed: this is the same in every cell"),
        ("20000", "!!python/object/apply:os.getcwd []", "line 3: an experiment takes no tags"),
        ("cases:", "analyses: [win_rat]\ncases:", "line 11: analyses: unknown analysis 'win_rat'"),
        (GOOD, "# nothing\n", "the file is empty"),
        (GOOD, "- a list", "line 1: an experiment is lines of `key: value`"),
        (GOOD, "compare: [my file.yaml]", "include itself"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_shown_in_its_place_and_makes_no_folder(cli, tmp_path, old, new, message):
    (tmp_path / "my file.yaml").write_text(GOOD.replace(old, new), encoding="utf-8")
    status, out, err = cli("run", "my file.yaml")
    assert (status, out) == (2, "")
    assert err.startswith("cardluck: my file.yaml")
    assert message in err
    assert not (tmp_path / "runs").exists()


def test_a_missing_file_gets_the_nearest_name(cli):
    status, _, err = cli("run", "quikstart")
    assert status == 2
    assert "Did you mean 'quickstart'?" in err


LAUGHS = "a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25))
WIDE = "".join(
    f"  players.no.{key}: {list(range(1, 31))}\n" for key in ("speed", "reflex", "stack")
)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (GOOD + "#" * 300_000, "too large"),
        ("a: " + "[" * 5000, "nested too deeply"),
        ("a: [" + "1, " * 5000, "too many values"),
        (LAUGHS, "aliases stand for too many"),
        ("a: &a [*a]", "no complete anchor"),
        (GOOD.replace("sweep:\n", f"sweep:\n{WIDE}"), "162,000 cells; the limit is 10,000"),
        (GOOD + "replicates: {skill: 100, deal: 100, play: 2}", "20,000 combinations"),
    ],
    ids=range(7),
)
def test_limits(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)


def test_overrides_reach_settings_sweeps_and_cases(tmp_path):
    overrides = "games=1e3", "players.*.jitter=0", "players.Zoë.shuffle.times=3", "cases.house=null"
    plan = read(tmp_path, GOOD, *overrides)
    [cell] = plan.cells
    assert (plan.games, cell.case, cell.swept) == (1000, "quick", {"players.Zoë.shuffle.times": 3})
    assert [player.jitter for player in cell.settings.players] == [0, 0]


def test_an_override_outranks_a_case_that_replaces_its_mapping(tmp_path):
    plan = read(tmp_path, GOOD + "  other: {rules: {preset: standard}}", "rules.stack=7")
    assert {cell.settings.rules.stack for cell in plan.cells} == {7}


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("games", "KEY=VALUE"),
        ("gmaes=3", "--set gmaes=3: unknown key 'gmaes'"),
        ("players.zoe.speed=2", "Did you mean 'Zoë'"),
        ("players.Zoë.speed=1,5", "decimal comma"),
    ],
)
def test_a_bad_override_is_named(tmp_path, override, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, GOOD, override)


SCRAPS = st.sampled_from(
    [*"{}[],:-#&*!|>'\"%@\t\n\0. ", "null", "1e999", "-1", "<<", "true", "9" * 40, "compare", "\\u"]
).map(str.encode) | st.binary(max_size=3)
EDITS = st.lists(st.tuples(st.integers(0, len(GOOD)), st.integers(0, 12), SCRAPS), max_size=3)


@settings(max_examples=200)
@given(EDITS)
def test_a_mangled_file_gives_a_plan_or_a_clear_error(tmp_path, edits):
    content = GOOD.encode()
    for at, cut, scrap in edits:
        content = content[:at] + scrap + content[at + cut :]
    assert "my file.yaml" in outcome(lambda: read(tmp_path, content))


KEYS = st.sampled_from(
    [
        *("name", "game", "games", "players", "rules", "sweep", "cases", "compare", "shared"),
        *("analyses", "replicates", "precision", "match", "record", "Zoë", "no", "*", "0"),
        *("shuffle", "times", "speed", "preset", "house"),
    ]
)
VALUES = st.sampled_from(
    [
        *(
            "",
            "null",
            "0",
            "1.5",
            "x",
            "true",
            "9" * 30,
            "1e308",
            "[]",
            "[1, x]",
            "[[1]]",
            "[null]",
        ),
        *("{}", "{name: 1}", "[{}]", "{a: {b: 1}}", "{rules: [3]}", "[{name: a}]", "[quickstart]"),
    ]
)


@settings(max_examples=200)
@given(st.lists(st.tuples(st.lists(KEYS, min_size=1, max_size=3), VALUES), max_size=3))
def test_any_value_at_any_key_gives_a_plan_or_a_clear_error(tmp_path, changes):
    overrides = [f"{'.'.join(keys)}={value}" for keys, value in changes]
    said = outcome(lambda: read(tmp_path, GOOD, *overrides))
    assert "my file.yaml" in said or "--set" in said


def outcome(attempt):
    try:
        return "my file.yaml" if attempt().cells else ""
    except InputError as error:
        return str(error)
