import json
import re
import sys
from contextlib import suppress

from cardluck.cli.main import main
from cardluck.model.compiling import announce


def test_run_prints_the_answer_and_the_path_of_the_report(cli, toy, tmp_path):
    (tmp_path / "two words.yaml").write_text("game: toy:GAME\nplayers: [{name: '[red]me'}]")
    status, out, err = cli("run", "two words.yaml", "--set", "games=40")
    assert status == 0
    assert "[red]me" in out
    assert out.endswith("Report: runs/two-words/report.html\n")
    assert "played 40 games" in err
    assert json.loads((tmp_path / "runs/two-words/summary.json").read_text())["finished"]


def test_compiling_is_told_once_and_only_if_it_happens(toy, tmp_path, monkeypatch, capsys):
    def times_told(name):
        (file := tmp_path / f"{name}.yaml").write_text("game: toy:GAME\nplayers: [{name: me}]")
        arguments = ["run", str(file), "--no-report", "--out", str(tmp_path / name)]
        monkeypatch.setattr(sys, "argv", ["cardluck", *arguments])
        with suppress(SystemExit):
            main()
        return capsys.readouterr().err.lower().count("compil")

    assert times_told("cached") == 0
    play = toy.play
    monkeypatch.setattr(toy, "play", lambda *arguments: announce() or play(*arguments))
    assert times_told("first") == 1


def test_one_game_with_many_replicates_shows_progress(cli, toy, tmp_path, monkeypatch):
    monkeypatch.setattr("cardluck.jobs.progress._FIRST_LINE", 0)
    monkeypatch.setattr("cardluck.jobs.progress._MOST_BETWEEN_LINES", 0)
    keys = "games: 1\nreplicates: {play: 100}\nrules: {pause: 0.02}\nplayers: [{name: me}]"
    (tmp_path / "a.yaml").write_text(f"game: toy:GAME\n{keys}")
    err = cli("run", "a.yaml", "--no-report").err
    shares = [int(share) for share in re.findall(r"(\d+)% of 1 game and all replicates, ", err)]
    assert shares == sorted(shares)
    assert 0 < shares[0] < 100


def test_no_report_only_stores_and_a_terminal_gets_a_bar(cli, toy, tmp_path, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    (tmp_path / "a.yaml").write_text("game: toy:GAME\nrules: {pause: 0.001}\nplayers: [{name: me}]")
    status, out, err = cli("run", "a.yaml", "--out", "my run", "--no-report", "--workers", 1)
    assert (status, out) == (0, "Run: my run\n")
    assert re.search(r"of 1,000 games, \S+ s left", err)
    assert not (tmp_path / "my run/report.html").exists()
