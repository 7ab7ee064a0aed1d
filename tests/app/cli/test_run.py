import json
import re


def test_run_prints_the_answer_and_the_path_of_the_report(cli, toy, tmp_path):
    (tmp_path / "two words.yaml").write_text("game: toy:GAME\nplayers: [{name: '[red]me'}]")
    status, out, err = cli("run", "two words.yaml", "--set", "games=40")
    assert status == 0
    assert "[red]me" in out
    assert out.endswith("Report: runs/two-words/report.html\n")
    assert "played 40 games" in err
    assert json.loads((tmp_path / "runs/two-words/summary.json").read_text())["finished"]


def test_no_report_only_stores_and_a_terminal_gets_a_bar(cli, toy, tmp_path, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    (tmp_path / "a.yaml").write_text("game: toy:GAME\nrules: {pause: 0.001}\nplayers: [{name: me}]")
    status, out, err = cli("run", "a.yaml", "--out", "my run", "--no-report", "--workers", 1)
    assert (status, out) == (0, "Run: my run\n")
    assert re.search(r"of 1,000 games, \S+ s left", err)
    assert not (tmp_path / "my run/report.html").exists()
