"""Output that goes to a closed pipe, a full disk or another encoding."""

import errno
import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from cardluck import InputError
from cardluck.cli.main import main
from cardluck.cli.streams import OutputLost, guarded_streams

WORSE = "worse --wins 3 --losses 7"
PRINTED_BY = {"typer": "--help", "print": "studies", "rich": WORSE, "json": f"{WORSE} --json"}
SHEET = "Zoë,小明,B\x1b[2Job\n" + "".join(f"{n % 7},{n % 5 - 3},{n % 4}\n" for n in range(20))


class Failing(io.RawIOBase):
    def __init__(self, code):
        self.code = code

    def writable(self):
        return True

    def write(self, _):
        raise OSError(self.code, os.strerror(self.code))


@pytest.fixture
def redirected(monkeypatch, tmp_path):
    """Run a command with its standard output in this stream of bytes, and return its status."""
    monkeypatch.chdir(tmp_path)

    def run(command, into, encoding="utf-8"):
        text = io.TextIOWrapper(into, encoding)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["cardluck", *command.split()])
            patch.setattr(sys, "stdout", text)
            with pytest.raises(SystemExit) as stop:
                main()
        text.detach()
        return stop.value.code

    return run


@pytest.mark.parametrize("command", PRINTED_BY.values(), ids=PRINTED_BY)
def test_a_full_disk_is_named_and_a_closed_pipe_is_no_fault(command, redirected, capsys):
    assert redirected(command, Failing(errno.EPIPE)) == 0
    assert capsys.readouterr().err == ""
    assert redirected(command, Failing(errno.ENOSPC)) == 2
    told = f"cardluck: cannot write to standard output: {os.strerror(errno.ENOSPC)}.\n"
    assert capsys.readouterr().err == told


def test_a_closed_pipe_does_not_cost_a_review_its_report(redirected):
    games = Path(__file__).parents[2] / "data" / "freecell-games.jsonl"
    Path("two.jsonl").write_text("\n".join(games.read_text().splitlines()[:2]))
    assert redirected("review freecell two.jsonl --json", Failing(errno.EPIPE)) == 0
    assert "2 games of FreeCell" in Path("runs/two-review/report.md").read_text("utf-8")
    assert redirected("review freecell two.jsonl --json", Failing(errno.ENOSPC)) == 2


@pytest.mark.parametrize(("platform", "closed"), [("win32", True), ("linux", False)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(platform, closed, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(sys, "stdout", io.TextIOWrapper(Failing(errno.EINVAL)))
        with pytest.raises(OutputLost) as lost, guarded_streams():
            print("answer", flush=True)
    assert lost.value.reader_has_left == closed


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_python_adds_no_complaint_of_its_own_at_the_exit():
    def run(argument, **streams):
        buffered = os.environ | {"PYTHONUNBUFFERED": ""}
        command = [sys.executable, "-m", "cardluck", argument]
        done = subprocess.run(command, **{"stderr": subprocess.PIPE} | streams, env=buffered)
        return done.returncode, (done.stderr or b"").count(b"\n")

    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as closed, open("/dev/full", "wb") as full:
        assert run("--version", stdout=closed) == (0, 0)
        assert run("--version", stdout=full) == (2, 1)
        assert run("--no-such-flag", stderr=full) == (2, 0)


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
def test_a_narrow_encoding_loses_no_sign_and_no_name(encoding, redirected):
    Path("sheet.csv").write_text(SHEET, "utf-8")
    command, words, data = "scores sheet.csv --round-scores --no-report", io.BytesIO(), io.BytesIO()
    assert redirected(command, words, encoding) == 0
    text = words.getvalue().decode(encoding)
    assert re.search(r"\(-\d\.\d to -\d\.\d\)", text)
    assert not re.search(r"\?[\d?]|\x1b|\\u2", text)
    assert r"\u5c0f\u660e" in text

    assert redirected(f"{command} --json", data, encoding) == 0
    as_read = json.dumps(json.loads(data.getvalue().decode("utf-8")), ensure_ascii=False)
    assert "Zoë" in as_read
    assert "小明" in as_read


def test_an_error_cannot_steer_the_terminal(cli):
    status, _, err = cli("run", "a\x1b[2J\u202e.yaml")
    assert status == 2
    assert "a\ufffd[2J\ufffd.yaml" in err


@pytest.mark.parametrize("code", [errno.EPIPE, errno.ENOSPC])
@pytest.mark.parametrize(
    ("failure", "status", "told"),
    [(InputError("no such game."), 2, "cardluck: no such game.\n"), (KeyboardInterrupt(), 130, "")],
)
def test_lost_output_hides_no_other_failure(
    code, failure, status, told, redirected, monkeypatch, capsys
):
    """Ctrl-C also ends the pipe's reader."""

    def fail(*_):
        print("still in the buffer")
        raise failure

    monkeypatch.setattr("cardluck.jobs.studies.new", fail)
    assert redirected("new mine.yaml", Failing(code)) == status
    assert capsys.readouterr().err.lstrip() == told


def test_a_users_game_can_use_the_streams_as_in_any_program(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written := io.BytesIO(), "cp1252"))
    with guarded_streams():
        assert sys.stdout.writable()
        sys.stdout.reconfigure(encoding="utf-8")
        print("♥", end="", flush=True)
        sys.stdout.buffer.write(b"!")
    assert written.getvalue().decode() == "♥!"
