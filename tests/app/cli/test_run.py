import json
import re
import sys
from contextlib import suppress
from threading import Event

from cardluck.cli.main import main
from cardluck.jobs import progress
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
    for pause in ("_FIRST_LINE", "_MOST_BETWEEN_LINES", "_REFRESH"):
        monkeypatch.setattr(progress, pause, 0)
    looked, play, update = Event(), toy.play, progress.ProgressDisplay.update

    def play_once_seen(*given):
        for _ in range(2):  # the first look may have begun before the news
            looked.clear()
            looked.wait()
        return play(*given)

    monkeypatch.setattr(toy, "play", play_once_seen)
    monkeypatch.setattr(progress.ProgressDisplay, "update", lambda *a: update(*a) or looked.set())
    keys = "games: 1\nreplicates: {play: 4}\nplayers: [{name: me}]"
    (tmp_path / "a.yaml").write_text(f"game: toy:GAME\n{keys}")
    err = cli("run", "a.yaml", "--no-report").err
    assert re.search(r"50% of 1 game and all replicates, \S+ s left", err)


def test_no_report_only_stores_and_a_terminal_gets_a_bar(cli, toy, tmp_path, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    (tmp_path / "a.yaml").write_text("game: toy:GAME\nrules: {pause: 0.001}\nplayers: [{name: me}]")
    status, out, err = cli("run", "a.yaml", "--out", "my run", "--no-report", "--workers", 1)
    assert (status, out) == (0, "Run: my run\n")
    assert re.search(r"of 1,000 games, \S+ s left", err)
    assert not (tmp_path / "my run/report.html").exists()
