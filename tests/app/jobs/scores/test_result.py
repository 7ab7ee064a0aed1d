"""What `scores` returns, in a notebook."""

import re
from pathlib import Path

import pytest

import cardluck
from cardluck.jobs.scores.sections import report_of

MANUAL = (Path(__file__).parents[4] / "docs" / "scores.md").read_text("utf-8")


@pytest.fixture
def scores(tmp_path, monkeypatch):
    def of(text, **options):
        Path("sheet.csv").write_text(text, "utf-8")
        return cardluck.scores("sheet.csv", report=False, **options)

    monkeypatch.chdir(tmp_path)
    return of


def ends(line, name):
    return line[name], line[f"{name}_low"], line[f"{name}_high"]


def spelt(estimate):
    return estimate.value, estimate.low, estimate.high


def test_a_score_sheets_tables_hold_its_fields():
    result = cardluck.scores("example:wide", report=False)
    pairs, players, form = result.tables.values()
    assert result.table.equals(pairs)
    for pair, (names, line) in zip(result.pairs, pairs.iterrows(), strict=True):
        assert names == (pair.player, pair.opponent)
        for name in ("wins", "losses", "ties", "p_worse", "p_worse_on_wins"):
            assert line[name] == getattr(pair, name)
        for name in ("margin", "win_share", "speed_ratio"):
            assert ends(line, name) == spelt(getattr(pair, name))
        assert ends(line, "evening_stack") == spelt(pair.evening_stack.cards)
    means = result.rows.groupby("player")["points"].mean()
    assert dict(players["mean_points"]) == pytest.approx(dict(means))
    for each in result.form:
        assert ends(players.loc[each.name], "change") == spelt(each.change)
        assert ends(form.loc[each.name].iloc[-1], "lead") == spelt(each.periods[-1].lead)


def test_a_logs_tables_hold_its_fields():
    result = cardluck.scores("example:log", report=False)
    games, months, ladder = result.tables.values()
    assert repr(result) == "<Scores of example:log: 141 games of 2 solitaires>"
    for game in result.games:
        line = games.loc[game.name]
        assert (line["played"], line["won"]) == (game.played, months.loc[game.name, "won"].sum())
        assert ends(line, "change") == spelt(game.trend.change)
        assert ends(line, "fault") == spelt(game.standing.fault)
        assert list(ladder.loc[game.name, "p_above"]) == [r.p_above for r in game.standing.rungs]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("Ann,Bob\n3,5\n", {"game": "Hearts"}),
        ("Round,Player,Points\n1,Ann,3\n2,Bob,5\n", {}),
        ("Game,Result\nSpider,won\n", {}),
    ],
)
def test_the_thinnest_sheet_has_the_manuals_columns_all_of_numbers(scores, text, options):
    for name, table in scores(text, **options).tables.items():
        _, _, index, columns, _ = re.search(rf"^\| `{name}`.*", MANUAL, re.MULTILINE)[0].split("|")
        starred = re.findall(r"`(\w+)`\\\*", columns)
        ranges = [f"{column}_{end}" for column in starred for end in ("low", "high")]
        assert table.index.names == re.findall(r"`(\w+)`", index)
        assert set(table) == {*re.findall(r"`(\w+)`", columns), *ranges}
        assert {dtype.kind for dtype in table.dtypes} <= {"i", "f"}


def test_a_notebook_shows_the_answers_with_names_as_text(scores):
    result = scores("<b>Ann,Bob\n3,5\n9,2\n")
    assert repr(result) == "<Scores of sheet.csv: 2 rounds among 2 players>"
    shown = result._repr_html_()
    assert "“&lt;b&gt;Ann” played 2" in shown
    assert "<img " in shown
    assert "<b>" not in shown


@pytest.mark.parametrize("game", ["Ligretto", "Dutch Blitz", "Nertz"])
def test_a_report_assumes_the_timings_of_the_sheets_own_game(scores, game):
    report = report_of(scores("Ann,Bob\n12,3\n5,9\n14,2\n", game=game), made_up=False)
    assert f"not measurements of {game}." in " ".join(report.assumptions)
